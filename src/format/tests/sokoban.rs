use super::{assert_reads, open, rows};
use crate::format::{ReadOptions, read};

const LEVEL: &str = "####### ##...## #S$.._# #######";
const ONE: &str = "#####\n#@$.#\n#####";
const TWO: &str = "######\n#@$ .#\n######";

#[test]
fn a_level_in_each_spelling() {
    let plain = " #####\n##   ##\n#@$  .#\n#######";
    let in_xml = format!("<L>{}</L>", plain.replace('\n', "</L>\n<L>"));
    let texts = [
        plain,
        &plain.replace(' ', "-"),
        &plain.replace(' ', "_"),
        &plain.replace('@', "p").replace('$', "b"),
        "-5#|2#3-2#|#@$2-.#|7#",
        "-5#\n2#3-2#\n#@$2(-).#\n7#",
        &format!(":::::::::::\n:: Wall # #\n:: A row may be \"#---$.@#\"\n:::::::::::\n\n{plain}"),
        &format!("{plain}\nAuthor: nobody\n\nSolution\nrlrlrlrlrlrl\nrlrlrlrlrlrl\nrlrlrlrlrRRR"),
        &format!(
            "<?xml version=\"1.0\"?>\n<SokobanLevels><Level Id=\"A\">\n{in_xml}\n</Level></SokobanLevels>"
        ),
    ];
    assert_reads(&texts, LEVEL, "");
    assert_reads(&["######\n#P-bB#\n######"], "###### #+.$*# ######", "");
}

#[test]
fn all_space_outside_is_wall() {
    assert_reads(&["### ###\n#@###.#\n# $   #\n#######"], "####### #S###_# #.$...# #######", "");
    assert_reads(&["#####\n#@$. \n#####"], "##### #S$_. #####", "not closed");
}

#[test]
fn titles_stand_before_or_after() {
    let texts = [
        format!("; First\n\n{ONE}\n\n; L2\n\n{TWO}"),
        format!("{ONE}\n; First\n\n{TWO}\n; L2\n"),
        format!("First\n{ONE}\nAuthor: nobody\n\nL2\n{TWO}\nAuthor: nobody"),
        format!("{ONE}\nID: 7\nTitle: First\nDate: 2003-04-05\n\n{TWO}\nTitle: L2\nID: 8"),
        format!("Title: First\n{ONE}\n\nTitle: L2\n{TWO}"),
    ];
    for text in texts {
        assert_eq!(open(&text).titles, ["First", "L2"], "{text}");
        let second = read(text.as_bytes(), &ReadOptions { index: 1, ..ReadOptions::default() }).unwrap();
        assert_eq!((rows(&second.maze).as_str(), second.doubts), ("###### #S$._# ######", vec![]));
    }
}

#[test]
fn no_level_is_lost_to_a_strange_row_or_an_open_comment() {
    for row in ["#\t#", "# o #", "#   # <- here"] {
        let reading = open(format!("#####\n#@$.#\n{row}\n#   #\n#####\n\n{TWO}"));
        assert_eq!((reading.count, reading.maze.rows()), (2, 5), "{row}");
    }
    assert_eq!(
        open(format!("{ONE}\nComment:\nnice\n\n{TWO}\n\n{ONE}\nComment:\n{TWO}\nComment-End:")).count,
        3
    );
}
