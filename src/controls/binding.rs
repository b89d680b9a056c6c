//! Key bindings: keys, their actions and a label. Input handling, the footer and the help all read
//! the same bindings, so they always agree.

use super::{Action, Control, Key, KeyMap};
use crate::game::Direction::{self, Down, Left, Right, Up};

/// A group of related keys, shown as one line of the help. The main keys come first.
#[derive(Clone, Debug)]
pub struct Binding {
    /// The id of the label's text in the language files.
    pub label: &'static str,
    pub keys: Vec<(Key, Action)>,
    pub in_footer: bool,
}

impl Binding {
    pub fn new(label: &'static str, action: Action, keys: &[Key]) -> Self {
        Self::from_key_actions(label, keys.iter().map(|&key| (key, action)))
    }

    /// Creates a binding in which each key has its own action.
    pub fn from_key_actions(
        label: &'static str,
        keys: impl IntoIterator<Item = (Key, Action)>,
    ) -> Self {
        Self { label, keys: keys.into_iter().collect(), in_footer: true }
    }

    pub fn enter_to_confirm(label: &'static str) -> Self {
        Self::new(label, Action::Confirm, &[Key::Enter])
    }

    pub fn escape_to_go_back(label: &'static str) -> Self {
        Self::new(label, Action::Back, &[Key::Esc])
    }

    pub fn yes(label: &'static str) -> Self {
        Self::new(label, Action::Yes, &[Key::YES])
    }

    pub fn no(label: &'static str) -> Self {
        Self::new(label, Action::No, &[Key::NO])
    }

    pub fn escape_to_cancel() -> Self {
        Self::new("key-cancel", Action::Cancel, &[Key::Esc])
    }

    pub fn space(label: &'static str, action: Action) -> Self {
        Self::new(label, action, &[Key::Char(' ')])
    }

    /// Binds `+` and `-`. `=` also acts as `+`, since on many keyboards it is that key unshifted.
    pub fn plus_and_minus(label: &'static str, plus: Action, minus: Action) -> Self {
        let keys = [('+', plus), ('-', minus), ('=', plus)];
        Self::from_key_actions(label, keys.map(|(sign, action)| (Key::Char(sign), action)))
    }

    pub fn faster_and_slower() -> Self {
        Self::plus_and_minus("key-speed", Action::Faster, Action::Slower)
    }

    pub fn page_up_and_down() -> Self {
        let keys = [(Key::PageUp, Action::Page(Up)), (Key::PageDown, Action::Page(Down))];
        Self::from_key_actions("key-page", keys).help_only()
    }

    pub fn home_and_end() -> Self {
        let keys = [(Key::Home, Action::JumpToEnd(Up)), (Key::End, Action::JumpToEnd(Down))];
        Self::from_key_actions("key-ends", keys).help_only()
    }

    /// Adds more keys for the same action.
    pub fn with_extra_keys(mut self, keys: &[Key]) -> Self {
        if let Some(action) = self.sole_action() {
            self.keys.extend(keys.iter().map(|&key| (key, action)));
        }
        self
    }

    pub fn help_only(self) -> Self {
        Self { in_footer: false, ..self }
    }

    /// Returns the key names as alternative sets, each with one key per action. For example, the
    /// move binding gives `←↑↓→`, `WASD` and `HJKL`.
    pub fn key_name_groups(&self) -> Vec<String> {
        let mut sets: Vec<Vec<String>> = Vec::new();
        for (nth, (key, action)) in self.keys.iter().enumerate() {
            let set = self.keys[..nth].iter().filter(|earlier| earlier.1 == *action).count();
            sets.resize_with(sets.len().max(set + 1), Vec::new);
            sets[set].push(key.to_string());
        }
        let is_short = |name: &String| name.chars().count() == 1 && name != "+";
        let joined =
            sets.iter().map(|names| names.join(if names.iter().all(is_short) { "" } else { "/" }));
        joined
            .map(|set| set.replace("AWSD", "WASD").replace("HKJL", "HJKL").replace("QZSD", "ZQSD"))
            .collect()
    }

    /// Returns the action if all the keys share one. Clicking the binding triggers that action.
    pub fn sole_action(&self) -> Option<Action> {
        let first = self.keys.first()?.1;
        self.keys.iter().all(|key| key.1 == first).then_some(first)
    }
}

/// Bindings that follow the player's choice of keys.
impl KeyMap {
    pub fn binding(&self, label: &'static str, control: Control) -> Binding {
        Binding::new(label, control.action(), &self.keys_for(control))
    }

    /// Binds `action` to the first of `letters` that is not a move, review or quit key. This suits
    /// screens such as the high scores, where the game's other keys (such as undo) do nothing.
    pub fn bind_letter_free_in_lists(
        &self,
        label: &'static str,
        action: Action,
        letters: &str,
    ) -> Binding {
        let is_taken = |&key: &Key| {
            matches!(self.control_of(key), Some(Control::Move(_) | Control::Review | Control::Quit))
        };
        let free = letters.chars().map(Key::Char).find(|key| !is_taken(key));
        Binding::new(label, action, free.as_slice())
    }

    /// Binds the first of `letters` that is not assigned to any control. This suits screens where
    /// the game's keys are active.
    pub fn bind_first_free_letter(
        &self,
        label: &'static str,
        action: Action,
        letters: &str,
    ) -> Binding {
        let free = letters.chars().map(Key::Char).find(|&key| self.control_of(key).is_none());
        Binding::new(label, action, free.as_slice())
    }

    pub fn share_binding(&self) -> Binding {
        self.bind_first_free_letter("key-share", Action::Share, "ce")
    }

    pub fn binding_to_show_variation(&self) -> Binding {
        self.bind_first_free_letter("key-show-line", Action::ShowVariation, "mie")
    }

    pub fn move_binding(&self, label: &'static str) -> Binding {
        self.bind_directions(label, &Direction::ALL, Action::Move)
    }

    pub fn four_way_select_binding(&self, label: &'static str) -> Binding {
        self.bind_directions(label, &Direction::ALL, Action::Select)
    }

    pub fn vertical_select_binding(&self, label: &'static str) -> Binding {
        self.bind_directions(label, &[Up, Down], Action::Select)
    }

    pub fn horizontal_select_binding(&self, label: &'static str) -> Binding {
        self.bind_directions(label, &[Left, Right], Action::Select)
    }

    /// Returns the bindings that work on every screen. Ctrl-C always quits, and is the quit key
    /// shown if the player has assigned Q to something else.
    pub fn always_active_bindings(&self, can_suspend: bool) -> [Binding; 4] {
        let suspend = self.ctrl_z_if_unbound().filter(|_| can_suspend);
        let quit = [self.keys_for(Control::Quit), vec![Key::Ctrl('c')]].concat();
        [
            Binding::new("key-quit", Action::Quit, &quit),
            Binding::new("key-help", Action::Help, &[Key::HELP]),
            Binding::new("key-suspend", Action::Suspend, suspend.as_slice()).help_only(),
            Binding::new("key-redraw", Action::Redraw, &[Key::Ctrl('l')]).help_only(),
        ]
    }

    /// Returns the undo binding. Ctrl-Z also undoes if it is not needed to suspend the program.
    pub fn undo_binding(&self, can_suspend: bool) -> Binding {
        let spare = self.ctrl_z_if_unbound().filter(|_| !can_suspend);
        self.binding("key-undo", Control::Undo).with_extra_keys(spare.as_slice())
    }

    fn ctrl_z_if_unbound(&self) -> Option<Key> {
        Some(Key::Ctrl('z')).filter(|&key| self.control_of(key).is_none())
    }

    fn bind_directions(
        &self,
        label: &'static str,
        directions: &[Direction],
        action_for: fn(Direction) -> Action,
    ) -> Binding {
        let keys = |&direction| {
            self.keys_for(Control::Move(direction))
                .into_iter()
                .map(move |key| (key, action_for(direction)))
        };
        Binding::from_key_actions(label, directions.iter().flat_map(keys))
    }
}
