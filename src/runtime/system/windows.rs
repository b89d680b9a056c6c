//! Windows has no signals or job control. Closing the window kills the process, and the journal
//! has the round.

use std::io::{self, Write};
use std::sync::mpsc::Sender;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

use crate::runtime::Message;

/// The console reports Alt as such, and AltGr as Ctrl and Alt together.
pub const ALT_IS_ESCAPE: bool = false;

pub struct Signals;

impl Signals {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub(in crate::runtime) fn forward(self, _: Sender<Message>) {}
}

pub fn has_job_control() -> bool {
    false
}

pub fn suspend() {}

pub fn set_mouse(out: &mut impl Write, on: bool) -> io::Result<()> {
    if on { execute!(out, EnableMouseCapture) } else { execute!(out, DisableMouseCapture) }
}

pub fn write_at_once(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}
