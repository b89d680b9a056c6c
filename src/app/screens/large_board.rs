//! Helpers for drawing a screen's main board and the page around it.

use ratatui::Frame;
use ratatui::text::Line;

use crate::app::motion::BlockedMove;
use crate::app::{Context, Preferences};
use crate::game::{Direction, Game, Size};
use crate::settings::Animation;
use crate::widgets::board::BoardView;
use crate::widgets::{self, BoardPageLayout, LabeledValue, Overlay, Scoreboard};

pub fn page_layout(size: Size, cx: &Context) -> BoardPageLayout {
    BoardPageLayout::new(cx.window_size.into(), size, cx.prefs.palette())
}

pub fn render(
    frame: &mut Frame,
    page: &BoardPageLayout,
    view: BoardView,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let nudge = cx.outbox.blocked_move().and_then(|blocked| blocked.nudge(cx.clock.uptime()));
    frame.render_stateful_widget(view.with_nudge(nudge), page.board, overlay);
}

/// Returns a scoreboard that shows `title` above the score in large digits.
pub fn scoreboard<'a>(title: Line<'static>, score: u64, prefs: &'a Preferences) -> Scoreboard<'a> {
    let ((texts, palette), main_value) = (prefs.look(), LabeledValue::Count("game-score", score));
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
    prefs: &Preferences,
) {
    let figures = (game.steps() as u64, game.board().max_tile());
    widgets::render_steps_and_max_tile(frame, page, figures, prefs.texts(), prefs.palette());
}

/// Starts the visual feedback for a blocked move in `direction` on a board of this size.
pub fn start_blocked_move_effect(direction: Direction, size: Size, cx: &mut Context) {
    let has_room = page_layout(size, cx).grid.has_border();
    let animation = if has_room { cx.prefs.settings().animation } else { Animation::Off };
    cx.outbox.show_blocked_move(BlockedMove::new(direction, animation, cx.clock.uptime()));
}
