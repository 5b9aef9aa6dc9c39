//! The flags that say how the test mazes are written.

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::class::{Separator, TestSet};

#[derive(clap::Args)]
pub struct Symbols {
    /// The test mazes' characters for wall, floor, start and exit
    #[arg(
        long,
        value_name = "FOUR",
        default_value = "#.SE",
        requires = "test_mazes",
        allow_hyphen_values = true
    )]
    symbols: String,
    /// What stands between their cells
    #[arg(long, default_value = "none", requires = "test_mazes")]
    #[arg(value_parser = PossibleValuesParser::new(["none", "space", "comma"]).try_map(separator))]
    separator: Separator,
}

impl Symbols {
    pub fn test_set(&self) -> Result<TestSet> {
        let symbols = Vec::from_iter(self.symbols.chars().map(String::from));
        let [wall, floor, start, exit] = &symbols[..] else {
            bail!("--symbols must be four characters: wall, floor, start and exit, as in '#.SE'.");
        };
        Ok(TestSet::new([wall, floor, start, exit], self.separator)?)
    }
}

fn separator(name: String) -> serde_json::Result<Separator> {
    serde_json::from_value(name.into())
}
