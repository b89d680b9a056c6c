//! What a window shows when the screen does not fit in it.

use ratatui::text::{Line, Span};

use crate::app::Window;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;

pub fn draw(canvas: &mut Canvas, needed: Window) {
    let size = |key, window: Window| Line::from(canvas.fill(key, &[&window.columns, &window.rows]));
    let [_, quit, ..] = canvas.app.global_bindings();
    let mut lines = vec![
        Span::styled(canvas.text("window.too_small"), canvas.accent()).into(),
        size("window.needed", needed),
        size("window.now", canvas.app.window).style(canvas.muted()),
        canvas.key_hint(&quit),
    ];
    if canvas.buffer.area.height == 1 {
        lines.remove(0);
    }
    let mut area = canvas.buffer.area.middle(u16::MAX, lines.len() as u16);
    for line in lines {
        canvas.center(area.cut_top(1), line);
    }
}
