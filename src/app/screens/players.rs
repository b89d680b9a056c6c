//! Who is playing: a name is typed, or chosen from those in the history.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position};
use ratatui::text::Line;

use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Key, cycled};
use crate::game::Direction::{Down, Up};
use crate::rounds::Name;
use crate::settings::Setting;
use crate::text::printable;
use crate::widgets::{FooterRows, MenuList, Overlay, centered_line};

#[derive(Debug)]
pub struct Players {
    draft: String,
    /// Until a key has changed the draft, typing replaces it.
    is_edited: bool,
}

impl Players {
    pub fn at(name: &Name) -> Self {
        Self { draft: name.to_string(), is_edited: false }
    }

    /// Ready to switch, so that two players need only Enter.
    pub fn at_the_next(cx: &Context) -> Self {
        Self::at(cycled(&cx.players(), &cx.player_name(), Down))
    }

    /// Adds as much of the text as a name has room for.
    fn type_text(&mut self, text: &str) {
        if !self.is_edited {
            self.draft.clear();
        }
        for c in printable(text).chars() {
            self.draft.push(c);
            if !Name::fits(&self.draft) {
                self.draft.pop();
                break;
            }
        }
    }

    /// A known name that is typed in another case is still that player's.
    fn name(&self, cx: &Context) -> Name {
        let typed = Name::from(self.draft.as_str());
        let known = cx.scores.names();
        let is_alike = |name: &&Name| name.as_str().to_lowercase() == typed.as_str().to_lowercase();
        known.get(&typed).or(known.iter().find(is_alike)).unwrap_or(&typed).clone()
    }
}

impl Screen for Players {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let arrows = [Up, Down].map(|way| (Key::Arrow(way), Action::Select(way)));
        vec![
            Binding::enter(if cx.is_shared() { "key-switch" } else { "key-save" }),
            Binding::of_several("key-select", arrows.into_iter().filter(|_| cx.is_shared())),
            Binding::cancel(),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let chosen = match action {
            Action::Confirm => self.name(cx),
            Action::Pick(nth) if let Some(&name) = cx.players().get(nth) => name.clone(),
            Action::Select(way) if cx.is_shared() => {
                *self = Self::at(cycled(&cx.players(), &&self.name(cx), way));
                return Outcome::Stay;
            }
            Action::Cancel => return Outcome::Back,
            _ => return Outcome::Stay,
        };
        cx.save_setting(Setting::Name(chosen));
        Outcome::Back
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let palette = &cx.palette;
        let players = if cx.is_shared() { cx.players() } else { Vec::new() };
        let page = cx.page(frame, "players-title", 32, players.len().min(12) as u16 + 3);
        let [field, note, _, list] =
            page.body.layout(&Layout::vertical([Length(1), Length(1), Length(1), Fill(1)]));

        let draft = Line::styled(format!(" {}", self.draft), palette.resting());
        frame.set_cursor_position(Position::new(field.x + draft.width() as u16, field.y));
        frame.render_widget(draft, field);
        centered_line(frame, note, cx.texts.get("players-note"), palette.quiet());

        let selected = players.iter().position(|&name| *name == self.name(cx));
        let rows = players.iter().map(|name| (name.to_string(), Vec::new())).collect();
        frame.render_stateful_widget(MenuList { rows, selected, palette }, list, overlay);
        page.footer
    }

    fn intercept(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        match input {
            Input::Key(Key::Char(c)) => self.type_text(&c.to_string()),
            Input::Paste(text) => self.type_text(text),
            Input::Key(Key::Backspace | Key::Ctrl('h')) => _ = self.draft.pop(),
            Input::Key(Key::Ctrl('u')) => self.draft.clear(),
            _ => return None,
        }
        self.is_edited = true;
        Some(Outcome::Stay)
    }
}
