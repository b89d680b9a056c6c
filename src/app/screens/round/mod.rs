//! The screens that show the current round, and the drawing code that they share.

mod game_over;
mod milestone;
mod play;
mod question;
mod result;
mod sprint;
mod standing;
mod tutor_note;
mod win;

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::{Color, Style};

pub use game_over::GameOver;
#[cfg(test)]
pub use play::Mode;
pub use play::Play;
pub use question::Question;
pub use sprint::Sprint;
pub use win::Win;

use super::large_board;
use crate::app::Context;
use crate::controls::Action;
use crate::rounds::{RoundKind, Summary};
use crate::text::{format_tenths, tr};
use crate::widgets::board::BoardView;
use crate::widgets::{BoardPage, Button, LabeledValue, Overlay, Scoreboard};

fn current_board_layout(cx: &Context) -> BoardPage {
    large_board::page(cx.current.setup().size(), cx)
}

/// Returns a view of the current board, with the last step's animation.
fn animated_board_view<'a>(page: &BoardPage, cx: &'a Context) -> BoardView<'a> {
    let motion = cx.current.motion().map(|motion| motion.picture(cx.now.uptime));
    BoardView::new(cx.current.board(), page.grid, &cx.palette).motion(motion)
}

/// Draws the board, the scoreboard and the figures, but not the `Panel` text. `ink` is the colour
/// of the score.
fn render_round(
    frame: &mut Frame,
    page: &BoardPage,
    board: BoardView,
    ink: Color,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let round = cx.current.round();
    large_board::render(frame, page, board, cx, overlay);
    large_board::render_figures(frame, page, &round.game, cx);
    let title = tr!(cx.texts, "game-round", round = round.number);
    let title = cx.palette.emphasize_value(&title, round.number, Style::new().bold());
    let mut scoreboard = Scoreboard { ink, ..large_board::scoreboard(title, round.score(), cx) };
    if round.kind() == RoundKind::Sprint {
        let best = cx.current_leaderboard().first().copied().and_then(Summary::win_ms);
        scoreboard.aside = best.map(|ms| LabeledValue::Text("game-best", format_tenths(ms)));
        scoreboard.main =
            LabeledValue::Text("list-time", format_tenths(cx.current.played_ms(cx.now)));
    } else {
        scoreboard.aside = Some(LabeledValue::Count("game-best", cx.best_score()));
        scoreboard.gain = if round.is_finished() { 0 } else { last_move_points(cx) };
    }
    scoreboard.render(frame, page, overlay);
}

fn yes_no_buttons(cx: &Context) -> [Button; 2] {
    [
        Button("Y", cx.texts.get("game-yes"), Action::Yes),
        Button("N", cx.texts.get("game-no"), Action::No),
    ]
}

fn last_move_points(cx: &Context) -> u64 {
    cx.current.motion().map_or(0, |motion| motion.step.points)
}

/// Returns the time at which the last step's animation needs its next frame.
fn next_frame(cx: &Context) -> Option<Duration> {
    cx.current.motion()?.next_frame(cx.now.uptime)
}

/// Returns the text ids of the terms for the help to explain: only those that apply to this round.
fn help_term_ids(cx: &Context) -> Vec<&'static str> {
    let round = cx.current.round();
    let terms =
        [(round.is_assisted(), "help-assists"), (round.kind().is_practice(), "help-practice")];
    terms.into_iter().filter_map(|(is_on_show, id)| is_on_show.then_some(id)).collect()
}
