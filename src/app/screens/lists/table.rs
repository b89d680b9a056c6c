//! The high scores and history tabs: a table of rounds, beside the selected round's last board.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size as Extent};
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::{Tab, View, render_empty};
use crate::app::screens::{Confirmation, Replay};
use crate::app::{Context, Outcome};
use crate::controls::{Action, Binding, Control};
use crate::rounds::{Order, RoundKind, RoundRef, Summary, SummaryRef};
use crate::text::{clock_time, format_tenths, join_with_dots, tr};
use crate::widgets::Column::{
    self, Date, Goal, MaxTile, Name, Note, Rank, Round, Score, Steps, WinTime,
};
use crate::widgets::board::{BoardView, Grid};
use crate::widgets::{Overlay, Page, RoundTable, centered, render_centered_line, spread};

/// The width reserved for the table. The preview of the selected round gets only what is left.
const TABLE_COLUMNS: u16 = 47;
const GUTTER: u16 = 2;
const MIN_PREVIEW_COLUMNS: u16 = 29;
/// Wide enough for a 4x4 board in block digits.
const MAX_PREVIEW_COLUMNS: u16 = 49;
/// The rows below the preview: one blank row, and two for the round's details.
const DETAIL_ROWS: u16 = 3;
/// The line mode reads out this many rows.
const MAX_NARRATED_ROWS: usize = 10;

/// The selected round. It is stored as a `RoundRef` rather than a row index, so that the same round
/// stays selected when new scores arrive.
#[derive(Debug)]
pub struct Selection {
    pub round: Option<RoundRef>,
    /// The row to select if `round` is not in the table, for example after it is deleted.
    last_row: usize,
}

impl Selection {
    pub fn of(round: Option<RoundRef>) -> Self {
        Self { round, last_row: 0 }
    }

    pub fn on_new_view(&mut self) {
        self.last_row = 0;
    }

    fn selected_row_index(&self, rows: &[SummaryRef]) -> usize {
        let own = self.round.as_ref().and_then(|own| rows.iter().position(|row| own.matches(row)));
        own.unwrap_or(self.last_row.min(rows.len().saturating_sub(1)))
    }

    pub fn bindings(&self, view: &View, cx: &Context) -> Vec<Binding> {
        let (rows, keys) = (view.rows(cx), &cx.settings.keys);
        let Some(round) = rows.get(self.selected_row_index(&rows)) else { return Vec::new() };
        vec![
            Binding::enter(if enter_resumes_round(round, view) {
                "key-continue"
            } else {
                "key-replay"
            }),
            keys.binding("key-review", Control::Review),
            keys.bind_letter_free_in_lists("key-delete", Action::Delete, "xzc"),
            keys.vertical("key-select").help_only(),
            Binding::page_up_and_down(),
            Binding::ends(),
        ]
    }

    pub fn update(&mut self, action: Action, view: &View, cx: &mut Context) -> Outcome {
        let rows = view.rows(cx);
        let (from, page) =
            (self.selected_row_index(&rows), Page::max_body_height(cx.window).saturating_sub(5));
        self.last_row = action.index_after_scroll(from, rows.len(), page.into());
        self.round = rows.get(self.last_row).map(|row| row.reference());
        // A row may show only the unassisted part of a round, but actions apply to the whole round.
        let Some(round) = self.round.as_ref().and_then(|own| cx.scores.row_of(own)).cloned() else {
            return Outcome::Stay;
        };
        // The first click selects a row, and the second opens it.
        let opens = action == Action::Confirm || action == Action::Pick(from);
        match action {
            Action::Review => cx.load_round_then(round.reference(), Replay::open_review),
            Action::Delete => Confirmation::ask_to_delete_round(round, cx),
            _ if opens && enter_resumes_round(&round, view) => cx.resume(round, |_| Outcome::Stay),
            _ if opens => cx.load_round_then(round.reference(), Replay::open),
            _ => Outcome::Stay,
        }
    }
}

/// Returns whether Enter resumes the round rather than replaying it. The high scores list a
/// reopened round's best finish, so on that tab Enter replays the finish.
fn enter_resumes_round(round: &Summary, view: &View) -> bool {
    if view.tab == Tab::History { round.resumable } else { !round.finished }
}

/// Returns the table's columns, and the column that decides the rank, if any.
fn columns(view: &View) -> (&'static [Column], Option<Column>) {
    match (view.tab, view.order()) {
        (Tab::History, Order::Time) => {
            (&[Round, Name, WinTime, Goal, Score, MaxTile, Steps, Date, Note], None)
        }
        (Tab::History, _) => (&[Round, Name, Score, MaxTile, Steps, Date, Note], None),
        _ if view.sprint().is_some() => (&[Rank, Name, WinTime, Score, Steps, Date], Some(WinTime)),
        (_, Order::Time) => {
            (&[Rank, Name, WinTime, Goal, Score, MaxTile, Steps, Date, Note], Some(WinTime))
        }
        (_, order) => (
            &[Rank, Name, Score, MaxTile, Steps, Date, Note],
            Some(if order == Order::Tile { MaxTile } else { Score }),
        ),
    }
}

pub fn render(
    frame: &mut Frame,
    area: Rect,
    view: &View,
    selection: &Selection,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let (Context { texts, palette, .. }, rounds) = (cx, view.rows(cx));
    let selected = selection.selected_row_index(&rounds);
    let Some(round) = rounds.get(selected) else {
        render_empty(frame, area, view.empty_message(cx), cx);
        return;
    };
    let (columns, ranked_by) = columns(view);
    let table = RoundTable {
        columns,
        ranked_by,
        rounds: &rounds,
        selected,
        shows_names: cx.has_multiple_players() && view.player().is_none(),
        current_row: rounds.iter().position(|row| cx.current.is(row)),
        busy: &cx.scores.busy,
        today: cx.today(),
        time_zone: &cx.environment.time_zone,
        texts,
        palette,
    };
    let preview_room = Extent::new(
        area.width.saturating_sub(TABLE_COLUMNS + GUTTER).min(MAX_PREVIEW_COLUMNS),
        area.height.saturating_sub(DETAIL_ROWS),
    );
    let grid = Grid::fitting(round.size, preview_room, palette);
    if preview_room.width < MIN_PREVIEW_COLUMNS || !grid.fits(preview_room) {
        let [list, below] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let list = centered(list, 64, u16::MAX);
        let details =
            round_detail_lines(round, &table, list, cx).into_iter().map(|line| line.to_string());
        render_centered_line(frame, below, join_with_dots(details, below.width), palette.quiet());
        frame.render_stateful_widget(table, list, overlay);
        return;
    }
    let extent = grid.extent();
    let widths = [Fill(1), Length(extent.width.max(MIN_PREVIEW_COLUMNS))];
    let [list, right] = area.layout(&Layout::horizontal(widths).spacing(GUTTER));
    let [top, below] = right.layout(&Layout::vertical([Length(extent.height), Fill(1)]).spacing(1));
    let board = round.last_board();
    let place = centered(top, extent.width, u16::MAX);
    frame.render_stateful_widget(BoardView::new(&board, grid, palette), place, overlay);
    let details = round_detail_lines(round, &table, list, cx);
    let pairs = details
        .chunks(2)
        .flat_map(|pair| spread(pair, below.width).map_or(pair.into(), |line| vec![line]));
    frame.render_widget(Text::from_iter(pairs), below);
    frame.render_stateful_widget(table, list, overlay);
}

/// Returns the details of the selected round that the table omits when drawn in `list`, most
/// important first.
fn round_detail_lines(
    round: &Summary,
    table: &RoundTable,
    list: Rect,
    cx: &Context,
) -> Vec<Line<'static>> {
    let Context { texts, palette, .. } = cx;
    let shown = table.visible_column_widths(list);
    let is_left_out = |column| shown.iter().all(|own| own.0 != column);
    let emphasize_value =
        |text: String, value: String| palette.emphasize_value(&text, value, Style::new().bold());
    let mut lines = Vec::new();
    if is_left_out(Round) {
        lines.push(emphasize_value(
            tr!(texts, "game-round", round = round.round),
            round.round.to_string(),
        ));
    }
    match round.tile_times_to_show().next_back() {
        _ if round.kind() == RoundKind::Sprint && !is_left_out(WinTime) => {}
        Some((tile, ms)) if round.won && is_left_out(WinTime) => {
            let time = tr!(texts, "game-won-in", time = round.format_duration(ms));
            lines.push(emphasize_value(format!("{tile} {time}"), round.format_duration(ms)));
        }
        _ => lines.push(palette.figure(texts.get("list-time"), clock_time(round.seconds))),
    }
    if is_left_out(Name) && table.shows_names {
        lines.push(round.name.to_string().into());
    }
    if is_left_out(Date) {
        lines.push(Line::styled(cx.day_name(round.date), palette.quiet()));
    }
    if is_left_out(Steps) {
        lines.push(palette.figure(texts.get("game-steps"), round.steps));
    }
    let unsaid = table.omitted_notes(round, &shown).into_iter();
    lines.extend(unsaid.map(|note| Line::styled(note, palette.quiet())));
    lines
}

pub fn narrate(view: &View, cx: &Context) -> Vec<String> {
    let (texts, rows) = (&cx.texts, view.rows(cx));
    if rows.is_empty() {
        let [reason, _] = view.empty_message(cx);
        return vec![reason];
    }
    let read_out = |(round, rank): (&SummaryRef, usize)| {
        let time = round
            .win_ms()
            .filter(|_| round.kind() == RoundKind::Sprint || view.order() == Order::Time);
        let mut parts =
            Vec::from_iter(time.map(|ms| tr!(texts, "game-time", time = format_tenths(ms))));
        parts.push(format!("{} {}", texts.get("game-score"), round.score));
        parts.push(format!("{} {}", texts.get("game-max-tile"), round.max_tile));
        parts.push(tr!(texts, "game-round", round = round.round));
        parts.push(round.name.to_string());
        if view.tab == Tab::History {
            parts.push(cx.day_name(round.date));
            parts.extend(round.notes().map(|note| texts.get(note)));
        }
        format!("{rank}. {}", parts.join(", "))
    };
    rows.iter().zip(1..=MAX_NARRATED_ROWS).map(read_out).collect()
}
