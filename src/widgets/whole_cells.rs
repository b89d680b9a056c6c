//! A workaround for terminals with extra line spacing, where block characters leave gaps between
//! rows but background colours do not.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

/// Rounds the heights of chart bars to whole cells and draws them with background colours. It runs
/// on the finished frame, so that screens need no special handling.
pub struct WholeCellBarFilter;

impl Widget for WholeCellBarFilter {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for place in area.positions() {
            let is_on_a_bar =
                buf.cell((place.x, place.y + 1)).is_some_and(|below| below.symbol() == "█");
            let cell = &mut buf[place];
            match cell.symbol().chars().next() {
                Some('▁'..='▃') => _ = cell.set_char(if is_on_a_bar { ' ' } else { '_' }),
                Some('▄'..='█') => {
                    cell.bg = cell.fg;
                    cell.set_char(' ');
                }
                _ => {}
            }
        }
    }
}
