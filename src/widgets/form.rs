//! Widgets for menus and forms: selectable rows, rows that change a value, and buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::Overlay;
use crate::controls::Action;
use crate::game::Direction::{Left, Right};
use crate::text::join_with_dots_to_fit;
use crate::theme::Palette;

/// A menu row: a label on the left, and as many notes as fit on the right.
struct MenuRow<'a> {
    label: String,
    notes: Vec<String>,
    is_selected: bool,
    palette: &'a Palette,
}

impl Widget for MenuRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let note_style = if self.is_selected { Style::new() } else { self.palette.muted_style() };
        if self.is_selected {
            buf.set_style(area, self.palette.selected_style());
        }
        let area = area.inner(Margin::new(1, 0));
        let room = area.width.saturating_sub(self.label.width() as u16 + 1);
        let note = Some(join_with_dots_to_fit(self.notes, room))
            .filter(|note| note.width() <= room.into());
        self.label.render(area, buf);
        Line::from(Span::styled(note.unwrap_or_default(), note_style))
            .right_aligned()
            .render(area, buf);
    }
}

/// A vertical list of menu rows. Clicking a row picks it.
pub struct MenuList<'a> {
    /// Each row's label and notes.
    pub rows: Vec<(String, Vec<String>)>,
    pub selected: Option<usize>,
    pub palette: &'a Palette,
}

impl StatefulWidget for MenuList<'_> {
    type State = Overlay;

    /// Draws the list, scrolled to keep the selected row in view.
    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let first = self.selected.map_or(0, |nth| (nth + 1).saturating_sub(area.height.into()));
        for ((nth, (label, notes)), place) in
            self.rows.into_iter().enumerate().skip(first).zip(area.rows())
        {
            MenuRow {
                label,
                notes,
                is_selected: self.selected == Some(nth),
                palette: self.palette,
            }
            .render(place, buf);
            overlay.add_click_target(place, &[Action::ClickItem(nth)]);
        }
    }
}

/// A form row with a label, and a value that the left and right keys change.
pub struct ChoiceRow<'a> {
    /// The row's index in the form, which a click reports in `Action::ClickItem`.
    pub row: usize,
    pub label: String,
    pub value: String,
    pub is_selected: bool,
    pub palette: &'a Palette,
}

impl StatefulWidget for ChoiceRow<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let [label, less, value, more] =
            area.layout(&Layout::horizontal([Length(14), Length(2), Fill(1), Length(2)]));
        if self.is_selected {
            buf.set_style(area, self.palette.selected_style());
        }
        Line::from(format!(" {}", self.label)).render(label.union(less), buf);
        Line::from(self.value).centered().render(value, buf);
        overlay.add_click_target(area, &[Action::ClickItem(self.row)]);
        for (place, arrow, direction) in [(less, " ‹", Left), (more, "› ", Right)] {
            if self.is_selected {
                arrow.render(place, buf);
            }
            overlay
                .add_click_target(place, &[Action::ClickItem(self.row), Action::Select(direction)]);
        }
    }
}

/// A value between a `-` button and a `+` button, which lower and raise it.
pub struct Stepper<'a> {
    pub line: Line<'a>,
    pub palette: &'a Palette,
}

impl StatefulWidget for Stepper<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let [less, value, more] = area.layout(&Layout::horizontal([3, 16, 3]).flex(Flex::Center));
        self.line.centered().render(value, buf);
        for (place, sign, action) in
            [(less, " - ", Action::HalveValue), (more, " + ", Action::DoubleValue)]
        {
            Span::styled(sign, self.palette.unselected_button_style()).render(place, buf);
            overlay.add_click_target(place, &[action]);
        }
    }
}

/// A button's key, its label, and the action that a click triggers.
pub struct Button(pub &'static str, pub String, pub Action);

/// Two buttons side by side, for the answers to a question.
pub struct ButtonPair<'a> {
    pub pair: [Button; 2],
    /// The index of the button that Enter presses, if any.
    pub selected: Option<usize>,
    pub palette: &'a Palette,
}

impl StatefulWidget for ButtonPair<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let places = area.layout::<2>(&Layout::horizontal([Fill(1); 2]).spacing(2));
        for (nth, (Button(key, label, action), place)) in
            self.pair.into_iter().zip(places).enumerate()
        {
            if self.selected == Some(nth) {
                buf.set_style(place, self.palette.selected_style());
            } else if self.palette.is_colorless() {
                Line::from("[").render(place, buf);
                Line::from("]").right_aligned().render(place, buf);
            } else {
                buf.set_style(place, self.palette.unselected_button_style());
            }
            Line::from(vec![key.bold(), "  ".into(), label.into()]).centered().render(place, buf);
            overlay.add_click_target(place, &[action]);
            overlay.button_keys.push(key.into());
        }
    }
}
