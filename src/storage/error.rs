//! What can go wrong with the browser's storage.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error(
        "This browser's storage is blocked, so nothing is kept once the page closes. \
         Under Mazes, “Back up everything” saves your work as a file."
    )]
    Blocked,
    #[error(
        "This browser's storage is full, so new work lasts only until the page closes. \
         Under Mazes, back up everything, or delete some mazes."
    )]
    Full,
    #[error("Some stored data is damaged. It has been set aside, not erased.")]
    Damaged,
    #[error(
        "Some stored data was written by a newer version of Maze Escape. It has been set aside, not erased."
    )]
    Newer,
    #[error("That maze is no longer stored: another tab has deleted or replaced it.")]
    Gone,
}

/// Reads JSON whose `version` field must be `version`.
pub fn parse_versioned<T: serde::de::DeserializeOwned>(json: &[u8], version: u32) -> Result<T, StorageError> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_slice::<Header>(json) {
        Ok(header) if header.version > version => Err(StorageError::Newer),
        Ok(header) if header.version == version => {
            serde_json::from_slice(json).or(Err(StorageError::Damaged))
        }
        _ => Err(StorageError::Damaged),
    }
}
