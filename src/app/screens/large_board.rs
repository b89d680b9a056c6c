//! Helpers for drawing a screen's main board and the page around it.

use ratatui::Frame;
use ratatui::text::Line;

use crate::app::Context;
use crate::app::motion::Blocked;
use crate::game::{Direction, Game, Size};
use crate::settings::Animation;
use crate::widgets::board::BoardView;
use crate::widgets::{self, BoardPage, LabeledValue, Overlay, Scoreboard};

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

/// Returns a scoreboard that shows `title` above the score in large digits.
pub fn scoreboard<'a>(title: Line<'static>, score: u64, cx: &'a Context) -> Scoreboard<'a> {
    let (Context { texts, palette, .. }, main) = (cx, LabeledValue::Count("game-score", score));
    Scoreboard { title, aside: None, main, ink: palette.text, gain: 0, texts, palette }
}

pub fn render_figures(frame: &mut Frame, page: &BoardPage, game: &Game, cx: &Context) {
    let figures = (game.steps() as u64, game.board().max_tile());
    widgets::render_figures(frame, page, figures, &cx.texts, &cx.palette);
}

/// Starts the visual feedback for a blocked move towards `wall` on a board of this size.
pub fn start_blocked_move_effect(wall: Direction, size: Size, cx: &mut Context) {
    let has_room = page(size, cx).grid.has_border();
    let animation = if has_room { cx.settings.animation } else { Animation::Off };
    cx.blocked = Some(Blocked::new(wall, animation, cx.now.uptime));
}
