//! Translates the characters and escape sequences that `vte` parses into `TerminalInput`.

use ratatui::layout::{Position, Size};
use vte::{Params, Perform};

use super::{DecoderState, MouseEvent, TerminalInput};
use crate::controls::Key;
use crate::game::Direction::{Down, Left, Right, Up};

#[derive(Default)]
pub struct EscapeSequenceHandler {
    pub decoded: Vec<TerminalInput>,
    /// The decoder's next state, set when a sequence is followed by a payload such as pasted text.
    pub(super) next_state: Option<DecoderState>,
}

/// Returns the key whose escape sequence ends in `letter`.
pub fn key_for_final_byte(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Arrow(Up),
        b'B' => Key::Arrow(Down),
        b'C' => Key::Arrow(Right),
        b'D' => Key::Arrow(Left),
        b'H' => Key::Home,
        b'F' => Key::End,
        b'M' => Key::Enter,
        // The numpad sends these for its digits if another program left it in application mode.
        b'p'..=b'y' => Key::Char(char::from(letter - b'p' + b'0')),
        _ => return None,
    })
}

impl Perform for EscapeSequenceHandler {
    fn print(&mut self, c: char) {
        match c {
            '\x7f' => self.execute(0x7f),
            char::REPLACEMENT_CHARACTER => {}
            _ => self.decoded.push(TerminalInput::Key(Key::Char(c))),
        }
    }

    fn execute(&mut self, byte: u8) {
        let key = match byte {
            b'\r' => Key::Enter,
            b'\t' => Key::Tab,
            0x7f => Key::Backspace,
            1..=26 => Key::Ctrl(char::from(byte - 1 + b'a')),
            _ => return,
        };
        self.decoded.push(TerminalInput::Key(key));
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _: bool, last: char) {
        let numbers: Vec<u16> = params.iter().filter_map(|param| param.first().copied()).collect();
        let key = match (intermediates, &numbers[..], last) {
            (b"<", &[button, x, y], 'M' | 'm') => {
                let place = Position::new(x.saturating_sub(1), y.saturating_sub(1));
                return self.decoded.extend(
                    MouseEvent::from_button_code(button, last == 'M', place)
                        .map(TerminalInput::Mouse),
                );
            }
            (b"?", _, 'c') => return self.decoded.push(TerminalInput::DeviceAttributes),
            ([], &[y @ (2..), x], 'R') => {
                return self.decoded.push(TerminalInput::CursorPosition(Position::new(
                    x.saturating_sub(1),
                    y.saturating_sub(1),
                )));
            }
            ([], &[6, height, width], 't') => {
                return self.decoded.push(TerminalInput::CellSize(Size::new(width, height)));
            }
            ([], [200], '~') => return self.next_state = Some(DecoderState::Paste(Vec::new())),
            // Skip the payload of a legacy (X10) mouse report or a Linux console function key.
            ([], [] | [0], 'M') => return self.next_state = Some(DecoderState::Skipping(3)),
            ([], [] | [0], '[') => return self.next_state = Some(DecoderState::Skipping(1)),
            ([], [1 | 7, ..], '~') => Some(Key::Home),
            ([], [4 | 8, ..], '~') => Some(Key::End),
            ([], [3, ..], '~') => Some(Key::Backspace),
            ([], [5, ..], '~') => Some(Key::PageUp),
            ([], [6, ..], '~') => Some(Key::PageDown),
            ([], _, 'A'..='H') => key_for_final_byte(last as u8),
            _ => None,
        };
        self.decoded.extend(key.map(TerminalInput::Key));
    }
}

/// Parses a text reply from the terminal: its name, its background colour, or its confirmation of
/// graphics support. `text` starts with the byte after the Esc.
pub fn parse_answer_string(text: &str) -> Option<TerminalInput> {
    if let Some(name) = text.strip_prefix("P>|") {
        return Some(TerminalInput::TerminalName(name.to_owned()));
    }
    if let Some(color) = text.strip_prefix("]11;") {
        return Some(TerminalInput::BackgroundColor { is_light: parse_brightness(color)? > 0.5 });
    }
    (text.starts_with("_G") && text.ends_with(";OK")).then_some(TerminalInput::GraphicsSupported)
}

/// Returns the brightness, from 0 to 1, of a colour such as `rgb:ffff/ffff/dddd`. Each channel has
/// one to four hex digits.
fn parse_brightness(color: &str) -> Option<f32> {
    let level = |hex: &str| {
        let value = u16::from_str_radix(hex, 16).ok()?;
        Some(f32::from(value) / (16_f32.powi(hex.len() as i32) - 1.0))
    };
    let channels = color.split_once(':')?.1.split('/');
    channels.zip([0.3, 0.59, 0.11]).map(|(hex, weight)| Some(weight * level(hex)?)).sum()
}
