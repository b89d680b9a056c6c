//! Screens drawn into a buffer, with no terminal.

mod board;
mod random;
mod screens;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use super::Targets;
use crate::app::testing::Rig;

fn frame(rig: &Rig) -> (Buffer, Targets) {
    let window = rig.app.window;
    let mut terminal = Terminal::new(TestBackend::new(window.columns, window.rows)).unwrap();
    let mut targets = Targets::default();
    let drawn = terminal.draw(|frame| targets = super::draw(&rig.app, frame)).unwrap();
    (drawn.buffer.clone(), targets)
}

/// The screen as a player reads it.
fn text(rig: &Rig) -> String {
    let buffer = frame(rig).0;
    let lines = buffer.area.rows().map(|row| {
        let mut line = String::new();
        for place in row.positions() {
            // The cell after a wide character is hidden by it.
            if line.width() <= place.x.into() {
                line += buffer[place].symbol();
            }
        }
        line.trim_end().to_owned() + "\n"
    });
    lines.collect()
}
