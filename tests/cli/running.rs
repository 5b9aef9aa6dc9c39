//! `check`, on a program that it runs.

use std::fs;
use std::process::Command;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::desk::{Answer, Desk, ERROR, FAIL, MAZE, PASS, PATH_THROUGH_WALL, UNSURE};

/// For a program that ends by itself, however busy the machine is.
const AMPLE: &str = "--time-limit 600";

fn script(desk: &Desk, flags: &str, script: &str) -> Answer {
    desk.write("program.sh", script);
    desk.run(&format!("check maze.txt --json {flags} -- sh program.sh"))
}

fn python(desk: &Desk, source: &str) -> Answer {
    desk.write("program.py", source);
    desk.run(&format!("check maze.txt --json {AMPLE} -- python3 program.py"))
}

fn is_alive(id: &str) -> bool {
    kill(Pid::from_raw(id.trim().parse().unwrap()), None).is_ok()
}

#[test]
fn the_program_gets_the_file_exactly_as_it_is() {
    let desk = Desk::new();
    let file = "4 5\r\n#####\r\n#S..#\r\n#.#E#\r\n#####";
    desk.write("maze.txt", file);
    script(&desk, AMPLE, "cat >seen; echo RRD").exits(PASS);
    assert_eq!(desk.read("seen"), file);
}

#[test]
fn a_placeholder_is_the_path_of_a_copy() {
    let desk = Desk::new();
    desk.write("program.sh", r#"cat "${1#--file=}" - >seen; echo spoilt >"${1#--file=}"; echo RRD"#);
    desk.run(&format!("check maze.txt {AMPLE} -- sh program.sh --file={{maze}}")).exits(PASS);
    assert_eq!([desk.read("seen"), desk.read("maze.txt")], [MAZE; 2]);
    let asks = r#"read file; read row; cat "$file" >"seen$row"; echo RRD"#;
    script(&desk, &format!("{AMPLE} --input {{maze}} --input 7"), asks).exits(PASS);
    assert_eq!(desk.read("seen7"), MAZE);
}

#[test]
fn no_shell_reads_the_arguments() {
    let desk = Desk::new();
    desk.write("program.sh", r#"echo "$@" >seen; echo RRD"#);
    desk.run(&format!("check maze.txt {AMPLE} -- sh program.sh $HOME * ; >file")).exits(PASS);
    assert_eq!(desk.read("seen"), "$HOME * ; >file\n");
}

#[test]
fn a_program_need_not_read_a_maze_that_would_fill_a_pipe() {
    let desk = Desk::new();
    desk.write("maze.txt", format!("{MAZE}{}", "#####\n".repeat(50_000)));
    script(&desk, AMPLE, "echo RRD").exits(PASS);
}

#[test]
fn a_program_that_never_ends_fails_at_a_limit() {
    let desk = Desk::new();
    for program in ["sleep 600", "echo RRD; sleep 600", "exec >&- 2>&-; sleep 600", "yes >&2"] {
        let answer = script(&desk, "--time-limit 0.3", program).exits(FAIL).prints("after 0.3 s");
        assert_eq!(answer.findings(), ["endless-loop"]);
    }
    let answer = script(&desk, &format!("{AMPLE} --output-limit 1"), "yes thinking");
    assert_eq!(answer.exits(FAIL).prints("more than 1 MiB").findings(), ["endless-loop"]);
}

#[test]
fn a_crash_fails_and_quotes_the_error() {
    let desk = Desk::new();
    let cut_off = script(&desk, AMPLE, r"printf '(1, 1)\n(1, 2)\n(1, '; ulimit -c 0; kill -SEGV $$");
    assert_eq!(cut_off.exits(FAIL).prints("segmentation fault").findings(), ["crash"]);
    assert_eq!(python(&desk, "print('RRD')\n[][0]").exits(FAIL).prints("IndexError").findings(), ["crash"]);
    for (source, error) in [("if 1:\npass", "IndentationError"), ("if 1:\n        1\n\t2", "TabError")] {
        assert_eq!(python(&desk, source).exits(FAIL).prints(error).findings(), ["crash"]);
    }
    assert_eq!(script(&desk, AMPLE, "exit 1").exits(FAIL).findings(), ["crash"]);
    let wrong = script(&desk, AMPLE, &format!("echo '{PATH_THROUGH_WALL}'; kill -KILL $$")).exits(FAIL);
    assert_eq!(wrong.findings().last().unwrap(), "crash");
}

#[test]
fn an_exit_code_alone_is_no_crash() {
    let desk = Desk::new();
    script(&desk, AMPLE, "echo RRD; exit 1").exits(PASS).prints("exit code 1");
    script(&desk, AMPLE, "echo RRD; exit 127").exits(PASS).prints("exit code 127");
    script(&desk, AMPLE, "echo 'usage: solver FILE' >&2; exit 1").exits(UNSURE).prints("usage: solver FILE");
    python(&desk, "open('labyrinth.txt')").exits(UNSURE).prints("labyrinth.txt");
}

#[test]
fn waiting_for_enter_is_no_bug() {
    let desk = Desk::new();
    let solver = "import sys\nsys.stdin.read()\n";
    python(&desk, &format!("{solver}print('RRD')\ninput('Press Enter')")).exits(PASS).prints("more input");
    python(&desk, &format!("{solver}input('Which file?')")).exits(UNSURE).prints("more input");
    script(&desk, "--time-limit 3", "echo RRD; echo Press ENTER; sleep 600").exits(PASS);
}

#[test]
fn a_command_that_cannot_start_is_an_error() {
    let desk = Desk::new();
    desk.write("calls.sh", "./nothing");
    for command in ["./nothing", "./maze.txt", "python3 nothing.py", "sh calls.sh"] {
        desk.run(&format!("check maze.txt {AMPLE} -- {command}")).exits(ERROR).tells("could not start");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_that_a_program_starts_outlives_it() {
    let desk = Desk::new();
    // Each holds the pipe, and the second has left the group by the time that its id is known.
    let family = "sleep 600 & echo $! >ids
        mkfifo left; setsid sh -c 'sleep 600 & echo $! >left; wait' & cat left >>ids; rm left; echo RRD";
    for (ending, code) in [("", PASS), ("; yes", FAIL)] {
        script(&desk, &format!("{AMPLE} --output-limit 1"), &format!("{family}{ending}")).exits(code);
        assert_eq!(Vec::from_iter(desk.read("ids").lines().map(is_alive)), [false; 2]);
    }
}

#[test]
fn an_interrupt_stops_the_program_too() {
    let desk = Desk::new();
    assert!(Command::new("mkfifo").arg(desk.path("id")).status().unwrap().success());
    desk.write("program.sh", "echo $$ >id; exec sleep 600");
    let mut checker = desk.command(&format!("check maze.txt {AMPLE} -- sh program.sh")).spawn().unwrap();
    let program = fs::read_to_string(desk.path("id")).unwrap();
    kill(Pid::from_raw(checker.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(checker.wait().unwrap().code(), Some(130));
    assert!(!is_alive(&program));
}

#[test]
fn an_interrupt_during_the_last_check_is_heeded() {
    let desk = Desk::new();
    assert!(Command::new("mkfifo").arg(desk.path("id")).status().unwrap().success());
    // So long an output is still being checked when the signal comes.
    desk.write("class/ann.sh", "yes '(1, 1) (1, 2)' | head -n 1000000; echo $$ >id");
    for (command, program) in
        [("check maze.txt", "class/ann.sh"), ("grade class --mazes maze.txt", "{student}")]
    {
        let mut checker = desk.command(&format!("{command} {AMPLE} -- sh {program}")).spawn().unwrap();
        let id = fs::read_to_string(desk.path("id")).unwrap();
        while is_alive(&id) {
            std::thread::yield_now();
        }
        kill(Pid::from_raw(checker.id() as i32), Signal::SIGINT).unwrap();
        assert_eq!(checker.wait().unwrap().code(), Some(130));
    }
}

#[test]
fn a_program_sends_no_control_code_to_the_terminal() {
    let desk = Desk::new();
    desk.write("program.sh", r"printf 'a\033[2J\302\233\007\342\200\256z' >&2; kill -KILL $$");
    for flag in ["", "--json"] {
        let answer = desk.run(&format!("check maze.txt {AMPLE} {flag} -- sh program.sh"));
        assert!(answer.exits(FAIL).prints("[2J").is_harmless());
    }
}
