//! A process can leave its group, as `timeout` and `setsid` do, and so outlive it. Linux hands us such orphans.

use std::fs;

use nix::errno::Errno;
use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{Id, WaitPidFlag, waitid, waitpid};
use nix::unistd::Pid;

/// Dropping it kills each child that this process has gained, so only one program may run at a time.
pub struct Orphans {
    /// A shell can leave us children of its own, as in `maze-escape … > >(tee log)`.
    spared: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        // If this is refused, the group is still killed.
        _ = set_child_subreaper(true);
        Self { spared: children() }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // The death of each generation hands us the next.
        loop {
            let mut orphans = children();
            orphans.retain(|child| !self.spared.contains(child) && kill(*child, Signal::SIGKILL).is_ok());
            if orphans.is_empty() {
                return;
            }
            for orphan in orphans {
                _ = waitpid(orphan, None);
            }
        }
    }
}

fn children() -> Vec<Pid> {
    let has_child = |id| {
        waitid(id, WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT) != Err(Errno::ECHILD)
    };
    if !has_child(Id::All) {
        return Vec::new();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Pid::from_raw);
    processes.filter(|&process| has_child(Id::Pid(process))).collect()
}
