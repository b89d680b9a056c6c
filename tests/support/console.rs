//! A harness for testing the full-screen game on Windows, within the limits of Wine.
//!
//! Wine's console ignores escape codes, so keys, modes and the window size go through the console,
//! while output goes through a pipe to a terminal emulator. The pipe is named like a Git Bash pipe,
//! which makes Rust treat it as a terminal.

#![allow(unsafe_code, reason = "no safe call makes a named pipe, or types into a console")]

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, ptr, thread};

use crossterm_winapi::{ConsoleMode, Handle, ScreenBuffer, WindowPositions};
use windows_sys::Win32::Storage::FileSystem::PIPE_ACCESS_DUPLEX;
use windows_sys::Win32::System::Console::{
    CTRL_C_EVENT, GenerateConsoleCtrlEvent, INPUT_RECORD, INPUT_RECORD_0, KEY_EVENT,
    KEY_EVENT_RECORD, KEY_EVENT_RECORD_0, WriteConsoleInputW,
};
use windows_sys::Win32::System::Pipes::{CreateNamedPipeW, PIPE_TYPE_BYTE};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use super::{KillOnDrop, poll_until, run_to_end};

/// Shorter than the timeout for the whole test, so that a failing step can print its screen.
const STEP_TIMEOUT: Duration = Duration::from_secs(30);

/// The key codes of left, up, right and down.
pub const ARROW_KEY_CODES: [u16; 4] = [0x25, 0x26, 0x27, 0x28];

/// Reruns the calling test in a hidden console, so that it never types into the developer's
/// console.
pub fn in_own_console(test: impl FnOnce()) {
    const IN_CONSOLE_VARIABLE: &str = "TUI_2048_TEST_CONSOLE";
    if env::var_os(IN_CONSOLE_VARIABLE).is_some() {
        return test();
    }
    let mut copy = Command::new(env::current_exe().unwrap());
    copy.args([thread::current().name().unwrap(), "--exact", "--include-ignored"]);
    copy.env(IN_CONSOLE_VARIABLE, "1").creation_flags(CREATE_NO_WINDOW);
    copy.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let outcome = run_to_end(&mut copy, b"");
    assert!(outcome.stdout.contains("ok. 1 passed"), "{}{}", outcome.stdout, outcome.stderr);
}

/// Interrupts every process on the console, after making this process ignore it. Wine 8 cannot send
/// Ctrl-Break, so this sends the Ctrl-C signal, which reaches the same handler.
pub fn interrupt_console() {
    ctrlc::set_handler(|| {}).unwrap();
    // SAFETY: the call takes no pointers.
    assert_ne!(unsafe { GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) }, 0);
}

/// Creates a pipe named like those of Git Bash. Returns the test's end and the program's end.
pub fn git_bash_pipe(direction: &str) -> (File, File) {
    static PIPE_COUNT: AtomicU32 = AtomicU32::new(0);
    let number = PIPE_COUNT.fetch_add(1, Ordering::Relaxed);
    let name = format!(r"\\.\pipe\msys-{}-pty{number}-{direction}", process::id());
    let wide: Vec<_> = name.encode_utf16().chain([0]).collect();
    // SAFETY: the name ends in a NUL, and nothing else owns the new handle.
    let ours = unsafe {
        let (access, kind) = (PIPE_ACCESS_DUPLEX, PIPE_TYPE_BYTE);
        let handle = CreateNamedPipeW(wide.as_ptr(), access, kind, 1, 4096, 4096, 0, ptr::null());
        HandleOrInvalid::from_raw_handle(handle)
    };
    (OwnedHandle::try_from(ours).unwrap().into(), open_read_write(&name))
}

fn open_read_write(name: &str) -> File {
    File::options().read(true).write(true).open(name).unwrap()
}

fn input_mode() -> u32 {
    ConsoleMode::from(Handle::current_in_handle().unwrap()).mode().unwrap()
}

/// Shrinks the console's window and then its buffer, since the window must always fit the buffer.
fn shrink_window(columns: i16, rows: i16) {
    let window = WindowPositions { left: 0, top: 0, right: columns - 1, bottom: rows - 1 };
    let console = crossterm_winapi::Console::from(Handle::current_out_handle().unwrap());
    console.set_console_info(true, window).unwrap();
    ScreenBuffer::current().unwrap().set_size(columns, rows).unwrap();
}

pub struct Console {
    program: KillOnDrop,
    keyboard: File,
    mode_before: u32,
    pipe: Receiver<u8>,
    output: String,
    emulator: vt100::Parser,
    is_in_frame: bool,
}

impl Console {
    /// Starts `command` on the current console. Call this only inside [`in_own_console`].
    pub fn spawn(mut command: Command) -> Self {
        let ((ours, theirs), (sender, pipe)) = (git_bash_pipe("to-master"), mpsc::channel());
        thread::spawn(move || {
            io::BufReader::new(ours).bytes().map_while(Result::ok).try_for_each(|b| sender.send(b))
        });
        // A real Windows console sets neither of these variables.
        command.env_remove("TERM").env_remove("COLORTERM");
        command.stdin(open_read_write("CONIN$")).stderr(theirs.try_clone().unwrap()).stdout(theirs);
        shrink_window(80, 24);
        Self {
            mode_before: input_mode(),
            program: KillOnDrop(command.spawn().unwrap()),
            keyboard: open_read_write("CONIN$"),
            pipe,
            output: String::new(),
            emulator: vt100::Parser::new(24, 80, 0),
            is_in_frame: false,
        }
    }

    pub fn shrink_to_size(&mut self, columns: u8, rows: u8) -> &mut Self {
        self.read_output();
        self.emulator.screen_mut().set_size(rows.into(), columns.into());
        shrink_window(columns.into(), rows.into());
        self
    }

    /// Types `keys` as characters, which is also how a recent console sends escape sequences.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        keys.encode_utf16().for_each(|unit| self.press_and_release(0, unit));
        self
    }

    /// Presses keys by virtual-key code with no character, as an old console sends arrow keys.
    pub fn press_virtual_keys(&mut self, codes: &[u16]) -> &mut Self {
        codes.iter().for_each(|&code| self.press_and_release(code, 0));
        self
    }

    fn press_and_release(&self, code: u16, unit: u16) {
        let records = [true, false].map(|is_down| {
            let key = KEY_EVENT_RECORD {
                bKeyDown: is_down.into(),
                wRepeatCount: 1,
                wVirtualKeyCode: code,
                uChar: KEY_EVENT_RECORD_0 { UnicodeChar: unit },
                ..Default::default()
            };
            INPUT_RECORD { EventType: KEY_EVENT as u16, Event: INPUT_RECORD_0 { KeyEvent: key } }
        });
        // SAFETY: the handle is open, and there are two records.
        let result = unsafe {
            WriteConsoleInputW(self.keyboard.as_raw_handle(), records.as_ptr(), 2, &mut 0)
        };
        assert_ne!(result, 0, "{}", io::Error::last_os_error());
    }

    /// Reads the pending output and answers device attributes queries. Returns whether the pipe is
    /// still open.
    fn read_output(&mut self) -> bool {
        loop {
            let byte = match self.pipe.try_recv() {
                Ok(byte) => byte,
                Err(error) => return error == mpsc::TryRecvError::Empty,
            };
            self.emulator.process(&[byte]);
            self.output.push(byte.into());
            if self.output.ends_with("\x1b[c") {
                self.send("\x1b[?61;4c");
            } else if self.output.ends_with("\x1b[?2026h") {
                self.is_in_frame = true;
            } else if self.output.ends_with("\x1b[?2026l") {
                self.is_in_frame = false;
            }
        }
    }

    /// Waits for a whole frame that shows the text.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        let is_shown = poll_until(STEP_TIMEOUT, || {
            self.read_output();
            !self.is_in_frame && self.screen_text().contains(text)
        });
        assert!(is_shown, "timed out waiting for {text}:\n{}", self.screen_text());
        self
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let has_ended = poll_until(STEP_TIMEOUT, || {
            !self.read_output() && self.program.0.try_wait().unwrap().is_some()
        });
        assert!(has_ended, "timed out waiting for the end:\n{}", self.screen_text());
        self.program.0.try_wait().unwrap().unwrap()
    }

    pub fn screen_text(&self) -> String {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1).map(|row| row + "\n").collect()
    }

    /// Returns whether the console's mode, the main screen, the cursor and the mouse are restored.
    pub fn is_restored(&self) -> bool {
        let screen = self.emulator.screen();
        input_mode() == self.mode_before
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}
