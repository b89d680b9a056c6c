//! The progress tab: how the player is doing, by the reviews that are kept and by the clock.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Text;

use super::{View, halves, render_empty, titled};
use crate::app::screens::Drills;
use crate::app::screens::learn::kind_name;
use crate::app::{Context, Outcome};
use crate::controls::{Action, Binding, Clicks};
use crate::rounds::Statistics;
use crate::text::{clock_time, tile_label, tr};
use crate::widgets::{FigureList, ScaledColumns, centered, wrapped_lines};

pub fn bindings(view: &View, cx: &Context) -> Vec<Binding> {
    Vec::from_iter(cx.learning.commonest_kind(view.size).map(|_| Binding::enter("key-drill-it")))
}

pub fn open_drills(view: &View, cx: &Context) -> Outcome {
    match cx.learning.commonest_kind(view.size) {
        Some(kind) => {
            Outcome::open(Drills::run(cx.learning.drills().filter(|drill| drill.kind == kind)))
        }
        None => Outcome::Stay,
    }
}

pub fn render(frame: &mut Frame, area: Rect, view: &View, cx: &Context, clicks: &mut Clicks) {
    let Context { texts, palette, learning, .. } = cx;
    let (times, accuracy) = (best_times(view, cx), accuracy(view, cx));
    if times.is_empty() && accuracy.is_none() {
        render_empty(
            frame,
            area,
            [texts.get("learn-no-progress"), texts.get("learn-no-reviews")],
            cx,
        );
        return;
    }
    let words = wrapped_lines(&advice(view, cx).unwrap_or_default(), area.width, Style::new());
    let rows = Layout::vertical([Fill(1), Length(words.len() as u16)])
        .spacing(u16::from(area.height >= 10));
    let [body, below] = area.layout(&rows);
    frame.render_widget(Text::from(words).centered(), below);
    clicks.add(below, &[Action::Confirm]);

    let [left, mut right] = halves(body);
    if let Some(title) = accuracy {
        let reviews = learning.recent_reviews(view.size);
        let values: Vec<_> = reviews.iter().map(|review| review.accuracy.round() as u64).collect();
        let chart = titled(frame, left, title, cx);
        frame.render_widget(ScaledColumns { values: &values, top: 100, unit: "%", palette }, chart);
    } else {
        right = centered(body, 24, u16::MAX);
    }
    if !times.is_empty() {
        let list = titled(
            frame,
            Rect { width: right.width.min(24), ..right },
            texts.get("learn-fastest"),
            cx,
        );
        frame.render_widget(FigureList { rows: times, palette }, list);
    }
}

pub fn narrate(view: &View, cx: &Context) -> Vec<String> {
    let times = best_times(view, cx)
        .into_iter()
        .map(|(tile, time)| format!("{} {time}", tr!(cx.texts, "list-tile-at", tile = tile)));
    accuracy(view, cx).into_iter().chain(advice(view, cx)).chain(times).collect()
}

fn accuracy(view: &View, cx: &Context) -> Option<String> {
    let mean = cx.learning.recent_accuracy(view.size)?;
    Some(tr!(cx.texts, "review-accuracy", percent = mean.round().to_string()))
}

fn advice(view: &View, cx: &Context) -> Option<String> {
    let Context { texts, learning, .. } = cx;
    match learning.commonest_kind(view.size) {
        Some(kind) => Some(tr!(texts, "learn-commonest", kind = texts.get(kind_name(kind)))),
        None => {
            learning.recent_accuracy(view.size).is_none().then(|| texts.get("learn-no-reviews"))
        }
    }
}

/// Each large tile, the largest first, and the least time that it has taken.
fn best_times(view: &View, cx: &Context) -> Vec<(String, String)> {
    let times =
        Statistics::of(&view.rows(cx)).map(|statistics| statistics.best_times).unwrap_or_default();
    times.into_iter().rev().map(|(tile, ms)| (tile_label(tile, 6), clock_time(ms / 1000))).collect()
}
