//! A scrolling table of rounds. It omits columns that carry no information, and in a narrow window
//! also the least important columns.

use std::collections::BTreeSet;
use std::ops::Range;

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
use crate::rounds::{RoundSummary, SummaryRef};
use crate::text::{Texts, format_date, format_relative_date, truncate_with_ellipsis};
use crate::theme::Palette;

/// The widths to which the note and name columns may shrink before a column is dropped.
const MIN_COLUMN_WIDTHS: [(Column, u16); 2] = [(Column::Note, 9), (Column::Name, 6)];
/// The margin on each side. The left margin holds the dot that marks the current round.
const SIDE_MARGIN: u16 = 1;

/// The table's columns, most important first. A narrow table drops them from the end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Rank,
    /// The time taken to win, shown to a tenth of a second for a timed race (sprint).
    WinTime,
    Score,
    Round,
    Note,
    MaxTile,
    Name,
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
            Self::Note => return String::new(),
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
    /// The column that the rounds are ranked by, if the table is a leaderboard.
    pub ranked_by: Option<Column>,
    pub rounds: &'a [SummaryRef<'a>],
    pub selected: usize,
    pub shows_names: bool,
    /// The row of the round in play.
    pub current_row: Option<usize>,
    /// The ids of the rounds that are open in another running instance of the game.
    pub open_elsewhere: &'a BTreeSet<u64>,
    pub today: Date,
    pub time_zone: &'a TimeZone,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

impl StatefulWidget for RoundTable<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let (visible, columns) = (self.visible_row_range(area), self.visible_column_widths(area));
        let row = |cell: &dyn Fn(Column) -> Span<'static>| {
            Row::new(columns.iter().map(|&(column, width)| {
                let Span { content, style } = cell(column);
                let content =
                    if column == Column::Note { notes_that_fit(&content, width) } else { &content };
                Line::styled(truncate_with_ellipsis(content, width.into()), style)
                    .alignment(column.alignment())
            }))
        };
        let table = Table::new(
            visible.clone().map(|nth| row(&|column| self.cell_text(column, nth))),
            columns.iter().map(|column| column.1),
        )
        .header(row(&|column| Span::styled(column.heading(self.texts), self.palette.muted_style())))
        .flex(Flex::SpaceBetween);
        for (place, nth) in area.rows().skip(1).zip(visible) {
            if self.current_row == Some(nth) {
                Span::styled("•", self.palette.bold_accent_style()).render(place, buf);
            }
            if nth == self.selected {
                buf.set_style(place, self.palette.highlighted_row_style());
            }
            overlay.add_click_target(place, &[Action::ClickItem(nth)]);
        }
        Widget::render(table, area.inner(Margin::new(SIDE_MARGIN, 0)), buf);
    }
}

impl RoundTable<'_> {
    /// Returns the range of visible rows. Only these are built, as there may be 100,000 rounds.
    fn visible_row_range(&self, area: Rect) -> Range<usize> {
        rows_around(self.selected, area.height.saturating_sub(1).into(), self.rounds.len())
    }

    /// Returns the columns that are drawn in `area`, with their widths.
    pub fn visible_column_widths(&self, area: Rect) -> Vec<(Column, u16)> {
        let widest = |column: Column| {
            let cells = self.visible_row_range(area).map(|row| self.cell_text(column, row).width());
            cells.fold(column.heading(self.texts).width(), usize::max) as u16
        };
        let informative =
            self.columns.iter().copied().filter(|&column| self.is_informative(column));
        let mut columns: Vec<_> = informative.map(|column| (column, widest(column))).collect();
        shrink_columns_to_fit(&mut columns, area.width);
        columns
    }

    fn cell_text(&self, column: Column, row: usize) -> Span<'static> {
        let (round, palette) = (&self.rounds[row], self.palette);
        let text = match column {
            Column::Rank => format!(" {} ", row + 1),
            Column::WinTime => round.ms_to_win().map_or("-".into(), |ms| round.format_duration(ms)),
            // Among other rounds, a sprint shows the time by which it is ranked.
            Column::Score if round.sprint && !self.columns.contains(&Column::WinTime) => {
                return self.cell_text(Column::WinTime, row);
            }
            Column::Score => round.score.to_string(),
            Column::Round => round.round.to_string(),
            Column::MaxTile => round.max_tile.to_string(),
            Column::Name => round.name.to_string(),
            Column::Note => self.note_labels(round).join(", "),
            Column::Goal => round.target.to_string(),
            Column::Date => {
                // Only today is shown as a word, since "Yesterday" would widen the whole column.
                let day = self.time_zone.to_datetime(round.date).date();
                let name = if day == self.today { format_relative_date } else { format_date };
                name(day, self.today, self.texts)
            }
            Column::Steps => round.steps.to_string(),
        };
        let is_on_podium = self.ranked_by.is_some() && row < 3;
        let style = match column {
            Column::Rank if let Some(medal) = palette.medal_style(row) => medal,
            Column::MaxTile => palette.tile_text_style(round.max_tile),
            _ if self.ranked_by == Some(column) && is_on_podium => Style::new().bold(),
            Column::Score | Column::WinTime | Column::Name => Style::new(),
            _ if row == self.selected => Style::new(),
            _ => palette.muted_style(),
        };
        Span::styled(text, style)
    }

    /// Returns whether `column` is worth showing. The note column is not if it would be empty, nor
    /// is the goal column if every round has the same target tile.
    fn is_informative(&self, column: Column) -> bool {
        let mut rounds = self.rounds.iter();
        match (column, self.rounds.first()) {
            (Column::Name, _) => self.shows_names,
            (Column::Goal, Some(first)) => rounds.any(|other| other.target != first.target),
            (Column::Note, _) => rounds.any(|round| self.has_note(round)),
            _ => true,
        }
    }

    /// Returns the ids of the round's labels, apart from those that an assist or the list already gives.
    fn labels(&self, round: &RoundSummary) -> impl Iterator<Item = &'static str> {
        let is_ranking = self.ranked_by.is_some();
        round
            .label_message_ids()
            .filter(move |&id| id != "list-known-seed" && !(is_ranking && id == "list-sprint"))
    }

    fn has_note(&self, round: &RoundSummary) -> bool {
        self.labels(round).next().is_some()
            || round.is_assisted()
            || self.open_elsewhere.contains(&round.id())
    }

    /// Returns the texts for a round's note column. If the player used either undos or hints, their
    /// count is shown. With both, a replayed seed or only other help, the note is just "assisted".
    fn note_labels(&self, round: &RoundSummary) -> Vec<String> {
        let state =
            if self.open_elsewhere.contains(&round.id()) { "list-busy" } else { "list-in-play" };
        let ids = self.labels(round).map(|id| if id == "list-unfinished" { state } else { id });
        let mut notes = Vec::from_iter(ids.map(|id| self.texts.get(id)));
        // A narrow column keeps its first note, and in a ranking the help matters most.
        let place = if self.ranked_by.is_some() { 0 } else { notes.len() };
        match &round.assist_labels(self.texts)[..] {
            [only] if !round.internal.known_seed => notes.insert(place, only.clone()),
            _ if round.is_assisted() => notes.insert(place, self.texts.get("list-assisted")),
            _ => {}
        }
        notes
    }

    /// Returns the notes, such as the number of undos or hints, that the round's row has no room
    /// for. `columns` lists the visible columns and their widths.
    pub fn omitted_notes(&self, round: &RoundSummary, columns: &[(Column, u16)]) -> Vec<String> {
        let width = columns.iter().find(|own| own.0 == Column::Note).map_or(0, |own| own.1);
        let mut notes = self.note_labels(round);
        let all = notes.join(", ");
        let shown = truncate_with_ellipsis(notes_that_fit(&all, width), width.into());
        notes.retain(|note| *note != self.texts.get("list-assisted"));
        notes.extend(round.assist_labels(self.texts));
        notes.dedup();
        notes.retain(|note| !shown.contains(note));
        notes
    }
}

/// Returns up to `room` of a list's `count` rows, with `selected` as near the middle as it can be.
pub fn rows_around(selected: usize, room: usize, count: usize) -> Range<usize> {
    let first = selected.saturating_sub(room / 2).min(count.saturating_sub(room));
    first..count.min(first + room)
}

/// Drops comma-separated notes from the end until the rest fit `width` or only one is left.
fn notes_that_fit(mut notes: &str, width: u16) -> &str {
    while notes.width() > width.into()
        && let Some((rest, _)) = notes.rsplit_once(", ")
    {
        notes = rest;
    }
    notes
}

/// Fits the table into `room`. It first gives up the steps, then the spare width of the notes and
/// names, then the wide gaps, and only then other columns.
fn shrink_columns_to_fit(columns: &mut Vec<(Column, u16)>, room: u16) {
    let excess = |widths: Vec<u16>, gap: u16| {
        (2 * SIDE_MARGIN + widths.iter().map(|width| width + gap).sum::<u16>())
            .saturating_sub(room + gap)
    };
    let widths = |columns: &[(Column, u16)]| columns.iter().map(|column| column.1).collect();
    let min_width = |&(column, width): &(Column, u16)| {
        MIN_COLUMN_WIDTHS.iter().find(|own| own.0 == column).map_or(width, |own| own.1.min(width))
    };
    if excess(widths(columns), 2) > 0 {
        columns.retain(|column| column.0 != Column::Steps);
    }
    while excess(columns.iter().map(min_width).collect(), 1) > 0
        && let Some(least_needed) = columns.iter().map(|column| column.0).max()
    {
        columns.retain(|column| column.0 != least_needed);
    }
    let mut excess = excess(widths(columns), 2);
    for column in columns.iter_mut().rev() {
        let cut = excess.min(column.1 - min_width(column));
        (column.1, excess) = (column.1 - cut, excess - cut);
    }
}
