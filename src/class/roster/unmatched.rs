//! Why a file is in no cell of the table.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmatched {
    #[error("It is not a program’s output, by its name.")]
    NotOutput,
    #[error("Its path names none of the mazes.")]
    NoMaze,
    #[error("Its path fits more than one maze.")]
    SeveralMazes,
    #[error("Its path names no student.")]
    NoStudent,
    #[error("It is a copy of the maze.")]
    CopyOfMaze,
    #[error("Another of this student’s files is named more like an output.")]
    Vague,
}
