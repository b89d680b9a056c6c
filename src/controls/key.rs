//! A key on the keyboard, and its name.

use std::fmt;

use crate::game::{Direction, half_width};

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

const NAMED: [(&str, Key); 9] = [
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

impl Key {
    pub const YES: Self = Self::Char('y');
    pub const NO: Self = Self::Char('n');
    pub const HELP: Self = Self::Char('?');

    /// The key whatever Caps Lock says, and with an input method's full-width forms undone.
    pub fn folded(self) -> Self {
        let fold = |c: char| half_width(c).to_lowercase().next().unwrap_or(c);
        match self {
            Self::Char(c) => Self::Char(fold(c)),
            Self::Ctrl(c) => Self::Ctrl(fold(c)),
            other => other,
        }
    }

    /// From a name as [`fmt::Display`] writes it, in any case. Arrows are `left` and so on.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let lone = |text: &str| text.parse().ok().filter(|c: &char| !c.is_control());
        let arrows = Direction::ALL.map(|direction| (direction.name(), Self::Arrow(direction)));
        let named =
            NAMED.into_iter().chain(arrows).find(|(known, _)| known.eq_ignore_ascii_case(&name));
        let chord = name.strip_prefix("ctrl-").or(name.strip_prefix("ctrl+"));
        // A terminal sends Ctrl-I as Tab and Ctrl-M as Enter.
        let chord = chord.and_then(lone).filter(|c| c.is_ascii_lowercase() && !"im".contains(*c));
        let key = named.map(|(_, key)| key).or(chord.map(Self::Ctrl));
        Some(key.or(lone(&name).map(Self::Char))?.folded())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (NAMED.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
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
    fn capitals_and_full_width_forms_fold_to_the_plain_key() {
        let folded = ['Y', 'ｙ', 'Ｙ', '？'].map(|c| Key::Char(c).folded());
        assert_eq!(folded, ['y', 'y', 'y', '?'].map(Key::Char));
    }
}
