//! Timing a program's answer: all that it writes until it falls quiet.

use std::time::{Duration, Instant};

use crate::support::terminal::Terminal;

/// Longer than any pause within an animation, ours or the peer's.
const QUIET: Duration = Duration::from_millis(250);

pub struct Answer {
    pub first_byte: Duration,
    pub last_byte: Duration,
    pub text: String,
}

/// Starts a program, and returns how long its first screen took.
pub fn launch(start: impl FnOnce() -> Terminal) -> (Terminal, Duration) {
    let began = Instant::now();
    let mut terminal = start();
    let answer = answer(&mut terminal, began).unwrap();
    (terminal, answer.last_byte)
}

/// `None` if the key changed nothing on the screen.
pub fn press(terminal: &mut Terminal, key: &str) -> Option<Answer> {
    let began = Instant::now();
    answer(terminal.send(key), began)
}

fn answer(terminal: &mut Terminal, began: Instant) -> Option<Answer> {
    let (mark, mut times) = (terminal.output.len(), Vec::new());
    while terminal.read(QUIET) {
        times.push(began.elapsed());
    }
    let text = String::from_utf8_lossy(&terminal.output[mark..]).into_owned();
    Some(Answer { first_byte: *times.first()?, last_byte: *times.last()?, text })
}
