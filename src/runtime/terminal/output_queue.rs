//! Buffers output that the terminal has not accepted yet. A slow link can need many seconds for one
//! frame, and keys must work meanwhile, so no write blocks for long.

use std::io;
use std::time::{Duration, Instant};

use crate::runtime::system::Output;

/// The longest that one call to `write_pending` waits for the terminal.
const WRITE_TIMEOUT: Duration = Duration::from_millis(20);

pub struct TerminalOutputQueue {
    output: Output,
    unsent: Vec<u8>,
}

impl TerminalOutputQueue {
    pub fn open() -> io::Result<Self> {
        Ok(Self { output: Output::open()?, unsent: Vec::new() })
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.unsent.extend(bytes);
    }

    pub fn is_empty(&self) -> bool {
        self.unsent.is_empty()
    }

    /// Writes as much as the terminal accepts within `WRITE_TIMEOUT`. Fails only if the terminal
    /// has closed.
    pub fn write_pending(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + WRITE_TIMEOUT;
        while !self.is_empty()
            && let Some(timeout) = deadline.checked_duration_since(Instant::now())
        {
            let written = self.output.write(&self.unsent, timeout)?;
            self.unsent.drain(..written);
        }
        Ok(())
    }

    /// Discards the unsent bytes, including those in the operating system's output queue.
    pub fn discard_pending(&mut self) {
        self.unsent.clear();
        self.output.discard_queued();
    }
}
