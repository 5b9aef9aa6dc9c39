mod any_actions;
mod backups;
mod editing;
mod modes;
mod opening;
mod sharing;
mod tab;
mod two_tabs;
