//! Collects what a program prints, on threads, so that neither it nor we ever wait on a pipe.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Of standard error only the end is kept, and that must hold a whole Java stack trace.
const ERROR_BYTES: usize = 256 << 10;

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

pub struct Pipes {
    chunks: Receiver<(Stream, Vec<u8>)>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Pipes {
    pub fn new(output: impl Read + Send + 'static, errors: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(output, Forwarder(Stream::Output, sender.clone()));
        forward(errors, Forwarder(Stream::Errors, sender));
        Self { chunks, output: Vec::new(), errors: Vec::new() }
    }

    /// Takes what arrives within `time`, until the output is past `limit`. Tells whether more may come.
    pub fn collect(&mut self, time: Duration, limit: usize) -> bool {
        let began = Instant::now();
        while let Some(left) = time.checked_sub(began.elapsed()).filter(|_| self.output.len() <= limit) {
            match self.chunks.recv_timeout(left) {
                Ok((Stream::Output, chunk)) => self.output.extend(chunk),
                Ok((Stream::Errors, chunk)) => self.errors.extend(chunk),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return false,
            }
            if self.errors.len() > 2 * ERROR_BYTES {
                self.errors.drain(..ERROR_BYTES);
            }
        }
        true
    }
}

/// The thread ends when the pipe closes, or at the first write after `Pipes` is dropped.
fn forward(mut pipe: impl Read + Send + 'static, mut forwarder: Forwarder) {
    thread::spawn(move || io::copy(&mut pipe, &mut forwarder));
}

struct Forwarder(Stream, SyncSender<(Stream, Vec<u8>)>);

impl Write for Forwarder {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.send((self.0, bytes.to_vec())).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
