//! The statistics tab: totals, and two charts of the rounds that were played to the end.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{View, halves, render_empty, titled};
use crate::app::Context;
use crate::rounds::Statistics;
use crate::text::{clock_time, tr};
use crate::widgets::{FigureList, ScaledColumns, TileBars};

pub fn render(frame: &mut Frame, area: Rect, view: &View, cx: &Context) {
    let Context { texts, palette, .. } = cx;
    let Some(statistics) = Statistics::of(&view.rows(cx)) else {
        render_empty(frame, area, view.lack(cx), cx);
        return;
    };
    let columns = figures(&statistics, view, cx);
    let rows = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
    let [top, charts] = area
        .layout(&Layout::vertical([Length(rows), Fill(1)]).spacing(u16::from(area.height >= 12)));
    for (rows, place) in columns.into_iter().zip(halves(top)) {
        frame.render_widget(FigureList { rows, palette }, place);
    }
    if statistics.scores.is_empty() {
        render_empty(frame, charts, [String::new(), texts.get("stats-how-to-fill")], cx);
        return;
    }
    let [left, right] = halves(charts);
    let tiles = titled(frame, left, texts.get("stats-max-tiles"), cx);
    frame.render_widget(TileBars { counts: &statistics.max_tiles, palette }, tiles);

    let scores = &statistics.scores;
    let values = &scores[scores.len().saturating_sub(ScaledColumns::capacity(right.width))..];
    let trend = titled(frame, right, tr!(texts, "stats-trend", count = values.len()), cx);
    let top = values.iter().copied().max().unwrap_or(0);
    frame.render_widget(ScaledColumns { values, top, unit: "", palette }, trend);
}

/// Two columns of labels and values. A figure about something that the player has never done is left out.
fn figures(statistics: &Statistics, view: &View, cx: &Context) -> [Vec<(String, String)>; 2] {
    let win_rate = statistics.win_rate.map(|rate| format!(" ({rate}%)")).unwrap_or_default();
    let streak =
        cx.scores.dailies(view.player().as_ref().unwrap_or(cx.player_name())).streak(cx.today());
    let or_dash = |figure: Option<u64>| figure.map_or("-".into(), |figure| figure.to_string());
    let counts = [
        ("stats-rounds", Some(statistics.rounds.to_string())),
        ("stats-given-up", (statistics.given_up > 0).then(|| statistics.given_up.to_string())),
        ("stats-wins", Some(format!("{}{win_rate}", statistics.wins))),
        ("game-steps", Some(statistics.steps.to_string())),
        ("list-time", Some(clock_time(statistics.seconds))),
    ];
    let scores = [
        ("game-best", Some(statistics.best.to_string())),
        ("stats-unassisted", view.has_assisted(cx).then(|| or_dash(statistics.unassisted_best))),
        ("stats-mean", Some(or_dash(statistics.mean))),
        (
            "stats-accuracy",
            cx.learning.accuracy(view.size).0[0].map(|share| format!("{:.0}%", 100.0 * share)),
        ),
        ("stats-streak", (streak > 0).then(|| streak.to_string())),
    ];
    [counts, scores].map(|rows| {
        rows.into_iter().filter_map(|(label, value)| Some((cx.texts.get(label), value?))).collect()
    })
}

pub fn narrate(view: &View, cx: &Context) -> Vec<String> {
    let Some(statistics) = Statistics::of(&view.rows(cx)) else {
        let [reason, _] = view.lack(cx);
        return vec![reason];
    };
    figures(&statistics, view, cx)
        .concat()
        .into_iter()
        .map(|(label, value)| format!("{label} {value}"))
        .collect()
}
