//! Choosing a key for each action.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Line;

use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Control, Key};
use crate::settings::Setting;
use crate::widgets::{FooterRows, MenuRow, Page};

#[derive(Debug, Default)]
pub struct Keys {
    selected: usize,
    /// Whether the next key is the one to bind.
    is_listening: bool,
    was_refused: bool,
}

fn label(control: Control, cx: &Context) -> String {
    cx.texts.get(match control {
        Control::Move(way) => return cx.texts.way(way),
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
        if self.is_listening {
            return vec![Binding::cancel()];
        }
        vec![
            Binding::enter("key-change"),
            cx.settings.keys.vertical("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Outcome {
        self.selected = action.scrolled(self.selected, Control::all().count(), 1);
        (self.is_listening, self.was_refused) =
            (matches!(action, Action::Confirm | Action::Pick(_)), false);
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let page = Page::new(frame.area(), 40, Control::all().count() as u16 + 2).titled(
            frame,
            texts.get("settings-keys"),
            palette,
        );
        let [list, note] =
            page.body.layout(&Layout::vertical([Fill(1), Length(1)]).spacing(page.spacing));
        let first = (self.selected + 1).saturating_sub(list.height.into());
        for ((nth, control), place) in Control::all().enumerate().skip(first).zip(list.rows()) {
            let (is_selected, keys) = (nth == self.selected, cx.settings.keys.keys(control));
            let names: Vec<_> = keys.iter().map(Key::to_string).collect();
            let value = if is_selected && self.is_listening {
                texts.get("settings-press")
            } else {
                names.join("  ")
            };
            frame.render_widget(
                MenuRow { label: label(control, cx), notes: vec![value], is_selected, palette },
                place,
            );
            clicks.add(place, &[Action::Pick(nth)]);
        }
        if self.was_refused {
            frame.render_widget(Line::from(texts.get("settings-reserved")).centered(), note);
        }
        page.footer
    }

    fn intercept(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        let (&Input::Key(key), true) = (input, self.is_listening) else { return None };
        if [Key::Esc, Key::Ctrl('c')].contains(&key) {
            return None;
        }
        let mut keys = cx.settings.keys.clone();
        self.was_refused = !keys.assign(Control::all().nth(self.selected)?, &[key.folded()]);
        self.is_listening = self.was_refused;
        if !self.was_refused {
            cx.save_setting(Setting::Keys(keys));
        }
        Some(Outcome::Stay)
    }

    fn is_typing(&self) -> bool {
        self.is_listening
    }
}
