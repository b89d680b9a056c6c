//! Decodes the bytes from the terminal into keys, pastes, mouse events and answers to queries.
//!
//! `vte` parses the escape sequences. This module decides where a sequence begins and when it times
//! out, so that an unfinished sequence cannot swallow the keys that follow.

mod pointer;
mod sequences;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::{Position, Size};

pub use pointer::{Mouse, Pointer};

use crate::controls::Key;
use crate::notation::MAX_RECORD_BYTES;
use sequences::EscapeSequenceHandler;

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
    /// The size of a character cell, in pixels.
    CellSize(Size),
    /// The terminal accepted the graphics query, so it supports pictures.
    GraphicsOk,
    /// The answer to the device attributes query (DA1), which shows that the terminal has processed
    /// all output sent before the query.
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
    /// After `ESC [ ?`, which starts an answer to a query and never a key.
    Private,
    /// After an Esc and this byte, which may start an answer string (OSC, DCS or APC).
    AnswerStart(u8),
    /// Inside an answer string, which ends at a BEL or an Esc.
    Answer(Vec<u8>),
    AnswerEnd,
    /// Discarding this many remaining bytes of an unsupported sequence.
    Skipping(u8),
    Paste(Vec<u8>),
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    parser: vte::Parser,
    sequences: EscapeSequenceHandler,
    /// Whether two Escs arrived in one read. If an arrow follows, the first Esc stands for Option
    /// (Alt).
    has_alt_prefix: bool,
}

impl Decoder {
    /// Returns how long to wait for the rest of an unfinished sequence, or `None` if there is none.
    pub fn timeout(&self, expects_answer: bool, is_remote: bool) -> Option<Duration> {
        let milliseconds = match self.state {
            State::Plain => return None,
            // Wait longer for an answer, since after a timeout its remaining bytes would be read as
            // keys.
            _ if expects_answer => 500,
            State::Private | State::Answer(_) | State::AnswerEnd | State::Paste(_) => 500,
            // A network can delay the rest of an arrow key's sequence, but a local Esc should feel
            // instant.
            State::Escape if !is_remote => 50,
            _ => 300,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// Ends an unfinished sequence after a timeout. Returns its bytes as keys if they could have
    /// been typed, and otherwise drops them.
    pub fn flush_unfinished_sequence(&mut self) -> Vec<Report> {
        let Self { state, has_alt_prefix, .. } = std::mem::take(self);
        let keys = match state {
            State::Escape => vec![Key::Esc],
            State::AnswerStart(byte) => vec![Key::Esc, Key::Char(byte.into())],
            _ => Vec::new(),
        };
        has_alt_prefix.then_some(Key::Esc).into_iter().chain(keys).map(Report::Key).collect()
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Report> {
        // A Ctrl-C that arrives alone was typed, so it interrupts even a paste that never ends.
        if bytes == [CTRL_C] && matches!(self.state, State::Paste(_)) {
            self.state = State::Plain;
        }
        for (nth, &byte) in bytes.iter().enumerate() {
            let reported = self.sequences.reports.len();
            self.state = match std::mem::take(&mut self.state) {
                State::Paste(text) => self.handle_paste_byte(text, byte),
                State::Escape if byte == ESC && nth > 0 && !self.has_alt_prefix => {
                    self.has_alt_prefix = true;
                    State::Escape
                }
                state => self.next_state_for_byte(state, byte),
            };
            self.resolve_alt_prefix(reported);
        }
        std::mem::take(&mut self.sequences.reports)
    }

    /// Handles the first of two Escs once the next report is known: the Esc is dropped before an
    /// arrow key, and is otherwise reported as a key.
    fn resolve_alt_prefix(&mut self, reported: usize) {
        let next = self.sequences.reports.get(reported);
        let is_arrow = matches!(next, Some(Report::Key(Key::Arrow(_))));
        let is_known = next.is_some() || matches!(self.state, State::Plain);
        if is_known && std::mem::take(&mut self.has_alt_prefix) && !is_arrow {
            self.sequences.reports.insert(reported, Report::Key(Key::Esc));
        }
    }

    fn next_state_for_byte(&mut self, state: State, byte: u8) -> State {
        match (state, byte) {
            (State::Escape, b'[') => {
                self.parse(b"\x1b[");
                State::Control
            }
            (State::Escape, b'O') => State::Keypad,
            (State::Escape, b']' | b'P' | b'_') => State::AnswerStart(byte),
            // This is Esc followed by another key. Both tmux and the Alt key send the two together.
            (State::Escape, _) => {
                self.sequences.reports.push(Report::Key(Key::Esc));
                self.next_state_for_byte(State::Plain, byte)
            }
            (State::AnswerStart(kind), _)
                if matches!([kind, byte], [b']', b'0'..=b'9'] | [b'P', b'>'] | [b'_', b'G']) =>
            {
                State::Answer(vec![kind, byte])
            }
            (State::AnswerStart(kind), _) => {
                self.sequences.reports.extend([Key::Esc, Key::Char(kind.into())].map(Report::Key));
                self.next_state_for_byte(State::Plain, byte)
            }
            (State::Answer(text), 0x07 | ESC) => {
                self.sequences.reports.extend(sequences::answer(&String::from_utf8_lossy(&text)));
                if byte == ESC { State::AnswerEnd } else { State::Plain }
            }
            (State::AnswerEnd, b'\\') => State::Plain,
            (State::AnswerEnd, _) => self.next_state_for_byte(State::Escape, byte),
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
            // rxvt ends some key sequences with `$`, which is not a standard final byte.
            (State::Control, b'$') => self.abandon_sequence(),
            (State::Control, b'?') => self.handle_control_sequence_byte(byte, State::Private),
            (state @ (State::Control | State::Private), b' '..=b'~') => {
                self.handle_control_sequence_byte(byte, state)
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
            // Any other byte aborts the sequence and is then decoded as ordinary input.
            _ => {
                let plain = self.abandon_sequence();
                self.next_state_for_byte(plain, byte)
            }
        }
    }

    fn parse(&mut self, bytes: &[u8]) {
        self.parser.advance(&mut self.sequences, bytes);
    }

    fn abandon_sequence(&mut self) -> State {
        self.parser = vte::Parser::new();
        State::Plain
    }

    fn handle_control_sequence_byte(&mut self, byte: u8, unfinished: State) -> State {
        self.parse(&[byte]);
        let is_final = byte >= b'@';
        self.sequences.next_state.take().unwrap_or(if is_final { State::Plain } else { unfinished })
    }

    /// Adds a byte to a paste. An oversized paste is truncated, keeping enough bytes to exceed
    /// `RECORD_LIMIT` (so that it is rejected) and to detect the end marker.
    fn handle_paste_byte(&mut self, mut text: Vec<u8>, byte: u8) -> State {
        let most = MAX_RECORD_BYTES as usize + 2 * END_OF_PASTE.len();
        if text.len() >= most {
            text.remove(most - END_OF_PASTE.len());
        }
        text.push(byte);
        let Some(pasted) = text.strip_suffix(END_OF_PASTE) else { return State::Paste(text) };
        self.sequences.reports.push(Report::Paste(String::from_utf8_lossy(pasted).into_owned()));
        State::Plain
    }
}
