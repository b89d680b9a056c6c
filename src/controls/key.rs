//! A key on the keyboard, and its name.

use std::fmt;

use crate::game::Direction;
use crate::notation::to_half_width;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED_KEYS: [(&str, Key); 9] = [
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::PageDown),
];

/// Letters of non-Latin keyboard layouts, paired with the QWERTY characters on the same keys.
const NON_LATIN_LAYOUTS: [(&str, &str); 4] = [
    ("йцукенгшщзхъфывапролдячсмитьбюії", "qwertyuiop[]asdfghjklzxcvbnm,.s]"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"),
    ("ㅃㅉㄸㄲㅆㅒㅖ", "qwertop"),
];

impl Key {
    pub const YES: Self = Self::Char('y');
    pub const NO: Self = Self::Char('n');
    pub const HELP: Self = Self::Char('?');

    /// Returns the key in lower case, with an input method's full-width characters converted to
    /// ASCII.
    pub fn normalize_case_and_width(self) -> Self {
        let fold = |c: char| to_half_width(c).to_lowercase().next().unwrap_or(c);
        match self {
            Self::Char(c) => Self::Char(fold(c)),
            Self::Ctrl(c) => Self::Ctrl(fold(c)),
            other => other,
        }
    }

    /// Returns the key at the same physical position: the QWERTY key for a non-Latin letter, or the
    /// arrow for a numpad digit.
    pub fn qwerty_equivalent(self) -> Option<Self> {
        let Self::Char(c) = self.normalize_case_and_width() else { return None };
        let arrow = "4826".find(c).map(|nth| Self::Arrow(Direction::ALL[nth]));
        let mut pairs =
            NON_LATIN_LAYOUTS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
        arrow.or(pairs.find(|pair| pair.0 == c).map(|pair| Self::Char(pair.1)))
    }

    /// Returns the key's name as written in `settings.json`.
    pub fn name_in_settings(self) -> String {
        self.to_string().to_lowercase()
    }

    /// Parses a key name as [`fmt::Display`] writes it, ignoring case. The exception is the arrow
    /// keys, which are parsed from `left`, `right`, `up` and `down`.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let single_char = |text: &str| text.parse().ok().filter(|c: &char| !c.is_control());
        let arrows = Direction::ALL.map(|direction| (direction.name(), Self::Arrow(direction)));
        let named = NAMED_KEYS
            .into_iter()
            .chain(arrows)
            .find(|(known, _)| known.eq_ignore_ascii_case(&name));
        let chord = name.strip_prefix("ctrl-").or(name.strip_prefix("ctrl+"));
        // Reject Ctrl-I and Ctrl-M, because a terminal sends them as Tab and Enter.
        let chord =
            chord.and_then(single_char).filter(|c| c.is_ascii_lowercase() && !"im".contains(*c));
        let key = named.map(|(_, key)| key).or(chord.map(Self::Ctrl));
        Some(key.or(single_char(&name).map(Self::Char))?.normalize_case_and_width())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (NAMED_KEYS.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            // Leave characters such as ß unchanged, since the upper case (SS) would not name a key.
            (_, Self::Char(c)) if c.to_uppercase().len() > 1 => c.fmt(f),
            (_, Self::Char(c)) => c.to_uppercase().fmt(f),
            (_, Self::Ctrl(c)) => write!(f, "Ctrl-{}", c.to_uppercase()),
            (_, Self::Arrow(direction)) => direction.arrow().fmt(f),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_of_other_scripts_and_the_numpad_are_placed() {
        assert!(NON_LATIN_LAYOUTS.iter().all(|(own, latin)| own.chars().count() == latin.len()));
        let placed =
            ['Н', 'т', 'υ', 'Σ', 'ㅁ', '8', '明'].map(|c| Key::Char(c).qwerty_equivalent());
        let [y, n, s, a] = ['y', 'n', 's', 'a'].map(|c| Some(Key::Char(c)));
        assert_eq!(placed, [y, n, y, s, a, Some(Key::Arrow(Direction::Up)), None]);
    }

    #[test]
    fn capitals_and_full_width_forms_fold_to_the_plain_key() {
        let folded = ['Y', 'ｙ', 'Ｙ', '？'].map(|c| Key::Char(c).normalize_case_and_width());
        assert_eq!(folded, ['y', 'y', 'y', '?'].map(Key::Char));
    }
}
