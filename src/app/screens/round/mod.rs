//! The screens of the round in play. They share one layout, so the board never moves between them,
//! and nothing ever covers it.

mod game_over;
mod play;
mod question;
pub mod tutor;
mod win;

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Color;
use ratatui::text::Line;

pub use game_over::GameOver;
#[cfg(test)]
pub use play::Mode;
pub use play::Play;
pub use question::Question;
pub use win::Win;

use super::hint::Hint;
use crate::app::Context;
use crate::game::Setup;
use crate::text::{clock_time, tr};
use crate::widgets::board::BoardView;
use crate::widgets::{Banner, BoardPage, Figures, Heading};

/// Draws the heading, the board and its figures, and returns the layout for the rest.
fn render_round(frame: &mut Frame, cx: &Context, hint: Option<&Hint>, played_ms: u64) -> BoardPage {
    let Context { session, texts, palette, .. } = cx;
    let game = &session.round.game;
    let page = BoardPage::new(frame.area(), session.setup().size(), palette);
    let corner = if cx.settings.clock { clock_time(played_ms / 1000) } else { "2048".into() };
    let heading = Heading {
        left: Line::styled(corner, palette.strong()),
        middle: palette.figure(texts.get("game-best"), cx.best_score()),
        title: tr!(texts, "game-round", round = session.round.number),
    };
    frame.render_widget(heading, page.heading);
    let motion = session.motion.map(|motion| motion.picture(cx.now.uptime));
    let board = BoardView::new(game.board(), page.grid, palette).motion(motion);
    let board = match hint {
        Some(hint) => hint.decorate(board, cx),
        None => board,
    };
    frame.render_widget(board, page.board);
    let gain = session.motion.map_or(0, |motion| motion.step.points);
    frame.render_widget(
        Figures { game, gain, usual_width: page.text_width, texts, palette },
        page.figures,
    );
    page
}

/// The same, for a screen on which no time passes.
fn render_still_round(frame: &mut Frame, cx: &Context) -> BoardPage {
    render_round(frame, cx, None, cx.session.round.details.played_ms)
}

fn render_banner(frame: &mut Frame, cx: &Context, page: &BoardPage, text: &str, color: Color) {
    let banner = Banner { text, style: cx.palette.banner(color), least_width: page.text_width };
    frame.render_widget(banner, page.status);
}

/// When the last step's animation needs its next frame.
fn next_frame(cx: &Context) -> Option<Duration> {
    cx.session.motion?.next_frame(cx.now.uptime)
}

/// Whatever sets this round apart from a plain one, but for its being practice.
fn round_notes(cx: &Context) -> impl Iterator<Item = String> {
    let (details, target, texts) =
        (&cx.session.round.details, cx.session.setup().target(), &cx.texts);
    let is_usual_target = target == Setup::classic(0).target();
    let notes = [
        details.daily.map(|date| tr!(texts, "game-daily", date = date)),
        (!is_usual_target && !details.won).then(|| tr!(texts, "game-target", tile = target)),
        (details.undos > 0).then(|| tr!(texts, "game-undos", count = details.undos)),
        (details.hints > 0).then(|| tr!(texts, "game-hints", count = details.hints)),
    ];
    notes.into_iter().flatten()
}
