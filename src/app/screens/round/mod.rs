//! The screens of the round in play, and the drawing that they share.

mod game_over;
mod play;
mod question;
mod result;
mod sprint;
pub mod tutor;
mod win;

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

pub use game_over::GameOver;
#[cfg(test)]
pub use play::Mode;
pub use play::Play;
pub use question::Question;
pub use sprint::Sprint;
pub use win::Win;

use crate::app::Context;
use crate::coach;
use crate::game::Tile;
use crate::text::tr;
use crate::theme::Palette;
use crate::widgets::board::BoardView;
use crate::widgets::{Banner, BoardPage, Figures, Heading};

fn page_for(frame: &Frame, cx: &Context) -> BoardPage {
    BoardPage::new(frame.area(), cx.session.setup().size(), &cx.palette)
}

/// Draws the heading, the board and its figures, and returns the layout for the rest.
fn render_round(frame: &mut Frame, cx: &Context) -> BoardPage {
    let page = page_for(frame, cx);
    render_heading(frame, &page, goal(cx), cx);
    frame.render_widget(moving_board(&page, cx), page.board);
    render_figures(frame, &page, last_gain(cx), cx);
    page
}

/// The target, and once that is made the next tile up.
fn goal(cx: &Context) -> Tile {
    coach::goal(cx.session.round.game.board(), cx.session.setup().target())
}

fn round_title(cx: &Context) -> Line<'static> {
    let number = cx.session.round.number;
    cx.palette.stressing(&tr!(cx.texts, "game-round", round = number), number, Style::new().bold())
}

fn render_heading(frame: &mut Frame, page: &BoardPage, goal: Tile, cx: &Context) {
    let Context { texts, palette, .. } = cx;
    let best = cx.best_score();
    let right = if cx.score_to_beat().is_some_and(|former| former > 0 && best > former) {
        Line::styled(format!("{} {best}", texts.get("game-best-now")), palette.strong())
    } else {
        palette.figure(texts.get("game-best"), best)
    };
    let middle = palette.stressing(&tr!(texts, "game-goal", tile = goal), goal, palette.strong());
    frame.render_widget(Heading { left: round_title(cx), middle, right }, page.heading);
}

/// The board, with the last step's animation.
fn moving_board<'a>(page: &BoardPage, cx: &'a Context) -> BoardView<'a> {
    let motion = cx.session.motion.map(|motion| motion.picture(cx.now.uptime));
    BoardView::new(cx.session.round.game.board(), page.grid, &cx.palette).motion(motion)
}

/// The board at rest in other colours, with one tile left bright.
fn render_tinted_board(
    frame: &mut Frame,
    page: &BoardPage,
    tinted: &Palette,
    bright: usize,
    cx: &Context,
) {
    let view = |palette| BoardView::new(cx.session.round.game.board(), page.grid, palette);
    frame.render_widget(view(tinted), page.board);
    view(&cx.palette).repaint(bright, page.board, frame.buffer_mut());
}

fn last_gain(cx: &Context) -> u64 {
    cx.session.motion.map_or(0, |motion| motion.step.points)
}

fn render_figures(frame: &mut Frame, page: &BoardPage, gain: u64, cx: &Context) {
    let Context { session, texts, palette, .. } = cx;
    let figures =
        Figures { game: &session.round.game, gain, usual_width: page.text_width, texts, palette };
    frame.render_widget(figures, page.figures);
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
    let (details, texts) = (&cx.session.round.details, &cx.texts);
    let notes = [
        details.daily.map(|date| tr!(texts, "game-daily", date = date)),
        (details.known_seed && !details.practice).then(|| texts.get("list-known-seed")),
        (details.undos > 0).then(|| tr!(texts, "game-undos", count = details.undos)),
        (details.hints > 0).then(|| tr!(texts, "game-hints", count = details.hints)),
    ];
    notes.into_iter().flatten()
}

/// The terms that the help explains: only those that this round shows.
fn terms(cx: &Context) -> Vec<&'static str> {
    let round = &cx.session.round;
    let terms = [(round.is_assisted(), "help-assists"), (round.details.practice, "help-practice")];
    terms.into_iter().filter_map(|(is_on_show, id)| is_on_show.then_some(id)).collect()
}
