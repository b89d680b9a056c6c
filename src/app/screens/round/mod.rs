//! The screens that show the current round, and the drawing code that they share.

mod game_over;
mod milestone;
mod play;
mod question;
mod result;
mod sprint;
mod standing;
mod status;
mod tutor;
mod win;

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::{Color, Style};

pub use game_over::GameOver;
#[cfg(test)]
pub use play::PlayMode;
pub use play::PlayScreen;
pub use question::RoundConfirmation;
pub use sprint::SprintScreen;
pub use win::WinScreen;

use super::large_board;
use crate::app::context::MoveResult;
use crate::app::{Context, Effect, Preferences};
use crate::controls::Action;
use crate::rounds::{Change, RoundKind, RoundSummary};
use crate::settings::Animation;
use crate::text::{format_time_with_tenths, tr};
use crate::widgets::board::BoardView;
use crate::widgets::{BoardPageLayout, Button, LabeledValue, Overlay, Scoreboard};

fn current_board_layout(cx: &Context) -> BoardPageLayout {
    large_board::page_layout(cx.current.setup().size(), cx)
}

/// Returns a view of the current board, with the last step's animation.
fn animated_board_view<'a>(page: &BoardPageLayout, cx: &'a Context) -> BoardView<'a> {
    let motion = cx.current.motion().map(|motion| motion.step_and_phase(cx.clock.uptime()));
    BoardView::new(cx.current.board(), page.grid, cx.prefs.palette()).with_motion(motion)
}

/// Draws the board, the scoreboard, the step count and the largest tile, but not the `Panel` text.
fn render_round(
    frame: &mut Frame,
    page: &BoardPageLayout,
    board: BoardView,
    score_color: Color,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let round = cx.current.round();
    large_board::render(frame, page, board, cx, overlay);
    large_board::render_steps_and_max_tile(frame, page, &round.game, &cx.prefs);
    let title = tr!(cx.prefs.texts(), "game-round", round = round.number);
    let title = cx.prefs.palette().emphasize_value(&title, round.number, Style::new().bold());
    let mut scoreboard = Scoreboard {
        digit_color: score_color,
        ..large_board::scoreboard(title, round.score(), &cx.prefs)
    };
    if round.kind() == RoundKind::Sprint {
        let best = cx
            .standing()
            .leaderboard()
            .unwrap_or_default()
            .first()
            .copied()
            .and_then(RoundSummary::ms_to_win);
        scoreboard.secondary_value =
            best.map(|ms| LabeledValue::Text("game-best", format_time_with_tenths(ms)));
        scoreboard.main_value = LabeledValue::Text(
            "list-time",
            format_time_with_tenths(cx.current.played_ms(cx.clock.now())),
        );
    } else {
        scoreboard.secondary_value =
            Some(LabeledValue::Count("game-best", cx.standing().best_score()));
        scoreboard.points_gained = if round.is_finished() { 0 } else { last_move_points(cx) };
    }
    scoreboard.render(frame, page, overlay);
}

/// Draws the round with nothing marked on its board, and returns the layout for the rest.
fn render_unmarked_round(
    frame: &mut Frame,
    cx: &Context,
    overlay: &mut Overlay,
) -> BoardPageLayout {
    let page = current_board_layout(cx);
    let board = animated_board_view(&page, cx);
    render_round(frame, &page, board, cx.prefs.palette().text, cx, overlay);
    page
}

/// Makes a move, and rings the bell if it wins or loses.
fn play_move(change: Change, animation: Animation, cx: &mut Context) -> Option<MoveResult> {
    let moved = cx.play().apply_move(change, animation)?;
    if cx.prefs.settings().bell && (moved.should_show_win || cx.current.round().is_finished()) {
        cx.outbox.push(Effect::Bell);
    }
    Some(moved)
}

fn yes_no_buttons(prefs: &Preferences) -> [Button; 2] {
    [
        Button("Y", prefs.texts().get("game-yes"), Action::Yes),
        Button("N", prefs.texts().get("game-no"), Action::No),
    ]
}

/// Returns the text id that says where Esc leads.
fn back_label(cx: &Context) -> &'static str {
    if cx.current.has_way_back() { "key-back" } else { "key-menu" }
}

fn last_move_points(cx: &Context) -> u64 {
    cx.current.motion().map_or(0, |motion| motion.step.points)
}

/// Returns the time at which the last step's animation needs its next frame.
fn next_frame_time(cx: &Context) -> Option<Duration> {
    cx.current.motion()?.next_frame_at(cx.clock.uptime())
}

/// Returns the text ids of the help's glossary entries that apply to the current round.
fn help_term_ids(cx: &Context) -> Vec<&'static str> {
    let round = cx.current.round();
    let terms =
        [(round.is_assisted(), "help-assists"), (round.kind().is_practice(), "help-practice")];
    terms.into_iter().filter_map(|(applies, id)| applies.then_some(id)).collect()
}
