//! The screen for rebinding keys.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Text;

use super::Confirmation;
use crate::app::{Context, Input, Outcome, Screen};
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
    fn text(self, cx: &Context) -> String {
        match self {
            Self::KeyReserved => cx.texts.get("settings-reserved"),
            Self::KeyTakenFrom(key, former) => {
                let has_no_keys_left = cx.settings.keys.keys_for(former).is_empty();
                let id = if has_no_keys_left { "settings-taken-last" } else { "settings-taken" };
                tr!(cx.texts, id, key = key, action = control_label(former, cx))
            }
        }
    }
}

fn control_label(control: Control, cx: &Context) -> String {
    cx.texts.get(match control {
        Control::Move(direction) => return cx.texts.direction_name(direction),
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
            cx.settings.keys.vertical_select_binding("key-select"),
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
            return Outcome::open(Confirmation::ResetKeys(KeyMap::default()));
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let Context { texts, palette, .. } = cx;
        let row = |(nth, control)| {
            let keys = if self.is_awaiting_key && nth == self.selected {
                texts.get("settings-press")
            } else {
                Vec::from_iter(cx.settings.keys.keys_for(control).iter().map(Key::to_string))
                    .join("  ")
            };
            (
                control_label(control, cx),
                vec![if keys.is_empty() { texts.get("settings-no-key") } else { keys }],
            )
        };
        let mut rows: Vec<_> = Control::all().enumerate().map(row).collect();
        rows.push((texts.get("settings-reset"), Vec::new()));
        let page = cx.render_titled_page(frame, "settings-keys", 40, rows.len() as u16 + 3);
        let [list, note] =
            page.body.layout(&Layout::vertical([Fill(1), Length(2)]).spacing(page.spacing));
        frame.render_stateful_widget(
            MenuList { rows, selected: Some(self.selected), palette },
            list,
            overlay,
        );
        let remark = self.message.map(|remark| remark.text(cx)).unwrap_or_default();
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
        let mut keys = cx.settings.keys.clone();
        let former = keys.control_of(key).filter(|&former| former != control);
        if keys.assign(control, &[key]) {
            self.is_awaiting_key = false;
            self.message = former.map(|former| RebindMessage::KeyTakenFrom(key, former));
            cx.save_setting(Setting::Keys(keys));
        } else {
            self.message = Some(RebindMessage::KeyReserved);
        }
        Some(Outcome::Stay)
    }
}
