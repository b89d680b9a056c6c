//! A single-line text field for a player's name.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use crate::app::{Input, Outcome, Preferences};
use crate::controls::Key;
use crate::rounds::PlayerName;
use crate::text::strip_unprintable;

#[derive(Debug, Default)]
pub struct NameField {
    text: String,
    /// Whether the player has changed the text. Until then, typing replaces the whole text.
    is_edited: bool,
}

impl NameField {
    pub fn with_name(name: &PlayerName) -> Self {
        Self { text: name.to_string(), is_edited: false }
    }

    /// Returns the typed name, or `None` if the field is blank.
    pub fn name(&self) -> Option<PlayerName> {
        Some(PlayerName::from(self.text.as_str())).filter(|name| !name.as_str().is_empty())
    }

    /// Applies typing, deleting or pasting to the text. Returns `None` for any other input.
    pub fn handle_input(&mut self, input: &Input) -> Option<Outcome> {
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

    /// Appends as much of `text` as fits within the length limit for a name.
    fn type_text(&mut self, text: &str) {
        if !self.is_edited {
            self.text.clear();
        }
        for c in strip_unprintable(text).chars() {
            self.text.push(c);
            if !PlayerName::is_within_limits(&self.text) {
                self.text.pop();
                break;
            }
        }
    }

    pub fn render(&self, frame: &mut Frame, area: Rect, prefs: &Preferences) {
        let line =
            Line::styled(format!(" {}", self.text), prefs.palette().unselected_button_style());
        frame.set_cursor_position(Position::new(area.x + line.width() as u16, area.y));
        frame.render_widget(line, area);
    }
}
