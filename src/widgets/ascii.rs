//! Implements `--ascii`, for East Asian terminals that draw arrows, lines and blocks at double
//! width.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

/// Replaces arrows, lines and blocks with ASCII in a finished frame, so that screens need no ASCII
/// variants of their own.
pub struct AsciiOnlyFilter;

impl Widget for AsciiOnlyFilter {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for place in area.positions() {
            let cell = &mut buf[place];
            let plain = match cell.symbol().chars().next().unwrap_or(' ') {
                '←' | '‹' => '<',
                '→' | '›' => '>',
                '↑' | '▲' => '^',
                '↓' => 'v',
                '·' | '…' => '.',
                '•' | '●' => '*',
                '─' => '-',
                '━' => '=',
                '│' => '|',
                '▁'..='▃' | '▏' => '_',
                '\u{2500}'..='\u{257f}' => '+',
                '\u{2580}'..='\u{259f}' | '■' => '#',
                _ => continue,
            };
            cell.set_char(plain);
        }
    }
}
