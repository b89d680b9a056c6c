//! The replay viewer.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board_page::BoardPage;
use crate::app::{Action, Viewer};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;
use crate::ui::widgets::dotted;

pub fn draw(canvas: &mut Canvas, viewer: &Viewer) {
    let heading = match viewer.round {
        Some(number) => canvas.fill("replay.round", &[&number]),
        None => canvas.text("replay.file").to_owned(),
    };
    let rows = BoardPage { game: &viewer.game, heading, best: None, hint: None }.draw(canvas);
    let (steps, length) = (viewer.game.steps(), viewer.length());
    draw_timeline(canvas, rows.status.middle(rows.text_width, 1), steps, length);
    let state = match viewer.next_step {
        Some(_) => "replay.playing",
        None if steps == length => "replay.end",
        None => "replay.paused",
    };
    let position = canvas.fill("list.position", &[&steps, &length]);
    let parts = vec![canvas.text(state).to_owned(), position, canvas.speed(viewer.speed)];
    canvas.center(rows.detail, Span::styled(dotted(parts, rows.detail.width), canvas.muted()));
}

fn draw_timeline(canvas: &mut Canvas, row: Rect, steps: usize, length: usize) {
    let last_column = usize::from(row.width.saturating_sub(1));
    let done = steps * last_column / length.max(1);
    let past = Span::styled("━".repeat(done) + "●", canvas.accent());
    canvas.left(row, vec![past, Span::styled("─".repeat(last_column - done), canvas.muted())]);
    for (column, place) in row.columns().enumerate() {
        canvas.on_click(place, &[Action::Pick((column * length).div_ceil(last_column.max(1)))]);
    }
}
