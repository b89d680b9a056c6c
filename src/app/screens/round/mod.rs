//! The screens of the round in play, and the drawing that they share.

mod game_over;
mod milestone;
mod play;
mod question;
mod result;
mod sprint;
mod tutor_note;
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

use super::large_board;
use crate::app::Context;
use crate::coach;
use crate::game::Tile;
use crate::text::tr;
use crate::widgets::board::BoardView;
use crate::widgets::{Banner, BoardPage, Figures, Overlay};

fn page_for(frame: &Frame, cx: &Context) -> BoardPage {
    BoardPage::new(frame.area(), cx.current.setup().size(), &cx.palette)
}

/// Draws the heading, the board and its figures, and returns the layout for the rest.
fn render_round(frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> BoardPage {
    let page = page_for(frame, cx);
    render_figures(frame, &page, Some(goal(cx)), cx);
    large_board::render(frame, &page, moving_board(&page, cx), cx, overlay);
    page
}

/// The target, and once that is made the next tile up.
fn goal(cx: &Context) -> Tile {
    coach::goal(cx.current.board(), cx.current.setup().target())
}

fn round_title(cx: &Context) -> Line<'static> {
    let number = cx.current.round().number;
    cx.palette.stressing(&tr!(cx.texts, "game-round", round = number), number, Style::new().bold())
}

/// The rows above and below the board. The last move's points show for as long as there is a goal.
fn render_figures(frame: &mut Frame, page: &BoardPage, goal: Option<Tile>, cx: &Context) {
    let figures = Figures { gain: goal.map_or(0, |_| last_gain(cx)), ..figures(page, cx) };
    frame.render_widget(figures.heading(&round_title(cx), cx.best_score()), page.heading);
    frame.render_widget(figures.below(goal), page.figures);
}

fn figures<'a>(page: &BoardPage, cx: &'a Context) -> Figures<'a> {
    let Context { current, texts, palette, .. } = cx;
    Figures { game: current.game(), gain: 0, usual_width: page.text_width, texts, palette }
}

fn resting_board<'a>(page: &BoardPage, cx: &'a Context) -> BoardView<'a> {
    BoardView::new(cx.current.board(), page.grid, &cx.palette)
}

/// The board, with the last step's animation.
fn moving_board<'a>(page: &BoardPage, cx: &'a Context) -> BoardView<'a> {
    let motion = cx.current.motion().map(|motion| motion.picture(cx.now.uptime));
    resting_board(page, cx).motion(motion)
}

fn last_gain(cx: &Context) -> u64 {
    cx.current.motion().map_or(0, |motion| motion.step.points)
}

fn render_banner(frame: &mut Frame, cx: &Context, page: &BoardPage, text: &str, color: Color) {
    let banner = Banner { text, style: cx.palette.banner(color), least_width: page.text_width };
    frame.render_widget(banner, page.question);
}

fn render_strip(frame: &mut Frame, page: &BoardPage, text: &str) {
    frame.render_widget(Banner { text, style: Style::new(), least_width: 0 }, page.strip);
}

/// When the last step's animation needs its next frame.
fn next_frame(cx: &Context) -> Option<Duration> {
    cx.current.motion()?.next_frame(cx.now.uptime)
}

/// Whose round it is, and whatever sets its deal apart from a plain one, but for its being practice.
fn deal_notes(cx: &Context) -> impl Iterator<Item = String> {
    let (details, texts) = (&cx.current.round().details, &cx.texts);
    let notes = [
        cx.is_shared().then(|| cx.round_owner().to_string()),
        cx.current.kind().daily().map(|date| tr!(texts, "game-daily", date = date)),
        (details.known_seed && !cx.current.kind().is_practice())
            .then(|| texts.get("list-known-seed")),
    ];
    notes.into_iter().flatten()
}

/// The terms that the help explains: only those that this round shows.
fn terms(cx: &Context) -> Vec<&'static str> {
    let round = cx.current.round();
    let terms =
        [(round.is_assisted(), "help-assists"), (round.kind().is_practice(), "help-practice")];
    terms.into_iter().filter_map(|(is_on_show, id)| is_on_show.then_some(id)).collect()
}
