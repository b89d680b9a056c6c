//! Taking over the terminal, and always giving it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

use super::backend::FrameBackend;
use super::{Message, system};

/// A terminal may report any size at all, and every cell costs memory.
const LARGEST: Size = Size::new(1000, 500);

// Statics, because the panic hook and the signal thread must reach them too.
static TAKEN_OVER: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);
static PANICKED: AtomicBool = AtomicBool::new(false);

/// The game's hold on the terminal. Dropping it restores the terminal.
pub struct Display(Terminal<FrameBackend>);

impl Display {
    pub fn open() -> io::Result<Self> {
        let mut display = Self(Terminal::new(FrameBackend::new(size()))?);
        display.take_over()?;
        // Where there is no alternate screen, as on the Linux console, old text would show through.
        display.start_afresh();
        Ok(display)
    }

    pub fn take_over(&mut self) -> io::Result<()> {
        // After a stop the shell has reset the modes, though crossterm may think otherwise.
        terminal::disable_raw_mode()?;
        TAKEN_OVER.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        queue!(out, EnterAlternateScreen, Hide, DisableLineWrap)?;
        // The old Windows console has no bracketed paste, and plays well without.
        let _ = queue!(out, EnableBracketedPaste);
        if MOUSE.load(Ordering::SeqCst) {
            system::set_mouse(&mut out, true)?;
        }
        out.flush()
    }

    pub fn window(&self) -> Size {
        self.0.backend().size
    }

    /// Measures the window, and makes the next frame clear it and draw everything.
    pub fn start_afresh(&mut self) {
        let size = size();
        self.0.backend_mut().size = size;
        // `Terminal::clear` would ask for the cursor, and wait two seconds if nothing answered.
        let _ = self.0.resize(size.into());
    }

    pub fn draw<T: Default>(&mut self, draw: impl FnOnce(&mut Frame) -> T) -> io::Result<T> {
        let mut drawn = T::default();
        self.0.draw(|frame| drawn = draw(frame))?;
        Ok(drawn)
    }

    /// How long the last frame took to write, or `None` if it changed nothing.
    pub fn take_write_time(&mut self) -> Option<Duration> {
        self.0.backend_mut().write_time.take()
    }

    pub fn ring(&mut self) {
        self.0.backend_mut().ring();
    }

    pub fn set_mouse(&mut self, on: bool) {
        MOUSE.store(on, Ordering::SeqCst);
        let _ = system::set_mouse(&mut io::stdout(), on);
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        restore();
    }
}

fn size() -> Size {
    let (columns, rows) = terminal::size().unwrap_or((80, 24));
    Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height))
}

pub fn is_taken_over() -> bool {
    TAKEN_OVER.load(Ordering::SeqCst)
}

/// Safe to call twice. Errors are ignored, since the terminal may have gone.
pub fn restore() {
    if !TAKEN_OVER.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    if MOUSE.load(Ordering::SeqCst) {
        let _ = system::set_mouse(&mut out, false);
    }
    let _ = terminal::disable_raw_mode();
    let _ = queue!(out, DisableBracketedPaste);
    let _ =
        execute!(out, SetAttribute(Attribute::Reset), EnableLineWrap, Show, LeaveAlternateScreen);
}

/// Restores the terminal before a panic's message is printed, or the message would be lost.
pub(super) fn restore_on_panic(sender: Sender<Message>) {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        PANICKED.store(true, Ordering::SeqCst);
        let _ = sender.send(Message::Stop);
    }));
}

pub fn has_panicked() -> bool {
    PANICKED.load(Ordering::SeqCst)
}
