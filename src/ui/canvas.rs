//! What every screen draws with: the buffer, the app, and shorthands for words and styles.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{Action, App};
use crate::game::Direction;
use crate::player::Palette;

/// The clickable places of a frame, the topmost last.
#[derive(Debug, Default)]
pub struct Targets(Vec<(Rect, Vec<Action>)>);

impl Targets {
    pub fn at(&self, position: Position) -> &[Action] {
        self.0.iter().rfind(|target| target.0.contains(position)).map_or(&[], |target| &target.1)
    }
}

pub struct Canvas<'a> {
    pub app: &'a App,
    pub palette: &'a Palette,
    pub buffer: &'a mut Buffer,
    pub targets: Targets,
}

impl<'a> Canvas<'a> {
    pub fn new(app: &'a App, buffer: &'a mut Buffer) -> Self {
        let palette = &app.look.palette;
        // Painting every cell is what lets a theme work on light and dark terminals alike.
        for cell in &mut buffer.content {
            (cell.fg, cell.bg) = (palette.text, palette.background);
        }
        Self { app, palette, buffer, targets: Targets::default() }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Draws one line, and returns the cells that it covers. A line too long loses its end.
    pub fn put<'l>(&mut self, row: Rect, alignment: Alignment, line: impl Into<Line<'l>>) -> Rect {
        let line = line.into();
        let width = line.width().min(row.width.into()) as u16;
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => (row.width - width) / 2,
            Alignment::Right => row.width - width,
        };
        let covered = Rect { x: row.x + indent, width, height: row.height.min(1), ..row };
        self.render(line, covered);
        covered
    }

    pub fn left<'l>(&mut self, row: Rect, line: impl Into<Line<'l>>) -> Rect {
        self.put(row, Alignment::Left, line)
    }

    pub fn center<'l>(&mut self, row: Rect, line: impl Into<Line<'l>>) -> Rect {
        self.put(row, Alignment::Center, line)
    }

    pub fn right<'l>(&mut self, row: Rect, line: impl Into<Line<'l>>) -> Rect {
        self.put(row, Alignment::Right, line)
    }

    pub fn on_click(&mut self, area: Rect, actions: &[Action]) {
        if self.app.look.settings.mouse {
            self.targets.0.push((area, actions.to_vec()));
        }
    }

    pub fn text(&self, key: &'static str) -> &'static str {
        self.app.look.texts.get(key)
    }

    pub fn fill(&self, key: &'static str, values: &[&dyn Display]) -> String {
        self.app.look.texts.fill(key, values)
    }

    pub fn way(&self, direction: Direction) -> &'static str {
        self.app.look.texts.way(direction)
    }

    pub fn muted(&self) -> Style {
        Style::new().fg(self.palette.muted)
    }

    pub fn accent(&self) -> Style {
        Style::new().fg(self.palette.accent).bold()
    }

    pub fn selected(&self) -> Style {
        self.palette.patch(self.palette.accent)
    }

    /// `Score 1204`: a quiet label and a bold number.
    pub fn figure(&self, label: &'static str, value: impl Display) -> Line<'static> {
        Line::from(vec![
            Span::styled(self.text(label), self.muted()),
            Span::styled(format!(" {value}"), Style::new().bold()),
        ])
    }
}
