//! What helps a student: code listings, the story of each step, and a check of their own output.
