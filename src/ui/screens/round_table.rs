//! A scrolling table of rounds that drops its least needed columns in a narrow window.

use ratatui::layout::{Alignment, Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::app::{Action, selected_row};
use crate::player::Summary;
use crate::player::text::{clipped, clock_time};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;
use crate::ui::widgets::dotted;

/// A name may shrink to this before a column is dropped.
const SHORT_NAME: u16 = 6;
/// Room for the mark on the round just played.
const MARK: u16 = 1;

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
    Assists,
    Date,
    Steps,
    Won,
    Time,
}

impl Column {
    fn heading(self) -> &'static str {
        match self {
            Self::Score => "game.score",
            Self::Rank => "list.rank",
            Self::Round => "list.round",
            Self::MaxTile => "game.max_tile",
            Self::Name => "list.name",
            Self::Note => "list.kind",
            Self::Size => "list.size",
            Self::Assists => "list.assists",
            Self::Date => "list.date",
            Self::Steps => "game.steps",
            Self::Won => "list.won",
            Self::Time => "list.time",
        }
    }

    fn alignment(self) -> Alignment {
        match self {
            Self::Name | Self::Note | Self::Date | Self::Won | Self::Assists => Alignment::Left,
            _ => Alignment::Right,
        }
    }

    fn text(self, canvas: &Canvas, row: usize, round: &Summary) -> String {
        match self {
            Self::Score => round.score.to_string(),
            Self::Rank => (row + 1).to_string(),
            Self::Round => round.round.to_string(),
            Self::MaxTile => round.max_tile.to_string(),
            Self::Name => round.name.to_string(),
            Self::Note => notes(canvas, round).into_iter().next().unwrap_or_default(),
            Self::Size => round.size.to_string(),
            Self::Assists => assists(canvas, round, ["list.undos", "list.hints"]).join(" "),
            Self::Date => (canvas.app.look.system.local_time)(round.date).date().to_string(),
            Self::Steps => round.steps.to_string(),
            Self::Won => if round.won { canvas.text("list.yes") } else { "" }.to_owned(),
            Self::Time => clock_time(round.seconds),
        }
    }
}

fn assists(canvas: &Canvas, round: &Summary, texts: [&'static str; 2]) -> Vec<String> {
    let counts = texts.into_iter().zip([round.undos, round.hints]).filter(|&(_, count)| count > 0);
    counts.map(|(text, count)| canvas.fill(text, &[&count])).collect()
}

fn notes(canvas: &Canvas, round: &Summary) -> Vec<String> {
    let notes = [
        (canvas.app.ledger.busy.contains(&round.round), "list.busy"),
        (round.practice, "list.practice"),
        (round.resumable, "list.unfinished"),
        (round.daily.is_some(), "list.daily"),
    ];
    notes.into_iter().filter(|note| note.0).map(|note| canvas.text(note.1).to_owned()).collect()
}

/// Draws a heading, the rows around the selected one, and a line about it.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    columns: &[Column],
    rounds: &[&Summary],
    selected: Option<u64>,
) {
    let selected = selected_row(rounds, selected);
    draw_details(canvas, area.cut_bottom(1), rounds, selected);
    let room = usize::from(area.height.saturating_sub(1));
    let first = selected.saturating_sub(room / 2).min(rounds.len().saturating_sub(room));
    let visible = || rounds.iter().copied().enumerate().skip(first).take(room);

    let widest = |column: Column| {
        let texts =
            visible().map(|(row, round)| Span::raw(column.text(canvas, row, round)).width());
        texts.fold(Span::raw(canvas.text(column.heading())).width(), usize::max) as u16
    };
    let mut columns: Vec<_> = columns.iter().map(|&column| (column, widest(column))).collect();
    let gap = fit(&mut columns, area.width);

    let line = |mark: &'static str, text: &dyn Fn(Column) -> String| {
        let cells = columns.iter().map(|&(column, width)| {
            Line::from(clipped(&text(column), width.into()).to_owned())
                .alignment(column.alignment())
        });
        Row::new([Line::from(mark)].into_iter().chain(cells))
    };
    let rows = visible().map(|(row, round)| {
        let is_latest = canvas.app.is_in_play(round.round);
        let style = match (row == selected, is_latest) {
            (true, _) => canvas.selected(),
            (false, true) => canvas.accent(),
            (false, false) => Style::new(),
        };
        line(if is_latest { "•" } else { "" }, &|column| column.text(canvas, row, round))
            .style(style)
    });
    let heading =
        line("", &|column| canvas.text(column.heading()).to_owned()).style(canvas.muted());
    let widths =
        [MARK].into_iter().chain(columns.iter().map(|column| column.1)).map(Constraint::Length);
    let table = Table::new(rows, widths).header(heading).column_spacing(gap);
    let area = area.middle(total_width(&columns, gap) + 1, u16::MAX);
    canvas.render(table, area);
    for (place, (row, _)) in area.rows().skip(1).zip(visible()) {
        canvas.on_click(place, &[Action::Pick(row)]);
    }
}

fn total_width(columns: &[(Column, u16)], gap: u16) -> u16 {
    MARK + columns.iter().map(|column| column.1 + gap).sum::<u16>()
}

/// Narrows the name and drops columns until they fit. Returns the gap to leave between them.
fn fit(columns: &mut Vec<(Column, u16)>, room: u16) -> u16 {
    loop {
        let excess = total_width(columns, 1).saturating_sub(room);
        if excess == 0 {
            return (1..=3).rfind(|&gap| total_width(columns, gap) < room).unwrap_or(1);
        }
        let name = columns.iter_mut().find(|column| column.0 == Column::Name);
        if let Some((_, width)) = name.filter(|name| name.1 >= SHORT_NAME + excess) {
            *width -= excess;
        } else if let Some(least_needed) = columns.iter().map(|column| column.0).max() {
            columns.retain(|column| column.0 != least_needed);
        } else {
            return 1;
        }
    }
}

/// Spells out what the columns abbreviate or have had to drop.
fn draw_details(canvas: &mut Canvas, row: Rect, rounds: &[&Summary], selected: usize) {
    let Some(round) = rounds.get(selected) else { return };
    let mut parts = vec![canvas.fill("list.position", &[&(selected + 1), &rounds.len()])];
    parts.extend(assists(canvas, round, ["game.undos", "game.hints"]));
    parts.extend(notes(canvas, round));
    parts.extend(
        canvas.app.is_in_play(round.round).then(|| canvas.text("list.just_played").to_owned()),
    );
    parts.push(
        (canvas.app.look.system.local_time)(round.date).strftime("%Y-%m-%d %H:%M").to_string(),
    );
    canvas.center(row, Span::styled(dotted(parts, row.width), canvas.muted()));
}
