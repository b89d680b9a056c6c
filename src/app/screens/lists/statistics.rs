//! The statistics tab: four large numbers, a row of milestone tiles, and a bar chart
//! of the latest scores.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{ListView, render_empty_placeholder};
use crate::app::{Context, Preferences};
use crate::game::{Setup, Size, Tile};
use crate::rounds::{Statistics, smallest_milestone_tile};
use crate::text::{abbreviate_number, format_seconds, tr, truncate_with_ellipsis};
use crate::theme::TileStyle;
use crate::widgets::{
    LargeNumber, LargeTile, Overlay, ScoreBars, centered_columns, justify_line,
    render_centered_line, stack_by_priority,
};

const MAX_BAR_ROWS: u16 = 8;
/// The possible (width, height) of a tile in the row of milestone tiles, largest first. Each is
/// wide enough for the date shown below the tile.
const MILESTONE_TILE_SIZES: [(u16, u16); 3] = [(11, 5), (9, 3), (9, 1)];

pub fn render(frame: &mut Frame, area: Rect, view: &ListView, cx: &Context, overlay: &mut Overlay) {
    let Some(statistics) = Statistics::from_rounds(&view.rows(cx)) else {
        render_empty_placeholder(frame, area, view.empty_message(cx), cx);
        return;
    };
    let is_large =
        cx.prefs.palette().tile_style != TileStyle::Text && area.height >= 17 && area.width >= 70;
    let figure_rows = if is_large { 4 } else { 2 };
    let (tiles, tile_size) = layout_milestone_tiles(&statistics, view.size, area);
    let milestone_rows = tile_size.1 + 2;
    let spare = area.height.saturating_sub(figure_rows + milestone_rows);
    let gap = u16::from(spare >= 6);
    let bar_rows = spare.saturating_sub(2 * gap + 1).min(MAX_BAR_ROWS);
    let [figures, _, milestones, _, title, bars, _, totals] = stack_by_priority(
        area,
        [
            (figure_rows, 0),
            (gap, 0),
            (milestone_rows, 0),
            (gap, 0),
            (1, 1),
            (bar_rows, 1),
            (1, 2),
            (1, 2),
        ],
    );
    render_main_statistics(frame, figures, &statistics, &cx.prefs, overlay);
    let places = centered_columns(milestones, tiles.len() as u16, tile_size.0, 1);
    for (tile, place) in tiles.into_iter().zip(places) {
        render_milestone_tile(frame, place, tile, &statistics, cx, overlay);
    }

    let all = &statistics.score_history;
    let scores = &all[all.len().saturating_sub(ScoreBars::max_bar_count(bars.width))..];
    let caption = match scores.len() {
        0 => cx.prefs.texts().get("stats-how-to-fill"),
        count => tr!(cx.prefs.texts(), "stats-trend", count = count),
    };
    frame.render_widget(Line::styled(caption, cx.prefs.palette().muted_style()), title);
    if !scores.is_empty() {
        frame.render_widget(ScoreBars { scores, palette: cx.prefs.palette() }, bars);
    }
    let parts = secondary_statistics(&statistics, view, cx).into_iter();
    let mut parts = Vec::from_iter(
        parts.map(|(label, value)| cx.prefs.palette().labeled_value_line(label, value)),
    );
    while justify_line(&parts, totals.width).is_none() && parts.pop().is_some() {}
    frame.render_widget(justify_line(&parts, totals.width).unwrap_or_default(), totals);
}

fn main_statistics(statistics: &Statistics, prefs: &Preferences) -> [(String, String); 4] {
    let figures = [
        ("stats-rounds", Some(statistics.rounds)),
        ("stats-wins", Some(statistics.wins)),
        ("game-best", Some(statistics.best_score)),
        ("stats-mean", statistics.mean_score),
    ];
    figures.map(|(label, value)| {
        (prefs.texts().get(label), value.map_or("-".into(), |n| n.to_string()))
    })
}

/// Returns the secondary statistics as (label, value) pairs. Those that do not apply are omitted,
/// such as the win rate of a player who has never won.
fn secondary_statistics(
    statistics: &Statistics,
    view: &ListView,
    cx: &Context,
) -> Vec<(String, String)> {
    let Statistics { steps, seconds, given_up_count, .. } = *statistics;
    let unassisted = statistics.best_unassisted_score.filter(|_| view.has_assisted_rounds(cx));
    let figures = [
        ("game-steps", Some(steps.to_string())),
        ("list-time", Some(format_seconds(seconds))),
        (
            "stats-win-rate",
            statistics.win_percent.filter(|&rate| rate > 0).map(|rate| format!("{rate}%")),
        ),
        ("stats-unassisted", unassisted.map(|score| score.to_string())),
        ("stats-given-up", (given_up_count > 0).then(|| given_up_count.to_string())),
    ];
    figures
        .into_iter()
        .filter_map(|(label, value)| Some((cx.prefs.texts().get(label), value?)))
        .collect()
}

fn render_main_statistics(
    frame: &mut Frame,
    area: Rect,
    statistics: &Statistics,
    prefs: &Preferences,
    overlay: &mut Overlay,
) {
    let (figures, palette) = (main_statistics(statistics, prefs), prefs.palette());
    // A block digit takes four columns.
    let digit_width = if area.height > 2 { 4 } else { 1 };
    let widths = figures.each_ref().map(|(label, value)| {
        let label_value_width = if area.height > 2 { value.len() + 2 } else { 0 };
        Length((label.width() + label_value_width).max(digit_width * value.len()) as u16)
    });
    let places: [Rect; 4] = area.layout(&Layout::horizontal(widths).flex(Flex::SpaceBetween));
    for ((label, value), place) in figures.into_iter().zip(places) {
        let [above, digits] = place.layout(&Layout::vertical([Length(1), Fill(1)]));
        let label = match digits.height {
            2.. => palette.large_number_label(label, &value),
            _ => Line::styled(label, palette.muted_style()),
        };
        frame.render_widget(label, above);
        frame.render_stateful_widget(
            LargeNumber { text: &value, digit_color: palette.text, palette },
            digits,
            overlay,
        );
    }
}

/// Returns the tiles to show as milestones (the large tiles made so far, then the next ones to
/// make), and the (width, height) to draw each at. If they do not all fit, the lowest are omitted.
fn layout_milestone_tiles(
    statistics: &Statistics,
    size: Size,
    area: Rect,
) -> (Vec<Tile>, (u16, u16)) {
    let first = smallest_milestone_tile(size).rank();
    let next = statistics.largest_tile().rank().saturating_add(1).max(first);
    let capacity = |width: u16| ((area.width + 1) / (width + 1)).min(20) as u8;
    let fits = |&(width, height): &(u16, u16)| {
        (height == 3 || capacity(width) > next - first) && 2 * height + 8 <= area.height
    };
    let (width, height) =
        MILESTONE_TILE_SIZES.into_iter().find(fits).unwrap_or(MILESTONE_TILE_SIZES[2]);
    // If the row has room, add higher tiles, up to the largest that the board can reach.
    let filled = (first + capacity(width).min(7)).saturating_sub(1);
    let last = next.max(filled).min(Setup::largest_reachable_tile(size).rank());
    let ranks = first.max((last + 1).saturating_sub(capacity(width)))..=last;
    (ranks.map(Tile::from_rank).collect(), (width, height))
}

/// Draws a tile above the number of times it was made and the date it was first made. A tile that
/// has never been made is drawn dark.
fn render_milestone_tile(
    frame: &mut Frame,
    area: Rect,
    tile: Tile,
    statistics: &Statistics,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let [tile_area, count_row, date_row] =
        area.layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
    let made = statistics.count_and_first_date_of_tile(tile);
    let view = LargeTile { is_dimmed: made.is_none(), ..LargeTile::new(tile, cx.prefs.palette()) };
    frame.render_stateful_widget(view, tile_area, overlay);
    let Some((count, first)) = made else { return };
    let fit_or_shorten = |text: String, shorter: String| {
        let is_whole = text.width() <= area.width.into();
        if is_whole { text } else { truncate_with_ellipsis(&shorter, area.width.into()) }
    };
    let times = fit_or_shorten(
        tr!(cx.prefs.texts(), "stats-times", count = count),
        abbreviate_number(count, 6),
    );
    render_centered_line(frame, count_row, times, Style::new());
    let date = fit_or_shorten(
        cx.clock.date_label(first, cx.prefs.texts()),
        cx.clock.date_of(first).strftime("%Y-%m").to_string(),
    );
    render_centered_line(frame, date_row, date, cx.prefs.palette().muted_style());
}

pub fn line_mode_text(view: &ListView, cx: &Context) -> Vec<String> {
    let Some(statistics) = Statistics::from_rounds(&view.rows(cx)) else {
        let [reason, _] = view.empty_message(cx);
        return vec![reason];
    };
    let figures = main_statistics(&statistics, &cx.prefs).into_iter().chain(secondary_statistics(
        &statistics,
        view,
        cx,
    ));
    let tiles =
        (smallest_milestone_tile(view.size).rank()..).map(Tile::from_rank).map_while(|tile| {
            let (count, first) = statistics.count_and_first_date_of_tile(tile)?;
            Some(format!(
                "{tile}: {}, {}",
                tr!(cx.prefs.texts(), "stats-times", count = count),
                cx.clock.date_label(first, cx.prefs.texts())
            ))
        });
    figures.map(|(label, value)| format!("{label} {value}")).chain(tiles).collect()
}
