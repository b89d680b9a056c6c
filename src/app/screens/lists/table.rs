//! The high scores and history tabs: a table of rounds, beside the selected round's last board.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size as Extent};
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::{ListTab, ListView, render_empty_placeholder};
use crate::app::screens::{DeleteRounds, Replay, ShareScreen};
use crate::app::{Context, Outcome, starting};
use crate::controls::{Action, Binding, Control};
use crate::rounds::{RoundKind, RoundRef, RoundSummary, SortOrder, SummaryRef};
use crate::text::{format_seconds, format_time_with_tenths, join_with_dots_to_fit, tr};
use crate::widgets::Column::{
    self, Date, Goal, MaxTile, Name, Note, Rank, Round, Score, Steps, WinTime,
};
use crate::widgets::board::{BoardView, TileGrid};
use crate::widgets::{
    Overlay, PageLayout, RoundTable, centered_rect, justify_line, render_centered_line,
};

/// The width reserved for the table. The preview of the selected round gets only what is left.
const TABLE_WIDTH: u16 = 47;
const GUTTER: u16 = 2;
const MIN_PREVIEW_WIDTH: u16 = 29;
/// Wide enough for a 4x4 board in block digits.
const MAX_PREVIEW_WIDTH: u16 = 49;
/// The rows below the preview: one blank row, and two for the round's details.
const DETAIL_ROWS: u16 = 3;
/// The maximum number of rounds listed in line mode (`--plain`).
const MAX_LINE_MODE_ROWS: usize = 10;

/// The selected round. It is stored as a `RoundRef` rather than a row index, so that the same round
/// stays selected when new scores arrive.
#[derive(Debug)]
pub struct RoundSelection {
    pub round: Option<RoundRef>,
    /// The row to select if `round` is not in the table, for example after it is deleted.
    fallback_row: usize,
}

impl RoundSelection {
    pub fn new(round: Option<RoundRef>) -> Self {
        Self { round, fallback_row: 0 }
    }

    pub fn reset_fallback_row(&mut self) {
        self.fallback_row = 0;
    }

    fn selected_row_index(&self, rows: &[SummaryRef]) -> usize {
        let own = self.round.as_ref().and_then(|own| rows.iter().position(|row| own.matches(row)));
        own.unwrap_or(self.fallback_row.min(rows.len().saturating_sub(1)))
    }

    pub fn bindings(&self, view: &ListView, cx: &Context) -> Vec<Binding> {
        let (rows, keys) = (view.rows(cx), cx.prefs.keys());
        let Some(round) = rows.get(self.selected_row_index(&rows)) else { return Vec::new() };
        vec![
            Binding::enter_to_confirm(if enter_resumes_round(round, view) {
                "key-continue"
            } else {
                "key-replay"
            }),
            keys.binding("key-review", Control::Review),
            keys.share_binding(),
            keys.bind_letter_free_in_lists("key-delete", Action::Delete, "xzy"),
            keys.vertical_select_binding("key-select").help_only(),
            Binding::page_up_and_down(),
            Binding::home_and_end(),
        ]
    }

    pub fn update(&mut self, action: Action, view: &ListView, cx: &mut Context) -> Outcome {
        let rows = view.rows(cx);
        let (from, page) = (
            self.selected_row_index(&rows),
            PageLayout::max_body_height(cx.window_size).saturating_sub(5),
        );
        self.fallback_row = action.index_after_scroll(from, rows.len(), page.into());
        self.round = rows.get(self.fallback_row).map(|row| row.reference());
        // A row may show only the part of a round played before any hint or undo. Actions apply to
        // the whole round, so look that up.
        let Some(round) =
            self.round.as_ref().and_then(|own| cx.records.scores().row_of(own)).cloned()
        else {
            return Outcome::Stay;
        };
        // The first click selects a row, and the second opens it.
        let opens = action == Action::Confirm || action == Action::ClickItem(from);
        match action {
            Action::Review => Outcome::after_loading(round.reference(), Replay::open_review),
            Action::Share => ShareScreen::open_stored(&round),
            Action::Delete => DeleteRounds::ask_for_one(round.round, cx),
            _ if opens && enter_resumes_round(&round, view) => {
                starting::resume(&round, |_| Outcome::Stay)
            }
            _ if opens => Outcome::after_loading(round.reference(), Replay::open),
            _ => Outcome::Stay,
        }
    }
}

/// Returns whether Enter resumes the round rather than replaying it. A round that ended and was
/// then reopened by undo is resumed from the history tab. The high scores tab lists its best
/// finished result, so there Enter replays that result.
fn enter_resumes_round(round: &RoundSummary, view: &ListView) -> bool {
    if view.tab == ListTab::History { round.resumable } else { !round.finished }
}

/// Returns the table's columns and, for high scores, the column that the rounds are ranked by.
fn columns_and_rank_column(view: &ListView) -> (&'static [Column], Option<Column>) {
    match (view.tab, view.order()) {
        (ListTab::History, SortOrder::Time) => {
            (&[Round, Name, WinTime, Goal, Score, MaxTile, Steps, Date, Note], None)
        }
        (ListTab::History, _) => (&[Round, Name, Score, MaxTile, Steps, Date, Note], None),
        _ if view.sprint_target().is_some() => {
            (&[Rank, Name, WinTime, Score, Steps, Date, Note], Some(WinTime))
        }
        (_, SortOrder::Time) => {
            (&[Rank, Name, WinTime, Goal, Score, MaxTile, Steps, Date, Note], Some(WinTime))
        }
        (_, order) => (
            &[Rank, Name, Score, MaxTile, Steps, Date, Note],
            Some(if order == SortOrder::Tile { MaxTile } else { Score }),
        ),
    }
}

pub fn render(
    frame: &mut Frame,
    area: Rect,
    view: &ListView,
    selection: &RoundSelection,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let ((texts, palette), rounds) = (cx.prefs.look(), view.rows(cx));
    let selected = selection.selected_row_index(&rounds);
    let Some(round) = rounds.get(selected) else {
        render_empty_placeholder(frame, area, view.empty_message(cx), cx);
        return;
    };
    let (columns, ranked_by) = columns_and_rank_column(view);
    let table = RoundTable {
        columns,
        ranked_by,
        rounds: &rounds,
        selected,
        shows_names: cx.records.has_multiple_players() && view.player_filter().is_none(),
        current_row: rounds.iter().position(|row| cx.current.is_same_round(row)),
        open_elsewhere: &cx.records.scores().open_elsewhere_ids,
        today: cx.clock.today(),
        time_zone: cx.clock.time_zone(),
        texts,
        palette,
    };
    let preview_room = Extent::new(
        area.width.saturating_sub(TABLE_WIDTH + GUTTER).min(MAX_PREVIEW_WIDTH),
        area.height.saturating_sub(DETAIL_ROWS),
    );
    let grid = TileGrid::largest_fitting(round.size, preview_room, palette);
    if preview_room.width < MIN_PREVIEW_WIDTH || !grid.fits(preview_room) {
        let [list, below] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let list = centered_rect(list, 64, u16::MAX);
        let details =
            round_detail_lines(round, &table, list, cx).into_iter().map(|line| line.to_string());
        render_centered_line(
            frame,
            below,
            join_with_dots_to_fit(details, below.width),
            palette.muted_style(),
        );
        frame.render_stateful_widget(table, list, overlay);
        return;
    }
    let extent = grid.size_in_cells();
    let widths = [Fill(1), Length(extent.width.max(MIN_PREVIEW_WIDTH))];
    let [list, right] = area.layout(&Layout::horizontal(widths).spacing(GUTTER));
    let [top, below] = right.layout(&Layout::vertical([Length(extent.height), Fill(1)]).spacing(1));
    let board = round.last_board();
    let place = centered_rect(top, extent.width, u16::MAX);
    frame.render_stateful_widget(BoardView::new(&board, grid, palette), place, overlay);
    let details = round_detail_lines(round, &table, list, cx);
    let pairs = details
        .chunks(2)
        .flat_map(|pair| justify_line(pair, below.width).map_or(pair.into(), |line| vec![line]));
    frame.render_widget(Text::from_iter(pairs), below);
    frame.render_stateful_widget(table, list, overlay);
}

/// Returns the details of `round` that `table` does not show when drawn in the area `list`, most
/// important first.
fn round_detail_lines(
    round: &RoundSummary,
    table: &RoundTable,
    list: Rect,
    cx: &Context,
) -> Vec<Line<'static>> {
    let (texts, palette) = cx.prefs.look();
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
        _ => lines.push(
            palette.labeled_value_line(texts.get("list-time"), format_seconds(round.seconds)),
        ),
    }
    if is_left_out(Name) && table.shows_names {
        lines.push(round.name.to_string().into());
    }
    if is_left_out(Date) {
        lines.push(Line::styled(
            cx.clock.date_label(round.date, cx.prefs.texts()),
            palette.muted_style(),
        ));
    }
    if is_left_out(Steps) {
        lines.push(palette.labeled_value_line(texts.get("game-steps"), round.steps));
    }
    let omitted_notes = table.omitted_notes(round, &shown).into_iter();
    lines.extend(omitted_notes.map(|note| Line::styled(note, palette.muted_style())));
    lines
}

pub fn line_mode_text(view: &ListView, cx: &Context) -> Vec<String> {
    let (texts, rows) = (cx.prefs.texts(), view.rows(cx));
    if rows.is_empty() {
        let [reason, _] = view.empty_message(cx);
        return vec![reason];
    }
    let describe_row = |(round, rank): (&SummaryRef, usize)| {
        let time = round
            .ms_to_win()
            .filter(|_| round.kind() == RoundKind::Sprint || view.order() == SortOrder::Time);
        let mut parts = Vec::from_iter(
            time.map(|ms| tr!(texts, "game-time", time = format_time_with_tenths(ms))),
        );
        parts.push(format!("{} {}", texts.get("game-score"), round.score));
        parts.push(format!("{} {}", texts.get("game-max-tile"), round.max_tile));
        parts.push(tr!(texts, "game-round", round = round.round));
        parts.push(round.name.to_string());
        if view.tab == ListTab::History {
            parts.push(cx.clock.date_label(round.date, cx.prefs.texts()));
            parts.extend(round.label_message_ids().map(|note| texts.get(note)));
        }
        format!("{rank}. {}", parts.join(", "))
    };
    rows.iter().zip(1..=MAX_LINE_MODE_ROWS).map(describe_row).collect()
}
