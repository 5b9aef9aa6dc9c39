//! The names by which `index.html` says what a control does. A test holds the markup to them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A `data-action`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Mode,
    Undo,
    Redo,
    Stop,
    Dismiss,

    ZoomIn,
    ZoomOut,
    Fit,
    Follow,

    Example,
    Level,
    OpenStored,
    Delete,
    ShowMore,
    NewFootprints,
    NewPuzzle,
    DailyPuzzle,
    NextGame,
    Pick,
    CheckOffer,
    OpenOffer,

    TakeRival,
    TakeAlternative,
    Confirm,
    Dialect,
    Meaning,
    SwapEnds,
    Choose,
    StopChoosing,
    ExitSide,
    ResetReading,

    Run,
    StepBack,
    StepForward,
    Seek,
    Skip,
    JumpToCall,
    Speed,
    ByLine,
    ToDeadEnd,
    ToCell,
    StepOut,
    Shortest,
    PlayShortest,
    Watch,
    Predict,
    Present,
    Compare,
    ToggleCompared,
    ShowPath,
    ToggleCheck,
    Assignment,
    ReadAs,
    OpenSmallest,

    MyProgram,
    RunProgram,
    TryProgram,
    ExampleProgram,
    EarlierProgram,
    LeaveTestMaze,
    ShowFault,
    ProgramTask,
    RowNumber,
    ColumnNumber,
    JumpToMoment,

    Preset,
    Allow,
    CutsCorners,
    DiagonalCost,
    ThinWalls,

    Move,
    NewStart,
    Restart,
    Rewind,
    Hint,
    Replay,
    Mute,
    Footprints,

    Brush,
    Letter,
    Cost,
    Tool,
    Title,
    Blank,
    Generator,

    Algorithm,
    Order,
    Language,
    ToggleCode,
    CallsAs,
    Theme,
    MarksDeadEnds,
    Warns,
    KeysAnywhere,
}

/// A `data-class`: a button of "Grade a class".
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassControl {
    UseOpenMaze,
    UseTestMazes,
    RemoveMaze,
    Confirm,
    Clear,
    Grade,
    Setup,
    Filter,
    Page,
    Choose,
    Open,
}

/// A `data-dialog`, which is also the dialog's id.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dialog {
    Library,
    Levels,
    Share,
    Class,
    Help,
}

/// A `data-export`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    CopyLink,
    CopySnippet,
    CopyResult,
    SaveResult,
    /// In the `TextFormat` that the button's value names.
    Text,
    Svg,
    Png,
    Gif,
    Worksheet,
    Backup,
    ClassCsv,
    CopyFeedback,
    TestMazes,
    Trace,
}

/// A variant's name in the markup, which is serde's.
pub fn name(variant: impl Serialize) -> String {
    if let Ok(Value::String(name)) = serde_json::to_value(variant) { name } else { String::new() }
}

pub fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    T::deserialize(serde::de::value::StrDeserializer::<serde_json::Error>::new(name)).ok()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::app::Choosing;
    use crate::app::class::Pile;
    use crate::app::make::Tool;
    use crate::document::Mode;
    use crate::format::TextFormat;
    use crate::make::puzzle::Difficulty;
    use crate::storage::Theme;

    const MARKUP: &str = include_str!("../../index.html");

    /// Each quoted value that follows `before`.
    fn assert_all_named<T: DeserializeOwned>(before: &str) {
        let values: Vec<_> =
            MARKUP.split(before).skip(1).map(|rest| rest.split('"').nth(1).unwrap()).collect();
        assert!(!values.is_empty(), "the markup has no {before}");
        for value in values {
            assert!(named::<T>(value).is_some(), "{before}\"{value}\" names nothing");
        }
    }

    #[test]
    fn every_name_in_the_markup_is_known() {
        assert_all_named::<Control>("data-action=");
        assert_all_named::<ClassControl>("data-class=");
        assert_all_named::<Pile>("data-pile=");
        assert_all_named::<Dialog>("data-dialog=");
        assert_all_named::<Dialog>("<dialog id=");
        assert_all_named::<Export>("data-export=");
        assert_all_named::<TextFormat>(r#"data-export="text" value="#);
        assert_all_named::<Mode>(r#"data-action="mode" value="#);
        assert_all_named::<Difficulty>(r#"data-action="new-puzzle" value="#);
        assert_all_named::<Tool>(r#"data-action="tool" value="#);
        assert_all_named::<Choosing>(r#"data-action="choose" value="#);
        assert_all_named::<Theme>(r#"data-action="theme" value="#);

        assert_eq!(named::<Control>("zoom_in"), None);
    }
}
