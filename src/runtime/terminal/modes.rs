//! Sets up the terminal for full-screen drawing, and restores it however the game exits.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use super::pictures;
use crate::runtime::{Message, system};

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
    /// During play, buttons are reported even with the mouse off. Otherwise, some terminals would
    /// send the wheel as arrow keys, which would move the tiles.
    pub fn choose(uses_mouse: bool, accepts_moves: bool) -> Self {
        match (uses_mouse, accepts_moves) {
            (true, _) => Self::Drags,
            (false, true) => Self::Buttons,
            (false, false) => Self::Off,
        }
    }

    /// Changes to `wanted`, and returns the escape codes that tell the terminal so.
    pub fn switch_to(&mut self, wanted: Self) -> Vec<u8> {
        let mut codes = Vec::new();
        if *self != wanted {
            let _ = set_modes(&mut codes, self.mode_numbers(), false);
            let _ = set_modes(&mut codes, wanted.mode_numbers(), true);
            *self = wanted;
        }
        codes
    }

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

pub fn enter_full_screen(mouse: MouseReporting) -> io::Result<()> {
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
    set_modes(&mut out, mouse.mode_numbers(), true)?;
    out.flush()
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
pub(in crate::runtime) fn install_panic_hook(sender: Sender<Message>) {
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
