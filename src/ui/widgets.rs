//! Small pieces that several screens share.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, SparklineBar};

use super::canvas::Canvas;
use super::layout::Cut;
use crate::app::{Action, Speed};
use crate::game::{Direction, Size};
use crate::player::daily;

/// Joins the parts with dots, dropping them from the end until they fit in `columns`.
pub fn dotted(mut parts: Vec<String>, columns: u16) -> String {
    parts.retain(|part| !part.is_empty());
    while parts.len() > 1 && Span::raw(parts.join(" · ")).width() > columns.into() {
        parts.pop();
    }
    parts.join(" · ")
}

impl Canvas<'_> {
    pub fn size_tabs(&mut self, row: Rect, current: Size) {
        let mut rest = row.middle(6 * Size::ALL.len() as u16 - 1, 1);
        for size in Size::ALL {
            let style = if size == current { self.selected() } else { self.muted() };
            let covered = self.left(rest.cut_left(6), Span::styled(format!(" {size} "), style));
            self.on_click(covered, &[Action::PickSize(size)]);
        }
    }

    /// The nth row of a form: a label, and a value that left and right change.
    pub fn choice(
        &mut self,
        mut row: Rect,
        nth: usize,
        label: &'static str,
        value: &str,
        selected: bool,
    ) {
        self.buffer.set_style(row, if selected { self.selected() } else { Style::new() });
        self.on_click(row, &[Action::Pick(nth)]);
        self.left(row.cut_left(14), format!(" {}", self.text(label)));
        self.center(row, value);
        if self.app.screen.is_typing() {
            return;
        }
        let arrows = [(row.cut_left(2), "‹", Direction::Left), (row, "›", Direction::Right)];
        for (place, arrow, way) in arrows {
            self.right(place, if selected { format!("{arrow} ") } else { String::new() });
            self.on_click(place, &[Action::Pick(nth), Action::Select(way)]);
        }
    }

    pub fn button(
        &mut self,
        place: Rect,
        key: &str,
        label: &'static str,
        selected: bool,
        action: Action,
    ) {
        let resting = Style::new().bg(self.palette.empty);
        self.buffer.set_style(place, if selected { self.selected() } else { resting });
        if self.palette.is_colorless() && !selected {
            self.left(place, "[");
            self.right(place, "]");
        }
        self.center(place, Line::from(vec![key.bold(), "  ".into(), self.text(label).into()]));
        self.on_click(place, &[action]);
    }

    /// One bar for each column: its height from 0 to 1, and whether it stands out.
    pub fn chart(&mut self, area: Rect, bars: impl Iterator<Item = (f32, bool)>) {
        let bars = bars.map(|(height, stands_out)| {
            let color = if stands_out { self.palette.accent } else { self.palette.muted };
            SparklineBar::from((height * 1000.0) as u64).style(Style::new().fg(color))
        });
        self.render(Sparkline::default().data(bars).max(1000), area);
        // In many fonts a full block is not quite full, and a bar would be striped.
        for place in area.positions() {
            if let Some(cell) = self.buffer.cell_mut(place).filter(|cell| cell.symbol() == "█") {
                cell.bg = cell.fg;
            }
        }
    }

    /// What an empty list says instead.
    pub fn empty_list(&mut self, area: Rect, reason: &str) {
        let mut lines = area.middle(u16::MAX, 3);
        self.center(lines.cut_top(1), reason);
        self.center(lines, Span::styled(self.text("list.how_to_start"), self.muted()));
    }

    /// Stands in for a view that needs the whole ledger, until the store has sent it.
    pub fn loading(&mut self, area: Rect) {
        self.center(
            area.middle(u16::MAX, 1),
            Span::styled(self.text("list.loading"), self.muted()),
        );
    }

    pub fn speed(&self, speed: Speed) -> String {
        match speed.steps_a_second() {
            Some(steps) => self.fill("speed.steps", &[&steps]),
            None => self.text("speed.flat_out").to_owned(),
        }
    }

    /// The command that deals a friend the same daily challenge.
    pub fn share_line(&self, date: jiff::civil::Date) -> String {
        let command =
            format!("{} play --seed {}", env!("CARGO_PKG_NAME"), daily::setup(date).seed());
        self.fill("daily.share", &[&command])
    }
}
