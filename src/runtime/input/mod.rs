//! Decodes the terminal's input into keys, pastes, mouse events and replies to the game's queries.
//!
//! `vte` parses the escape sequences. This module decides where a sequence begins and when it times
//! out, so that an unfinished sequence cannot swallow the keys that follow.

mod pointer;
mod sequences;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::{Position, Size};

pub use pointer::{MouseEvent, MouseTracker};

use crate::controls::Key;
use crate::notation::MAX_RECORD_BYTES;
use sequences::EscapeSequenceHandler;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const MAX_ANSWER_LENGTH: usize = 100;
const PASTE_END_MARKER: &[u8] = b"\x1b[201~";

#[derive(Debug, PartialEq)]
pub enum TerminalInput {
    Key(Key),
    Paste(String),
    Mouse(MouseEvent),
    /// The terminal's reply to the query for its background colour.
    BackgroundColor {
        is_light: bool,
    },
    /// The terminal's reply to the query for the cursor position.
    CursorPosition(Position),
    /// The terminal's name and version.
    TerminalName(String),
    /// The size of a character cell, in pixels.
    CellSize(Size),
    /// The terminal accepted the graphics query, so it supports pictures.
    GraphicsSupported,
    /// The terminal's reply to the device attributes query (DA1). Receiving it shows that the
    /// terminal has processed all output sent before the query.
    DeviceAttributes,
}

#[derive(Default)]
enum DecoderState {
    #[default]
    Plain,
    /// After an Esc that may be a key, or the start of a sequence.
    AfterEscape,
    /// After `ESC O`.
    KeypadSequence,
    /// After `ESC [`.
    ControlSequence,
    /// After `ESC [ ?`, which always starts the terminal's reply to a query, and never a key.
    PrivateSequence,
    /// After an Esc and the stored byte (`]`, `P` or `_`). These are either two typed keys or the
    /// start of a text reply from the terminal.
    AnswerStart(u8),
    /// Inside a text reply from the terminal, which ends at a BEL or an Esc byte.
    Answer(Vec<u8>),
    AnswerEnd,
    /// Discarding this many remaining bytes of an unsupported sequence.
    Skipping(u8),
    Paste(Vec<u8>),
}

#[derive(Default)]
pub struct InputDecoder {
    state: DecoderState,
    parser: vte::Parser,
    handler: EscapeSequenceHandler,
    /// Whether two Esc bytes arrived in one read. Some terminals send Alt+arrow as an extra Esc
    /// before the arrow's own sequence, so the first Esc may not be a key press.
    has_alt_prefix: bool,
}

impl InputDecoder {
    /// Returns how long to wait for the rest of an unfinished sequence, or `None` if there is none.
    pub fn sequence_timeout(&self, expects_answer: bool, is_remote: bool) -> Option<Duration> {
        let milliseconds = match self.state {
            DecoderState::Plain => return None,
            // Wait longer while the terminal owes a reply to a query. If the reply timed out
            // half-way, its remaining bytes would be read as keys.
            _ if expects_answer => 500,
            DecoderState::PrivateSequence
            | DecoderState::Answer(_)
            | DecoderState::AnswerEnd
            | DecoderState::Paste(_) => 500,
            // A network can delay the rest of an arrow key's sequence, but a local Esc should feel
            // instant.
            DecoderState::AfterEscape if !is_remote => 50,
            _ => 300,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// Ends an unfinished sequence after a timeout. Returns its bytes as keys if they could have
    /// been typed, and otherwise drops them.
    pub fn flush_unfinished_sequence(&mut self) -> Vec<TerminalInput> {
        let Self { state, has_alt_prefix, .. } = std::mem::take(self);
        let keys = match state {
            DecoderState::AfterEscape => vec![Key::Esc],
            DecoderState::AnswerStart(byte) => vec![Key::Esc, Key::Char(byte.into())],
            _ => Vec::new(),
        };
        has_alt_prefix.then_some(Key::Esc).into_iter().chain(keys).map(TerminalInput::Key).collect()
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<TerminalInput> {
        // A Ctrl-C that arrives alone was typed rather than pasted, so abandon the paste. This lets
        // the player get out of a paste whose end marker never comes.
        if bytes == [CTRL_C] && matches!(self.state, DecoderState::Paste(_)) {
            self.state = DecoderState::Plain;
        }
        for (nth, &byte) in bytes.iter().enumerate() {
            let decoded_count = self.handler.decoded.len();
            self.state = match std::mem::take(&mut self.state) {
                DecoderState::Paste(text) => self.handle_paste_byte(text, byte),
                DecoderState::AfterEscape if byte == ESC && nth > 0 && !self.has_alt_prefix => {
                    self.has_alt_prefix = true;
                    DecoderState::AfterEscape
                }
                state => self.next_state_for_byte(state, byte),
            };
            self.resolve_alt_prefix(decoded_count);
        }
        std::mem::take(&mut self.handler.decoded)
    }

    /// Handles the first of two consecutive Esc bytes, once the next input is known. Before an
    /// arrow key it means Alt and is dropped. Otherwise it is reported as the Esc key.
    fn resolve_alt_prefix(&mut self, decoded_count: usize) {
        let next = self.handler.decoded.get(decoded_count);
        let is_arrow = matches!(next, Some(TerminalInput::Key(Key::Arrow(_))));
        let is_known = next.is_some() || matches!(self.state, DecoderState::Plain);
        if is_known && std::mem::take(&mut self.has_alt_prefix) && !is_arrow {
            self.handler.decoded.insert(decoded_count, TerminalInput::Key(Key::Esc));
        }
    }

    fn next_state_for_byte(&mut self, state: DecoderState, byte: u8) -> DecoderState {
        match (state, byte) {
            (DecoderState::AfterEscape, b'[') => {
                self.feed_parser(b"\x1b[");
                DecoderState::ControlSequence
            }
            (DecoderState::AfterEscape, b'O') => DecoderState::KeypadSequence,
            (DecoderState::AfterEscape, b']' | b'P' | b'_') => DecoderState::AnswerStart(byte),
            // This is Esc followed by another key. Both tmux and the Alt key send the two together.
            (DecoderState::AfterEscape, _) => {
                self.handler.decoded.push(TerminalInput::Key(Key::Esc));
                self.next_state_for_byte(DecoderState::Plain, byte)
            }
            (DecoderState::AnswerStart(kind), _)
                if matches!([kind, byte], [b']', b'0'..=b'9'] | [b'P', b'>'] | [b'_', b'G']) =>
            {
                DecoderState::Answer(vec![kind, byte])
            }
            (DecoderState::AnswerStart(kind), _) => {
                self.handler
                    .decoded
                    .extend([Key::Esc, Key::Char(kind.into())].map(TerminalInput::Key));
                self.next_state_for_byte(DecoderState::Plain, byte)
            }
            (DecoderState::Answer(text), 0x07 | ESC) => {
                self.handler
                    .decoded
                    .extend(sequences::parse_answer_string(&String::from_utf8_lossy(&text)));
                if byte == ESC { DecoderState::AnswerEnd } else { DecoderState::Plain }
            }
            (DecoderState::AnswerEnd, b'\\') => DecoderState::Plain,
            (DecoderState::AnswerEnd, _) => {
                self.next_state_for_byte(DecoderState::AfterEscape, byte)
            }
            (DecoderState::Skipping(left), b' '..) => {
                if left > 1 {
                    DecoderState::Skipping(left - 1)
                } else {
                    DecoderState::Plain
                }
            }
            (DecoderState::KeypadSequence, b' '..=b'~') => {
                self.handler
                    .decoded
                    .extend(sequences::key_for_final_byte(byte).map(TerminalInput::Key));
                DecoderState::Plain
            }
            // The rxvt terminal ends some key sequences with `$`. The parser would wait for more
            // bytes and swallow the next key, so drop the sequence here.
            (DecoderState::ControlSequence, b'$') => self.abandon_sequence(),
            (DecoderState::ControlSequence, b'?') => {
                self.handle_control_sequence_byte(byte, DecoderState::PrivateSequence)
            }
            (
                state @ (DecoderState::ControlSequence | DecoderState::PrivateSequence),
                b' '..=b'~',
            ) => self.handle_control_sequence_byte(byte, state),
            (DecoderState::Answer(mut text), b' '..) => {
                text.extend((text.len() < MAX_ANSWER_LENGTH).then_some(byte));
                DecoderState::Answer(text)
            }
            (DecoderState::Plain, ESC) => DecoderState::AfterEscape,
            (DecoderState::Plain, _) => {
                self.feed_parser(&[byte]);
                DecoderState::Plain
            }
            // Any other byte aborts the sequence and is then decoded as ordinary input.
            _ => {
                let plain = self.abandon_sequence();
                self.next_state_for_byte(plain, byte)
            }
        }
    }

    fn feed_parser(&mut self, bytes: &[u8]) {
        self.parser.advance(&mut self.handler, bytes);
    }

    fn abandon_sequence(&mut self) -> DecoderState {
        self.parser = vte::Parser::new();
        DecoderState::Plain
    }

    fn handle_control_sequence_byte(&mut self, byte: u8, unfinished: DecoderState) -> DecoderState {
        self.feed_parser(&[byte]);
        let is_final = byte >= b'@';
        self.handler.next_state.take().unwrap_or(if is_final {
            DecoderState::Plain
        } else {
            unfinished
        })
    }

    /// Adds a byte to a paste. An oversized paste is cut to just over `MAX_RECORD_BYTES`, so that
    /// it is still rejected later. Its newest bytes are kept too, to detect the end marker.
    fn handle_paste_byte(&mut self, mut text: Vec<u8>, byte: u8) -> DecoderState {
        let max_length = MAX_RECORD_BYTES as usize + 2 * PASTE_END_MARKER.len();
        if text.len() >= max_length {
            text.remove(max_length - PASTE_END_MARKER.len());
        }
        text.push(byte);
        let Some(pasted) = text.strip_suffix(PASTE_END_MARKER) else {
            return DecoderState::Paste(text);
        };
        self.handler
            .decoded
            .push(TerminalInput::Paste(String::from_utf8_lossy(pasted).into_owned()));
        DecoderState::Plain
    }
}
