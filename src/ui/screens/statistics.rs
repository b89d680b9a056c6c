//! Statistics for one board size.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::game::Size;
use crate::player::text::clock_time;
use crate::player::{Statistics, daily};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;

pub fn draw(canvas: &mut Canvas, size: Size) {
    let mut body = canvas.page(canvas.text("menu.statistics"), 72, 21);
    let air = u16::from(canvas.app.window.is_roomy());
    canvas.size_tabs(body.cut_top(1), size);
    body.cut_top(air);
    if canvas.app.ledger.left_out > 0 {
        return canvas.loading(body);
    }
    let Some(statistics) = Statistics::of(&canvas.app.ledger, size) else {
        return canvas.empty_list(body, &canvas.fill("list.no_scores", &[&size]));
    };
    let gutter = Margin::new(if body.width > 60 { 2 } else { 1 }, 0);
    let [mut left, mut right] =
        [body.cut_left(body.width / 2), body].map(|half| half.inner(gutter));

    let win_rate = (statistics.wins * 200 / statistics.rounds).div_ceil(2);
    let streak = daily::streak(&canvas.app.ledger, daily::today(canvas.app.now.wall));
    let counts = [
        ("stats.rounds", statistics.rounds.to_string()),
        ("stats.wins", format!("{} ({win_rate}%)", statistics.wins)),
        ("game.steps", statistics.steps.to_string()),
        ("list.time", clock_time(statistics.seconds)),
    ];
    let scores = [
        ("game.best", statistics.best.to_string()),
        (
            "stats.unassisted",
            statistics.unassisted_best.map_or("-".into(), |best| best.to_string()),
        ),
        ("stats.mean", statistics.mean.to_string()),
        ("stats.streak", streak.to_string()),
    ];
    for (half, figures) in [(&mut left, counts), (&mut right, scores)] {
        for (label, value) in figures {
            let row = half.cut_top(1);
            canvas.left(row, Span::styled(canvas.text(label), canvas.muted()));
            canvas.right(row, value.bold());
        }
        half.cut_top(air);
    }
    draw_max_tiles(canvas, left, &statistics);
    draw_trend(canvas, right, &statistics.scores);
}

/// A bar for each of the largest tiles, in the tile's own colour.
fn draw_max_tiles(canvas: &mut Canvas, mut area: Rect, statistics: &Statistics) {
    canvas.left(area.cut_top(1), Span::styled(canvas.text("stats.max_tiles"), canvas.accent()));
    let shown: Vec<_> = statistics.max_tiles.iter().rev().take(area.height.into()).collect();
    let most = shown.iter().map(|bar| *bar.1).max().unwrap_or(1);
    let label_width = shown.first().map_or(0, |bar| bar.0.to_string().len() as u16);
    let room =
        u64::from(area.width.saturating_sub(label_width + 2 + most.to_string().len() as u16));
    for (&tile, &count) in shown {
        let mut row = area.cut_top(1);
        canvas.right(row.cut_left(label_width + 1), format!("{tile} "));
        let bar = "▇".repeat((count * room).div_ceil(most) as usize);
        let bar = Span::styled(bar, Style::new().fg(canvas.palette.tile(tile).0));
        canvas.left(row, vec![bar, Span::styled(format!(" {count}"), canvas.muted())]);
    }
}

fn draw_trend(canvas: &mut Canvas, mut area: Rect, scores: &[u64]) {
    let recent = &scores[scores.len().saturating_sub(area.width.into())..];
    let title = canvas.fill("stats.trend", &[&recent.len()]);
    canvas.left(area.cut_top(1), Span::styled(title, canvas.accent()));
    // A few rounds get wider bars, with a gap after each.
    let pitch = (usize::from(area.width) / recent.len().max(1)).clamp(1, 4);
    let highest = recent.iter().copied().max().unwrap_or(0).max(1);
    let bars = recent.iter().flat_map(|&score| {
        // The tallest stops short of the title.
        let bar = (0.94 * score as f32 / highest as f32, score == highest);
        (0..pitch).map(move |nth| if nth > 0 && nth == pitch - 1 { (0.0, false) } else { bar })
    });
    canvas.chart(area.cut_top(9), bars);
}
