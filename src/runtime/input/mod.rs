//! Decodes the terminal's input into keys, pastes, mouse events and replies to the game's queries.
//!
//! `vte` parses the escape sequences. This module decides where a sequence begins and ends.
//!
//! A sequence never times out, since the rest of it would be read as keys. Time decides only when
//! an Esc is reported as a key, and even then the decoder expects that a sequence may follow.

mod pointer;
mod sequences;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::{Position, Size};

pub use pointer::{MouseEvent, MouseTracker};

use crate::controls::Key;
use crate::game::Direction;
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

impl TerminalInput {
    fn is_from_player(&self) -> bool {
        matches!(self, Self::Key(_) | Self::Paste(_) | Self::Mouse(_))
    }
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

/// An unfinished sequence that another Esc has cut into. tmux answers queries itself, so its answer
/// can come between the two parts of a key.
struct InterruptedSequence {
    state: DecoderState,
    parser: vte::Parser,
    has_reported_escape: bool,
}

#[derive(Default)]
pub struct InputDecoder {
    state: DecoderState,
    parser: vte::Parser,
    handler: EscapeSequenceHandler,
    /// Whether two Esc bytes arrived in one read. Some terminals send Alt+arrow as an extra Esc
    /// before the arrow's own sequence, so the first Esc may not be a key press.
    has_alt_prefix: bool,
    /// Whether the Esc that began the current sequence has already been reported as a key.
    has_reported_escape: bool,
    /// Whether the terminal has answered a DA1 query, and so any earlier query for its name.
    has_terminal_answered: bool,
    interrupted: Option<InterruptedSequence>,
}

impl InputDecoder {
    /// Returns how long to wait before [`Self::release_held_keys`], or `None` if no key is held.
    pub fn hold_time(&self, expects_answer: bool, is_remote: bool) -> Option<Duration> {
        // A local Esc should feel instant. Wait longer when it is likelier to begin a sequence.
        let milliseconds = match (expects_answer, is_remote) {
            (true, _) => 500,
            (false, true) => 300,
            (false, false) => 50,
        };
        self.holds_keys().then_some(Duration::from_millis(milliseconds))
    }

    /// Returns whether the latest bytes are probably typed keys, though they may begin a sequence.
    fn holds_keys(&self) -> bool {
        match self.state {
            DecoderState::AfterEscape => !self.has_reported_escape,
            // `ESC P` begins only the terminal's name, which is asked for once, at the start.
            DecoderState::AnswerStart(b'P') => self.has_terminal_answered,
            _ => false,
        }
    }

    /// Reports the held keys, because nothing has followed them in time.
    pub fn release_held_keys(&mut self) -> Vec<TerminalInput> {
        if self.holds_keys() {
            self.interrupted = None;
            if std::mem::take(&mut self.has_alt_prefix) {
                self.push_key(Key::Esc);
            }
            if let DecoderState::AnswerStart(kind) = self.state {
                self.state = self.end_as_typed_keys(&[kind]);
            } else {
                self.report_escape();
            }
        }
        std::mem::take(&mut self.handler.decoded)
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<TerminalInput> {
        for (nth, &byte) in bytes.iter().enumerate() {
            let decoded_count = self.handler.decoded.len();
            self.state = match std::mem::take(&mut self.state) {
                // A Ctrl-C with nothing after it was typed, since a paste ends with its marker.
                // This lets the player quit if the marker never comes.
                DecoderState::Paste(_) if bytes[nth..] == [CTRL_C] => self.abort_sequence_at(byte),
                DecoderState::Paste(text) => self.handle_paste_byte(text, byte),
                DecoderState::AfterEscape
                    if byte == ESC
                        && nth > 0
                        && !self.has_alt_prefix
                        && !self.has_reported_escape =>
                {
                    self.has_alt_prefix = true;
                    self.has_reported_escape = true;
                    self.interrupt(DecoderState::AfterEscape)
                }
                state => self.next_state_for_byte(state, byte),
            };
            self.drop_late_input(decoded_count);
            self.resolve_alt_prefix(decoded_count);
            self.resume_after_answer(decoded_count);
        }
        self.has_terminal_answered |=
            self.handler.decoded.contains(&TerminalInput::DeviceAttributes);
        std::mem::take(&mut self.handler.decoded)
    }

    /// Sets the unfinished sequence aside, and begins a new one.
    fn interrupt(&mut self, state: DecoderState) -> DecoderState {
        self.interrupted = Some(InterruptedSequence {
            state,
            parser: std::mem::take(&mut self.parser),
            has_reported_escape: std::mem::take(&mut self.has_reported_escape),
        });
        DecoderState::AfterEscape
    }

    /// Returns to the interrupted sequence, unless the player has typed something newer.
    fn resume_after_answer(&mut self, decoded_count: usize) {
        if matches!(self.state, DecoderState::Plain)
            && let Some(sequence) = self.interrupted.take()
            && !self.handler.decoded[decoded_count..]
                .last()
                .is_some_and(TerminalInput::is_from_player)
        {
            self.state = sequence.state;
            self.parser = sequence.parser;
            self.has_reported_escape = sequence.has_reported_escape;
        }
    }

    /// Drops a finished key, click or paste whose Esc was reported. That Esc has changed the screen
    /// for which the input was meant.
    fn drop_late_input(&mut self, decoded_count: usize) {
        let has_ended = matches!(self.state, DecoderState::Plain | DecoderState::AnswerEnd);
        if has_ended && std::mem::take(&mut self.has_reported_escape) {
            let late = self.handler.decoded.split_off(decoded_count);
            self.handler.decoded.extend(late.into_iter().filter(|input| !input.is_from_player()));
        }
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
            (DecoderState::AfterEscape, ESC) => {
                self.report_escape();
                self.interrupt(DecoderState::AfterEscape)
            }
            (state @ (DecoderState::ControlSequence | DecoderState::KeypadSequence), ESC) => {
                self.interrupt(state)
            }
            // Terminals on macOS send these for Option+Left and Option+Right.
            (DecoderState::AfterEscape, b'b' | b'f') if !self.has_reported_escape => {
                let direction = if byte == b'b' { Direction::Left } else { Direction::Right };
                self.push_key(Key::Arrow(direction));
                DecoderState::Plain
            }
            // This is Esc followed by another key. Both tmux and the Alt key send the two together.
            (DecoderState::AfterEscape, _) => self.end_as_typed_keys(&[byte]),
            (DecoderState::AnswerStart(kind), _)
                if matches!([kind, byte], [b']', b'0'..=b'9'] | [b'P', b'>'] | [b'_', b'G']) =>
            {
                DecoderState::Answer(vec![kind, byte])
            }
            (DecoderState::AnswerStart(kind), _) => self.end_as_typed_keys(&[kind, byte]),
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
            // Some terminals put a modifier's number before the letter.
            (DecoderState::KeypadSequence, b'0'..=b'9' | b';') => DecoderState::KeypadSequence,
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
            _ => self.abort_sequence_at(byte),
        }
    }

    /// Reports the sequence's Esc as a key, at most once.
    fn report_escape(&mut self) {
        if !std::mem::replace(&mut self.has_reported_escape, true) {
            self.push_key(Key::Esc);
        }
    }

    /// Treats the sequence's Esc as a key, and `rest` as the keys typed after it.
    fn end_as_typed_keys(&mut self, rest: &[u8]) -> DecoderState {
        self.report_escape();
        self.has_reported_escape = false;
        rest.iter().fold(DecoderState::Plain, |state, &byte| self.next_state_for_byte(state, byte))
    }

    /// Drops the sequence, which `byte` cannot be part of, and decodes `byte` as ordinary input.
    fn abort_sequence_at(&mut self, byte: u8) -> DecoderState {
        let plain = self.abandon_sequence();
        self.next_state_for_byte(plain, byte)
    }

    fn push_key(&mut self, key: Key) {
        self.handler.decoded.push(TerminalInput::Key(key));
    }

    fn feed_parser(&mut self, bytes: &[u8]) {
        self.parser.advance(&mut self.handler, bytes);
    }

    fn abandon_sequence(&mut self) -> DecoderState {
        self.parser = vte::Parser::new();
        self.has_reported_escape = false;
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
