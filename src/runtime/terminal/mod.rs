//! The terminal while the game controls it. `events` reads from it, and `frames` draws on it.

mod backend;
mod block_overflow;
mod display;
mod events;
mod frames;
pub mod modes;
mod output_queue;
mod pacing;
mod pictures;
mod query;

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ratatui::layout::Size;

use super::{Message, system};
use crate::app::{Environment, Event};
use display::Display;
use events::Incoming;
use frames::Frames;
use output_queue::TerminalOutputQueue;
use pacing::FramePacer;
use pictures::GraphicsSupportDetector;

/// Dropping this value restores the terminal.
pub struct Terminal {
    display: Display,
    output: TerminalOutputQueue,
    graphics: GraphicsSupportDetector,
    pacer: FramePacer,
    incoming: Incoming,
    frames: Frames,
    /// Every time in this module is measured from here.
    opened: Instant,
}

impl Terminal {
    /// Takes over the terminal, and asks what it can do.
    pub fn open(environment: &Environment) -> io::Result<Self> {
        let mut terminal = Self {
            display: Display::new()?,
            output: TerminalOutputQueue::open()?,
            graphics: GraphicsSupportDetector::default(),
            pacer: FramePacer::default(),
            incoming: Incoming::default(),
            frames: Frames::default(),
            opened: Instant::now(),
        };
        terminal.enter_full_screen()?;
        // Clear the screen with the first frame. Otherwise, old text would show through on
        // terminals with no alternate screen, such as the Linux console.
        terminal.display.invalidate();
        terminal.send_queries(&query::startup_queries(environment));
        Ok(terminal)
    }

    pub fn enter_full_screen(&self) -> io::Result<()> {
        modes::enter_full_screen(self.frames.mouse_reporting)
    }

    pub fn size(&self) -> Size {
        self.display.window_size()
    }

    /// Measures the window again, and reports its size as an event.
    pub fn resize(&mut self) {
        self.display.resize();
        // A resize may come from a change of font, so query the cell size again.
        if self.graphics.cell_size_if_supported().is_some() {
            self.send_queries(&[query::CELL_SIZE]);
        }
        self.incoming.events.push_back(Event::Resize(self.size()));
    }

    /// Like [`Self::resize`], but the next frame also uploads the pictures again.
    pub fn redraw_everything(&mut self) {
        self.display.invalidate();
        self.resize();
    }

    /// Returns how long the loop may sleep before the terminal has work, or `None` for no limit.
    pub fn timeout(&self, can_draw: bool) -> Option<Duration> {
        // Wake at once if output is pending. This is not a busy loop, since sending blocks briefly.
        let sending = (!self.output.is_empty()).then_some(Duration::ZERO);
        let frame = self.next_frame_time().filter(|_| can_draw);
        let wake = [sending, frame, self.incoming.hold_deadline].into_iter().flatten().min()?;
        Some(wake.saturating_sub(self.opened.elapsed()))
    }

    pub fn ring_bell(&mut self) {
        self.output.push(b"\x07");
    }

    /// Copies `text` to the clipboard with OSC 52, which also works over SSH. Some terminals ignore
    /// the request, and none confirms it. It bypasses the frame, whose bytes a resize discards.
    pub fn copy_to_clipboard(&mut self, text: &str) {
        self.output.push(format!("\x1b]52;c;{}\x07", BASE64.encode(text)).as_bytes());
    }

    /// Sends `queries`, followed by the device attributes query (DA1), which every terminal
    /// answers. Replies come in order, so a query still unanswered when DA1's reply arrives is
    /// unsupported.
    fn send_queries(&mut self, queries: &[&str]) {
        self.output.push([&queries.concat(), query::DEVICE_ATTRIBUTES].concat().as_bytes());
        let _ = self.output.write_pending();
        self.pacer.record_query_sent(self.opened.elapsed());
    }

    /// Flushes output and restores the terminal. First waits for the replies to any queries, which
    /// the shell would take for typed input. Returns the other messages that arrived meanwhile.
    pub(super) fn release(&mut self, inbox: &Receiver<Message>, deadline: Instant) -> Vec<Message> {
        let output = &mut self.output;
        while !output.is_empty() && Instant::now() < deadline && output.write_pending().is_ok() {}
        let mut deferred = Vec::new();
        while let Some(due) = self.pacer.answer_deadline(self.opened.elapsed())
            && let Some(wait) =
                deadline.min(self.opened + due).checked_duration_since(Instant::now())
            && system::is_terminal_open()
        {
            match inbox.recv_timeout(wait) {
                Ok(Message::Bytes(bytes)) => self.receive(&bytes),
                other => deferred.extend(other),
            }
        }
        // If the terminal has not caught up with the output, drop the rest, so that the escape
        // sequences that restore the terminal arrive promptly.
        if Instant::now() >= deadline || !self.output.is_empty() {
            self.output.discard_pending();
        }
        modes::restore();
        deferred
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::restore();
    }
}
