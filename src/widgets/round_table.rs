//! A scrolling table of rounds. It leaves out the columns that say nothing, and in a narrow window
//! the ones that are least needed.

use std::borrow::Cow;
use std::collections::BTreeSet;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Flex, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};
use unicode_width::UnicodeWidthStr;

use super::Overlay;
use crate::controls::Action;
use crate::rounds::Summary;
use crate::text::{Texts, day_name, dotted, shortened, tr};
use crate::theme::Palette;

/// A name may shrink to this before a column is dropped.
const SHORT_NAME: u16 = 6;
/// On the left for the mark on the round just played, and on the right to match.
const MARGIN: u16 = 1;

/// In order of need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Rank,
    /// The time to the win: in tenths for a sprint.
    WinTime,
    Score,
    Round,
    MaxTile,
    Name,
    Note,
    Goal,
    Date,
    Steps,
}

impl Column {
    fn heading(self, texts: &Texts) -> String {
        texts.get(match self {
            Self::Rank => return "# ".into(),
            Self::WinTime => "list-time",
            Self::Score => "game-score",
            Self::Round => "list-round",
            Self::MaxTile => "game-max-tile",
            Self::Name => "list-name",
            Self::Note => "list-kind",
            Self::Goal => "list-goal",
            Self::Date => "list-date",
            Self::Steps => "game-steps",
        })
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
    /// The column that decides the rank, if the table has ranks.
    pub ranked_by: Option<Column>,
    pub rounds: &'a [Cow<'a, Summary>],
    pub selected: usize,
    /// The row of the round in play.
    pub just_played: Option<usize>,
    /// The ids of the rounds that are open in another window.
    pub busy: &'a BTreeSet<u64>,
    pub today: Date,
    pub time_zone: &'a TimeZone,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

impl StatefulWidget for RoundTable<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        // Only the rows in view are built, since there may be a hundred thousand.
        let room = usize::from(area.height.saturating_sub(1));
        let first =
            self.selected.saturating_sub(room / 2).min(self.rounds.len().saturating_sub(room));
        let visible = first..self.rounds.len().min(first + room);
        let widest = |column: Column| {
            let cells = visible.clone().map(|row| self.cell(column, row).width());
            cells.fold(column.heading(self.texts).width(), usize::max) as u16
        };
        let telling = self.columns.iter().copied().filter(|&column| self.is_telling(column));
        let mut columns: Vec<_> = telling.map(|column| (column, widest(column))).collect();
        shrink(&mut columns, area.width);

        let row = |cell: &dyn Fn(Column) -> Span<'static>| {
            Row::new(columns.iter().map(|&(column, width)| {
                let Span { content, style } = cell(column);
                Line::styled(shortened(&content, width.into()), style).alignment(column.alignment())
            }))
        };
        let table = Table::new(
            visible.clone().map(|nth| row(&|column| self.cell(column, nth))),
            columns.iter().map(|column| column.1),
        )
        .header(row(&|column| Span::styled(column.heading(self.texts), self.palette.quiet())))
        .flex(Flex::SpaceBetween);
        for (place, nth) in area.rows().skip(1).zip(visible) {
            if self.just_played == Some(nth) {
                Span::styled("•", self.palette.strong()).render(place, buf);
            }
            if nth == self.selected {
                buf.set_style(place, self.palette.highlighted());
            }
            overlay.add_click(place, &[Action::Pick(nth)]);
        }
        Widget::render(table, area.inner(Margin::new(MARGIN, 0)), buf);
    }
}

impl RoundTable<'_> {
    fn cell(&self, column: Column, row: usize) -> Span<'static> {
        let (round, palette) = (&self.rounds[row], self.palette);
        let text = match column {
            Column::Rank => format!(" {} ", row + 1),
            Column::WinTime => round.win_ms().map_or("-".into(), |ms| round.time(ms)),
            Column::Score => round.score.to_string(),
            Column::Round => round.round.to_string(),
            Column::MaxTile => round.max_tile.to_string(),
            Column::Name => round.name.to_string(),
            Column::Note => self.notes(round).next().unwrap_or_default(),
            Column::Goal => round.target.to_string(),
            Column::Date => {
                day_name(self.time_zone.to_datetime(round.date).date(), self.today, self.texts)
            }
            Column::Steps => round.steps.to_string(),
        };
        let is_on_podium = self.ranked_by.is_some() && row < 3;
        let style = match column {
            Column::Rank if let Some(medal) = palette.medal(row) => medal,
            Column::MaxTile => palette.tile_text(round.max_tile),
            _ if self.ranked_by == Some(column) && is_on_podium => Style::new().bold(),
            Column::Score | Column::WinTime | Column::Name => Style::new(),
            _ if row == self.selected => Style::new(),
            _ => palette.quiet(),
        };
        Span::styled(text, style)
    }

    /// False for a column that would only repeat one word, or be empty.
    fn is_telling(&self, column: Column) -> bool {
        let mut rounds = self.rounds.iter();
        match (column, self.rounds.first()) {
            (Column::Name, Some(first)) => rounds.any(|other| other.name != first.name),
            (Column::Goal, Some(first)) => rounds.any(|other| other.target != first.target),
            (Column::Note, _) => rounds.any(|round| self.notes(round).next().is_some()),
            _ => true,
        }
    }

    fn notes(&self, round: &Summary) -> impl Iterator<Item = String> {
        let busy = self.busy.contains(&round.id()).then_some("list-busy");
        busy.into_iter().chain(round.notes()).map(|note| self.texts.get(note))
    }

    /// Says of the selected round what the table may have no column for.
    pub fn details(&self, width: u16) -> Line<'static> {
        let Some(round) = self.rounds.get(self.selected) else { return Line::default() };
        let (texts, count) = (self.texts, self.rounds.len());
        let mut parts =
            vec![tr!(texts, "list-position", position = self.selected + 1, count = count)];
        parts.extend(self.notes(round));
        parts.extend((round.undos > 0).then(|| tr!(texts, "game-undos", count = round.undos)));
        parts.extend((round.hints > 0).then(|| tr!(texts, "game-hints", count = round.hints)));
        parts.extend(
            (self.just_played == Some(self.selected)).then(|| texts.get("list-just-played")),
        );
        parts.push(self.time_zone.to_datetime(round.date).strftime("%Y-%m-%d %H:%M").to_string());
        parts.push(round.name.to_string());
        Line::styled(dotted(parts, width), self.palette.quiet()).centered()
    }
}

/// Narrows the name and drops columns until they fit, two apart.
fn shrink(columns: &mut Vec<(Column, u16)>, room: u16) {
    let total = |columns: &[(Column, u16)]| {
        2 * MARGIN + columns.iter().map(|column| column.1 + 2).sum::<u16>() - 2
    };
    while let excess @ 1.. = total(columns).saturating_sub(room)
        && let Some(least_needed) = columns.iter().map(|column| column.0).max()
    {
        match columns.iter_mut().find(|column| column.0 == Column::Name) {
            Some((_, width)) if *width >= SHORT_NAME + excess => *width -= excess,
            _ => columns.retain(|column| column.0 != least_needed),
        }
    }
}
