//! Helpers for drawing a screen's main board and the page around it.

use ratatui::Frame;
use ratatui::text::Line;

use crate::app::Context;
use crate::app::motion::BlockedMove;
use crate::game::{Direction, Game, Size};
use crate::settings::Animation;
use crate::widgets::board::BoardView;
use crate::widgets::{self, BoardPageLayout, LabeledValue, Overlay, Scoreboard};

pub fn page_layout(size: Size, cx: &Context) -> BoardPageLayout {
    BoardPageLayout::new(cx.window_size.into(), size, &cx.palette)
}

pub fn render(
    frame: &mut Frame,
    page: &BoardPageLayout,
    view: BoardView,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let nudge = cx.blocked_move.and_then(|blocked| blocked.nudge(cx.now.uptime));
    frame.render_stateful_widget(view.with_nudge(nudge), page.board, overlay);
}

/// Returns a scoreboard that shows `title` above the score in large digits.
pub fn scoreboard<'a>(title: Line<'static>, score: u64, cx: &'a Context) -> Scoreboard<'a> {
    let (Context { texts, palette, .. }, main_value) =
        (cx, LabeledValue::Count("game-score", score));
    Scoreboard {
        title,
        secondary_value: None,
        main_value,
        digit_color: palette.text,
        points_gained: 0,
        texts,
        palette,
    }
}

pub fn render_steps_and_max_tile(
    frame: &mut Frame,
    page: &BoardPageLayout,
    game: &Game,
    cx: &Context,
) {
    let figures = (game.steps() as u64, game.board().max_tile());
    widgets::render_steps_and_max_tile(frame, page, figures, &cx.texts, &cx.palette);
}

/// Starts the visual feedback for a blocked move in `direction` on a board of this size.
pub fn start_blocked_move_effect(direction: Direction, size: Size, cx: &mut Context) {
    let has_room = page_layout(size, cx).grid.has_border();
    let animation = if has_room { cx.settings.animation } else { Animation::Off };
    cx.blocked_move = Some(BlockedMove::new(direction, animation, cx.now.uptime));
}
