//! The command line: a file for each command, and the arguments, input and output that they share.

mod assignment;
mod check;
mod convert;
mod exit;
mod files;
mod generate;
mod grade;
mod judgement;
mod program;
mod reader;
mod solve;
mod symbols;
mod terminal;
mod values;
mod writer;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use exit::Exit;

/// Solves, makes and converts mazes, and checks what students' programs print for them.
#[derive(Parser)]
#[command(name = "maze-escape", version, after_help = exit::HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object in place of the text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Find the best way out of a maze
    Solve(solve::Arguments),
    /// Make a maze from a seed, or write the test mazes
    Generate(generate::Arguments),
    /// Write a maze in another format
    Convert(convert::Arguments),
    /// Check one output, or run one program and check what it prints
    Check(check::Arguments),
    /// Grade a class: its outputs, or what its programs print
    Grade(grade::Arguments),
}

/// Runs `maze-escape` with the arguments of this process.
pub fn run_command_line() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let result = match command {
        Command::Solve(arguments) => solve::run(arguments, json),
        Command::Generate(arguments) => generate::run(arguments, json),
        Command::Convert(arguments) => convert::run(arguments, json),
        Command::Check(arguments) => check::run(arguments, json),
        Command::Grade(arguments) => grade::run(arguments, json),
    };
    let exit = result.unwrap_or_else(|error| {
        let message = format!("{error:#}");
        terminal::tell(&format!("error: {message}"));
        if json {
            _ = terminal::print_json(&serde_json::json!({ "error": message }));
        }
        if error.is::<program::Interrupted>() { Exit::Interrupted } else { Exit::Error }
    });
    ExitCode::from(exit as u8)
}
