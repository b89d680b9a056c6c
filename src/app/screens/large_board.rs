//! The one large board of a screen, and the page around it.

use ratatui::Frame;
use ratatui::text::Line;

use crate::app::Context;
use crate::app::motion::Blocked;
use crate::game::{Direction, Game, Size};
use crate::settings::Animation;
use crate::widgets::board::BoardView;
use crate::widgets::{self, BoardPage, Figure, Overlay, Scoreboard};

pub fn page(size: Size, cx: &Context) -> BoardPage {
    BoardPage::new(cx.window.into(), size, &cx.palette)
}

pub fn render(
    frame: &mut Frame,
    page: &BoardPage,
    view: BoardView,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let nudge = cx.blocked.and_then(|blocked| blocked.nudge(cx.now.uptime));
    frame.render_stateful_widget(view.nudge(nudge), page.board, overlay);
}

/// A title above a large score.
pub fn scoreboard<'a>(title: Line<'static>, score: u64, cx: &'a Context) -> Scoreboard<'a> {
    let (Context { texts, palette, .. }, main) = (cx, Figure::Count("game-score", score));
    Scoreboard { title, aside: None, main, ink: palette.text, gain: 0, texts, palette }
}

pub fn render_figures(frame: &mut Frame, page: &BoardPage, game: &Game, cx: &Context) {
    let figures = (game.steps() as u64, game.board().max_tile());
    widgets::render_figures(frame, page, figures, &cx.texts, &cx.palette);
}

/// Shows that a move on a board of this size is blocked.
pub fn block(wall: Direction, size: Size, cx: &mut Context) {
    let has_room = page(size, cx).grid.has_border();
    let animation = if has_room { cx.settings.animation } else { Animation::Off };
    cx.blocked = Some(Blocked::new(wall, animation, cx.now.uptime));
}
