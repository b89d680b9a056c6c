//! Times a program's response, which is all its output until it goes quiet.

use std::time::{Duration, Instant};

use crate::support::terminal::Terminal;

/// The silence that ends a response. It is longer than any pause in an animation, in this game or
/// in Debian's `2048`.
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

/// Sends `key` and times the response. Returns `None` if the program wrote nothing.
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
