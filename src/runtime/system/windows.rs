//! Windows: console input and Ctrl-Break. There is no job control. Closing the window kills the
//! process, and the round is later recovered from the moves already logged to disk.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};

use super::key_events::KeyEvents;
use crate::runtime::Message;

/// In this mode the console sends keys, pastes and clicks as any other terminal does.
const VIRTUAL_TERMINAL_INPUT: u32 = 0x0200;
/// In this mode the console reports changes to its size.
const WINDOW_INPUT: u32 = 0x0008;

/// Receives Ctrl-Break, which the console raises even in raw mode.
pub struct Signals(Receiver<()>);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        ctrlc::set_handler(move || _ = sender.send(())).map_err(io::Error::other)?;
        Ok(Self(receiver))
    }

    pub(in crate::runtime) fn spawn_forwarder(self, sender: Sender<Message>) {
        std::thread::spawn(move || {
            for () in self.0 {
                let _ = sender.send(Message::Stop);
            }
        });
    }
}

/// Turns resize events and escape sequence input on or off. The flags are set one at a time,
/// because old consoles reject `VIRTUAL_TERMINAL_INPUT`. On those, arrow keys are recognised by
/// their key codes instead.
pub fn set_escape_sequence_input(on: bool) {
    for flag in [WINDOW_INPUT, VIRTUAL_TERMINAL_INPUT] {
        let _ = Handle::current_in_handle().map(ConsoleMode::from).and_then(|console| {
            let mode = console.mode()?;
            console.set_mode(if on { mode | flag } else { mode & !flag })
        });
    }
}

pub(in crate::runtime) fn spawn_input_reader(sender: Sender<Message>) {
    std::thread::spawn(move || {
        let read = || -> io::Result<()> {
            let console = Console::from(Handle::current_in_handle()?);
            let mut keys = KeyEvents::default();
            loop {
                let message = match console.read_single_input_event()? {
                    InputRecord::KeyEvent(key) => Message::Bytes(keys.key_event_to_bytes(
                        key.key_down,
                        key.virtual_key_code,
                        key.u_char,
                    )),
                    InputRecord::WindowBufferSizeEvent(_) => Message::Resized,
                    _ => continue,
                };
                if matches!(&message, Message::Bytes(bytes) if bytes.is_empty()) {
                    continue;
                }
                sender.send(message).map_err(|_| io::ErrorKind::BrokenPipe)?;
            }
        };
        let _ = read();
        let _ = sender.send(Message::Stop);
    });
}

pub fn standard_input() -> impl io::Read {
    io::stdin()
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn wait_for_foreground() {}

pub fn is_terminal_open() -> bool {
    true
}

pub fn has_job_control() -> bool {
    false
}

pub fn suspend() {}

/// Output to the console. Blocking writes are acceptable, since a console is always local.
pub struct Output(io::Stdout);

impl Output {
    pub fn open() -> io::Result<Self> {
        Ok(Self(io::stdout()))
    }

    pub fn write(&mut self, bytes: &[u8], _timeout: Duration) -> io::Result<usize> {
        self.0.write_all(bytes)?;
        self.0.flush().map(|()| bytes.len())
    }

    pub fn discard_queued(&self) {}
}
