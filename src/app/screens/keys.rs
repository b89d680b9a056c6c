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
use crate::widgets::{FooterRows, MenuList, Overlay, wrapped_lines};

#[derive(Debug, Default)]
pub struct Keys {
    /// The index of the selected row. There is a row for each control, followed by the reset row.
    selected: usize,
    /// Whether the next key press will be bound to the selected control.
    is_awaiting_key: bool,
    remark: Option<Remark>,
}

/// A message about the last rebinding: the key is reserved, or was taken from another control.
#[derive(Clone, Copy, Debug)]
enum Remark {
    Refused,
    Taken(Key, Control),
}

impl Remark {
    fn words(self, cx: &Context) -> String {
        match self {
            Self::Refused => cx.texts.get("settings-reserved"),
            Self::Taken(key, former) => {
                let is_left_without = cx.settings.keys.keys(former).is_empty();
                let id = if is_left_without { "settings-taken-last" } else { "settings-taken" };
                tr!(cx.texts, id, key = key, action = label(former, cx))
            }
        }
    }
}

fn label(control: Control, cx: &Context) -> String {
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

impl Screen for Keys {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        if self.is_awaiting_key {
            return vec![Binding::cancel()];
        }
        vec![
            Binding::enter("key-change"),
            cx.settings.keys.vertical("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Outcome {
        let controls = Control::all().count();
        let is_chosen = matches!(action, Action::Confirm | Action::Pick(_));
        self.selected = match action {
            Action::Select(direction) => {
                cycle_choice(&Vec::from_iter(0..=controls), &self.selected, direction)
            }
            _ => action.index_after_scroll(self.selected, controls + 1, 1),
        };
        self.is_awaiting_key = is_chosen && self.selected < controls;
        self.remark = None;
        if is_chosen && self.selected == controls {
            return Outcome::open(Confirmation::ResetKeys(KeyMap::default()));
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let row = |(nth, control)| {
            let keys = if self.is_awaiting_key && nth == self.selected {
                texts.get("settings-press")
            } else {
                Vec::from_iter(cx.settings.keys.keys(control).iter().map(Key::to_string)).join("  ")
            };
            (
                label(control, cx),
                vec![if keys.is_empty() { texts.get("settings-no-key") } else { keys }],
            )
        };
        let mut rows: Vec<_> = Control::all().enumerate().map(row).collect();
        rows.push((texts.get("settings-reset"), Vec::new()));
        let page = cx.page(frame, "settings-keys", 40, rows.len() as u16 + 3);
        let [list, note] =
            page.body.layout(&Layout::vertical([Fill(1), Length(2)]).spacing(page.spacing));
        frame.render_stateful_widget(
            MenuList { rows, selected: Some(self.selected), palette },
            list,
            overlay,
        );
        let remark = self.remark.map(|remark| remark.words(cx)).unwrap_or_default();
        frame.render_widget(
            Text::from(wrapped_lines(&remark, note.width, palette.bold_style())).centered(),
            note,
        );
        page.footer
    }

    fn intercept(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        let (&Input::Key(key), true) = (input, self.is_awaiting_key) else { return None };
        if [Key::Esc, Key::Ctrl('c')].contains(&key) {
            return None;
        }
        let (key, control) = (key.normalize_case_and_width(), Control::all().nth(self.selected)?);
        let mut keys = cx.settings.keys.clone();
        let former = keys.control_of(key).filter(|&former| former != control);
        if keys.assign(control, &[key]) {
            self.is_awaiting_key = false;
            self.remark = former.map(|former| Remark::Taken(key, former));
            cx.save_setting(Setting::Keys(keys));
        } else {
            self.remark = Some(Remark::Refused);
        }
        Some(Outcome::Stay)
    }
}
