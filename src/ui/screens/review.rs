//! The review: accuracy, a chart of the game's prospects, and one mistake at a time.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::LineGauge;

use crate::app::{Action, Reviewing};
use crate::coach::{Grade, Mistake, Review};
use crate::player::Key;
use crate::player::text::wrapped;
use crate::ui::board::{BoardView, Grid};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;

/// The least width in which the words can stand beside the board.
const WORDS_WIDTH: u16 = 19;

pub fn draw(canvas: &mut Canvas, reviewing: &Reviewing) {
    let mut title = match reviewing.round {
        Some(number) => canvas.fill("review.round", &[&number]),
        None => canvas.text("review.file").to_owned(),
    };
    let Some(review) = &reviewing.review else {
        let mut body = canvas.page(&title, 36, 3);
        canvas.center(body.cut_top(2), canvas.text("review.working"));
        let ratio = f64::from(reviewing.percent.min(100)) / 100.0;
        let gauge = LineGauge::default().filled_symbol("━").ratio(ratio);
        return canvas
            .render(gauge.filled_style(canvas.accent()).unfilled_style(canvas.muted()), body);
    };
    title += &format!(" · {}", canvas.fill("review.accuracy", &[&review.accuracy.round()]));
    let width =
        if canvas.buffer.area.width >= 60 { canvas.buffer.area.width - 8 } else { u16::MAX };
    let mut body = canvas.page(&title, width.min(100), u16::MAX);

    let is_roomy = canvas.app.window.is_roomy();
    if is_roomy || !review.calibrated {
        let caption = if review.calibrated { "review.prospects" } else { "review.safety" };
        canvas.left(body.cut_top(1), Span::styled(canvas.text(caption), canvas.muted()));
    }
    let board_rows = reviewing.game.setup().size().side() as u16;
    if body.height >= board_rows + 4 {
        draw_chart(canvas, body.cut_top(body.height / 5 + 1), review, reviewing.selected);
        body.cut_top(is_roomy.into());
    }
    match reviewing.mistake() {
        Some(mistake) => {
            draw_mistake(canvas, body, mistake, reviewing.selected, review.mistakes.len())
        }
        None => _ = canvas.center(body.middle(u16::MAX, 1), canvas.text("review.clean")),
    }
}

/// Each column shows the worst moment of its steps. The mistakes are marked beneath.
fn draw_chart(canvas: &mut Canvas, mut area: Rect, review: &Review, selected: usize) {
    let marks = area.cut_bottom(1);
    let (steps, width) = (review.prospects.len(), usize::from(area.width));
    let column_of =
        |mistake: &Mistake| (mistake.step * width).div_ceil(steps.max(1)).saturating_sub(1);
    let chosen = review.mistakes.get(selected).map(column_of);
    let highest = review.prospects.iter().copied().fold(f32::EPSILON, f32::max);
    let bars = (0..width).map(|column| {
        let first = column * steps / width;
        let span =
            review.prospects.iter().take(((column + 1) * steps / width).max(first + 1)).skip(first);
        let lowest = span.copied().reduce(f32::min).unwrap_or(0.0);
        (lowest / highest, Some(column) == chosen)
    });
    canvas.chart(area, bars);

    // The selected one last, in case two share a column.
    for nth in (0..review.mistakes.len()).rev().chain([selected]) {
        let Some(mistake) = review.mistakes.get(nth) else { continue };
        let place = Rect { x: marks.x + column_of(mistake) as u16, width: 1, ..marks };
        let other = "•".fg(canvas.palette.danger);
        canvas
            .left(place, if nth == selected { Span::styled("▲", canvas.accent()) } else { other });
        canvas.on_click(place, &[Action::Pick(nth)]);
    }
}

fn draw_mistake(canvas: &mut Canvas, mut area: Rect, mistake: &Mistake, nth: usize, count: usize) {
    let size = mistake.board.size();
    let beside =
        Size::new(area.width.saturating_sub(WORDS_WIDTH.max(area.width / 3) + 2), area.height);
    let grid = Grid::fitting(size, beside, &canvas.app.look);
    let extent = grid.extent();
    let board = if extent.width + WORDS_WIDTH < area.width {
        area = area.middle(extent.width + 48, extent.height.max(9));
        let board = area.cut_left(extent.width);
        area.cut_left(if area.width > 30 { 4 } else { 1 });
        board
    } else {
        area.cut_top(extent.height)
    };
    let place = board.middle(extent.width, extent.height);
    BoardView { board: &mistake.board, grid, area: place, motion: None, hint: Some(mistake.best) }
        .draw(canvas);

    let grade = if mistake.grade() == Grade::Blunder { "review.blunder" } else { "review.mistake" };
    let heading = Line::from(vec![
        Span::styled(canvas.text(grade), Style::new().fg(canvas.palette.danger).bold()),
        format!(" {}", canvas.fill("review.step", &[&mistake.step])).bold(),
    ]);
    let way = |label, way| canvas.figure(label, format!("{} {}", Key::Arrow(way), canvas.way(way)));
    let cost = canvas.fill("review.cost", &[&(mistake.cost * 100.0).round()]);
    let position = canvas.fill("list.position", &[&(nth + 1), &count]);
    let mut lines = if area.height < 9 {
        vec![heading]
    } else {
        let context = Line::styled(format!("{position} · {cost}"), canvas.muted());
        let (played, better) =
            (way("review.played", mistake.played), way("review.better", mistake.best));
        vec![heading, context, Line::default(), played, better, Line::default()]
    };
    let reason = mistake.explain(&canvas.app.look.texts);
    lines.extend(wrapped(&reason, area.width.into()).map(Line::from));
    canvas.render(Text::from(lines), area);
}
