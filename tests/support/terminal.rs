//! Runs a program on a real pseudo-terminal, recording its raw output and emulating its screen.
//!
//! On macOS a pseudo-terminal buffers only 1,024 bytes, so the program blocks unless the test
//! reads. Always wait with `wait_until`, which keeps reading and has a timeout.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, ioctl_tiocsctty, kill_process, setsid};
use rustix::pty::{grantpt, ptsname, unlockpt};
use rustix::termios::{Action, Winsize, tcflow, tcgetattr, tcsetwinsize};

pub const LEFT: &str = "\x1b[D";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const DEVICE_ATTRIBUTES: &str = "\x1b[c";
pub const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";
pub const BEGIN_FRAME: &str = "\x1b[?2026h";
pub const END_FRAME: &str = "\x1b[?2026l";

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Terminal {
    child: Child,
    /// The test's and the program's ends of the pseudo-terminal, or `None` once the window is
    /// closed.
    ends: Option<(File, File)>,
    modes_before: String,
    pub output: Vec<u8>,
    emulator: vt100::Parser,
    /// The number of output bytes fed to the emulator, which runs lazily so as not to affect
    /// timings.
    emulated: usize,
    /// The background colour to report. If `None`, the terminal answers no queries at all.
    pub background: Option<&'static str>,
    /// The terminal name to report and, below, the width and height of a cell in pixels.
    pub name: Option<&'static str>,
    pub cell: (u16, u16),
    /// The number of output bytes already searched for queries.
    answered: usize,
    /// Keys and answers wait in one queue, so that no answer lands in the middle of a key.
    unsent: Vec<u8>,
}

impl Terminal {
    #[allow(unsafe_code)]
    pub fn spawn(mut command: Command) -> Self {
        let take_the_terminal = || {
            setsid()?;
            // SAFETY: standard output is open until the process ends.
            Ok(ioctl_tiocsctty(unsafe { BorrowedFd::borrow_raw(1) })?)
        };
        // SAFETY: the closure makes two system calls, and neither locks nor allocates.
        unsafe { command.pre_exec(take_the_terminal) };
        Self::spawn_detached(command)
    }

    /// Starts the program without a controlling terminal, so closing the window sends no SIGHUP.
    pub fn spawn_detached(mut command: Command) -> Self {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let ours = rustix::fs::open("/dev/ptmx", flags | OFlags::NONBLOCK, Mode::empty()).unwrap();
        grantpt(&ours).and_then(|()| unlockpt(&ours)).unwrap();
        let name = ptsname(&ours, Vec::new()).unwrap();
        let theirs = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
        set_size(&theirs, 80, 24);
        let end = || theirs.try_clone().unwrap();
        Self {
            modes_before: modes(&theirs),
            child: command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap(),
            ends: Some((ours.into(), theirs)),
            output: Vec::new(),
            emulator: vt100::Parser::new(24, 80, 0),
            emulated: 0,
            background: Some("rgb:1c1c/1c1c/1c1c"),

            name: None,
            cell: (9, 18),
            answered: 0,
            unsent: Vec::new(),
        }
    }

    /// Starts the program in a terminal that identifies as kitty, in both `TERM` and its answers.
    pub fn kitty(mut command: Command) -> Self {
        command.env("TERM", "xterm-kitty");
        let mut terminal = Self::spawn(command);
        terminal.name = Some("kitty(0.26.5)");
        terminal
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.screen();
        self.emulator.screen_mut().set_size(rows.max(2), columns.max(2));
        set_size(&self.ends.as_ref().unwrap().0, columns, rows);
        self
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.ends = None;
        self
    }

    /// Types `keys`, reading output meanwhile so that neither side blocks.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        assert!(self.ends.is_some(), "the window has closed");
        self.unsent.extend(keys.as_bytes());
        self.wait_until("the keys to be taken", Self::flush)
    }

    /// Writes as much pending input as possible. Returns whether all of it has been sent.
    fn flush(&mut self) -> bool {
        if let Some((ours, _)) = self.ends.as_mut().filter(|_| !self.unsent.is_empty()) {
            match ours.write(&self.unsent) {
                Ok(written) => _ = self.unsent.drain(..written),
                // On macOS, `EIO` means that the program has exited, so drop the remaining input.
                Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => {
                    self.unsent.clear();
                }
                Err(error) => assert_eq!(error.kind(), ErrorKind::WouldBlock),
            }
        }
        self.unsent.is_empty()
    }

    /// Reads the available output, waiting up to `time`. Returns `false` if none arrived.
    pub fn read(&mut self, time: Duration) -> bool {
        let Some((ours, _)) = &mut self.ends else {
            std::thread::sleep(time);
            return false;
        };
        let time = Timespec::try_from(time).unwrap();
        let _ = poll(&mut [PollFd::new(&*ours, PollFlags::IN)], Some(&time));
        let before = self.output.len();
        // The read ends with `WouldBlock` once all available output has been consumed.
        let _: io::Result<_> = ours.read_to_end(&mut self.output);
        self.answer_questions();
        self.flush();
        self.output.len() > before
    }

    /// Reads output at 2 KB per second for as long as the condition holds.
    pub fn read_slowly(&mut self, mut goes_on: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while goes_on(self) {
            assert!(Instant::now() < deadline, "the slow read never ended");
            let mut bytes = [0; 20];
            let length = self.ends.as_mut().unwrap().0.read(&mut bytes).unwrap_or(0);
            self.output.extend(&bytes[..length]);
            std::thread::sleep(Duration::from_millis(10));
        }
        self
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Queues answers to the queries in the new output, as a real terminal would.
    fn answer_questions(&mut self) {
        let Some(background) = self.background else { return };
        for end in self.answered + 1..=self.output.len() {
            if self.output[..end].ends_with(b"\x1b]11;?\x1b\\") {
                self.unsent.extend(format!("\x1b]11;{background}\x1b\\").bytes());
            } else if let Some(name) =
                self.name.filter(|_| self.output[..end].ends_with(b"\x1b[>q"))
            {
                self.unsent.extend(format!("\x1bP>|{name}\x1b\\").bytes());
            } else if self.output[..end].ends_with(b"\x1b[16t") {
                self.unsent.extend(format!("\x1b[6;{};{}t", self.cell.1, self.cell.0).bytes());
            } else if self.output[..end].ends_with(DEVICE_ATTRIBUTES.as_bytes()) {
                self.unsent.extend(b"\x1b[?62;22c");
            }
        }
        self.answered = self.output.len();
    }

    pub fn wait_until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.text());
            self.read(Duration::from_millis(5));
        }
        self
    }

    /// Waits for a whole frame that shows the text.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| {
            terminal.is_between_frames() && terminal.text().contains(text)
        })
    }

    pub fn wait_for_figure(&mut self, label: &str, value: u64) -> &mut Self {
        let what = format!("{label} {value}");
        self.wait_until(&what, |t| t.is_between_frames() && t.figure(label) == Some(value))
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.settle(Duration::ZERO).child.try_wait().unwrap().unwrap()
    }

    pub fn quit(&mut self) {
        assert!(self.send("\x03").wait_for_exit().success());
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        self.emulator.process(&self.output[self.emulated..]);
        self.emulated = self.output.len();
        self.emulator.screen()
    }

    pub fn text(&mut self) -> String {
        let screen = self.screen();
        screen.rows(0, screen.size().1).map(|row| row + "\n").collect()
    }

    /// Returns the number after `label` on the screen, such as 12 in `Steps 12`.
    pub fn figure(&mut self, label: &str) -> Option<u64> {
        self.text().split_once(label)?.1.split_whitespace().next()?.parse().ok()
    }

    /// Returns how many times `bytes` occurs in the raw output.
    pub fn count(&self, bytes: &str) -> usize {
        self.output.windows(bytes.len()).filter(|window| *window == bytes.as_bytes()).count()
    }

    pub fn has_original_modes(&self) -> bool {
        modes(&self.ends.as_ref().unwrap().0) == self.modes_before
    }

    /// Suspends the terminal's output, so that the program's writes block.
    pub fn hold_output(&mut self) -> &mut Self {
        tcflow(&self.ends.as_ref().unwrap().1, Action::OOff).unwrap();
        self
    }

    /// Returns whether the modes, the main screen, the cursor and the mouse are restored for a
    /// shell.
    pub fn is_restored(&mut self) -> bool {
        let has_original_modes = self.has_original_modes();
        let wraps = self.last("\x1b[?7l") <= self.last("\x1b[?7h");
        let screen = self.screen();
        let is_plain =
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && screen.bgcolor() == vt100::Color::Default;
        has_original_modes && wraps && is_plain && self.is_between_frames()
    }

    pub fn is_between_frames(&self) -> bool {
        self.last(BEGIN_FRAME) <= self.last(END_FRAME)
    }

    pub fn last(&self, bytes: &str) -> Option<usize> {
        self.output.windows(bytes.len()).rposition(|window| window == bytes.as_bytes())
    }

    /// Returns whether every thread is blocked in a system call with no timeout, so that only input
    /// can wake the program.
    #[cfg(target_os = "linux")]
    pub fn is_asleep(&self) -> bool {
        use nix::libc;

        let waits_forever = |thread: io::Result<std::fs::DirEntry>| {
            let call = std::fs::read_to_string(thread.ok()?.path().join("syscall")).ok()?;
            // The file holds the system call's number followed by its arguments.
            let words: Vec<_> = call.split_whitespace().collect();
            Some(match words.first()?.parse().ok()? {
                libc::SYS_futex => words[4] == "0x0",
                libc::SYS_ppoll => words[3] == "0x0",
                libc::SYS_read | libc::SYS_recvfrom => true,
                _ => false,
            })
        };
        let mut threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        threads.all(|thread| waits_forever(thread) == Some(true))
    }

    /// Sums a `/proc` status field, such as `voluntary_ctxt_switches`, over the program's threads.
    /// Returns `None` except on Linux.
    pub fn thread_total(&self, field: &str) -> Option<u64> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).ok()?;
        threads.map(|thread| proc_status_value(thread.ok()?.path().join("status"), field)).sum()
    }

    /// Reads until no output has arrived for the duration `quiet`.
    pub fn settle(&mut self, quiet: Duration) -> &mut Self {
        self.wait_until("silence", |terminal| !terminal.read(quiet))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.ends = None;
        let _ = self.child.kill();
        let deadline = Instant::now() + TIMEOUT;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

pub fn proc_status_value(path: impl AsRef<std::path::Path>, field: &str) -> Option<u64> {
    let status = std::fs::read_to_string(path).ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1)?.parse().ok())
}

fn set_size(end: &File, columns: u16, rows: u16) {
    tcsetwinsize(end, Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
}

fn modes(end: &File) -> String {
    let modes = tcgetattr(end).unwrap();
    format!("{:?}", (modes.input_modes, modes.output_modes, modes.local_modes))
}
