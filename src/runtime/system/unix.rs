//! Linux and macOS: signals, job control and hang-ups.

use std::ffi::c_int;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::os::unix::fs::OpenOptionsExt;
use std::sync::mpsc::Sender;
use std::time::Duration;

use nix::libc::{O_NOCTTY, O_NONBLOCK};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getpgrp, getpid, getsid, tcgetpgrp, ttyname};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::termios::{QueueSelector, tcdrain, tcflush};
use signal_hook::consts::*;

use crate::runtime::{LAST_WAIT, Message, terminal};

/// How long the usual way out may take after a signal.
const LAST_CHANCE: Duration = LAST_WAIT.saturating_add(Duration::from_millis(200));
/// Time enough for a signal that was sent along with another to arrive.
const MOMENT: Duration = Duration::from_millis(100);

/// Those that would end the game. SIGSEGV, SIGILL and SIGFPE are left out, since it is not safe to
/// run on after them.
fn ending_signals() -> impl Iterator<Item = c_int> {
    let everywhere = [
        SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU,
        SIGABRT, SIGBUS, SIGSYS, SIGTRAP,
    ];
    // SIGSTKFLT, SIGIO, SIGPWR and the real-time signals.
    let on_linux = [16, 29, 30].into_iter().chain(34..=64).filter(|_| cfg!(target_os = "linux"));
    everywhere.into_iter().chain(on_linux)
}

pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = signal_hook::iterator::Signals::new([SIGTSTP, SIGCONT, SIGXFSZ, SIGWINCH])?;
        for signal in ending_signals() {
            // The C library may keep one for itself.
            let _ = signals.add_signal(signal);
        }
        Ok(Self(signals))
    }

    pub(in crate::runtime) fn forward(mut self, sender: Sender<Message>) {
        std::thread::spawn(move || {
            while let Some(signal) = self.0.forever().next() {
                let _ = match signal {
                    SIGTSTP => sender.send(Message::Suspend),
                    SIGWINCH => sender.send(Message::Resized),
                    SIGCONT if is_in_foreground() => sender.send(Message::Continued),
                    // `kill %1` wakes a stopped game to end it. After `bg` it has nothing to do.
                    SIGCONT if self.is_told_to_end() => break,
                    SIGCONT => {
                        suspend();
                        continue;
                    }
                    // Once caught, a limit on file size is a failed write like any other.
                    SIGXFSZ => continue,
                    _ => break,
                };
            }
            let _ = sender.send(Message::Stop);
            std::thread::sleep(LAST_CHANCE);
            terminal::restore_as_last_resort();
            signal_hook::low_level::exit(1);
        });
    }

    fn is_told_to_end(&mut self) -> bool {
        std::thread::sleep(MOMENT);
        self.0.pending().any(|signal| ending_signals().any(|ending| ending == signal))
    }
}

/// Input that is never read in the background, where the system would stop the game for it.
struct ForegroundInput<F>(F);

impl<F: AsFd> Read for ForegroundInput<F> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            if poll(&mut [PollFd::new(&self.0, PollFlags::IN)], None) == Err(Errno::INTR) {
                continue;
            }
            if !has_foreground_of(&self.0) {
                std::thread::sleep(MOMENT);
                continue;
            }
            match rustix::io::read(&self.0, &mut *bytes) {
                Err(Errno::AGAIN | Errno::INTR) => {}
                result => return Ok(result?),
            }
        }
    }
}

pub fn standard_input() -> impl Read {
    ForegroundInput(io::stdin())
}

/// Reads on a thread of its own. The end of input is a closed window, with or without a SIGHUP.
pub(in crate::runtime) fn read_input(sender: Sender<Message>) {
    std::thread::spawn(move || {
        // Standard input may have been used up for a record.
        let stdin = io::stdin();
        let own = (!stdin.is_terminal()).then(|| File::open("/dev/tty").ok()).flatten();
        let mut terminal = ForegroundInput(own.as_ref().map_or(stdin.as_fd(), File::as_fd));
        let mut bytes = [0; 4096];
        while let Ok(length @ 1..) = terminal.read(&mut bytes) {
            let _ = sender.send(Message::Bytes(bytes[..length].to_vec()));
        }
        let _ = sender.send(Message::Stop);
    });
}

/// True also of anything that is not this game's controlling terminal.
fn has_foreground_of(stream: impl AsFd) -> bool {
    tcgetpgrp(stream).ok().is_none_or(|job| job == getpgrp())
}

pub fn is_in_foreground() -> bool {
    has_foreground_of(io::stdin()) && has_foreground_of(io::stdout())
}

/// A game that was started in the background is stopped here, while `kill` still ends it at once.
pub fn wait_for_foreground() {
    let _ = tcdrain(io::stdout());
}

pub fn is_terminal_open() -> bool {
    io::stdout().is_terminal()
}

/// False under `xterm -e` or `ssh -t`, where no shell would be there to wake a stopped game.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole job, as the terminal would, so that a wrapper script stops too.
pub fn suspend() {
    let own_job = Pid::from_raw(0);
    let stopped = if tcgetpgrp(io::stdout()) == Ok(getpgrp()) { own_job } else { getpid() };
    let _ = kill(stopped, Signal::SIGSTOP);
}

/// Only the Windows console has to be asked to send sequences.
pub fn set_sequence_input(_: bool) {}

/// Unbuffered output to the terminal, so that a frame is one write wherever it fits.
pub struct Output(File);

impl Output {
    /// Opens the terminal a second time, since making standard output non-blocking would also
    /// affect the shell. After `su` that is not allowed, and writes then block.
    pub fn open() -> io::Result<Self> {
        let reopen =
            |path| File::options().write(true).custom_flags(O_NONBLOCK | O_NOCTTY).open(path);
        match ttyname(io::stdout()).map_err(io::Error::from).and_then(reopen) {
            Ok(terminal) => Ok(Self(terminal)),
            Err(_) => Ok(Self(io::stdout().as_fd().try_clone_to_owned()?.into())),
        }
    }

    /// Returns how many bytes were written. If there is no room, it waits for some and returns 0.
    pub fn write(&mut self, bytes: &[u8], timeout: Duration) -> io::Result<usize> {
        match rustix::io::write(&self.0, bytes) {
            Err(Errno::AGAIN | Errno::INTR) => {
                let timeout = Timespec::try_from(timeout).unwrap_or_default();
                let _ = poll(&mut [PollFd::new(&self.0, PollFlags::OUT)], Some(&timeout));
                Ok(0)
            }
            result => Ok(result?),
        }
    }

    pub fn discard_queued(&self) {
        let _ = tcflush(&self.0, QueueSelector::OFlush);
    }
}
