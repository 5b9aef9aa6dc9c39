use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;

use super::fragment::{MAX_LENGTH, signed};
use super::{Link, LinkError, Packed};
use crate::check::{Assignment, LengthUnit, ListKind, MazeDoubt, Task};
use crate::document::{Lesson, Mode};
use crate::job::at_once;
use crate::make::generate::{Generator, Recipe, generate};
use crate::maze::{Cell, Heading, Maze, MoveRules};
use crate::search::{Algorithm, Order};
use crate::testing::{any_orders, any_walks, config, course_mazes, maze, mixed_mazes};

/// Links as version 1 wrote them. They are out in the world: never change them.
const PLAIN: &str = "v=1&mode=solve&maze=3x5.eJxTVgaBYD1XMK0MABNtAms&check=ee2d7e69";
const FULL: &str = "v=1&mode=play&row=3&col=2&algorithm=astar&order=RDLU&compare=1&footprints=1\
    &step=4000000&embed=1&maze=5x8.eJwBOgDF_yMjIyMjIyMjI1MuYS4xXiMjJF9BKjx2IyMxLj4u\
    LkUjIyMjIyMjIyNDYWbDqSA8Yj4gJiDov7fot69ofRAE&check=d138a657";
const HALF_MADE: &str = "v=1&mode=make&algorithm=bfs&maze=2x3.eJzT1jOP0lMGAARXATw&check=3ad98f6f";

const WITH_MOVES: &str = "v=1&mode=solve&shortest=1&hinted=1&maze=1x3.eJwL1nMFAAGdAMc&moves=eJwLAgAAUwBT\
    &output=eJwLClI4vBIABXYCMQ&check=bd054583";

fn read(fragment: &str) -> Result<Option<Link>, LinkError> {
    at_once(async |meter| Link::from_fragment(fragment, meter).await)
}

fn packed(link: &Link) -> Result<Packed, LinkError> {
    at_once(async |meter| Packed::new(link.clone(), meter).await)
}

fn write(link: &Link) -> String {
    packed(link).unwrap().fragment(link.embed)
}

fn full() -> Link {
    Link {
        mode: Mode::Play,
        lesson: Lesson {
            start: Some(Cell::new(3, 2)),
            method: Some((Algorithm::AStar, "RDLU".parse().unwrap())),
            is_comparing: true,
            step: 4_000_000,
            ..Lesson::default()
        },
        footprints: true,
        embed: true,
        ..Link::new(maze("######## #S.a.1^# #$_A*<v# #1.>..E# ########").with_title("Café <b> & 迷路"))
    }
}

/// A link with a right check, whatever it holds.
fn holding(pairs: &str, size: &str, content: &[u8]) -> Result<Option<Link>, LinkError> {
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(content, 1));
    read(&signed(&format!("v=1&{pairs}&maze={size}.{data}")))
}

#[test]
fn the_links_of_version_1_open_for_ever() {
    let mut half_made = Link { mode: Mode::Make, ..Link::new(maze("+.7 Z.#")) };
    half_made.lesson.method = Some((Algorithm::Bfs, Order::default()));
    let mut with_moves = Link { moves: vec![Heading::Right], hinted: true, ..Link::new(maze("S.E")) };
    with_moves.lesson.shows_shortest = true;
    with_moves.lesson.output = Some(String::from("RR é").into());
    for (fragment, link) in [
        (PLAIN, Link::new(maze("##### #S.E# #####"))),
        (FULL, full()),
        (HALF_MADE, half_made),
        (WITH_MOVES, with_moves),
    ] {
        assert_eq!(read(&format!("#{fragment}")), Ok(Some(link)));
    }
}

#[test]
fn the_check_is_the_standard_crc_32() {
    assert_eq!(signed("123456789"), "123456789&check=cbf43926");
}

#[test]
fn every_cut_and_every_changed_character_is_caught() {
    let link = write(&full());
    for at in 0..link.len() {
        if at > 0 {
            assert_eq!(read(&link[..at]), Err(LinkError::CutOff), "{}", &link[..at]);
        }
        let changes =
            ["", "0", "7", "A", "&", "=", " ", "é"].map(|new| [&link[..at], new, &link[at + 1..]].concat());
        for changed in changes.iter().filter(|&changed| *changed != link) {
            assert!(read(changed).is_err(), "{changed}");
        }
    }
    for mangled in [
        format!("{link})."),
        link.replace('&', "&amp;"),
        link.replace('=', "%3D").replace('&', "%26"),
        link.to_lowercase(),
    ] {
        assert_eq!(read(&mangled), Err(LinkError::Damaged), "{mangled}");
    }
}

#[test]
fn other_fragments_are_not_ours() {
    for fragment in ["", "#", "#top", "#maze", "#view=1", "#v=abc", "#:~:text=maze"] {
        assert_eq!(read(fragment), Ok(None), "{fragment}");
    }
}

#[test]
fn a_newer_version_is_refused_by_name() {
    let error = read("v=12&anything").unwrap_err();
    assert!(error.to_string().starts_with("This link uses version 12,"));
}

#[test]
fn what_a_link_holds_is_validated() {
    assert_eq!(holding("mode=solve&later=1", "1x2", b"SE"), Ok(Some(Link::new(maze("SE")))));
    for content in [&b"SE"[..], b"S?E", b"S E", b"SeE", b"S\xc5E", b"S+E", b"111", b"S.E\xff"] {
        assert_eq!(holding("mode=solve", "1x3", content), Err(LinkError::Damaged), "{content:?}");
    }
    for size in ["0x3", "1x", "-1x3", "3"] {
        assert_eq!(holding("mode=solve", size, b"S.E"), Err(LinkError::Damaged), "{size}");
    }
    for pair in ["row=0", "row=1&col=0", "algorithm=dfs", "order=UUUU", "embed=yes", "step=-1", "moves=?"] {
        assert_eq!(holding(&format!("mode=solve&{pair}"), "1x3", b"S.E"), Err(LinkError::Damaged), "{pair}");
    }
}

#[test]
fn a_link_that_would_unpack_past_the_limits_is_refused() {
    for size in ["4097x4096", "65536x65536", "99999999999999999999x99999999999999999999", "3x3"] {
        assert_eq!(holding("mode=solve", size, &[b'.'; 1 << 20]), Err(LinkError::PastLimits), "{size}");
    }
    assert_eq!(read(&format!("v=1&maze={}", "A".repeat(MAX_LENGTH))), Err(LinkError::PastLimits));
}

#[test]
fn what_fits_depends_on_the_maze_and_not_only_on_its_size() {
    let generated = |side| {
        let recipe = Recipe { algorithm: Generator::Backtracker, rows: side, cols: side, seed: 1, loops: 0 };
        generate(recipe).unwrap().finish().unwrap()
    };
    let longest_title = maze("SE").with_title(&"t".repeat(1 << 16));
    for maze in [generated(1001), Maze::new(4096, vec![b'.'; 1 << 24]), longest_title] {
        let link = Link::new(maze);
        assert!(read(&write(&link)) == Ok(Some(link)));
    }
    assert_eq!(packed(&Link::new(generated(2001))).err(), Some(LinkError::TooLarge));

    let mut link = Link::new(maze("SE"));
    link.lesson.output = Some(generated(2001).to_text().into());
    assert!(!packed(&link).unwrap().is_whole);
    assert_eq!(read(&write(&link)), Ok(Some(Link::new(maze("SE")))));
}

#[test]
fn moves_that_cannot_be_made_are_damage() {
    let link = Link { mode: Mode::Play, moves: vec![Heading::Left], ..Link::new(maze("S.E")) };
    assert_eq!(at_once(async |meter| link.into_document(meter).await).err(), Some(LinkError::Damaged));
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_link_reads_back_equal(
        maze in prop_oneof![mixed_mazes(), course_mazes()],
        title in "\\PC{0,12}",
        (mode, algorithm, order) in (0..3_usize, prop::sample::select(&Algorithm::ALL[..]), any_orders()),
        (compared, path) in (prop::sample::subsequence(Algorithm::COMPARABLE, 2..=4), any::<Option<usize>>()),
        start in prop::option::of((0..3_usize, 0..3_usize)),
        (is_comparing, shows_shortest, footprints, hinted, embed, step) in any::<(bool, bool, bool, bool, bool, usize)>(),
        moves in any_walks(),
        output in prop::option::of("\\PC{1,12}"),
    ) {
        let mode = [Mode::Solve, Mode::Play, Mode::Make][mode];
        let lesson = Lesson {
            line: (step % 2 == 0).then_some(step / 7),
            score: (step % 5 == 0).then(Default::default),
            plays_shortest: step % 7 == 0,
            doubt: [None, Some(MazeDoubt::Ends), Some(MazeDoubt::Cells)][step / 9 % 3],
            assignment: Assignment {
                task: Task::ALL[step % 5],
                order: hinted.then_some(order),
                algorithm: footprints.then_some(algorithm),
                length_in: [None, Some(LengthUnit::Moves), Some(LengthUnit::Cells)][step % 3],
                read_as: [None, Some(ListKind::Path), Some(ListKind::Log)][step / 3 % 3],
            },
            start: start.map(|(row, col)| Cell::new(row, col)),
            method: Some((algorithm, order)),
            step,
            is_comparing,
            compared: if is_comparing { compared } else { Vec::new() },
            shows_shortest,
            path,
            output: output.map(Into::into),
        };
        let embed = embed && mode != Mode::Make;
        let link = Link { maze: maze.with_title(&title), name: title.to_uppercase(), mode, lesson, moves, footprints, hinted, guided: embed != hinted, embed };
        let fragment = write(&link);
        prop_assert!(fragment.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=&.-_".contains(&byte)));
        prop_assert_eq!(read(&fragment), Ok(Some(link)));
    }
}

#[test]
fn only_what_version_1_cannot_show_takes_version_2() {
    let version = |link: Link| write(&link)[..3].to_owned();
    let thin = maze("### S.E ###").with_thin_walls(true);
    assert_eq!(version(Link::new(thin.clone())), "v=1");
    assert_eq!(version(Link::new(thin.with_rules(MoveRules::EIGHT))), "v=2");
    assert_eq!(version(Link::new(maze("S%"))), "v=2");
    let lesson = Lesson { method: Some((Algorithm::Dijkstra, Order::default())), ..Lesson::default() };
    assert_eq!(version(Link { lesson, ..Link::new(thin) }), "v=2");
}

#[test]
fn rules_that_cannot_be_are_damage() {
    for pairs in
        ["rules=UX", "rules=7&diagonal=0", "rules=7&diagonal=NaN", "searches=bfs", "costs=eJwLAgAAUwBT"]
    {
        assert_eq!(holding(&format!("mode=solve&{pairs}"), "1x2", b"SE"), Err(LinkError::Damaged), "{pairs}");
    }
}
