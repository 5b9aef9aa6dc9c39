//! One column of the table.

use std::rc::Rc;

use crate::check::Request;

#[derive(Clone)]
pub struct ClassMaze {
    /// What the outputs' paths call it.
    pub name: String,
    pub request: Request,
    /// What it was read from, by which a student's copy is known. It is empty if there is no such file.
    pub file: Rc<[u8]>,
}
