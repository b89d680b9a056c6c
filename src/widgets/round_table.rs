//! A scrolling table of rounds. It leaves out the columns that say nothing, and in a narrow window
//! the ones that are least needed.

use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};
use unicode_width::UnicodeWidthStr;

use super::centered;
use crate::controls::{Action, Clicks};
use crate::rounds::Summary;
use crate::text::{Texts, clipped, clock_time, dotted, tr};
use crate::theme::Palette;

/// A name may shrink to this before a column is dropped.
const SHORT_NAME: u16 = 6;
/// Room on each side: on the left, for the mark on the round just played.
const MARGIN: u16 = 1;

/// In order of need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Score,
    Rank,
    Round,
    MaxTile,
    Name,
    Note,
    Size,
    Undos,
    Hints,
    Date,
    Steps,
    Won,
    Time,
}

impl Column {
    fn heading(self) -> &'static str {
        match self {
            Self::Score => "game-score",
            Self::Rank => "list-rank",
            Self::Round => "list-round",
            Self::MaxTile => "game-max-tile",
            Self::Name => "list-name",
            Self::Note => "list-kind",
            Self::Size => "list-size",
            Self::Undos => "list-undos",
            Self::Hints => "list-hints",
            Self::Date => "list-date",
            Self::Steps => "game-steps",
            Self::Won => "list-won",
            Self::Time => "list-time",
        }
    }

    fn alignment(self) -> Alignment {
        match self {
            Self::Name | Self::Note | Self::Date => Alignment::Left,
            _ => Alignment::Right,
        }
    }
}

pub struct RoundTable<'a> {
    pub columns: &'a [Column],
    pub rounds: &'a [&'a Summary],
    pub selected: usize,
    /// The number of the round in play.
    pub just_played: Option<u64>,
    /// The rounds that are open in another window.
    pub busy: &'a [u64],
    pub time_zone: &'a TimeZone,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

impl StatefulWidget for RoundTable<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let rows = Layout::vertical([Fill(1), Length(1)]).spacing(u16::from(area.height >= 14));
        let [area, details] = area.layout(&rows);
        self.details(details.width).render(details, buf);

        // Only the rows in view are built, since there may be a hundred thousand.
        let room = usize::from(area.height.saturating_sub(1));
        let first =
            self.selected.saturating_sub(room / 2).min(self.rounds.len().saturating_sub(room));
        let visible = first..self.rounds.len().min(first + room);
        let widest = |column: Column| {
            let cells = visible.clone().map(|row| self.cell(column, row).width());
            cells.fold(self.texts.get(column.heading()).width(), usize::max) as u16
        };
        let telling = self.columns.iter().copied().filter(|&column| self.is_telling(column));
        let mut columns: Vec<_> = telling.map(|column| (column, widest(column))).collect();
        shrink(&mut columns, area.width);
        let spacing = (1..=3).rfind(|&gap| total_width(&columns, gap) <= area.width).unwrap_or(1);

        let row = |mark: &'static str, text: &dyn Fn(Column) -> String| {
            let cells = columns.iter().map(|&(column, width)| {
                Line::from(clipped(&text(column), width.into()).to_owned())
                    .alignment(column.alignment())
            });
            Row::new([Line::from(mark).right_aligned()].into_iter().chain(cells))
        };
        let rows = visible.clone().map(|nth| {
            let is_latest = self.just_played == Some(self.rounds[nth].round);
            let (mark, style) =
                if is_latest { ("•", self.palette.strong()) } else { ("", Style::new()) };
            row(mark, &|column| self.cell(column, nth)).style(style)
        });
        let table = Table::new(rows, [MARGIN].into_iter().chain(columns.iter().map(|c| c.1)))
            .header(row("", &|column| self.texts.get(column.heading())).style(self.palette.quiet()))
            .column_spacing(spacing)
            .row_highlight_style(self.palette.selected());
        let area = centered(area, total_width(&columns, spacing), u16::MAX);
        let mut state = TableState::new().with_selected(self.selected.saturating_sub(first));
        StatefulWidget::render(table, area, buf, &mut state);
        for (place, nth) in area.rows().skip(1).zip(visible) {
            clicks.add(place, &[Action::Pick(nth)]);
        }
    }
}

impl RoundTable<'_> {
    fn cell(&self, column: Column, row: usize) -> String {
        let round = self.rounds[row];
        match column {
            Column::Score => round.score.to_string(),
            Column::Rank => (row + 1).to_string(),
            Column::Round => round.round.to_string(),
            Column::MaxTile => round.max_tile.to_string(),
            Column::Name => round.name.to_string(),
            Column::Note => self.notes(round).next().unwrap_or_default(),
            Column::Size => round.size.to_string(),
            Column::Undos if round.undos > 0 => round.undos.to_string(),
            Column::Hints if round.hints > 0 => round.hints.to_string(),
            Column::Date => self.time_zone.to_datetime(round.date).date().to_string(),
            Column::Steps => round.steps.to_string(),
            Column::Won if round.won => self.texts.get("list-yes"),
            Column::Time => clock_time(round.seconds),
            Column::Undos | Column::Hints | Column::Won => String::new(),
        }
    }

    /// False if the column is empty, or the same in every row.
    fn is_telling(&self, column: Column) -> bool {
        let Some(first) = self.rounds.first() else { return false };
        let date = |round: &Summary| self.time_zone.to_datetime(round.date).date();
        // Compared as values, since wording every row for every frame would be slow.
        let differs = |other: &&Summary| match column {
            Column::Score | Column::Rank | Column::Round | Column::MaxTile => true,
            Column::Name => other.name != first.name,
            Column::Note => other.notes().next() != first.notes().next() || self.is_busy(other),
            Column::Size => other.size != first.size,
            Column::Undos => other.undos != first.undos,
            Column::Hints => other.hints != first.hints,
            Column::Date => date(other) != date(first),
            Column::Steps => other.steps != first.steps,
            Column::Won => other.won != first.won,
            Column::Time => other.seconds != first.seconds,
        };
        match self.rounds {
            [_] => !self.cell(column, 0).is_empty(),
            rounds => rounds.iter().any(differs),
        }
    }

    fn is_busy(&self, round: &Summary) -> bool {
        self.busy.contains(&round.round) && self.just_played != Some(round.round)
    }

    fn notes(&self, round: &Summary) -> impl Iterator<Item = String> {
        let busy = self.is_busy(round).then_some("list-busy");
        busy.into_iter().chain(round.notes()).map(|note| self.texts.get(note))
    }

    /// Says of the selected round what the table may have no column for.
    fn details(&self, width: u16) -> Line<'static> {
        let Some(round) = self.rounds.get(self.selected) else { return Line::default() };
        let (texts, count) = (self.texts, self.rounds.len());
        let mut parts =
            vec![tr!(texts, "list-position", position = self.selected + 1, count = count)];
        parts.extend((round.undos > 0).then(|| tr!(texts, "game-undos", count = round.undos)));
        parts.extend((round.hints > 0).then(|| tr!(texts, "game-hints", count = round.hints)));
        parts.extend(self.notes(round));
        parts
            .extend((self.just_played == Some(round.round)).then(|| texts.get("list-just-played")));
        parts.push(self.time_zone.to_datetime(round.date).strftime("%Y-%m-%d %H:%M").to_string());
        parts.push(round.name.to_string());
        Line::styled(dotted(parts, width), self.palette.quiet()).centered()
    }
}

fn total_width(columns: &[(Column, u16)], spacing: u16) -> u16 {
    2 * MARGIN + columns.iter().map(|column| spacing + column.1).sum::<u16>()
}

/// Narrows the name and drops columns until they fit.
fn shrink(columns: &mut Vec<(Column, u16)>, room: u16) {
    // One column between a number and a word is hard to read, so only a narrow window settles for it.
    let spacing = if room >= 60 { 2 } else { 1 };
    while let excess @ 1.. = total_width(columns, spacing).saturating_sub(room)
        && let Some(least_needed) = columns.iter().map(|column| column.0).max()
    {
        match columns.iter_mut().find(|column| column.0 == Column::Name) {
            Some((_, width)) if *width >= SHORT_NAME + excess => *width -= excess,
            // With just one of the two, an assisted round could look unassisted.
            _ if least_needed == Column::Hints => columns.retain(|column| column.0 < Column::Undos),
            _ => columns.retain(|column| column.0 != least_needed),
        }
    }
}
