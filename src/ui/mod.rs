//! Drawing. [`draw`] reads the app and changes nothing, and works at any size, 0x0 included.

mod ascii;
mod board;
mod canvas;
mod footer;
mod layout;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;

use ratatui::Frame;

pub use canvas::Targets;

use crate::app::App;
use canvas::Canvas;

/// Draws the present screen, and returns the places that answer a click.
pub fn draw(app: &App, frame: &mut Frame) -> Targets {
    let mut canvas = Canvas::new(app, frame.buffer_mut());
    screens::draw(&mut canvas);
    if app.look.system.ascii {
        ascii::simplify(canvas.buffer);
    }
    canvas.targets
}
