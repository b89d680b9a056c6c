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
            Self::Score => "game.score",
            Self::Rank => "list.rank",
            Self::Round => "list.round",
            Self::MaxTile => "game.max_tile",
            Self::Name => "list.name",
            Self::Note => "list.kind",
            Self::Size => "list.size",
            Self::Undos => "list.undos",
            Self::Hints => "list.hints",
            Self::Date => "list.date",
            Self::Steps => "game.steps",
            Self::Won => "list.won",
            Self::Time => "list.time",
        }
    }

    fn alignment(self) -> Alignment {
        match self {
            Self::Name | Self::Note | Self::Date => Alignment::Left,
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
            Self::Undos if round.undos > 0 => round.undos.to_string(),
            Self::Hints if round.hints > 0 => round.hints.to_string(),
            Self::Date => (canvas.app.look.system.local_time)(round.date).date().to_string(),
            Self::Steps => round.steps.to_string(),
            Self::Won if round.won => canvas.text("list.yes").to_owned(),
            Self::Time => clock_time(round.seconds),
            Self::Undos | Self::Hints | Self::Won => String::new(),
        }
    }
}

fn notes(canvas: &Canvas, round: &Summary) -> Vec<String> {
    let busy = canvas.app.ledger.busy.contains(&round.round).then_some("list.busy");
    busy.into_iter().chain(round.notes()).map(|note| canvas.text(note).to_owned()).collect()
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
    area.cut_bottom(canvas.app.window.is_roomy().into());
    let room = usize::from(area.height.saturating_sub(1));
    let first = selected.saturating_sub(room / 2).min(rounds.len().saturating_sub(room));
    let visible = || rounds.iter().copied().enumerate().skip(first).take(room);

    let widest = |column: Column| {
        let texts =
            visible().map(|(row, round)| Span::raw(column.text(canvas, row, round)).width());
        texts.fold(Span::raw(canvas.text(column.heading())).width(), usize::max) as u16
    };
    let slot = |&column| Slot { column, width: widest(column), gap: 1 };
    let mut slots: Vec<_> = columns.iter().map(slot).collect();
    shrink(&mut slots, area.width);
    spread(&mut slots, area.width.saturating_sub(1));

    let line = |mark: &'static str, text: &dyn Fn(Column) -> String| {
        let cells = slots.iter().map(|slot| {
            let cell = " ".repeat(slot.gap.into()) + clipped(&text(slot.column), slot.width.into());
            Line::from(cell).alignment(slot.column.alignment())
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
    let widths = [MARK].into_iter().chain(slots.iter().map(|slot| slot.gap + slot.width));
    let table = Table::new(rows, widths.map(Constraint::Length)).header(heading).column_spacing(0);
    let area = area.middle(total_width(&slots) + 1, u16::MAX);
    canvas.render(table, area);
    for (place, (row, _)) in area.rows().skip(1).zip(visible()) {
        canvas.on_click(place, &[Action::Pick(row)]);
    }
}

/// A column's place: its width, and the gap before it.
struct Slot {
    column: Column,
    width: u16,
    gap: u16,
}

fn total_width(slots: &[Slot]) -> u16 {
    MARK + slots.iter().map(|slot| slot.gap + slot.width).sum::<u16>()
}

/// Narrows the name and drops columns until they fit.
fn shrink(slots: &mut Vec<Slot>, room: u16) {
    while let excess @ 1.. = (total_width(slots) + 1).saturating_sub(room)
        && let Some(least_needed) = slots.iter().map(|slot| slot.column).max()
    {
        match slots.iter_mut().find(|slot| slot.column == Column::Name) {
            Some(name) if name.width >= SHORT_NAME + excess => name.width -= excess,
            // With just one of the two, an assisted round could look unassisted.
            _ if least_needed == Column::Hints => slots.retain(|slot| slot.column < Column::Undos),
            _ => slots.retain(|slot| slot.column != least_needed),
        }
    }
}

/// Shares out the spare room. Words get it first, since they start right after a number's end.
fn spread(slots: &mut [Slot], room: u16) {
    let mut order = Vec::from_iter(1..slots.len());
    order.sort_by_key(|&nth| slots[nth].column.alignment() != Alignment::Left);
    let spare = room.saturating_sub(total_width(slots));
    for &nth in order.iter().chain(&order).take(spare.into()) {
        slots[nth].gap += 1;
    }
}

/// Says what a narrow window has no columns for.
fn draw_details(canvas: &mut Canvas, row: Rect, rounds: &[&Summary], selected: usize) {
    let Some(round) = rounds.get(selected) else { return };
    let mut parts = vec![canvas.fill("list.position", &[&(selected + 1), &rounds.len()])];
    let assists = [("game.undos", round.undos), ("game.hints", round.hints)];
    let used = assists.into_iter().filter(|&(_, count)| count > 0);
    parts.extend(used.map(|(text, count)| canvas.fill(text, &[&count])));
    parts.extend(notes(canvas, round));
    parts.extend(
        canvas.app.is_in_play(round.round).then(|| canvas.text("list.just_played").to_owned()),
    );
    parts.push(
        (canvas.app.look.system.local_time)(round.date).strftime("%Y-%m-%d %H:%M").to_string(),
    );
    canvas.center(row, Span::styled(dotted(parts, row.width), canvas.muted()));
}
