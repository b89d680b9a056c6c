//! Linux and macOS: signals, job control and hang-ups.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

use crate::runtime::Message;

/// A terminal sends Alt and a letter as Esc and the letter.
pub const ALT_IS_ESCAPE: bool = true;

/// How long a terminal that has stopped reading may hold up the way out.
const LAST_CHANCE: Duration = Duration::from_secs(5);

pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ];
        signal_hook::iterator::Signals::new(signals).map(Self)
    }

    pub(in crate::runtime) fn forward(mut self, sender: Sender<Message>) {
        let on_hang_up = sender.clone();
        std::thread::spawn(move || {
            if wait_for_hang_up() {
                let _ = on_hang_up.send(Message::Stop);
            }
        });
        std::thread::spawn(move || {
            for signal in self.0.forever() {
                let _ = match signal {
                    SIGTSTP => sender.send(Message::Suspend),
                    SIGCONT => sender.send(Message::Continued),
                    // Once caught, a limit on file size is a failed write like any other.
                    SIGXFSZ => continue,
                    _ => break,
                };
            }
            let _ = sender.send(Message::Stop);
            std::thread::sleep(LAST_CHANCE);
            let _ = crossterm::terminal::disable_raw_mode();
            signal_hook::low_level::exit(1);
        });
    }
}

/// Asking for no events sleeps until the terminal closes, even if no SIGHUP is sent.
fn wait_for_hang_up() -> bool {
    let terminal = io::stdout();
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// False under `xterm -e` or `ssh -t`, where no shell would be there to wake a stopped game.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole job, as the terminal would, so that a wrapper script stops too.
pub fn suspend() {
    let _ = match tcgetpgrp(io::stdout()) {
        Ok(job) if job == getpgrp() => kill_current_process_group(Signal::STOP),
        _ => kill_process(getpid(), Signal::STOP),
    };
}

/// crossterm's own command also asks for bare motion, which would wake the game for nothing.
pub fn set_mouse(out: &mut impl Write, on: bool) -> io::Result<()> {
    let switch = if on { 'h' } else { 'l' };
    write!(out, "\x1b[?1000{switch}\x1b[?1002{switch}\x1b[?1006{switch}")?;
    out.flush()
}

/// Goes around the standard library's buffer, which would cut a frame into pieces.
pub fn write_at_once(mut bytes: &[u8]) -> io::Result<()> {
    let terminal = io::stdout();
    while !bytes.is_empty() {
        match rustix::io::write(&terminal, bytes) {
            Ok(written) => bytes = &bytes[written..],
            // Another program may have left the terminal non-blocking.
            Err(Errno::AGAIN) => _ = poll(&mut [PollFd::new(&terminal, PollFlags::OUT)], None),
            Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}
