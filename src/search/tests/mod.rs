mod basic;
mod courses;
mod textbook;
