//! A link as the text after a URL's `#`.

use super::contents::{Link, LinkError};
use crate::check::{Assignment, LengthUnit, ListKind, MazeDoubt, Task};
use crate::document::{COMPARABLE, Lesson, Mode, Score};
use crate::job::Meter;
use crate::maze::{Cell, Extras, Heading, MAX_CELLS, Maze, MoveRules};
use crate::search::{Algorithm, Order};
use crate::storage::packing::{UnpackError, number, pack, pack_maze, unpack, unpack_maze};

/// The most characters in a fragment.
pub(super) const MAX_LENGTH: usize = 500_000;
/// More than all the short pairs can take.
const SHORT_PAIRS: usize = 550;
const CHECK: &str = "&check=";

const MODES: [(Mode, &str); 3] = [(Mode::Solve, "solve"), (Mode::Play, "play"), (Mode::Make, "make")];
const UNITS: [(LengthUnit, &str); 2] = [(LengthUnit::Moves, "moves"), (LengthUnit::Cells, "cells")];
const KINDS: [(ListKind, &str); 2] = [(ListKind::Path, "path"), (ListKind::Log, "log")];
const DOUBTS: [(MazeDoubt, &str); 3] =
    [(MazeDoubt::Ends, "ends"), (MazeDoubt::Walls, "walls"), (MazeDoubt::Cells, "cells")];
/// Those that version 1 has.
const FIRST_ALGORITHMS: [Algorithm; 3] = [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::AStar];

/// A link with the slow part of writing it done.
pub struct Packed {
    link: Link,
    long_pairs: String,
    /// False if the moves or the checked output are left out, for lack of room.
    pub is_whole: bool,
}

impl Packed {
    pub async fn new(link: Link, meter: &Meter) -> Result<Self, LinkError> {
        let room = MAX_LENGTH - SHORT_PAIRS;
        let maze = pack_maze(&link.maze, room, meter).await.ok_or(LinkError::TooLarge)?;
        let moves = Heading::spell(&link.moves);
        let mut long_pairs = format!("&maze={maze}");
        if link.maze.has_costs() {
            let costs = pack(link.maze.costs(), room.saturating_sub(long_pairs.len()), meter).await;
            long_pairs += &format!("&costs={}", costs.ok_or(LinkError::TooLarge)?);
        }
        let mut is_whole = true;
        for (key, text) in [
            ("name", &*link.name),
            ("moves", &*moves),
            ("output", link.lesson.output.as_deref().map_or("", String::as_str)),
        ] {
            if !text.is_empty() {
                let packed = pack(text.as_bytes(), room.saturating_sub(long_pairs.len()), meter).await;
                match packed.filter(|_| text.len() <= MAX_CELLS) {
                    Some(packed) => long_pairs += &format!("&{key}={packed}"),
                    None => is_whole = false,
                }
            }
        }
        Ok(Self { link, long_pairs, is_whole })
    }

    /// Without the `#`. An embedded board has no tools, so it shows Make's maze in Solve.
    pub fn fragment(&self, embed: bool) -> String {
        let Link { maze, mode, lesson, footprints, hinted, guided, .. } = &self.link;
        let mode = if embed && *mode == Mode::Make { Mode::Solve } else { *mode };
        let (algorithm, order) = lesson.method.unwrap_or_default();
        let Assignment { task, order: held_order, algorithm: held_search, length_in, read_as } =
            lesson.assignment;
        let rules = maze.move_rules();
        let compared = lesson.compared.iter().filter(|_| lesson.is_comparing);
        let compared = Vec::from_iter(compared.map(|&algorithm| algorithm.key())).join(".");
        // A page that knows only version 1 skips the keys that it does not know, and would show another maze.
        let is_basic = maze.has_basic_rules()
            && FIRST_ALGORITHMS.contains(&algorithm)
            && order.to_string().len() == Heading::STRAIGHT.len()
            && compared.is_empty()
            && !lesson.plays_shortest
            && lesson.assignment == Assignment::default();
        let mut fragment = format!("v={}&mode={}", if is_basic { 1 } else { 2 }, MODES[mode as usize].1);
        if let Some(start) = lesson.start.filter(|&start| maze.contains(start)) {
            fragment += &format!("&row={}&col={}", start.row, start.col);
        }
        for (key, value, is_default) in [
            ("algorithm", algorithm.key(), algorithm == Algorithm::default()),
            ("order", &order.to_string(), order == Order::default()),
            ("compare", "1", !lesson.is_comparing),
            ("searches", &compared, compared.is_empty()),
            ("rules", &rules.letters(), rules == MoveRules::FOUR),
            ("corners", "0", rules.cuts_corners()),
            ("diagonal", &rules.diagonal_cost().to_string(), rules.diagonal_cost() == 1.0),
            ("thin", "1", !maze.has_thin_walls()),
            ("footprints", "1", !footprints),
            ("step", &lesson.step.to_string(), lesson.step == 0),
            ("line", &lesson.line.unwrap_or(0).to_string(), lesson.line.is_none()),
            ("predict", "1", lesson.score.is_none()),
            ("walk", "1", !lesson.plays_shortest),
            ("path", &lesson.path.unwrap_or(0).to_string(), lesson.path.is_none()),
            ("shortest", "1", !lesson.shows_shortest),
            ("task", task.key(), task == Task::default()),
            ("held-order", &held_order.unwrap_or_default().to_string(), held_order.is_none()),
            ("held-search", held_search.unwrap_or_default().key(), held_search.is_none()),
            ("length", length_in.map_or("", |unit| UNITS[unit as usize].1), length_in.is_none()),
            ("read", read_as.map_or("", |kind| KINDS[kind as usize].1), read_as.is_none()),
            ("doubt", lesson.doubt.map_or("", |doubt| DOUBTS[doubt as usize].1), lesson.doubt.is_none()),
            ("hinted", "1", !hinted),
            ("guided", "1", !guided),
            ("embed", "1", !embed),
        ] {
            if !is_default {
                fragment += &format!("&{key}={value}");
            }
        }
        signed(&(fragment + &self.long_pairs))
    }
}

impl From<UnpackError> for LinkError {
    fn from(error: UnpackError) -> Self {
        match error {
            UnpackError::Damaged => Self::Damaged,
            UnpackError::PastLimits => Self::PastLimits,
        }
    }
}

impl Link {
    /// Reads a fragment, with or without its `#`. One that is no link of ours, such as `#top`, gives `None`.
    pub async fn from_fragment(fragment: &str, meter: &Meter) -> Result<Option<Self>, LinkError> {
        let Some(pairs) = checked_pairs(fragment.strip_prefix('#').unwrap_or(fragment))? else {
            return Ok(None);
        };
        let maze = unpack_maze(value(pairs, "maze").unwrap_or_default(), meter).await?;
        let mut costs = Vec::new();
        if let Some(packed) = value(pairs, "costs") {
            costs = unpack(packed.as_bytes(), maze.area(), meter).await?;
            if costs.len() != maze.area() || costs.contains(&0) {
                return Err(LinkError::Damaged);
            }
        }
        let mut link = from_short_pairs(pairs, &maze, &costs).ok_or(LinkError::Damaged)?;
        link.name = text(pairs, "name", meter).await?;
        let moves =
            text(pairs, "moves", meter).await?.chars().map(Heading::from_letter).collect::<Option<_>>();
        link.moves = moves.ok_or(LinkError::Damaged)?;
        link.lesson.output =
            Some(text(pairs, "output", meter).await?).filter(|text| !text.is_empty()).map(Into::into);
        Ok(Some(link))
    }
}

/// A packed value, which is empty if it is missing.
async fn text(pairs: &str, key: &str, meter: &Meter) -> Result<String, LinkError> {
    let Some(packed) = value(pairs, key) else { return Ok(String::new()) };
    String::from_utf8(unpack(packed.as_bytes(), MAX_CELLS, meter).await?).or(Err(LinkError::Damaged))
}

/// All before the check, if that is right.
fn checked_pairs(fragment: &str) -> Result<Option<&str>, LinkError> {
    let version = fragment.split('&').next().and_then(|pair| pair.strip_prefix("v=")).and_then(number);
    let is_ours = version.is_some()
        || matches!(fragment, "v" | "v=")
        || ["maze=", "maze%3D"].iter().any(|key| fragment.contains(key));
    match version {
        _ if !is_ours => return Ok(None),
        Some(version @ 3..) => return Err(LinkError::Newer(version)),
        _ if fragment.len() > MAX_LENGTH => return Err(LinkError::PastLimits),
        _ => {}
    }
    match fragment.rsplit_once(CHECK) {
        Some((pairs, _)) if matches!(version, Some(1 | 2)) && signed(pairs) == fragment => Ok(Some(pairs)),
        Some((_, check)) if check.len() >= 8 => Err(LinkError::Damaged),
        // The pair is there, but an app has escaped its signs.
        None if fragment.contains("check%") || fragment.contains(";check=") => Err(LinkError::Damaged),
        _ => Err(LinkError::CutOff),
    }
}

fn from_short_pairs(pairs: &str, maze: &Maze, costs: &[u8]) -> Option<Link> {
    let value = |key| value(pairs, key);
    let flag = |key| value(key).map_or(Some(false), |flag| matches!(flag, "0" | "1").then_some(flag == "1"));
    let start = match (value("row"), value("col")) {
        (None, None) => None,
        (row, col) => {
            Some(Some(Cell::new(number(row?)?, number(col?)?)).filter(|&cell| maze.contains(cell))?)
        }
    };
    let algorithm = value("algorithm").map_or(Some(Algorithm::default()), Algorithm::from_key)?;
    let order = value("order").map_or(Some(Order::default()), |order| order.parse().ok())?;
    let compared = value("searches").into_iter().flat_map(|names| names.split('.'));
    let compared: Vec<_> = compared.map(Algorithm::from_key).collect::<Option<_>>()?;
    let rules = value("rules").map_or(Ok(MoveRules::FOUR), MoveRules::new).ok()?;
    let rules = rules.with_corner_cutting(value("corners").is_none() || flag("corners")?);
    let rules = rules.with_diagonal_cost(value("diagonal").map_or(Ok(1.0), str::parse).ok()?).ok()?;
    Some(Link {
        mode: named(&MODES, value("mode")?)?,
        lesson: Lesson {
            start,
            method: Some((algorithm, order)),
            step: value("step").map_or(Some(0), number)?,
            line: optional(value("line"), number)?,
            score: flag("predict")?.then(Score::default),
            plays_shortest: flag("walk")?,
            is_comparing: flag("compare")?,
            compared: Some(compared).filter(|all| all.is_empty() || COMPARABLE.contains(&all.len()))?,
            shows_shortest: flag("shortest")?,
            path: value("path").map_or(Some(None), |path| number(path).map(Some))?,
            output: None,
            assignment: assignment(pairs)?,
            doubt: optional(value("doubt"), |name| named(&DOUBTS, name))?,
        },
        footprints: flag("footprints")?,
        hinted: flag("hinted")?,
        guided: flag("guided")?,
        embed: flag("embed")?,
        ..Link::new(maze.with_extras(Extras { rules, has_thin_walls: flag("thin")?, costs }))
    })
}

/// `None` if the key is there and its value is wrong.
fn optional<T>(text: Option<&str>, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    text.map_or(Some(None), |text| read(text).map(Some))
}

fn assignment(pairs: &str) -> Option<Assignment> {
    Some(Assignment {
        task: optional(value(pairs, "task"), |key| Task::ALL.into_iter().find(|task| task.key() == key))?
            .unwrap_or_default(),
        order: optional(value(pairs, "held-order"), |order| order.parse().ok())?,
        algorithm: optional(value(pairs, "held-search"), Algorithm::from_key)?,
        length_in: optional(value(pairs, "length"), |name| named(&UNITS, name))?,
        read_as: optional(value(pairs, "read"), |name| named(&KINDS, name))?,
    })
}

fn value<'a>(pairs: &'a str, key: &str) -> Option<&'a str> {
    pairs.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

fn named<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    names.iter().find(|(_, known)| *known == name).map(|&(value, _)| value)
}

/// `pairs` with their check.
pub(super) fn signed(pairs: &str) -> String {
    format!("{pairs}{CHECK}{:08x}", crc32fast::hash(pairs.as_bytes()))
}
