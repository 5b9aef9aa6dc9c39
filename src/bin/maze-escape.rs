//! The command line's entry point.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    maze_escape::run_command_line()
}

// Cargo builds each binary for the browser tests too.
#[cfg(target_arch = "wasm32")]
fn main() {}
