//! The two tabs that are tables of rounds, with the selected one's last board beside them.

use std::borrow::Cow;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size as Extent};

use super::{Tab, View, render_empty};
use crate::app::screens::{Confirmation, Replay, ReviewScreen};
use crate::app::{Context, Outcome};
use crate::controls::{Action, Binding, Control};
use crate::rounds::{Order, RoundKind, RoundRef, Summary};
use crate::text::{clock_time, race_time, tr};
use crate::widgets::Column::{
    self, Date, Goal, MaxTile, Name, Note, Rank, Round, Score, Steps, WinTime,
};
use crate::widgets::board::{BoardView, Grid};
use crate::widgets::{FigureList, Overlay, Page, RoundTable, centered, centered_line};

/// The table needs this much before the selected round gets any room.
const TABLE_COLUMNS: u16 = 46;
const NARROWEST_DETAILS: u16 = 29;
/// The line mode reads out this many rows.
const ROWS_READ_OUT: usize = 10;

/// The selected round. It is kept by its identity, so that it stays put when newer scores arrive.
#[derive(Debug)]
pub struct Selection {
    pub round: Option<RoundRef>,
    /// Where the selection goes if that round is not in the table, as once it is deleted.
    last_row: usize,
}

impl Selection {
    pub fn of(round: Option<RoundRef>) -> Self {
        Self { round, last_row: 0 }
    }

    pub fn on_new_view(&mut self) {
        self.last_row = 0;
    }

    fn row(&self, rows: &[Cow<Summary>]) -> usize {
        let own = self.round.as_ref().and_then(|own| rows.iter().position(|row| own.matches(row)));
        own.unwrap_or(self.last_row.min(rows.len().saturating_sub(1)))
    }

    pub fn bindings(&self, view: &View, cx: &Context) -> Vec<Binding> {
        let (rows, keys) = (view.rows(cx), &cx.settings.keys);
        let Some(round) = rows.get(self.row(&rows)) else { return Vec::new() };
        vec![
            Binding::enter(if resumes(round, view) { "key-continue" } else { "key-replay" }),
            keys.binding("key-review", Control::Review),
            keys.on_free_letter("key-delete", Action::Delete, "xzc"),
            keys.vertical("key-select").help_only(),
            Binding::pages(),
            Binding::ends(),
        ]
    }

    pub fn update(&mut self, action: Action, view: &View, cx: &mut Context) -> Outcome {
        let rows = view.rows(cx);
        let (from, page) = (self.row(&rows), Page::body_rows(cx.window).saturating_sub(5));
        self.last_row = action.scrolled(from, rows.len(), page.into());
        self.round = rows.get(self.last_row).map(|row| row.reference());
        // The table may show only the unassisted part, but these keys act on the whole round.
        let Some(round) = self.round.as_ref().and_then(|own| cx.scores.row_of(own)).cloned() else {
            return Outcome::Stay;
        };
        // The first click selects a row, and the second opens it.
        let opens = action == Action::Confirm || action == Action::Pick(from);
        match action {
            Action::Review => cx.with_round(round.reference(), ReviewScreen::open),
            Action::Delete => Confirmation::to_delete(round, cx),
            _ if opens && resumes(&round, view) => cx.resume(round, |_| Outcome::Stay),
            _ if opens => cx.with_round(round.reference(), Replay::open),
            _ => Outcome::Stay,
        }
    }
}

/// The high scores show a reopened round's best finish, so there Enter replays that.
fn resumes(round: &Summary, view: &View) -> bool {
    if view.tab == Tab::History { round.resumable } else { !round.finished }
}

/// The columns, and the one that decides the rank.
fn columns(view: &View) -> (&'static [Column], Option<Column>) {
    match (view.tab, view.order()) {
        (Tab::History, Order::Time) => {
            (&[Round, Name, WinTime, Goal, Score, MaxTile, Steps, Date, Note], None)
        }
        (Tab::History, _) => (&[Round, Name, Score, MaxTile, Steps, Date, Note], None),
        _ if view.sprint().is_some() => {
            (&[Rank, Name, WinTime, Score, Steps, Round, Date], Some(WinTime))
        }
        (_, Order::Time) => {
            (&[Rank, Name, WinTime, Goal, Score, MaxTile, Steps, Round, Date], Some(WinTime))
        }
        (_, order) => (
            &[Rank, Name, Score, MaxTile, Steps, Round, Date],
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
    let selected = selection.row(&rounds);
    let Some(round) = rounds.get(selected) else {
        render_empty(frame, area, view.lack(cx), cx);
        return;
    };
    let unassisted_best =
        (view.tab == Tab::HighScores && area.height >= 12 && view.has_assisted(cx))
            .then(|| rounds.iter().filter_map(|round| round.unassisted_score).max())
            .flatten();
    let gap = u16::from(area.height >= 12);
    let [area, _, summary, best] = area.layout(&Layout::vertical([
        Fill(1),
        Length(gap),
        Length(1),
        Length(unassisted_best.is_some().into()),
    ]));
    if let Some(score) = unassisted_best {
        centered_line(
            frame,
            best,
            tr!(texts, "list-unassisted-best", score = score),
            palette.quiet(),
        );
    }

    let (columns, ranked_by) = columns(view);
    let table = RoundTable {
        columns,
        ranked_by,
        rounds: &rounds,
        selected,
        just_played: rounds.iter().position(|row| cx.current.is(row)),
        busy: &cx.scores.busy,
        today: cx.environment.time_zone.to_datetime(cx.now.wall).date(),
        time_zone: &cx.environment.time_zone,
        texts,
        palette,
    };
    frame.render_widget(table.details(summary.width), summary);
    if area.width < TABLE_COLUMNS + 2 + NARROWEST_DETAILS {
        frame.render_stateful_widget(table, centered(area, 64, u16::MAX), overlay);
        return;
    }
    let details = if area.width >= 100 { 42 } else { NARROWEST_DETAILS };
    let [left, right] =
        area.layout(&Layout::horizontal([Fill(1), Length(details)]).spacing(area.width / 30));
    frame.render_stateful_widget(table, left, overlay);
    render_details(frame, right, round, cx, overlay);
}

/// The last board, if it fits above a few figures.
fn render_details(
    frame: &mut Frame,
    area: Rect,
    round: &Summary,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let (board, palette) = (round.last_board(), &cx.palette);
    let room = Extent::new(area.width, area.height.saturating_sub(4));
    let grid = Grid::fitting(round.size, room, palette);
    let extent = grid.extent();
    let fits = grid.fits(room);
    let [top, below] =
        area.layout(&Layout::vertical([Length(if fits { extent.height + 1 } else { 0 }), Fill(1)]));
    if fits {
        let place = centered(Rect { height: extent.height, ..top }, extent.width, extent.height);
        frame.render_stateful_widget(BoardView::new(&board, grid, palette), place, overlay);
    }
    let mut rows = figures(round, cx);
    rows.truncate(below.height.into());
    frame.render_widget(FigureList { rows, palette }, below);
}

/// The most telling first.
fn figures(round: &Summary, cx: &Context) -> Vec<(String, String)> {
    let texts = &cx.texts;
    let is_race = round.kind() == RoundKind::Sprint;
    let mut rows =
        Vec::from_iter((!is_race).then(|| (texts.get("list-time"), clock_time(round.seconds))));
    let timed = |(tile, ms)| (tr!(texts, "list-tile-at", tile = tile), round.time(ms));
    let mut tiles = round.notable_times().rev().take(4).map(timed);
    rows.extend(tiles.by_ref().take(2));
    for (label, count) in [("list-undos", round.undos), ("list-hints", round.hints)] {
        rows.extend((count > 0).then(|| (texts.get(label), count.to_string())));
    }
    if round.undos == 0 && round.hints == 0 {
        rows.extend(tiles);
    }
    rows
}

pub fn narrate(view: &View, cx: &Context) -> Vec<String> {
    let (texts, rows) = (&cx.texts, view.rows(cx));
    if rows.is_empty() {
        let [reason, _] = view.lack(cx);
        return vec![reason];
    }
    let read_out = |(round, rank): (&Cow<Summary>, usize)| {
        let time = round
            .win_ms()
            .filter(|_| round.kind() == RoundKind::Sprint || view.order() == Order::Time);
        let mut parts =
            Vec::from_iter(time.map(|ms| tr!(texts, "game-time", time = race_time(ms))));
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
    rows.iter().zip(1..=ROWS_READ_OUT).map(read_out).collect()
}
