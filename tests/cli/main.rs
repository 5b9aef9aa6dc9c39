//! The command line, run as a user runs it.

#![cfg(all(unix, feature = "cli"))]

mod checking;
mod desk;
mod grading;
mod mazes;
mod running;
