use std::cell::Cell;
use std::io::Write;
use std::time::Duration;

use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::check::{Assignment, Request};
use crate::class::zip::ZipError;
use crate::class::{ClassFile, ClassMaze, FileError, MAX_FILES, Mark, Row, Status, Table, csv, grade, unzip};
use crate::job::{Budget, at_once};
use crate::maze::Maze;
use crate::search::Planner;

const RIGHT: &[u8] = b"(1, 1) (1, 2) (1, 3)";
const SHORT: &[u8] = b"(1, 1) (1, 2)";

fn graded(files: &[ClassFile], budget: Budget) -> Table {
    let request =
        Request::new(Planner::new(Maze::parse("#####\n#S.E#\n#####").unwrap()), Assignment::default());
    let mazes =
        ["one", "two"].map(|name| ClassMaze { name: name.into(), request: request.clone(), file: [].into() });
    let last = Cell::new((0, 0));
    let table =
        at_once(async |meter| grade(&mazes, files, budget, meter, &|done, all| last.set((done, all))).await);
    assert_eq!(last.get(), (2 * table.rows.len(), 2 * table.rows.len()));
    table
}

fn statuses(table: &Table) -> Vec<&str> {
    table.rows.iter().flat_map(|row| &row.marks).map(|mark| mark.status.key()).collect()
}

fn deflated(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for &(path, bytes) in files {
        let file = archive.new_file(path).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut summed = config.wrap(std::io::sink());
        summed.write_all(bytes).unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1)).unwrap();
        entry.finish(summed.finish().unwrap().1).unwrap();
    }
    archive.finish().unwrap()
}

fn unzipped(bytes: Vec<u8>) -> Result<Vec<ClassFile>, FileError> {
    at_once(async |meter| unzip("class.zip", bytes, meter).await)
}

#[test]
fn each_cell_has_its_own_state() {
    let utf16: Vec<_> = [0xff, 0xfe].into_iter().chain(RIGHT.iter().flat_map(|&byte| [byte, 0])).collect();
    let files = [
        ("ann/one.txt", &utf16[..]),
        ("ann/two.txt", SHORT),
        ("bob/one.txt", b"hello"),
        ("cy/one.txt", RIGHT),
        ("cy/one.out", RIGHT),
        ("cy/two.txt", RIGHT),
        ("cy/three.txt", RIGHT),
    ];
    let table = graded(&files.map(|(path, bytes)| ClassFile::new(path, Ok(bytes.into()))), Budget::default());
    assert_eq!(statuses(&table), ["pass", "fail", "unsure", "missing", "unsure", "pass"]);
    assert_eq!(Status::ALL.map(|status| table.totals().count(status)), [2, 1, 2, 1]);
    assert_eq!(table.maze_totals(0).count(Status::Unsure), 2);
    assert_eq!(
        table.rows[2].marks[0].message,
        "2 files fit this cell, so none was graded: cy/one.txt, cy/one.out"
    );
    assert_eq!(
        table.unmatched,
        [("cy/three.txt".into(), "Its path does not include the name of any maze.".into())]
    );
}

#[test]
fn a_check_that_runs_out_of_budget_is_unsure() {
    let table = graded(&[ClassFile::new("ann/one", Ok(RIGHT.repeat(50_000)))], Budget::time(Duration::ZERO));
    assert_eq!(statuses(&table), ["unsure", "missing"]);
    assert!(table.rows[0].marks[0].message.contains("time limit"));
}

#[test]
fn a_bad_entry_spoils_only_its_own_cell() {
    let inner = deflated(&[("one.txt", RIGHT), ("deeper.zip", &deflated(&[("two.txt", RIGHT)]))]);
    let long = [&[b'\n'; 300_000], RIGHT].concat();
    let mut bytes = deflated(&[
        ("ann/one.txt", RIGHT),
        ("ann/two.txt", &long),
        ("bob/one.txt", &vec![b' '; 17 << 20]),
        ("bob/two.txt", SHORT),
        ("zoë.zip", &inner),
        ("dan.zip", b"no zip"),
    ]);
    bytes[30 + "ann/one.txt".len() + 6] ^= 0xff;
    let table = graded(&unzipped(bytes).unwrap(), Budget::default());
    assert_eq!(statuses(&table), ["unsure", "pass", "unsure", "fail", "unsure", "unsure", "pass", "missing"]);
    assert_eq!([&table.rows[2].student, &table.rows[3].student], ["dan", "zoë"]);
    assert!(table.rows[2].marks[0].message.starts_with("class/dan.zip could not be opened."));
    assert!(table.rows[0].marks[0].message.contains("damaged"));
    assert!(table.rows[1].marks[0].message.contains("16 MiB"));
    assert_eq!(table.unmatched[0].0, "class/zoë/deeper.zip");
    assert_eq!(table.unmatched[1], ("class/dan.zip".into(), ZipError::NotZip.to_string()));
}

#[test]
fn an_entry_is_not_unpacked_past_its_stated_size() {
    let mut bytes = deflated(&[("ann/one.txt", &vec![b' '; 20 << 20])]);
    let record = memchr::memmem::rfind(&bytes, b"PK\x01\x02").unwrap();
    bytes[record + 24..][..4].copy_from_slice(&100_u32.to_le_bytes());
    let files = unzipped(bytes).unwrap();
    assert_eq!(at_once(async |meter| files[0].bytes(meter).await), Err(ZipError::Damaged.into()));
}

#[test]
fn a_zip_that_is_cut_short_or_has_too_many_files_is_refused() {
    assert_eq!(unzipped(deflated(&[("a", RIGHT)])[..40].into()).err(), Some(ZipError::NotZip.into()));
    let many = crate::class::zip::write(&vec![("a".into(), String::new()); MAX_FILES + 1]);
    assert_eq!(unzipped(many).err(), Some(FileError::TooManyFiles));
}

#[test]
fn in_csv_every_name_stays_text() {
    let names = ["=1+1", "+1", "-1", "@a", "\ta", "\ra", " =a", "Zoë \"Z\", 李"];
    let rows = names.map(|name| Row { student: name.into(), marks: vec![Mark::unsure("=why".into())] });
    let table = Table { mazes: vec!["@maze".into()], rows: rows.into(), unmatched: Vec::new() };
    let fields = ["'=1+1", "'+1", "'-1", "'@a", "'\ta", "'\ra", "' =a", "Zoë \"\"Z\"\", 李"];
    let head =
        "\u{feff}\"student\",\"'@maze\",\"pass\",\"fail\",\"unsure\",\"missing\",\"'@maze: finding\"\r\n";
    let lines = fields.map(|field| format!("\"{field}\",\"unsure\",0,0,1,0,\"'=why\"\r\n"));
    assert_eq!(String::from_utf8(csv(&table)).unwrap(), head.to_owned() + &lines.concat());
}

#[test]
fn the_same_text_has_one_grade_for_each_maze() {
    let mazes =
        [("near", "#####\n#SE.#\n#####"), ("far", "#####\n#S.E#\n#####")].map(|(name, rows)| ClassMaze {
            name: name.into(),
            file: [].into(),
            request: Request::new(Planner::new(Maze::parse(rows).unwrap()), Assignment::default()),
        });
    let files =
        ["ann/near", "ann/far", "bob/near", "bob/far"].map(|path| ClassFile::new(path, Ok(SHORT.into())));
    let table = at_once(async |meter| grade(&mazes, &files, Budget::default(), meter, &|_, _| {}).await);
    assert_eq!(statuses(&table), ["pass", "fail", "pass", "fail"]);
    assert_eq!(table.rows[1].marks[1].file, Some(3));
}

#[test]
fn a_zip_of_a_folder_has_its_name_once() {
    let paths = |names: [&str; 2]| {
        let files = unzipped(deflated(&names.map(|name| (name, RIGHT)))).unwrap();
        Vec::from_iter(files.iter().map(|file| file.path.to_string()))
    };
    assert_eq!(paths(["class/bob/one.txt", "__MACOSX/class/._bob"]), ["class/bob/one.txt"]);
    assert_eq!(paths(["class/one.txt", "bob/one.txt"]), ["class/class/one.txt", "class/bob/one.txt"]);
}

#[test]
fn a_copy_of_the_maze_or_a_stray_file_gives_way_to_an_output() {
    let maze = Maze::parse("#####\n#S.E#\n#####").unwrap();
    let request = Request::new(Planner::new(maze), Assignment::default());
    let mazes = [ClassMaze { name: "one".into(), request, file: b"3 5\nXXXXX\nXS EX\nXXXXX\n"[..].into() }];
    let files = [
        ("ann/one.txt", &b"3 5\r\nXXXXX\r\nXS EX\r\nXXXXX"[..]),
        ("ann/output.txt", RIGHT),
        ("bob/ideas.txt", SHORT),
        ("bob/output.txt", RIGHT),
        ("cy/one.txt", b"#####\n#S.E#\n#####\n"),
        ("cy/printed.txt", RIGHT),
        ("dee/one.txt", b"#####\n#S*E#\n#####\n"),
        ("dee/output.txt", SHORT),
    ];
    let files = files.map(|(path, bytes)| ClassFile::new(path, Ok(bytes.into())));
    let table = at_once(async |meter| grade(&mazes, &files, Budget::default(), meter, &|_, _| {}).await);
    assert_eq!(statuses(&table), ["pass", "pass", "pass", "unsure"]);
    let left_out = Vec::from_iter(table.unmatched.iter().map(|(path, _)| path));
    assert_eq!(left_out, ["ann/one.txt", "bob/ideas.txt", "cy/one.txt"]);
    assert_eq!(table.unmatched[0].1, "It is a copy of the maze.");
}
