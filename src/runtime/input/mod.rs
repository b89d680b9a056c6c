//! All that the terminal sends, from bytes to keys, pastes, clicks and answers.
//!
//! `vte` parses the sequences. This decides where one begins and when to give up on it, so that no
//! unfinished sequence can swallow the keys that follow.

mod pointer;
mod sequences;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::{Position, Size};

pub use pointer::{Mouse, Pointer};

use crate::controls::Key;
use crate::notation::RECORD_LIMIT;
use sequences::Sequences;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const MAX_ANSWER_LENGTH: usize = 100;
const END_OF_PASTE: &[u8] = b"\x1b[201~";

#[derive(Debug, PartialEq)]
pub enum Report {
    Key(Key),
    Paste(String),
    Mouse(Mouse),
    /// The answer to a question about the background colour.
    Background {
        is_light: bool,
    },
    /// The answer to a question about where the cursor is.
    Cursor(Position),
    /// The terminal's name and version.
    Name(String),
    /// In pixels.
    CellSize(Size),
    /// It would take a picture.
    GraphicsOk,
    /// The terminal has said what it is, so it has read all that was sent before the question.
    CaughtUp,
}

#[derive(Default)]
enum State {
    #[default]
    Plain,
    /// After an Esc that may be a key, or the start of a sequence.
    Escape,
    /// After `ESC O`.
    Keypad,
    /// After `ESC [`.
    Control,
    /// After `ESC [ ?`, with which only an answer begins.
    Private,
    /// After an Esc and this byte, which may begin an answer in text: an OSC, a DCS or an APC.
    AnswerStart(u8),
    /// In such an answer, which a bell or a second Esc ends.
    Answer(Vec<u8>),
    AnswerEnd,
    /// So many more bytes belong to a sequence that is of no use here.
    Skipping(u8),
    Paste(Vec<u8>),
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    parser: vte::Parser,
    sequences: Sequences,
    /// Whether two Escs came together. With an arrow after them, the first is the Option key.
    has_alt_prefix: bool,
}

impl Decoder {
    /// How long to wait for the rest of what has begun. `None` if nothing has.
    pub fn timeout(&self, expects_answer: bool, is_remote: bool) -> Option<Duration> {
        let milliseconds = match self.state {
            State::Plain => return None,
            // The rest of an answer that was given up on would be taken for keys.
            _ if expects_answer => 500,
            State::Private | State::Answer(_) | State::AnswerEnd | State::Paste(_) => 500,
            // A network can split an arrow after its first byte, but a local Esc should be instant.
            State::Escape if !is_remote => 50,
            _ => 300,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// The rest has not come in time. What could be keys was keys, and anything else is dropped.
    pub fn give_up(&mut self) -> Vec<Report> {
        let Self { state, has_alt_prefix, .. } = std::mem::take(self);
        let keys = match state {
            State::Escape => vec![Key::Esc],
            State::AnswerStart(byte) => vec![Key::Esc, Key::Char(byte.into())],
            _ => Vec::new(),
        };
        has_alt_prefix.then_some(Key::Esc).into_iter().chain(keys).map(Report::Key).collect()
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Report> {
        // Even in a paste that never ends, a Ctrl-C that comes by itself was typed.
        if bytes == [CTRL_C] && matches!(self.state, State::Paste(_)) {
            self.state = State::Plain;
        }
        for (nth, &byte) in bytes.iter().enumerate() {
            let reported = self.sequences.reports.len();
            self.state = match std::mem::take(&mut self.state) {
                State::Paste(text) => self.in_paste(text, byte),
                State::Escape if byte == ESC && nth > 0 && !self.has_alt_prefix => {
                    self.has_alt_prefix = true;
                    State::Escape
                }
                state => self.step(state, byte),
            };
            self.resolve_alt_prefix(reported);
        }
        std::mem::take(&mut self.sequences.reports)
    }

    /// Once it is known what followed, the first of two Escs is either dropped or a key of its own.
    fn resolve_alt_prefix(&mut self, reported: usize) {
        let next = self.sequences.reports.get(reported);
        let is_arrow = matches!(next, Some(Report::Key(Key::Arrow(_))));
        let is_known = next.is_some() || matches!(self.state, State::Plain);
        if is_known && std::mem::take(&mut self.has_alt_prefix) && !is_arrow {
            self.sequences.reports.insert(reported, Report::Key(Key::Esc));
        }
    }

    fn step(&mut self, state: State, byte: u8) -> State {
        match (state, byte) {
            (State::Escape, b'[') => {
                self.parse(b"\x1b[");
                State::Control
            }
            (State::Escape, b'O') => State::Keypad,
            (State::Escape, b']' | b'P' | b'_') => State::AnswerStart(byte),
            // Esc and another key, which tmux and Alt both send together.
            (State::Escape, _) => {
                self.sequences.reports.push(Report::Key(Key::Esc));
                self.step(State::Plain, byte)
            }
            (State::AnswerStart(kind), _)
                if matches!([kind, byte], [b']', b'0'..=b'9'] | [b'P', b'>'] | [b'_', b'G']) =>
            {
                State::Answer(vec![kind, byte])
            }
            (State::AnswerStart(kind), _) => {
                self.sequences.reports.extend([Key::Esc, Key::Char(kind.into())].map(Report::Key));
                self.step(State::Plain, byte)
            }
            (State::Answer(text), 0x07 | ESC) => {
                self.sequences.reports.extend(sequences::answer(&String::from_utf8_lossy(&text)));
                if byte == ESC { State::AnswerEnd } else { State::Plain }
            }
            (State::AnswerEnd, b'\\') => State::Plain,
            (State::AnswerEnd, _) => self.step(State::Escape, byte),
            (State::Skipping(left), b' '..) => {
                if left > 1 {
                    State::Skipping(left - 1)
                } else {
                    State::Plain
                }
            }
            (State::Keypad, b' '..=b'~') => {
                self.sequences.reports.extend(sequences::keypad_key(byte).map(Report::Key));
                State::Plain
            }
            // rxvt ends some keys with `$`, which by the standard ends nothing.
            (State::Control, b'$') => self.abandon(),
            (State::Control, b'?') => self.in_control(byte, State::Private),
            (state @ (State::Control | State::Private), b' '..=b'~') => {
                self.in_control(byte, state)
            }
            (State::Answer(mut text), b' '..) => {
                text.extend((text.len() < MAX_ANSWER_LENGTH).then_some(byte));
                State::Answer(text)
            }
            (State::Plain, ESC) => State::Escape,
            (State::Plain, _) => {
                self.parse(&[byte]);
                State::Plain
            }
            // Any other byte breaks off the sequence, and counts for itself.
            _ => {
                let plain = self.abandon();
                self.step(plain, byte)
            }
        }
    }

    fn parse(&mut self, bytes: &[u8]) {
        self.parser.advance(&mut self.sequences, bytes);
    }

    fn abandon(&mut self) -> State {
        self.parser = vte::Parser::new();
        State::Plain
    }

    fn in_control(&mut self, byte: u8, unfinished: State) -> State {
        self.parse(&[byte]);
        let is_final = byte >= b'@';
        self.sequences.next_state.take().unwrap_or(if is_final { State::Plain } else { unfinished })
    }

    /// Of a paste that is too long, just enough is kept to refuse it and to see its end.
    fn in_paste(&mut self, mut text: Vec<u8>, byte: u8) -> State {
        let most = RECORD_LIMIT as usize + 2 * END_OF_PASTE.len();
        if text.len() >= most {
            text.remove(most - END_OF_PASTE.len());
        }
        text.push(byte);
        let Some(pasted) = text.strip_suffix(END_OF_PASTE) else { return State::Paste(text) };
        self.sequences.reports.push(Report::Paste(String::from_utf8_lossy(pasted).into_owned()));
        State::Plain
    }
}
