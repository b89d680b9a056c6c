//! A month of daily challenges. A day that was played has the colour of its largest tile.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::game::Tile;
use crate::text::{Texts, tr};
use crate::theme::Palette;

pub struct Calendar<'a> {
    pub selected: Date,
    pub today: Date,
    pub largest_tile_on: &'a dyn Fn(Date) -> Option<Tile>,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

impl Calendar<'_> {
    pub const WIDTH: u16 = 7 * 4;

    /// Returns the selected month: its heading, the names of the weekdays, and a line for each week.
    pub fn month_lines(&self) -> Vec<Line<'static>> {
        let names = self.texts.get("daily-weekdays");
        let names = names.split(' ').map(|name| {
            let padding = " ".repeat(3_usize.saturating_sub(name.width()));
            Span::styled(format!("{padding}{name} "), self.palette.muted_style())
        });
        let last = self.selected.last_of_month();
        let mondays = start_of_week(self.selected.first_of_month()).series(1.week());
        let weeks = mondays.take_while(|&monday| monday <= last).map(|monday| {
            let is_shown = |day: Date| day.month() == self.selected.month();
            self.week_line_from(monday, is_shown)
        });
        let months = self.texts.get("daily-months");
        let month = months.split(' ').nth(self.selected.month() as usize - 1).unwrap_or_default();
        let heading = tr!(self.texts, "daily-month", month = month, year = self.selected.year());
        [Line::from(format!(" {heading}")), names.collect()].into_iter().chain(weeks).collect()
    }

    /// Returns only the week of the selected day, for a short window.
    pub fn selected_week_line(&self) -> Line<'static> {
        self.week_line_from(start_of_week(self.selected), |_| true)
    }

    fn week_line_from(&self, monday: Date, is_shown: impl Fn(Date) -> bool) -> Line<'static> {
        let days = monday.series(1.day()).take(7);
        days.map(|day| if is_shown(day) { self.day_span(day) } else { "    ".into() }).collect()
    }

    fn day_span(&self, day: Date) -> Span<'static> {
        let palette = self.palette;
        let style = match (self.largest_tile_on)(day) {
            Some(_) if palette.is_colorless() => Style::new().reversed(),
            Some(tile) => palette.tile_badge(tile).style.not_bold(),
            None if day > self.today => palette.muted_style(),
            None => Style::new(),
        };
        if day != self.selected {
            return Span::styled(format!(" {:>2} ", day.day()), style);
        }
        Span::styled(format!("[{:>2}]", day.day()), style.bold())
    }
}

/// Returns the Monday on or before `day`.
fn start_of_week(day: Date) -> Date {
    day.saturating_sub(i64::from(day.weekday().to_monday_zero_offset()).days())
}
