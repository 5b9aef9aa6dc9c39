use super::{assert_reads, open, refusal};

const GAPS: &str = "#S### #...E #####";

#[test]
fn arrays_in_any_language() {
    let texts = [
        "{{-1,70,-1,-1,-1},{-1,70,70,70,70},{-1,-1,-1,-1,-1}}",
        "{{0,1,0,0,0},{0,1,1,1,1},{0,0,0,0,0}}",
        "[[1 0 1 1 1]\n [1 0 0 0 0]\n [1 1 1 1 1]]",
        "array([[1., 0., 1., 1., 1.],\n [1., 0., 0.,\n 0., 0.],\n [1., 1., 1., 1., 1.]], dtype=float32)",
        "[1, 0, 1, 1, 1]\n[1, 0, 0, 0, 0]\n[1, 1, 1, 1, 1]",
        "m = [1 0 1 1 1; 1 0 0 0 0; 1 1 1 1 1];",
        "m = ((1,0,1,1,1), # it's the top [1,2]\n (1,0,0,0,0),\n (1,1,1,1,1),)",
        "int m[3][5] = {\n 1,0,1,1,1,\n 1,0,0,0,0,\n 1,1,1,1,1\n};",
        "m[0] = new int[]{1,0,1,1,1};\nm[1] = new int[]{1,0,0,0,0};\nm[2] = new int[]{1,1,1,1,1};",
        "{\"width\": 5, \"height\": 3, \"data\": [1,0,1,1,1,1,0,0,0,0,1,1,1,1,1]}",
        "[[true,false,true,true,true],[true,false,false,false,false],[true,true,true,true,true]]",
        "{{W,P,W,W,W},{W,P,P,P,P},{W,W,W,W,W}}",
        "{{'#',' ','#','#','#'},{'#',' ',' ',' ',' '},{'#','#','#','#','#'}}",
        "[\"\\u2588 \\u2588\\u2588\\u2588\", \"\\u2588    \", \"\\u2588\\u2588\\u2588\\u2588\\u2588\"]",
        "char[][] m = {\n\"#.###\".toCharArray(),\n\"#....\".toCharArray(),\n\"#####\".toCharArray()};",
        "['10111', '10000', '11111']",
        "m = [list('X XXX'), list('X    '), list('XXXXX')]",
        "String m = \"#.###\\n\" +\n  \"#....\\n\" +\n  \"#####\\n\";",
        "{\"maze\": \"#.###\\n#....\\n#####\"}",
        "List.of(List.of(1,0,1,1,1), List.of(1,0,0,0,0), List.of(1,1,1,1,1))",
        "#include <stdio.h>\n#define N 3\n/* {{9,9,9},{9,9,9},{9,9,8}} */\n\
         int dirs[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint dx[] = {0,1,0,-1};\nint dy[] = {1,0,-1,0};\n\
         const char *names[] = {\"north\", \"east\", \"south\", \"west\"};\n\
         int seen[3][5] = {{0,0,0,0,0},{0,0,0,0,0},{0,0,0,0,0}};\n\
         int main() {\n  int m[N][5] = {\n    {1,0,1,1,1,}, // top }\n    {1,0,0,0,0},\n\n    {1,1,1,1,1},\n  };\n\
           printf(\"%d %d\\n\", m[0][1], m[1][4]);\n  return solve(m, 0, 1);\n}\n",
    ];
    assert_reads(&texts, GAPS, "");
}

#[test]
fn the_source_may_give_the_legend_and_the_ends() {
    let texts = [
        "// 0 = wall, 1 = path, 5 = start, 7 = exit\n{{5,1,1},{1,0,1},{1,0,7}}",
        "#define WALL 9\n#define OPEN 4\nint m[3][3] = {{4,4,4},{4,9,4},{4,9,4}};\nint startRow = 0, startCol = 0;\n\
         int endRow = 2, endCol = 2;",
        "# 1 is a wall, 0 is free\nm = [[0,0,0],[0,1,0],[0,1,0]]\nstart = (0, 0)\ngoal = (2, 2)",
    ];
    assert_reads(&texts, "S.. .#. .#E", "");
    let json = r#"{"name": "Bend", "start": {"col": 2, "row": 1}, "end": {"col": 1, "row": 2},
                   "grid": [[1,1,1,1],[1,0,0,1],[1,0,1,1],[1,1,1,1]]}"#;
    assert_reads(&[json], "#### #.S# #E## ####", "");
    assert_eq!(open(json).maze.title(), "Bend");
}

#[test]
fn a_program_may_hold_several_mazes() {
    let array = "{{1,0,1,1,1},{1,0,0,0,0},{1,1,1,1,1}}";
    assert_eq!(open(format!("int a[3][5] = {array};\nint b[3][5] = {array};")).count, 2);
    assert_eq!(open(format!("int all[3][3][5] = {{{array}, {array}, {array}}};")).count, 3);
}

#[test]
fn a_damaged_array_is_never_read_silently() {
    assert_eq!(
        refusal("{{1,1,1,1},\n {1,0,1},\n {1,1,1,1}}"),
        "Line 2, column 2: row 1 has 3 cells, but row 0 has 4."
    );
    assert_eq!(
        refusal("['####',\n '#SE',\n '####']"),
        "Line 2, column 2: row 1 has 3 cells, but row 0 has 4."
    );
    assert!(refusal("{{1,0,1,1,1},{1,0,0,0,0},{1,1,1,1,1},{1,0").contains("bracket is missing"));
    assert!(refusal("{{1,1,1,1,1,\n{1,0,1,1,1},{1,0,0,0,0},{1,1,1,1,1}}").starts_with("Line 1"));
    assert_reads(&["[[\"n/a\",1,1,1],[1,0,0,1],[1,1,1,1]] // 1 = wall"], ".### #..# ####", "n/a");
    assert_reads(&["{{1,0,1,1,1},{1,0,oo,0,0},{1,1,1,1,1}}"], GAPS, "“oo” at row 1, column 2");
    let walls = "[[1,0,0,1],[1,1,0,0],[1,1,0,1]]";
    assert!(refusal(format!("[{walls},{walls},{walls}]")).contains("four walls for each cell"));
}

#[test]
fn source_code_as_it_is_written() {
    let texts = [
        "m = [1 0 1 1 1; ... top\n 1 0 0 0 0; % it's the way\n 1 1 1 ...\n 1 1];",
        "unsigned char m[3][5] = {{0x01,0x00,0x01,0x01,0x01},{0x01,0,0,0,0},{0x1,0x1,0x1,0x1,0x1}};",
        "long m[3][5] = {{1L,0L,1L,1L,1L},{1u,0u,0u,0u,0u},{1.0f,1.f,1,1,1}};",
        "int m[3][5] = {{1,0,1,1,1}, /* {9,9}, */ {1,0,0,\\\n0,0},{1,1,1,1,1}};",
        "const wchar_t *m[] = {L\"#.###\", L\"#....\", L\"#####\"};",
        "char m[3][6] = {{\"#.###\"}, {\"#....\"}, {\"#####\"}};",
        "auto m = R\"(\n#.###\n#....\n#####\n)\";",
        "var m = @\"#.###\n          #....\n          #####\";",
        "int[,] m = new int[3, 5] {{1,0,1,1,1},{1,0,0,0,0},{1,1,1,1,1}};",
        "String m = \"\"\"\n    #.###\n    #....\n    #####\n    \"\"\";",
        "const m = `\n#.###\n#....\n#####`.trim().split('\\n');",
        "int f(int i) { return i % 2; } int m[3][5] = {{1,0,1,1,1},\n{1,0,0,0,0},\n{1,1,1,1,1}};",
        "char *m[] = {\n\"#.###\",\n#if 0\n\"#.#.#\",\n#else\n\"#....\",\n#endif\n\"#####\"};",
        "m = [\n“#.###”,\n“#....”,\n“#####”\n]",
        "/* It's yours to solve:\nm = [[1,0,1,1,1],\n [1,0,0,0,0],\n [1,1,1,1,1]];\n*/",
        "\"\"\"Such as\n[\n [1,1,1],\n [1,0,0],\n [1,1,1],\n]\n\"\"\"\nm = [[1,0,1,1,1],[1,0,0,0,0],[1,1,1,1,1]]",
        "m = [r'#.###', b'#....', '#' * 5]",
        "m = [[1,0,1,1,1], [1] + [0] * 4, [1] * 5]",
        "const m = ['\\x23.###', '#....', '#'.repeat(5)];",
        "m = '''\\\n#.###\n#....\n#####'''",
    ];
    assert_reads(&texts, GAPS, "");
}
