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
use super::block_overflow::BlockOverflowTracker;
use super::output_queue::TerminalOutputQueue;
use super::pictures::{self, GraphicsSupportDetector, PictureRenderer};
use super::{Message, query, system};
use crate::widgets::Overlay;

/// The largest window size used, since a terminal may report any size and every cell costs memory.
const MAX_WINDOW_SIZE: Size = Size::new(1000, 500);

/// Turns off kitty's keyboard protocol, which another program may have left on. The next constant
/// restores the previous setting.
const DISABLE_KITTY_KEYBOARD: &str = "\x1b[>0u";
const RESTORE_KITTY_KEYBOARD: &str = "\x1b[<u";

const BRACKETED_PASTE_MODES: &[u16] = &[2004];
/// Cancels any unfinished escape sequence and ends the synchronized update, in case a write was cut
/// short.
const ABORT_FRAME: &str = "\x18\x1b[?2026l";

/// Which mouse events the terminal reports. Motion with no button held is never requested, since it
/// would wake an idle game.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum MouseReporting {
    #[default]
    Off,
    Buttons,
    Drags,
}

impl MouseReporting {
    fn mode_numbers(self) -> &'static [u16] {
        match self {
            Self::Off => &[],
            Self::Buttons => &[1000, 1006],
            Self::Drags => &[1000, 1002, 1006],
        }
    }
}

// Statics, because the panic hook and the signal thread must reach them too.
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);
static PANICKED: AtomicBool = AtomicBool::new(false);

/// The terminal while the game controls it. Dropping this value restores the terminal.
pub struct Display {
    terminal: Terminal<FrameBackend>,
    pub output_queue: TerminalOutputQueue,
    mouse_reporting: MouseReporting,
    block_overflow: BlockOverflowTracker,
    pictures: PictureRenderer,
    pub graphics_detector: GraphicsSupportDetector,
}

impl Display {
    pub fn open() -> io::Result<Self> {
        let mut display = Self {
            terminal: Terminal::new(FrameBackend::new(measure_window()))?,
            output_queue: TerminalOutputQueue::open()?,
            mouse_reporting: MouseReporting::Off,
            block_overflow: BlockOverflowTracker::default(),
            pictures: PictureRenderer::default(),
            graphics_detector: GraphicsSupportDetector::default(),
        };
        display.enter_full_screen()?;
        // Clear the screen with the first frame. Otherwise, old text would show through on
        // terminals with no alternate screen, such as the Linux console.
        display.invalidate();
        Ok(display)
    }

    pub fn enter_full_screen(&mut self) -> io::Result<()> {
        // Turn raw mode off first. After a suspend, the shell may have reset the terminal while
        // crossterm still believes that raw mode is on, so enabling it would do nothing.
        terminal::disable_raw_mode()?;
        IS_FULL_SCREEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        queue!(out, EnterAlternateScreen, Hide, DisableLineWrap)?;
        system::set_escape_sequence_input(true);
        set_modes(&mut out, BRACKETED_PASTE_MODES, true)?;
        write!(out, "{DISABLE_KITTY_KEYBOARD}")?;
        set_modes(&mut out, self.mouse_reporting.mode_numbers(), true)?;
        out.flush()
    }

    pub fn window_size(&self) -> Size {
        self.terminal.backend().size
    }

    /// Makes the next frame send everything again, the pictures too.
    pub fn invalidate(&mut self) {
        self.resize();
        self.pictures = PictureRenderer::default();
    }

    /// Measures the window, and makes the next frame clear it and draw everything.
    pub fn resize(&mut self) {
        let size = measure_window();
        self.terminal.backend_mut().size = size;
        // In ratatui, resizing clears the screen and forces a full redraw, even at the same size.
        let _ = self.terminal.resize(size.into());
        self.block_overflow = BlockOverflowTracker::default();
        self.pictures.forget_placements();
    }

    /// Renders a frame into the backend's buffer. Call [`Self::queue_frame`] to queue it for
    /// sending.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame) -> Overlay) -> io::Result<Overlay> {
        let mut overlay = Overlay::default();
        let buffer = self.terminal.draw(|frame| overlay = draw(frame))?.buffer;
        let to_redraw = self.block_overflow.cells_needing_redraw(buffer);
        let backend = self.terminal.backend_mut();
        backend.redraw_unwritten_cells(to_redraw)?;
        if let Some(cell) = self.graphics_detector.cell_size_if_supported() {
            self.pictures.write_scene_updates(&overlay.scenes, cell, backend.frame_bytes_mut())?;
        }
        Ok(overlay)
    }

    /// Queues the frame for sending. Returns its length, or `None` if it changes nothing.
    pub fn queue_frame(&mut self) -> Option<usize> {
        let frame = self.terminal.backend_mut().take_frame()?;
        self.output_queue.push(&frame);
        Some(frame.len())
    }

    pub fn has_drawn(&mut self) -> bool {
        self.terminal.get_frame().count() > 0
    }

    /// Sends `queries`, followed by the device attributes query (DA1), which every terminal
    /// answers. Replies come in order, so a query still unanswered when DA1's reply arrives is
    /// unsupported.
    pub fn send_queries(&mut self, queries: &[&str]) {
        self.output_queue.push([&queries.concat(), query::DEVICE_ATTRIBUTES].concat().as_bytes());
        let _ = self.output_queue.write_pending();
    }

    pub fn ring_bell(&mut self) {
        self.output_queue.push(b"\x07");
    }

    /// Copies `text` to the clipboard with OSC 52, which also works over SSH. Some terminals ignore
    /// the request, and none confirms it. It bypasses the frame, whose bytes a resize discards.
    pub fn copy_to_clipboard(&mut self, text: &str) {
        self.output_queue.push(format!("\x1b]52;c;{}\x07", BASE64.encode(text)).as_bytes());
    }

    pub fn set_mouse_reporting(&mut self, wanted: MouseReporting) {
        if self.mouse_reporting != wanted {
            let codes = self.terminal.backend_mut().frame_bytes_mut();
            let _ = set_modes(codes, self.mouse_reporting.mode_numbers(), false);
            let _ = set_modes(codes, wanted.mode_numbers(), true);
            self.mouse_reporting = wanted;
        }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        restore();
    }
}

fn measure_window() -> Size {
    let (columns, rows) = terminal::size().unwrap_or((80, 24));
    Size::new(columns.min(MAX_WINDOW_SIZE.width), rows.min(MAX_WINDOW_SIZE.height))
}

pub fn is_in_full_screen_mode() -> bool {
    IS_FULL_SCREEN.load(Ordering::SeqCst)
}

/// Restores the terminal. Safe to call twice. Ignores errors, since the terminal may have closed.
pub fn restore() {
    if !IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    let _ = write!(out, "{ABORT_FRAME}");
    let _ = pictures::free_all_images(&mut out);
    // Turn mouse reporting off while still in raw mode, or older Windows consoles leave it on.
    let _ =
        set_modes(&mut out, MouseReporting::Drags.mode_numbers(), false).and_then(|()| out.flush());
    leave_raw_mode();
    let _ = set_modes(&mut out, BRACKETED_PASTE_MODES, false);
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
        system::set_escape_sequence_input(false);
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
pub(super) fn install_panic_hook(sender: Sender<Message>) {
    let previous_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        previous_hook(panic);
        PANICKED.store(true, Ordering::SeqCst);
        let _ = sender.send(Message::Stop);
    }));
}

pub fn has_panicked() -> bool {
    PANICKED.load(Ordering::SeqCst)
}
