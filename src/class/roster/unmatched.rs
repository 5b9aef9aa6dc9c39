//! Why a file is in no cell of the table.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmatched {
    #[error("Its name suggests that it is not a program’s output.")]
    NotOutput,
    #[error("Its path does not include the name of any maze.")]
    NoMaze,
    #[error("Its path fits more than one maze.")]
    SeveralMazes,
    #[error("Its path does not include a student’s name.")]
    NoStudent,
    #[error("It is a copy of the maze.")]
    CopyOfMaze,
    #[error("Another of this student’s files is named more like an output.")]
    Vague,
}
