//! A process with all that it starts.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Dropping it kills them all.
pub struct Tree {
    root: Box<dyn ChildWrapper>,
    #[cfg(target_os = "linux")]
    _orphans: super::orphans::Orphans,
}

impl Tree {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // A session of its own also keeps it from opening our terminal.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut tree = Self {
            #[cfg(target_os = "linux")]
            _orphans: super::orphans::Orphans::adopt(),
            root: command.spawn()?,
        };
        let output = tree.root.stdout().take().expect("it is piped");
        let errors = tree.root.stderr().take().expect("it is piped");
        Ok((tree, output, errors))
    }

    /// That of the first process, once it has ended.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        // The wrapper itself would wait for the others too.
        self.root.inner_mut().try_wait()
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // This fails if all have ended.
        _ = self.root.start_kill();
        _ = self.root.inner_mut().wait();
    }
}
