//! The settings screen. Every change applies at once, and is saved.

use super::keymap::cycled;
use super::{Action, App, Effect, Input, Screen};
use crate::game::Direction;
use crate::player::text::printable;
use crate::player::{Animation, ColorDepth, Deed, Key, Language, Name, Setting};
use crate::store::Request;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SettingsRow {
    #[default]
    Theme,
    Colors,
    Animation,
    Language,
    Name,
    Bell,
    Mouse,
}

impl SettingsRow {
    pub const ALL: [Self; 7] = [
        Self::Theme,
        Self::Colors,
        Self::Animation,
        Self::Language,
        Self::Name,
        Self::Bell,
        Self::Mouse,
    ];
}

#[derive(Debug, Default)]
pub struct SettingsForm {
    pub row: SettingsRow,
    /// The name as it is being typed.
    pub name_draft: Option<String>,
}

impl App {
    pub(super) fn on_settings(&mut self, action: Action) {
        let Screen::Settings(form) = &mut self.screen else { return };
        match (action, form.name_draft.take()) {
            (Action::Confirm, Some(draft)) => self.change_setting(Setting::Name(draft.into())),
            (_, Some(_)) => {}
            (Action::Select(way @ (Direction::Up | Direction::Down)), None) => {
                form.row = cycled(&SettingsRow::ALL, &form.row, way);
            }
            (Action::Select(way), None) => self.change_row(way),
            (Action::Confirm, None) => self.change_row(Direction::Right),
            (Action::Pick(nth), None) => {
                form.row = SettingsRow::ALL.get(nth).copied().unwrap_or(form.row)
            }
            _ => {}
        }
    }

    fn change_row(&mut self, way: Direction) {
        use Animation::{Fast, Normal, Off, Slow};
        use ColorDepth::{Ansi, Indexed, True};

        let Screen::Settings(form) = &mut self.screen else { return };
        let settings = &self.look.settings;
        let setting = match form.row {
            SettingsRow::Theme => {
                let names: Vec<_> =
                    self.look.themes.iter().map(|theme| theme.name.clone()).collect();
                Setting::Theme(cycled(&names, &settings.theme, way))
            }
            SettingsRow::Colors => Setting::Colors(cycled(
                &[None, Some(True), Some(Indexed), Some(Ansi)],
                &settings.colors,
                way,
            )),
            SettingsRow::Animation => {
                Setting::Animation(cycled(&[Off, Slow, Normal, Fast], &settings.animation, way))
            }
            SettingsRow::Language => Setting::Language(cycled(
                &[None, Some(Language::En), Some(Language::Zh)],
                &settings.language,
                way,
            )),
            SettingsRow::Name => return form.name_draft = Some(self.look.name().to_string()),
            SettingsRow::Bell => Setting::Bell(!settings.bell),
            SettingsRow::Mouse => Setting::Mouse(!settings.mouse),
        };
        self.change_setting(setting);
    }

    fn change_setting(&mut self, setting: Setting) {
        self.look.set(setting.clone());
        match setting {
            Setting::Mouse(on) => self.effects.push(Effect::Mouse(on)),
            Setting::Name(_) => _ = self.perform(Deed::Rename(self.look.name())),
            _ => {}
        }
        self.effects.push(Effect::Store(Request::Save(setting)));
    }

    /// Takes the input as typing, if a name is being typed and it is text.
    pub(super) fn edit_name(&mut self, input: &Input) -> bool {
        let Screen::Settings(SettingsForm { name_draft: Some(draft), .. }) = &mut self.screen
        else {
            return false;
        };
        let typed = match input {
            Input::Key(Key::Char(c)) => c.to_string(),
            Input::Paste(text) => text.clone(),
            Input::Key(Key::Backspace | Key::Ctrl('h')) => {
                draft.pop();
                return true;
            }
            Input::Key(Key::Ctrl('u')) => {
                draft.clear();
                return true;
            }
            _ => return false,
        };
        for c in printable(&typed).chars() {
            draft.push(c);
            if !Name::fits(draft) {
                draft.pop();
                break;
            }
        }
        true
    }
}
