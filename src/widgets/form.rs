//! The parts of a menu or a form: a row to open, a row that changes a value, and a button.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::controls::{Action, Clicks};
use crate::game::Direction::{Left, Right};
use crate::text::dotted;
use crate::theme::Palette;

/// A label, and at its right as many of its notes as fit.
pub struct MenuRow<'a> {
    pub label: String,
    pub notes: Vec<String>,
    pub is_selected: bool,
    pub palette: &'a Palette,
}

impl Widget for MenuRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let note_style = if self.is_selected { Style::new() } else { self.palette.quiet() };
        if self.is_selected {
            buf.set_style(area, self.palette.selected());
        }
        let area = area.inner(Margin::new(1, 0));
        let room = area.width.saturating_sub(self.label.width() as u16 + 1);
        let note = Some(dotted(self.notes, room)).filter(|note| note.width() <= room.into());
        self.label.render(area, buf);
        Line::from(Span::styled(note.unwrap_or_default(), note_style))
            .right_aligned()
            .render(area, buf);
    }
}

/// A label, and a value that left and right change.
pub struct Choice<'a> {
    /// Its place in the form, for a click to name.
    pub row: usize,
    pub label: String,
    pub value: String,
    pub is_selected: bool,
    pub has_arrows: bool,
    pub palette: &'a Palette,
}

impl Choice<'_> {
    /// The label, the left arrow, the value and the right arrow.
    fn parts(area: Rect) -> [Rect; 4] {
        area.layout(&Layout::horizontal([Length(14), Length(2), Fill(1), Length(2)]))
    }

    /// Where the cursor belongs while the value is being typed.
    pub fn end_of_value(&self, area: Rect) -> Position {
        let (place, width) = (Self::parts(area)[2], self.value.width() as u16);
        Position::new(place.x + place.width.saturating_sub(width) / 2 + width, place.y)
    }
}

impl StatefulWidget for Choice<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let [label, less, value, more] = Self::parts(area);
        if self.is_selected {
            buf.set_style(area, self.palette.selected());
        }
        Line::from(format!(" {}", self.label)).render(label.union(less), buf);
        Line::from(self.value).centered().render(value, buf);
        clicks.add(area, &[Action::Pick(self.row)]);
        for (place, arrow, way) in [(less, " ‹", Left), (more, "› ", Right)] {
            if self.is_selected && self.has_arrows {
                arrow.render(place, buf);
            }
            clicks.add(place, &[Action::Pick(self.row), Action::Select(way)]);
        }
    }
}

pub struct Button<'a> {
    pub key: &'a str,
    pub label: String,
    pub action: Action,
    pub is_selected: bool,
    pub palette: &'a Palette,
}

impl StatefulWidget for Button<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let resting = Style::new().bg(self.palette.empty);
        buf.set_style(area, if self.is_selected { self.palette.selected() } else { resting });
        if self.palette.is_colorless() && !self.is_selected {
            Line::from("[").render(area, buf);
            Line::from("]").right_aligned().render(area, buf);
        }
        Line::from(vec![self.key.bold(), "  ".into(), self.label.into()])
            .centered()
            .render(area, buf);
        clicks.add(area, &[self.action]);
    }
}
