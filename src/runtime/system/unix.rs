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

use crate::runtime::{Message, SHUTDOWN_TIMEOUT, modes};

/// How long a normal shutdown may take after a signal before the process is forced to exit.
const FORCED_EXIT_TIMEOUT: Duration = SHUTDOWN_TIMEOUT.saturating_add(Duration::from_millis(200));
/// A short wait, long enough for the second of two signals sent together to arrive.
const SHORT_WAIT: Duration = Duration::from_millis(100);

/// Returns the signals that terminate a process by default. SIGSEGV, SIGILL and SIGFPE are left
/// out, since continuing after them is unsafe.
fn terminating_signals() -> impl Iterator<Item = c_int> {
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
        for signal in terminating_signals() {
            // Ignore failures, since the C library may reserve some real-time signals.
            let _ = signals.add_signal(signal);
        }
        Ok(Self(signals))
    }

    pub(in crate::runtime) fn spawn_forwarder(mut self, sender: Sender<Message>) {
        std::thread::spawn(move || {
            while let Some(signal) = self.0.forever().next() {
                let _ = match signal {
                    SIGTSTP => sender.send(Message::Suspend),
                    SIGWINCH => sender.send(Message::Resized),
                    SIGCONT if is_in_foreground() => sender.send(Message::Continued),
                    // The process was resumed in the background. The shell's `kill` does this along
                    // with a terminating signal, so exit if one is pending. Otherwise (as after
                    // `bg`), suspend again.
                    SIGCONT if self.has_terminating_signal() => break,
                    SIGCONT => {
                        suspend();
                        continue;
                    }
                    // Ignore SIGXFSZ, so that exceeding the file size limit makes the write fail
                    // instead of killing the game.
                    SIGXFSZ => continue,
                    _ => break,
                };
            }
            let _ = sender.send(Message::Stop);
            std::thread::sleep(FORCED_EXIT_TIMEOUT);
            modes::restore_as_last_resort();
            signal_hook::low_level::exit(1);
        });
    }

    fn has_terminating_signal(&mut self) -> bool {
        std::thread::sleep(SHORT_WAIT);
        self.0
            .pending()
            .any(|signal| terminating_signals().any(|terminating| terminating == signal))
    }
}

/// A reader that waits until the process is in the foreground, since reading the terminal from the
/// background would stop the process (SIGTTIN).
struct ForegroundInput<F>(F);

impl<F: AsFd> Read for ForegroundInput<F> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            if poll(&mut [PollFd::new(&self.0, PollFlags::IN)], None) == Err(Errno::INTR) {
                continue;
            }
            if !is_foreground_on_terminal(&self.0) {
                std::thread::sleep(SHORT_WAIT);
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

/// Spawns a thread that forwards terminal input. End of input means that the window has closed,
/// even if no SIGHUP arrives.
pub(in crate::runtime) fn spawn_input_reader(sender: Sender<Message>) {
    std::thread::spawn(move || {
        // If standard input is not a terminal (a saved game was piped in), read keys from
        // `/dev/tty`.
        let stdin = io::stdin();
        let tty = (!stdin.is_terminal()).then(|| File::open("/dev/tty").ok()).flatten();
        let mut terminal = ForegroundInput(tty.as_ref().map_or(stdin.as_fd(), File::as_fd));
        let mut bytes = [0; 4096];
        while let Ok(length @ 1..) = terminal.read(&mut bytes) {
            let _ = sender.send(Message::Bytes(bytes[..length].to_vec()));
        }
        let _ = sender.send(Message::Stop);
    });
}

/// Returns whether this process is in the foreground of `stream`. Also returns `true` if `stream`
/// is not the controlling terminal.
fn is_foreground_on_terminal(stream: impl AsFd) -> bool {
    tcgetpgrp(stream).ok().is_none_or(|job| job == getpgrp())
}

pub fn is_in_foreground() -> bool {
    is_foreground_on_terminal(io::stdin()) && is_foreground_on_terminal(io::stdout())
}

/// Waits until the game is in the foreground: calling `tcdrain` from the background stops the
/// process (SIGTTOU). Call this before catching signals, so that `kill` can still end the waiting
/// process at once.
pub fn wait_for_foreground() {
    let _ = tcdrain(io::stdout());
}

pub fn is_terminal_open() -> bool {
    io::stdout().is_terminal()
}

/// Returns whether a shell could resume the game after a suspend. This is false under `xterm -e` or
/// `ssh -t`.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole process group, as Ctrl-Z normally would, so that a wrapper script stops too.
pub fn suspend() {
    let own_job = Pid::from_raw(0);
    let stopped = if tcgetpgrp(io::stdout()) == Ok(getpgrp()) { own_job } else { getpid() };
    let _ = kill(stopped, Signal::SIGSTOP);
}

/// Does nothing: only the Windows console must be told to send input as escape sequences.
pub fn set_escape_sequence_input(_: bool) {}

/// Unbuffered output to the terminal, so that a frame is sent in a single write when possible.
pub struct Output(File);

impl Output {
    /// Opens a separate, non-blocking handle to the terminal, since making standard output
    /// non-blocking would also affect the shell. If that is denied, as after `su`, falls back to
    /// blocking writes.
    pub fn open() -> io::Result<Self> {
        let reopen =
            |path| File::options().write(true).custom_flags(O_NONBLOCK | O_NOCTTY).open(path);
        match ttyname(io::stdout()).map_err(io::Error::from).and_then(reopen) {
            Ok(terminal) => Ok(Self(terminal)),
            Err(_) => Ok(Self(io::stdout().as_fd().try_clone_to_owned()?.into())),
        }
    }

    /// Returns the number of bytes written. If the terminal's buffer is full, waits up to `timeout`
    /// for space and returns 0.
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
