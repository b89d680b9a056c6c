//! Converts the Windows console's key events into the bytes that a Unix terminal would send.

/// Windows identifies Alt and the arrow keys by these virtual-key codes.
const ALT: u16 = 0x12;
const ARROWS: [(u16, &[u8]); 4] =
    [(0x25, b"\x1b[D"), (0x26, b"\x1b[A"), (0x27, b"\x1b[C"), (0x28, b"\x1b[B")];

#[derive(Default)]
pub struct KeyEvents {
    /// The first half of a UTF-16 surrogate pair, kept until the second half arrives.
    high_surrogate: Option<u16>,
}

impl KeyEvents {
    /// Returns the bytes for one key event. `unit` is the event's UTF-16 code unit, or 0 if none.
    pub fn key_event_to_bytes(&mut self, is_down: bool, key: u16, unit: u16) -> Vec<u8> {
        // Ignore key releases, except for Alt. To paste a character that is not on the keyboard,
        // the console simulates its Alt+numpad code, and sends the character with Alt's release.
        if !is_down && key != ALT {
            return Vec::new();
        }
        match unit {
            0 => ARROWS
                .iter()
                .find(|arrow| arrow.0 == key)
                .map_or(Vec::new(), |arrow| arrow.1.into()),
            0xd800..0xdc00 => {
                self.high_surrogate = Some(unit);
                Vec::new()
            }
            _ => {
                let units = Vec::from_iter(self.high_surrogate.take().into_iter().chain([unit]));
                String::from_utf16_lossy(&units).into_bytes()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NUMPAD_0: u16 = 0x60;

    /// Returns the key events that the Windows console generates to paste a character as an
    /// Alt+numpad code.
    fn alt_numpad_paste_events(unit: u16, code: [u16; 3]) -> Vec<(bool, u16, u16)> {
        let digits =
            code.into_iter().flat_map(|n| [true, false].map(|down| (down, NUMPAD_0 + n, 0)));
        [(true, ALT, 0)].into_iter().chain(digits).chain([(false, ALT, unit)]).collect()
    }

    #[test]
    fn each_character_and_arrow_comes_once_however_it_was_typed() {
        let typed = |key, unit| vec![(true, key, unit), (false, key, unit)];
        let events = [
            alt_numpad_paste_events('│' as u16, [1, 7, 9]),
            typed(0x32, '2' as u16),
            alt_numpad_paste_events('┼' as u16, [1, 9, 7]),
            typed(0x25, 0),
            typed(0, 0xd83d),
            typed(0, 0xde00),
        ];
        let mut keys = KeyEvents::default();
        let bytes = events
            .concat()
            .into_iter()
            .flat_map(|(down, key, unit)| keys.key_event_to_bytes(down, key, unit));
        assert_eq!(String::from_utf8(bytes.collect()).unwrap(), "│2┼\x1b[D😀");
    }
}
