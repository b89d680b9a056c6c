//! The help.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::app::HelpRow;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;

const COLUMN_WIDTH: u16 = 39;
const KEYS_WIDTH: u16 = 18;

pub fn draw(canvas: &mut Canvas, scroll: usize) {
    let columns = canvas.app.help_columns();
    let overflow = canvas.app.help_overflow();
    let rows = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
    let mut body = canvas.page(canvas.text("menu.help"), COLUMN_WIDTH * columns.len() as u16, rows);
    if scroll < overflow {
        let title_row = Rect { y: body.y.saturating_sub(1), ..body };
        canvas.right(title_row, Span::styled(canvas.text("help.more"), canvas.muted()));
    }
    for column in &columns {
        let mut rest = body.cut_left(COLUMN_WIDTH);
        for row in column.iter().skip(scroll.min(overflow)) {
            let mut place = rest.cut_top(1);
            match row {
                HelpRow::Heading(text) => {
                    canvas.left(place, Span::styled(canvas.text(text), canvas.accent()))
                }
                HelpRow::Text(text) => canvas.left(place, canvas.text(text)),
                HelpRow::Keys(binding) => {
                    canvas.left(place.cut_left(KEYS_WIDTH), binding.key_sets().join("  ").bold());
                    canvas.left(place, canvas.text(binding.label))
                }
                HelpRow::Blank => continue,
            };
        }
    }
}
