//! The one large board of a screen: the only board that is nudged, or drawn in pictures.

use ratatui::Frame;

use crate::app::Context;
use crate::app::motion::Blocked;
use crate::game::{Direction, Size};
use crate::settings::Animation;
use crate::widgets::board::BoardView;
use crate::widgets::{BoardPage, Overlay};

pub fn render(
    frame: &mut Frame,
    page: &BoardPage,
    view: BoardView,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let nudge = cx.blocked.and_then(|blocked| blocked.nudge(cx.now.uptime));
    overlay.scene = view.nudge(nudge).render_large(page.board, frame.buffer_mut());
}

/// Shows that a move on a board of this size is blocked.
pub fn block(wall: Direction, size: Size, cx: &mut Context) {
    let has_room = BoardPage::new(cx.window.into(), size, &cx.palette).grid.has_border();
    let animation = if has_room { cx.settings.animation } else { Animation::Off };
    cx.blocked = Some(Blocked::new(wall, animation, cx.now.uptime));
}
