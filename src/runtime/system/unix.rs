//! Linux and macOS: signals, job control and hang-ups.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

use crate::runtime::Message;

/// How long a terminal that has stopped reading may hold up the way out.
const LAST_CHANCE: Duration = Duration::from_secs(5);

pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ, SIGWINCH];
        signal_hook::iterator::Signals::new(signals).map(Self)
    }

    pub(in crate::runtime) fn forward(mut self, sender: Sender<Message>) {
        std::thread::spawn(move || {
            for signal in self.0.forever() {
                let _ = match signal {
                    SIGTSTP => sender.send(Message::Suspend),
                    SIGWINCH => sender.send(Message::Resized),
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

/// Reads on a thread of its own. The end of input is a closed window, with or without a SIGHUP.
pub(in crate::runtime) fn read_input(sender: Sender<Message>) {
    std::thread::spawn(move || {
        // Standard input may have been used up for a record.
        let stdin = io::stdin();
        let own = (!stdin.is_terminal()).then(|| File::open("/dev/tty").ok()).flatten();
        let (terminal, mut bytes) = (own.as_ref().map_or(stdin.as_fd(), File::as_fd), [0; 4096]);
        loop {
            match rustix::io::read(terminal, &mut bytes) {
                Ok(length @ 1..)
                    if sender.send(Message::Bytes(bytes[..length].to_vec())).is_ok() => {}
                Err(Errno::AGAIN) => _ = poll(&mut [PollFd::new(&terminal, PollFlags::IN)], None),
                Err(Errno::INTR) => {}
                _ => break,
            }
        }
        let _ = sender.send(Message::Stop);
    });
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
    let _ = match tcgetpgrp(io::stdout()) {
        Ok(job) if job == getpgrp() => kill_current_process_group(Signal::STOP),
        _ => kill_process(getpid(), Signal::STOP),
    };
}

/// Only the Windows console has to be asked to send sequences.
pub fn set_sequence_input(_: bool) {}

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
