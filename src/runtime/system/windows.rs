//! Windows has no signals or job control. Closing the window kills the process, and the journal
//! has the round.

use std::io::{self, Write};
use std::sync::mpsc::Sender;

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord, KeyEventRecord};

use crate::runtime::Message;

/// In this mode the console sends keys, pastes and clicks as any other terminal does.
const VIRTUAL_TERMINAL_INPUT: u32 = 0x0200;
/// In this mode the console tells when its size changes.
const WINDOW_INPUT: u32 = 0x0008;

pub struct Signals;

impl Signals {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub(in crate::runtime) fn forward(self, _: Sender<Message>) {}
}

/// One mode at a time, since an old console refuses sequences. Its arrows are then known by their
/// key codes.
pub fn set_sequence_input(on: bool) {
    for flag in [WINDOW_INPUT, VIRTUAL_TERMINAL_INPUT] {
        let _ = Handle::current_in_handle().map(ConsoleMode::from).and_then(|console| {
            let mode = console.mode()?;
            console.set_mode(if on { mode | flag } else { mode & !flag })
        });
    }
}

pub(in crate::runtime) fn read_input(sender: Sender<Message>) {
    std::thread::spawn(move || {
        let read = || -> io::Result<()> {
            let (console, mut units) = (Console::from(Handle::current_in_handle()?), Vec::new());
            loop {
                let message = match console.read_single_input_event()? {
                    InputRecord::KeyEvent(key) if key.key_down => {
                        Message::Bytes(bytes_of(&key, &mut units))
                    }
                    InputRecord::WindowBufferSizeEvent(_) => Message::Resized,
                    _ => continue,
                };
                sender.send(message).map_err(|_| io::ErrorKind::BrokenPipe)?;
            }
        };
        let _ = read();
        let _ = sender.send(Message::Stop);
    });
}

/// `units` holds the first half of a character that takes two records.
fn bytes_of(key: &KeyEventRecord, units: &mut Vec<u16>) -> Vec<u8> {
    let sequence: &[u8] = match (key.u_char, key.virtual_key_code) {
        (0, 0x25) => b"\x1b[D",
        (0, 0x26) => b"\x1b[A",
        (0, 0x27) => b"\x1b[C",
        (0, 0x28) => b"\x1b[B",
        (0, _) => b"",
        (first_half @ 0xd800..0xdc00, _) => {
            *units = vec![first_half];
            b""
        }
        (unit, _) => {
            units.push(unit);
            return String::from_utf16_lossy(&std::mem::take(units)).into_bytes();
        }
    };
    sequence.to_vec()
}

pub fn is_terminal_open() -> bool {
    true
}

pub fn has_job_control() -> bool {
    false
}

pub fn suspend() {}

pub fn write_at_once(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}
