use super::{open, refusal};
use crate::format::read::{MAX_FILE_BYTES, check_file_size};

const CELL_LIMIT: &str = "limit of 16,777,216 cells";

#[test]
fn a_file_may_have_64_mib() {
    assert!(check_file_size(MAX_FILE_BYTES as u64).is_ok());
    assert!(refusal(vec![b'#'; MAX_FILE_BYTES + 1]).contains("limit of 64 MiB"));
}

#[test]
fn a_maze_may_have_4096_by_4096_cells() {
    let row = format!("#{}E\n", ".".repeat(4094));
    assert_eq!(open(row.repeat(4096)).maze.area(), 1 << 24);
    assert!(refusal(row.repeat(4097)).contains(CELL_LIMIT));
    assert!(refusal(format!("; maze-escape 1\n{}", row.repeat(4097))).contains(CELL_LIMIT));
}

#[test]
fn a_small_file_cannot_expand_past_the_limit() {
    assert!(refusal(format!("{}\n{}", "# ".repeat(50_000), "# #\n".repeat(50_000))).contains(CELL_LIMIT));
    assert!(
        refusal(format!("{}\n{}", "1,0,".repeat(50_000), "1,0,1,0,1\n".repeat(50_000))).contains(CELL_LIMIT)
    );
    assert!(refusal("type octile\nheight 4000000000\nwidth 4000000000\nmap\n.").contains(CELL_LIMIT));
}

#[test]
fn odd_shapes_are_read_or_refused() {
    let maze = "#####\n#S.E#\n#####";
    let blank = "\n".repeat(1_000_000);
    assert_eq!(open(format!("{blank}{maze}{blank}")).maze.area(), 15);
    assert!(open(format!("4000000000 4000000000\n{maze}")).doubts[0].to_string().contains("fit neither"));
    let nested = format!("{}[1,0,1],[1,0,1],[1,0,1]{}", "[".repeat(200_000), "]".repeat(200_000));
    assert_eq!(open(nested).maze.area(), 9);
    assert!(refusal(format!("{maze}\n\n").repeat(100_001)).contains("limit of 100,000 mazes"));
    let long = "7".repeat(10_000);
    assert!(refusal(format!("[[1,{long},1],[1,0,1],[1,1,1]]")).len() < 100);
}

#[test]
fn huge_counts_and_long_chains_are_refused() {
    let huge = "0x7fffffffffffffff";
    assert!(refusal("#@9999999999999999999999$9999999999999999999999.#\n###\n###").contains(CELL_LIMIT));
    assert!(
        refusal(format!("a=\"#\"*{huge}+\"#\"\nb=\"#\"*{huge}+\"##\"\nc=\"#\"*{huge}+\"#\""))
            .contains(CELL_LIMIT)
    );
    assert!(refusal(format!("x={}\"\"", "\"\"+".repeat(100_000))).contains("no maze here"));
}
