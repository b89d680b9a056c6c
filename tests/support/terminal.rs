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
use rustix::termios::{
    Action, InputModes, LocalModes, OptionalActions, Winsize, tcflow, tcgetattr, tcsetattr,
    tcsetwinsize,
};

pub const LEFT: &str = "\x1b[D";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const DEVICE_ATTRIBUTES_QUERY: &str = "\x1b[c";
pub const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";
pub const BEGIN_FRAME: &str = "\x1b[?2026h";
pub const END_FRAME: &str = "\x1b[?2026l";

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Terminal {
    child: Child,
    /// The test's and the program's ends of the pseudo-terminal, or `None` once the window is
    /// closed.
    pty_ends: Option<(File, File)>,
    modes_before: String,
    pub output: Vec<u8>,
    emulator: vt100::Parser,
    /// How many bytes of `output` have been fed to `emulator`. It is fed only when the screen is
    /// inspected, so that emulation does not distort the benchmarks' timings.
    bytes_emulated: usize,
    /// The background colour to report. If `None`, the terminal answers no queries at all.
    pub reported_background: Option<&'static str>,
    /// The name to report when the program asks which terminal this is.
    pub reported_name: Option<&'static str>,
    pub cell_pixels: (u16, u16),
    /// The number of output bytes already searched for queries.
    bytes_scanned: usize,
    /// Input not yet sent to the program. Key presses and replies to its queries share this queue,
    /// so that a reply never lands in the middle of a key's escape sequence.
    pending_input: Vec<u8>,
}

impl Terminal {
    #[allow(unsafe_code)]
    pub fn spawn(mut command: Command) -> Self {
        let set_controlling_terminal = || {
            setsid()?;
            // SAFETY: standard output is open until the process ends.
            Ok(ioctl_tiocsctty(unsafe { BorrowedFd::borrow_raw(1) })?)
        };
        // SAFETY: the closure makes two system calls, and neither locks nor allocates.
        unsafe { command.pre_exec(set_controlling_terminal) };
        Self::spawn_detached(command)
    }

    /// Starts the program without a controlling terminal, so closing the window sends no SIGHUP.
    pub fn spawn_detached(mut command: Command) -> Self {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let ours = rustix::fs::open("/dev/ptmx", flags | OFlags::NONBLOCK, Mode::empty()).unwrap();
        grantpt(&ours).and_then(|()| unlockpt(&ours)).unwrap();
        let name = ptsname(&ours, Vec::new()).unwrap();
        let theirs = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
        set_window_size(&theirs, 80, 24);
        // macOS has `IXANY` on, even in raw mode, so any key would undo `suspend_output`.
        let mut modes = tcgetattr(&theirs).unwrap();
        modes.input_modes -= InputModes::IXANY;
        tcsetattr(&theirs, OptionalActions::Now, &modes).unwrap();
        let end = || theirs.try_clone().unwrap();
        Self {
            modes_before: termios_modes(&theirs),
            child: command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap(),
            pty_ends: Some((ours.into(), theirs)),
            output: Vec::new(),
            emulator: vt100::Parser::new(24, 80, 0),
            bytes_emulated: 0,
            reported_background: Some("rgb:1c1c/1c1c/1c1c"),

            reported_name: None,
            cell_pixels: (9, 18),
            bytes_scanned: 0,
            pending_input: Vec::new(),
        }
    }

    /// Starts the program in a terminal that identifies as kitty, in both `TERM` and its answers.
    pub fn spawn_as_kitty(mut command: Command) -> Self {
        command.env("TERM", "xterm-kitty");
        let mut terminal = Self::spawn(command);
        terminal.reported_name = Some("kitty(0.26.5)");
        terminal
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn send_signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.screen();
        self.emulator.screen_mut().set_size(rows.max(2), columns.max(2));
        set_window_size(&self.pty_ends.as_ref().unwrap().0, columns, rows);
        self
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.pty_ends = None;
        self
    }

    /// Types `keys`, reading output meanwhile so that neither side blocks.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        assert!(self.pty_ends.is_some(), "the window has closed");
        self.pending_input.extend(keys.as_bytes());
        self.wait_until("the keys to be taken", Self::flush_input)
    }

    /// Writes as much pending input as possible. Returns whether all of it has been sent.
    fn flush_input(&mut self) -> bool {
        if let Some((ours, _)) = self.pty_ends.as_mut().filter(|_| !self.pending_input.is_empty()) {
            match ours.write(&self.pending_input) {
                Ok(written) => _ = self.pending_input.drain(..written),
                // On macOS, `EIO` means that the program has exited, so drop the remaining input.
                Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => {
                    self.pending_input.clear();
                }
                Err(error) => assert_eq!(error.kind(), ErrorKind::WouldBlock),
            }
        }
        self.pending_input.is_empty()
    }

    /// Reads the available output, waiting up to `timeout`. Returns `false` if none arrived.
    pub fn read_output(&mut self, timeout: Duration) -> bool {
        let Some((ours, _)) = &mut self.pty_ends else {
            std::thread::sleep(timeout);
            return false;
        };
        let time = Timespec::try_from(timeout).unwrap();
        let _ = poll(&mut [PollFd::new(&*ours, PollFlags::IN)], Some(&time));
        let before = self.output.len();
        // The read ends with `WouldBlock` once all available output has been consumed.
        let _: io::Result<_> = ours.read_to_end(&mut self.output);
        self.answer_queries();
        self.flush_input();
        self.output.len() > before
    }

    /// Reads output at 2 KB per second for as long as the condition holds.
    pub fn read_slowly_while(&mut self, mut condition: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while condition(self) {
            assert!(Instant::now() < deadline, "the slow read never ended");
            let mut bytes = [0; 20];
            let length = self.pty_ends.as_mut().unwrap().0.read(&mut bytes).unwrap_or(0);
            self.output.extend(&bytes[..length]);
            std::thread::sleep(Duration::from_millis(10));
        }
        self
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Queues answers to the queries in the new output, as a real terminal would.
    fn answer_queries(&mut self) {
        let Some(background) = self.reported_background else { return };
        for end in self.bytes_scanned + 1..=self.output.len() {
            if self.output[..end].ends_with(b"\x1b]11;?\x1b\\") {
                self.pending_input.extend(format!("\x1b]11;{background}\x1b\\").bytes());
            } else if let Some(name) =
                self.reported_name.filter(|_| self.output[..end].ends_with(b"\x1b[>q"))
            {
                self.pending_input.extend(format!("\x1bP>|{name}\x1b\\").bytes());
            } else if self.output[..end].ends_with(b"\x1b[16t") {
                self.pending_input.extend(
                    format!("\x1b[6;{};{}t", self.cell_pixels.1, self.cell_pixels.0).bytes(),
                );
            } else if self.output[..end].ends_with(DEVICE_ATTRIBUTES_QUERY.as_bytes()) {
                self.pending_input.extend(b"\x1b[?62;22c");
            }
        }
        self.bytes_scanned = self.output.len();
    }

    pub fn wait_until(
        &mut self,
        what: &str,
        mut condition: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !condition(self) {
            assert!(
                Instant::now() < deadline,
                "timed out waiting for {what}:\n{}",
                self.screen_text()
            );
            self.read_output(Duration::from_millis(5));
        }
        self
    }

    /// Waits for a whole frame that shows the text.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| {
            terminal.is_between_frames() && terminal.screen_text().contains(text)
        })
    }

    pub fn wait_for_number(&mut self, label: &str, value: u64) -> &mut Self {
        let what = format!("{label} {value}");
        self.wait_until(&what, |t| t.is_between_frames() && t.number_after(label) == Some(value))
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.wait_for_silence(Duration::ZERO).child.try_wait().unwrap().unwrap()
    }

    pub fn quit(&mut self) {
        assert!(self.send("\x03").wait_for_exit().success());
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        self.emulator.process(&self.output[self.bytes_emulated..]);
        self.bytes_emulated = self.output.len();
        self.emulator.screen()
    }

    pub fn screen_text(&mut self) -> String {
        let screen = self.screen();
        screen.rows(0, screen.size().1).map(|row| row + "\n").collect()
    }

    /// Returns the number after `label` on the screen, such as 12 in `Steps 12`.
    pub fn number_after(&mut self, label: &str) -> Option<u64> {
        self.screen_text().split_once(label)?.1.split_whitespace().next()?.parse().ok()
    }

    /// Returns how many times `bytes` occurs in the raw output.
    pub fn count_in_output(&self, bytes: &str) -> usize {
        self.output.windows(bytes.len()).filter(|window| *window == bytes.as_bytes()).count()
    }

    pub fn has_original_modes(&self) -> bool {
        termios_modes(&self.pty_ends.as_ref().unwrap().0) == self.modes_before
    }

    /// Suspends the terminal's output, so that the program's writes block.
    pub fn suspend_output(&mut self) -> &mut Self {
        tcflow(&self.pty_ends.as_ref().unwrap().1, Action::OOff).unwrap();
        self
    }

    /// Returns whether the program left the terminal as a shell expects it: in its original modes,
    /// on the main screen, with the cursor visible and mouse reporting off.
    pub fn is_restored(&mut self) -> bool {
        let has_original_modes = self.has_original_modes();
        let wraps = self.last_offset_of("\x1b[?7l") <= self.last_offset_of("\x1b[?7h");
        let screen = self.screen();
        let is_plain =
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && screen.bgcolor() == vt100::Color::Default;
        has_original_modes && wraps && is_plain && self.is_between_frames()
    }

    pub fn is_between_frames(&self) -> bool {
        self.last_offset_of(BEGIN_FRAME) <= self.last_offset_of(END_FRAME)
    }

    pub fn last_offset_of(&self, bytes: &str) -> Option<usize> {
        self.output.windows(bytes.len()).rposition(|window| window == bytes.as_bytes())
    }

    /// Returns whether every thread is blocked in a system call with no timeout, so that only input
    /// can wake the program.
    #[cfg(target_os = "linux")]
    pub fn is_blocked_indefinitely(&self) -> bool {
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
    pub fn sum_thread_status_field(&self, field: &str) -> Option<u64> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).ok()?;
        threads.map(|thread| proc_status_value(thread.ok()?.path().join("status"), field)).sum()
    }

    /// Reads until no output has arrived for the duration `quiet`.
    pub fn wait_for_silence(&mut self, quiet: Duration) -> &mut Self {
        self.wait_until("silence", |terminal| !terminal.read_output(quiet))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.pty_ends = None;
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

fn set_window_size(end: &File, columns: u16, rows: u16) {
    tcsetwinsize(end, Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
}

fn termios_modes(end: &File) -> String {
    let modes = tcgetattr(end).unwrap();
    // macOS sets `PENDIN` itself when a program leaves raw mode.
    let local_modes = modes.local_modes - LocalModes::PENDIN;
    format!("{:?}", (modes.input_modes, modes.output_modes, local_modes))
}
