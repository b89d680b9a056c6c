//! The player's choice of keys.

use serde_json::Value;

use super::{Action, Key};
use crate::game::Direction;

/// Keys that must keep their meaning, or a question could not be answered.
const RESERVED: [Key; 8] = [
    Key::YES,
    Key::NO,
    Key::HELP,
    Key::Enter,
    Key::Esc,
    Key::Ctrl('c'),
    Key::Ctrl('l'),
    Key::Ctrl('z'),
];

/// What a player may rebind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Move(Direction),
    Undo,
    Redo,
    NewRound,
    Hint,
    Autoplay,
    Review,
    Quit,
}

impl Control {
    pub fn action(self) -> Action {
        match self {
            Self::Move(way) => Action::Move(way),
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::NewRound => Action::NewRound,
            Self::Hint => Action::Hint,
            Self::Autoplay => Action::Autoplay,
            Self::Review => Action::Review,
            Self::Quit => Action::Quit,
        }
    }
}

const DEFAULTS: [(&str, Control, &[Key]); 11] = [
    ("left", Control::Move(Direction::Left), &[Key::Char('a'), Key::Char('h')]),
    ("up", Control::Move(Direction::Up), &[Key::Char('w'), Key::Char('k')]),
    ("down", Control::Move(Direction::Down), &[Key::Char('s'), Key::Char('j')]),
    ("right", Control::Move(Direction::Right), &[Key::Char('d'), Key::Char('l')]),
    ("undo", Control::Undo, &[Key::Char('u')]),
    ("redo", Control::Redo, &[Key::Ctrl('r')]),
    ("new_round", Control::NewRound, &[Key::Char('r')]),
    ("hint", Control::Hint, &[Key::Char('t')]),
    ("autoplay", Control::Autoplay, &[Key::Char('p')]),
    ("review", Control::Review, &[Key::Char('v')]),
    ("quit", Control::Quit, &[Key::Char('q')]),
];

/// No key has two controls, and the arrows always move.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyMap(Vec<(Key, Control)>);

impl Default for KeyMap {
    fn default() -> Self {
        let arrows = Direction::ALL.map(|way| (Key::Arrow(way), Control::Move(way)));
        let letters = DEFAULTS
            .iter()
            .flat_map(|&(_, control, keys)| keys.iter().map(move |&key| (key, control)));
        Self(arrows.into_iter().chain(letters).collect())
    }
}

impl KeyMap {
    pub fn keys(&self, control: Control) -> Vec<Key> {
        self.0.iter().filter(|bound| bound.1 == control).map(|bound| bound.0).collect()
    }

    /// Applies the `keys` setting, and returns the names of the entries that are wrong.
    pub fn rebind(&mut self, wishes: &serde_json::Map<String, Value>) -> Vec<String> {
        let mut taken = Vec::new();
        let mut grant = |name: &str, wish: &Value| {
            let &(_, control, _) =
                DEFAULTS.iter().find(|known| known.0.eq_ignore_ascii_case(name))?;
            let names = wish.as_array().map_or(std::slice::from_ref(wish), Vec::as_slice);
            let mut keys: Vec<Key> =
                names.iter().map(|name| Key::parse(name.as_str()?)).collect::<Option<_>>()?;
            keys.retain(|&key| !matches!(key, Key::Arrow(way) if control == Control::Move(way)));
            let is_free = |key: &Key| {
                !matches!(key, Key::Arrow(_)) && !RESERVED.contains(key) && !taken.contains(key)
            };
            keys.iter().all(is_free).then_some(())?;
            self.0.retain(|(key, old)| {
                matches!(key, Key::Arrow(_)) || (*old != control && !keys.contains(key))
            });
            self.0.extend(keys.iter().map(|&key| (key, control)));
            taken.extend(keys);
            Some(())
        };
        let refused = wishes.iter().filter(|(name, wish)| grant(name, wish).is_none());
        refused.map(|(name, _)| format!("keys.{name}")).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_rebound_key_leaves_its_old_control_and_wrong_entries_are_named() {
        let wishes = json!({
            "left": ["Q", "left"], "redo": "ctrl+y", "hint": "n", "undo": "q", "jump": "x", "up": 3,
            "review": "ctrl-i"
        });
        let mut bindings = KeyMap::default();
        let wrong = bindings.rebind(wishes.as_object().unwrap());
        assert_eq!(wrong, ["keys.hint", "keys.jump", "keys.review", "keys.undo", "keys.up"]);
        let left = bindings.keys(Control::Move(Direction::Left));
        assert_eq!(left, [Key::Arrow(Direction::Left), Key::Char('q')]);
        assert_eq!(bindings.keys(Control::Quit), []);
        assert_eq!(bindings.keys(Control::Redo), [Key::Ctrl('y')]);
        assert_eq!(bindings.keys(Control::Hint), [Key::Char('t')]);
    }
}
