//! The player's choice of keys.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Action, Key};
use crate::game::Direction;

/// Keys that cannot be rebound, so that the player can always answer prompts, get help and quit.
const RESERVED_KEYS: [Key; 7] =
    [Key::YES, Key::NO, Key::HELP, Key::Enter, Key::Esc, Key::Ctrl('c'), Key::Ctrl('l')];

/// An action whose keys the player can rebind.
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
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULT_CONTROL_KEYS.iter().map(|default| default.1)
    }

    pub fn action(self) -> Action {
        match self {
            Self::Move(direction) => Action::Move(direction),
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

const DEFAULT_CONTROL_KEYS: [(&str, Control, &[Key]); 11] = [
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

/// Maps keys to controls. Each key has at most one control, and the arrow keys always move.
#[derive(Clone, Debug)]
pub struct KeyMap(Vec<(Key, Control)>);

impl PartialEq for KeyMap {
    fn eq(&self, other: &Self) -> bool {
        Control::all().all(|control| self.keys_for(control) == other.keys_for(control))
    }
}

/// Serialises as the `keys` setting, which lists only the controls with non-default keys.
impl Serialize for KeyMap {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(DEFAULT_CONTROL_KEYS.iter().filter_map(|&(name, control, usual)| {
            let mut keys = self.keys_for(control);
            keys.retain(|key| !matches!(key, Key::Arrow(_)));
            (keys != usual)
                .then(|| (name, Vec::from_iter(keys.into_iter().map(Key::name_in_settings))))
        }))
    }
}

impl Default for KeyMap {
    fn default() -> Self {
        let arrows =
            Direction::ALL.map(|direction| (Key::Arrow(direction), Control::Move(direction)));
        let letters = DEFAULT_CONTROL_KEYS
            .iter()
            .flat_map(|&(_, control, keys)| keys.iter().map(move |&key| (key, control)));
        Self(arrows.into_iter().chain(letters).collect())
    }
}

impl KeyMap {
    pub fn keys_for(&self, control: Control) -> Vec<Key> {
        self.0.iter().filter(|bound| bound.1 == control).map(|bound| bound.0).collect()
    }

    pub fn control_of(&self, key: Key) -> Option<Control> {
        self.0.iter().find(|bound| bound.0 == key).map(|bound| bound.1)
    }

    /// Returns each keyboard layout's name and key map. Each map puts the move keys in the physical
    /// positions that WASD has on QWERTY.
    pub fn preset_layouts() -> [(&'static str, Self); 3] {
        use Direction::{Down, Left, Right, Up};

        let with = |overrides: &[(Control, &str)]| {
            let mut map = Self::default();
            for (control, letters) in overrides {
                map.assign(*control, &Vec::from_iter(letters.chars().map(Key::Char)));
            }
            map
        };
        let [left, up, down, right] = [Left, Up, Down, Right].map(Control::Move);
        [
            ("QWERTY", Self::default()),
            ("AZERTY", with(&[(left, "qh"), (up, "zk"), (Control::Quit, "x")])),
            ("Dvorak", with(&[(up, ",k"), (down, "oj"), (right, "el")])),
        ]
    }

    /// Returns the name of the matching keyboard layout, or `None` if the keys are customised.
    pub fn layout_name(&self) -> Option<&'static str> {
        Self::preset_layouts().into_iter().find(|layout| layout.1 == *self).map(|layout| layout.0)
    }

    /// Assigns `keys` to `control`, removing them from any other control. Returns `false` and
    /// changes nothing if any key is reserved or is an arrow.
    pub fn assign(&mut self, control: Control, keys: &[Key]) -> bool {
        if keys.iter().any(|key| matches!(key, Key::Arrow(_)) || RESERVED_KEYS.contains(key)) {
            return false;
        }
        self.0.retain(|(key, old)| {
            matches!(key, Key::Arrow(_)) || (*old != control && !keys.contains(key))
        });
        self.0.extend(keys.iter().map(|&key| (key, control)));
        true
    }

    /// Applies the `keys` setting, and returns the names of the invalid entries.
    pub fn apply_keys_setting(&mut self, entries: &serde_json::Map<String, Value>) -> Vec<String> {
        let mut taken = Vec::new();
        let mut apply_entry = |name: &str, value: &Value| {
            let &(_, control, _) =
                DEFAULT_CONTROL_KEYS.iter().find(|known| known.0.eq_ignore_ascii_case(name))?;
            let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let mut keys: Vec<Key> =
                names.iter().map(|name| Key::parse(name.as_str()?)).collect::<Option<_>>()?;
            keys.retain(
                |&key| !matches!(key, Key::Arrow(direction) if control == Control::Move(direction)),
            );
            (!keys.iter().any(|key| taken.contains(key)) && self.assign(control, &keys))
                .then_some(())?;
            taken.extend(keys);
            Some(())
        };
        let refused = entries.iter().filter(|(name, value)| apply_entry(name, value).is_none());
        refused.map(|(name, _)| format!("keys.{name}")).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_rebound_key_leaves_its_old_control_and_wrong_entries_are_named() {
        let entries = json!({
            "left": ["Q", "left"], "redo": "ctrl+y", "hint": "n", "undo": "q", "jump": "x", "up": 3,
            "review": "ctrl-i"
        });
        let mut bindings = KeyMap::default();
        let wrong = bindings.apply_keys_setting(entries.as_object().unwrap());
        assert_eq!(wrong, ["keys.hint", "keys.jump", "keys.review", "keys.undo", "keys.up"]);
        let left = bindings.keys_for(Control::Move(Direction::Left));
        assert_eq!(left, [Key::Arrow(Direction::Left), Key::Char('q')]);
        assert_eq!(bindings.keys_for(Control::Quit), []);
        assert_eq!(bindings.keys_for(Control::Redo), [Key::Ctrl('y')]);
        assert_eq!(bindings.keys_for(Control::Hint), [Key::Char('t')]);
    }
}
