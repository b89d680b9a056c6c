//! The screen for rebinding keys.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Text;

use super::titled_page;
use super::{Confirmation, Question};
use crate::app::{Context, Input, Outcome, Preferences, Screen};
use crate::controls::{Action, Binding, Control, Key, KeyMap, cycle_choice};
use crate::settings::Setting;
use crate::text::tr;
use crate::widgets::{FooterAreas, MenuList, Overlay, wrapped_lines};

#[derive(Debug, Default)]
pub struct KeyBindingsScreen {
    /// The index of the selected row. There is a row for each control, followed by the reset row.
    selected: usize,
    /// Whether the next key press will be bound to the selected control.
    is_awaiting_key: bool,
    message: Option<RebindMessage>,
}

/// A message about the key just pressed: it cannot be rebound, or was taken from another control.
#[derive(Clone, Copy, Debug)]
enum RebindMessage {
    KeyReserved,
    KeyTakenFrom(Key, Control),
}

impl RebindMessage {
    fn text(self, prefs: &Preferences) -> String {
        match self {
            Self::KeyReserved => prefs.texts().get("settings-reserved"),
            Self::KeyTakenFrom(key, former) => {
                let has_no_keys_left = prefs.keys().keys_for(former).is_empty();
                let id = if has_no_keys_left { "settings-taken-last" } else { "settings-taken" };
                tr!(prefs.texts(), id, key = key, action = control_label(former, prefs))
            }
        }
    }
}

fn control_label(control: Control, prefs: &Preferences) -> String {
    prefs.texts().get(match control {
        Control::Move(direction) => return prefs.texts().direction_name(direction),
        Control::Undo => "key-undo",
        Control::Redo => "key-redo",
        Control::NewRound => "key-new-round",
        Control::Hint => "key-hint",
        Control::Autoplay => "key-autoplay",
        Control::Review => "key-review",
        Control::Quit => "key-quit",
    })
}

impl Screen for KeyBindingsScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        if self.is_awaiting_key {
            return vec![Binding::escape_to_cancel()];
        }
        vec![
            Binding::enter_to_confirm("key-change"),
            cx.prefs.keys().vertical_select_binding("key-select"),
            Binding::escape_to_go_back("key-back"),
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Outcome {
        let control_count = Control::all().count();
        let is_chosen = matches!(action, Action::Confirm | Action::ClickItem(_));
        self.selected = match action {
            Action::Select(direction) => {
                cycle_choice(&Vec::from_iter(0..=control_count), &self.selected, direction)
            }
            _ => action.index_after_scroll(self.selected, control_count + 1, 1),
        };
        self.is_awaiting_key = is_chosen && self.selected < control_count;
        self.message = None;
        if is_chosen && self.selected == control_count {
            return Outcome::open(Confirmation(ResetKeys));
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let (texts, palette) = cx.prefs.look();
        let row = |(nth, control)| {
            let keys = if self.is_awaiting_key && nth == self.selected {
                texts.get("settings-press")
            } else {
                Vec::from_iter(cx.prefs.keys().keys_for(control).iter().map(Key::to_string))
                    .join("  ")
            };
            (
                control_label(control, &cx.prefs),
                vec![if keys.is_empty() { texts.get("settings-no-key") } else { keys }],
            )
        };
        let mut rows: Vec<_> = Control::all().enumerate().map(row).collect();
        rows.push((texts.get("settings-reset"), Vec::new()));
        let page = titled_page(frame, "settings-keys", 40, rows.len() as u16 + 3, &cx.prefs);
        let [list, note] =
            page.body.layout(&Layout::vertical([Fill(1), Length(2)]).spacing(page.spacing));
        frame.render_stateful_widget(
            MenuList { rows, selected: Some(self.selected), palette },
            list,
            overlay,
        );
        let remark = self.message.map(|remark| remark.text(&cx.prefs)).unwrap_or_default();
        frame.render_widget(
            Text::from(wrapped_lines(&remark, note.width, palette.bold_accent_style())).centered(),
            note,
        );
        page.footer
    }

    fn intercept_input(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        let (&Input::Key(key), true) = (input, self.is_awaiting_key) else { return None };
        if [Key::Esc, Key::Ctrl('c')].contains(&key) {
            return None;
        }
        let (key, control) = (key.normalize_case_and_width(), Control::all().nth(self.selected)?);
        let mut keys = cx.prefs.keys().clone();
        let former = keys.control_of(key).filter(|&former| former != control);
        if keys.assign(control, &[key]) {
            self.is_awaiting_key = false;
            self.message = former.map(|former| RebindMessage::KeyTakenFrom(key, former));
            cx.prefs.save(Setting::Keys(keys), &mut cx.outbox);
        } else {
            self.message = Some(RebindMessage::KeyReserved);
        }
        Some(Outcome::Stay)
    }
}

/// The question before the player's own keys are replaced with the standard ones.
#[derive(Debug)]
pub struct ResetKeys;

impl Question for ResetKeys {
    const YES_LABEL: &str = "reset-yes";

    fn text(&self, cx: &Context) -> String {
        cx.prefs.texts().get("reset-ask")
    }

    fn details(&self, cx: &Context) -> Vec<String> {
        vec![cx.prefs.texts().get("reset-own-keys")]
    }

    fn on_yes(&self, cx: &mut Context) {
        cx.prefs.save(Setting::Keys(KeyMap::default()), &mut cx.outbox);
    }
}
