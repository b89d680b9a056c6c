//! Times a program's response, which is all its output until it goes quiet.

use std::time::{Duration, Instant};

use crate::support::terminal::Terminal;

/// The silence that ends a response. It is longer than any pause in an animation, in this game or
/// in Debian's `2048`.
const RESPONSE_END_SILENCE: Duration = Duration::from_millis(250);

pub struct TimedResponse {
    pub time_to_first_byte: Duration,
    pub time_to_last_byte: Duration,
    pub text: String,
}

/// Starts a program, and returns how long its first screen took.
pub fn time_launch(start: impl FnOnce() -> Terminal) -> (Terminal, Duration) {
    let began = Instant::now();
    let mut terminal = start();
    let response = read_response(&mut terminal, began).unwrap();
    (terminal, response.time_to_last_byte)
}

/// Sends `key` and times the response. Returns `None` if the program wrote nothing.
pub fn time_key_press(terminal: &mut Terminal, key: &str) -> Option<TimedResponse> {
    let began = Instant::now();
    read_response(terminal.send(key), began)
}

fn read_response(terminal: &mut Terminal, began: Instant) -> Option<TimedResponse> {
    let (start_offset, mut times) = (terminal.output.len(), Vec::new());
    while terminal.read_output(RESPONSE_END_SILENCE) {
        times.push(began.elapsed());
    }
    let text = String::from_utf8_lossy(&terminal.output[start_offset..]).into_owned();
    Some(TimedResponse {
        time_to_first_byte: *times.first()?,
        time_to_last_byte: *times.last()?,
        text,
    })
}
