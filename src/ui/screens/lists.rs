//! The high scores and the history.

use ratatui::text::Span;

use super::round_table::{self, Column};
use crate::app::{History, ScoreTable};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;
use crate::ui::widgets::dotted;

const WIDEST: u16 = 110;

pub fn draw_scores(canvas: &mut Canvas, table: &ScoreTable) {
    use Column::{Date, Hints, MaxTile, Name, Rank, Round, Score, Steps, Time, Undos, Won};

    let ledger = &canvas.app.ledger;
    let mut title = vec![canvas.text("menu.scores").to_owned()];
    title.extend(table.hide_assisted.then(|| canvas.text("list.unassisted_only").to_owned()));
    let mut body = canvas.page(&dotted(title, u16::MAX), WIDEST, u16::MAX);
    let air = u16::from(canvas.app.window.is_roomy());
    canvas.size_tabs(body.cut_top(1), table.size);
    body.cut_top(air);

    let rounds = table.rows(ledger);
    if rounds.is_empty() {
        let has_assisted = !ledger.table(table.size).is_empty();
        let reason = if has_assisted { "list.no_unassisted" } else { "list.no_scores" };
        return canvas.empty_list(body, &canvas.fill(reason, &[&table.size]));
    }
    if let Some(best) = ledger.unassisted_best(table.size) {
        let line = Span::styled(canvas.fill("list.unassisted_best", &[&best]), canvas.muted());
        canvas.center(body.cut_bottom(1), line);
    }
    let columns = [Rank, Name, Score, MaxTile, Steps, Round, Time, Date, Won, Undos, Hints];
    round_table::draw(canvas, body, &columns, &rounds, table.selected);
}

pub fn draw_history(canvas: &mut Canvas, history: &History) {
    use Column::{Date, Hints, MaxTile, Note, Round, Score, Size, Steps, Time, Undos, Won};

    let body = canvas.page(canvas.text("menu.history"), WIDEST, u16::MAX);
    let rounds = History::rows(&canvas.app.ledger);
    if canvas.app.ledger.left_out > 0 {
        canvas.loading(body);
    } else if rounds.is_empty() {
        canvas.empty_list(body, canvas.text("list.no_rounds"));
    } else {
        let columns = [Round, Size, Score, MaxTile, Steps, Time, Date, Won, Undos, Hints, Note];
        round_table::draw(canvas, body, &columns, &rounds, history.selected);
    }
}
