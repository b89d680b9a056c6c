//! `--ascii`: some East Asian terminals draw arrows, lines and blocks at double width.

use ratatui::buffer::Buffer;

/// Swaps decoration for ASCII in a finished frame, so that no screen has to think of it.
pub fn simplify(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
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
            '\u{2580}'..='\u{259f}' => '#',
            _ => continue,
        };
        cell.set_char(plain);
    }
}
