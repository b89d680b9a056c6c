//! A line in which a player's name is typed.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use crate::app::{Context, Input, Outcome};
use crate::controls::Key;
use crate::rounds::Name;
use crate::text::printable;

#[derive(Debug, Default)]
pub struct NameField {
    text: String,
    /// Until a key has changed the text, typing replaces it.
    is_edited: bool,
}

impl NameField {
    pub fn holding(name: &Name) -> Self {
        Self { text: name.to_string(), is_edited: false }
    }

    /// `None` while it is blank.
    pub fn name(&self) -> Option<Name> {
        Some(Name::from(self.text.as_str())).filter(|name| !name.as_str().is_empty())
    }

    /// `None` for input that is not typing.
    pub fn edit(&mut self, input: &Input) -> Option<Outcome> {
        match input {
            Input::Key(Key::Char(c)) => self.type_text(&c.to_string()),
            Input::Paste(text) => self.type_text(text),
            Input::Key(Key::Backspace | Key::Ctrl('h')) => _ = self.text.pop(),
            Input::Key(Key::Ctrl('u')) => self.text.clear(),
            _ => return None,
        }
        self.is_edited = true;
        Some(Outcome::Stay)
    }

    /// Adds as much of the text as a name has room for.
    fn type_text(&mut self, text: &str) {
        if !self.is_edited {
            self.text.clear();
        }
        for c in printable(text).chars() {
            self.text.push(c);
            if !Name::fits(&self.text) {
                self.text.pop();
                break;
            }
        }
    }

    pub fn render(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let line = Line::styled(format!(" {}", self.text), cx.palette.resting());
        frame.set_cursor_position(Position::new(area.x + line.width() as u16, area.y));
        frame.render_widget(line, area);
    }
}
