//! A game: its history, hints and levels.
