//! Screens drawn into a buffer, with no terminal.

mod board;
mod languages;
mod layout;
mod random;
mod results;
pub mod screens;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use crate::app::testing::Rig;
use crate::text::Language;
use crate::widgets::Overlay;

fn chinese() -> Language {
    Language::from_code("zh").unwrap()
}

pub fn render_frame(rig: &Rig) -> (Buffer, Overlay) {
    let window = rig.app.cx.window_size;
    let mut terminal = Terminal::new(TestBackend::new(window.width, window.height)).unwrap();
    let mut overlay = Overlay::default();
    let drawn = terminal.draw(|frame| overlay = rig.app.render(frame)).unwrap();
    (drawn.buffer.clone(), overlay)
}

/// Renders the current screen and returns its text.
pub fn screen_text(rig: &Rig) -> String {
    let buffer = render_frame(rig).0;
    let lines = buffer.area.rows().map(|row| {
        let mut line = String::new();
        for position in row.positions() {
            // The cell after a wide character is hidden by it.
            if line.width() <= position.x.into() {
                line += buffer[position].symbol();
            }
        }
        line.trim_end().to_owned() + "\n"
    });
    lines.collect()
}
