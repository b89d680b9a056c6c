//! Choosing a board size and a target.

use crate::app::{Action, NewGame};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;

pub fn draw(canvas: &mut Canvas, form: &NewGame) {
    let mut body = canvas.page(canvas.text("menu.new_game"), 38, 6);
    let rows = [("new.size", form.size.to_string()), ("new.target", form.target.to_string())];
    for (nth, (label, value)) in rows.iter().enumerate() {
        canvas.choice(body.cut_top(1), nth, label, value, form.row == nth);
        body.cut_top(1);
    }
    canvas.button(body.middle(20, 1), "Enter", "new.start", false, Action::Confirm);
}
