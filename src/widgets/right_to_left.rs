//! Keeps a Hebrew or Arabic name from reordering the figures beside it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::text::{end_right_to_left, has_right_to_left};

/// Applies [`end_right_to_left`] to each run of right-to-left words in a finished frame.
pub struct RightToLeftFilter;

impl Widget for RightToLeftFilter {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for place in area.positions() {
            let is_right_to_left = |offset| {
                buf.cell((place.x + offset, place.y)).is_some_and(|c| has_right_to_left(c.symbol()))
            };
            // Look two cells ahead, since one space can stand between the words of a name.
            if is_right_to_left(0) && !is_right_to_left(1) && !is_right_to_left(2) {
                let symbol = end_right_to_left(buf[place].symbol());
                buf[place].set_symbol(&symbol);
            }
        }
    }
}
