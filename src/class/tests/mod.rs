mod grading;
mod roster;
mod test_set;
