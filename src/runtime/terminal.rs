//! Sets up the terminal for full-screen drawing, and restores it however the game exits.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

use super::backend::FrameBackend;
use super::outbox::TerminalOutputQueue;
use super::pictures::{self, GraphicsSupportDetector, Pictures};
use super::spills::BlockOverflowTracker;
use super::{Message, query, system};
use crate::widgets::Overlay;

/// The largest window size used, since a terminal may report any size and every cell costs memory.
const MAX_WINDOW_SIZE: Size = Size::new(1000, 500);

/// Turns off kitty's keyboard protocol, which another program may have left on. The next constant
/// restores the previous setting.
const DISABLE_KITTY_KEYBOARD: &str = "\x1b[>0u";
const RESTORE_KITTY_KEYBOARD: &str = "\x1b[<u";

const BRACKETED_PASTE: &[u16] = &[2004];
/// Cancels any unfinished escape sequence and ends the synchronized update, in case a write was cut
/// short.
const ABORT_FRAME: &str = "\x18\x1b[?2026l";

/// Which mouse events the terminal reports. Motion with no button held is never requested, since it
/// would wake an idle game.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum MouseReports {
    #[default]
    Off,
    Buttons,
    Drags,
}

impl MouseReports {
    fn modes(self) -> &'static [u16] {
        match self {
            Self::Off => &[],
            Self::Buttons => &[1000, 1006],
            Self::Drags => &[1000, 1002, 1006],
        }
    }
}

// Statics, because the panic hook and the signal thread must reach them too.
static TAKEN_OVER: AtomicBool = AtomicBool::new(false);
static PANICKED: AtomicBool = AtomicBool::new(false);

/// The terminal while the game controls it. Dropping this value restores the terminal.
pub struct Display {
    terminal: Terminal<FrameBackend>,
    pub outbox: TerminalOutputQueue,
    mouse: MouseReports,
    spills: BlockOverflowTracker,
    pictures: Pictures,
    pub support: GraphicsSupportDetector,
}

impl Display {
    pub fn open() -> io::Result<Self> {
        let mut display = Self {
            terminal: Terminal::new(FrameBackend::new(size()))?,
            outbox: TerminalOutputQueue::open()?,
            mouse: MouseReports::Off,
            spills: BlockOverflowTracker::default(),
            pictures: Pictures::default(),
            support: GraphicsSupportDetector::default(),
        };
        display.take_over()?;
        // Where there is no alternate screen, as on the Linux console, old text would show through.
        display.invalidate();
        Ok(display)
    }

    pub fn take_over(&mut self) -> io::Result<()> {
        // After a suspend, the shell has left raw mode but crossterm still believes it is on.
        terminal::disable_raw_mode()?;
        TAKEN_OVER.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        queue!(out, EnterAlternateScreen, Hide, DisableLineWrap)?;
        system::set_sequence_input(true);
        set_modes(&mut out, BRACKETED_PASTE, true)?;
        write!(out, "{DISABLE_KITTY_KEYBOARD}")?;
        set_modes(&mut out, self.mouse.modes(), true)?;
        out.flush()
    }

    pub fn window(&self) -> Size {
        self.terminal.backend().size
    }

    /// Makes the next frame send everything again, the pictures too.
    pub fn invalidate(&mut self) {
        self.resize();
        self.pictures = Pictures::default();
    }

    /// Measures the window, and makes the next frame clear it and draw everything.
    pub fn resize(&mut self) {
        let size = size();
        self.terminal.backend_mut().size = size;
        // `Terminal::clear` would ask for the cursor, and wait two seconds if nothing answered.
        let _ = self.terminal.resize(size.into());
        self.spills = BlockOverflowTracker::default();
        self.pictures.forget_placements();
    }

    /// Renders a frame into the backend's buffer. Call [`Self::queue_frame`] to queue it for
    /// sending.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame) -> Overlay) -> io::Result<Overlay> {
        let mut overlay = Overlay::default();
        let buffer = self.terminal.draw(|frame| overlay = draw(frame))?.buffer;
        let scratched = self.spills.cells_needing_redraw(buffer);
        let backend = self.terminal.backend_mut();
        backend.redraw_unwritten_cells(scratched)?;
        if let Some(cell) = self.support.cell() {
            self.pictures.show(&overlay.scenes, cell, backend.frame_bytes_mut())?;
        }
        Ok(overlay)
    }

    /// Puts the frame in the outbox. Returns its length, or `None` if it changes nothing.
    pub fn queue_frame(&mut self) -> Option<usize> {
        let frame = self.terminal.backend_mut().take_frame()?;
        self.outbox.push(&frame);
        Some(frame.len())
    }

    pub fn has_drawn(&mut self) -> bool {
        self.terminal.get_frame().count() > 0
    }

    /// Sends `queries` followed by the device attributes query (DA1). Every terminal answers DA1,
    /// which distinguishes an unsupported query from a slow answer.
    pub fn ask(&mut self, queries: &[&str]) {
        self.outbox.push([&queries.concat(), query::DEVICE_ATTRIBUTES].concat().as_bytes());
        let _ = self.outbox.send();
    }

    pub fn ring(&mut self) {
        self.terminal.backend_mut().ring();
    }

    /// Copies `text` to the clipboard with OSC 52, which also works over SSH. Some terminals ignore
    /// the request, and none confirms it.
    pub fn copy(&mut self, text: &str) {
        let _ = write!(
            self.terminal.backend_mut().frame_bytes_mut(),
            "\x1b]52;c;{}\x07",
            BASE64.encode(text)
        );
    }

    pub fn set_mouse(&mut self, wanted: MouseReports) {
        if self.mouse != wanted {
            let codes = self.terminal.backend_mut().frame_bytes_mut();
            let _ = set_modes(codes, self.mouse.modes(), false);
            let _ = set_modes(codes, wanted.modes(), true);
            self.mouse = wanted;
        }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        restore();
    }
}

fn size() -> Size {
    let (columns, rows) = terminal::size().unwrap_or((80, 24));
    Size::new(columns.min(MAX_WINDOW_SIZE.width), rows.min(MAX_WINDOW_SIZE.height))
}

pub fn is_in_full_screen_mode() -> bool {
    TAKEN_OVER.load(Ordering::SeqCst)
}

/// Restores the terminal. Safe to call twice. Ignores errors, since the terminal may have closed.
pub fn restore() {
    if !TAKEN_OVER.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    let _ = write!(out, "{ABORT_FRAME}");
    let _ = pictures::free_all(&mut out);
    // Older Windows consoles ignore these codes unless they are sent before leaving raw mode.
    let _ = set_modes(&mut out, MouseReports::Drags.modes(), false).and_then(|()| out.flush());
    leave_raw_mode();
    let _ = set_modes(&mut out, BRACKETED_PASTE, false);
    let _ = write!(out, "{RESTORE_KITTY_KEYBOARD}");
    // Clear the screen, or the prompt would appear inside the board in terminals with no alternate
    // screen, such as GNU screen.
    let _ =
        queue!(out, SetAttribute(Attribute::Reset), MoveTo(0, 0), Clear(ClearType::FromCursorDown));
    let _ = execute!(out, EnableLineWrap, Show, LeaveAlternateScreen);
}

/// Leaves raw mode, unless the game is in the background. The shell then owns the terminal's modes,
/// and changing them would stop the process.
fn leave_raw_mode() {
    if system::is_in_foreground() {
        let _ = terminal::disable_raw_mode();
        system::set_sequence_input(false);
    }
}

/// Restores the terminal when the main thread is stuck. Waits only briefly, since the terminal may
/// have stopped reading.
#[cfg(unix)]
pub fn restore_as_last_resort() {
    leave_raw_mode();
    let (done, is_done) = std::sync::mpsc::channel::<()>();
    std::thread::spawn(move || {
        restore();
        drop(done);
    });
    let _ = is_done.recv_timeout(std::time::Duration::from_millis(150));
}

fn set_modes(out: &mut impl Write, modes: &[u16], on: bool) -> io::Result<()> {
    modes.iter().try_for_each(|mode| write!(out, "\x1b[?{mode}{}", if on { 'h' } else { 'l' }))
}

/// Installs a panic hook that restores the terminal first, so that the panic message stays visible.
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
