//! How the player is doing on one size of board, from the reviews that are kept.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::{Drills, kind_name};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks};
use crate::game::Size;
use crate::rounds::Statistics;
use crate::text::{clock_time, dotted, tile_label, tr};
use crate::widgets::{Columns, FigureList, FooterRows, Page, wrapped_lines};

#[derive(Debug)]
pub struct Progress(pub Size);

impl Screen for Progress {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let drill = cx.learning.commonest_kind(self.0).map(|_| Binding::enter("key-drill-it"));
        drill.into_iter().chain([Binding::escape("key-back")]).collect()
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, cx.learning.commonest_kind(self.0)) {
            (Action::Confirm, Some(kind)) => {
                Outcome::open(Drills::run(cx.learning.drills().filter(|d| d.kind == kind)))
            }
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let (Context { texts, palette, learning, .. }, size, window) = (cx, self.0, frame.area());
        let title = dotted([texts.get("learn-progress"), size.to_string()], window.width);
        let page = Page::new(window, (window.width * 3 / 4).max(68), (window.height / 2).max(14))
            .titled(frame, title, palette);
        let words = match (learning.commonest_kind(size), learning.recent_accuracy(size)) {
            (Some(kind), _) => tr!(texts, "learn-commonest", kind = texts.get(kind_name(kind))),
            (None, Some(_)) => String::new(),
            (None, None) => texts.get("learn-no-reviews"),
        };
        let words = wrapped_lines(&words, page.body.width, Style::new());
        let [body, below] =
            page.body.layout(&Layout::vertical([Fill(1), Length(words.len() as u16)]).spacing(1));
        frame.render_widget(Text::from(words).centered(), below);
        clicks.add(below, &[Action::Confirm]);

        let [left, right] = body.layout(&Layout::horizontal([Fill(1); 2]).spacing(body.width / 16));
        let [[accuracy, chart], [fastest, times]] =
            [left, right].map(|half| half.layout(&Layout::vertical([Length(1), Fill(1)])));
        let percent =
            learning.recent_accuracy(size).map_or("-".into(), |mean| mean.round().to_string());
        frame.render_widget(
            Line::styled(tr!(texts, "review-accuracy", percent = percent), palette.strong()),
            accuracy,
        );
        let reviews = learning.recent_reviews(size);
        let heights: Vec<_> =
            reviews.iter().map(|review| (review.accuracy / 100.0).max(0.02)).collect();
        frame.render_widget(Columns::spaced(&heights, chart.width, palette), chart);

        let best_times = cx
            .ledger
            .as_ref()
            .and_then(|ledger| Statistics::of(ledger, size))
            .map(|s| s.best_times);
        let rows = best_times
            .into_iter()
            .flatten()
            .rev()
            .map(|(tile, ms)| (tile_label(tile, 6), clock_time(ms / 1000)));
        let rows: Vec<_> = rows.collect();
        if !rows.is_empty() {
            frame
                .render_widget(Line::styled(texts.get("learn-fastest"), palette.strong()), fastest);
            frame.render_widget(FigureList { rows, palette }, times);
        }
        page.footer
    }

    fn terms(&self, _: &Context) -> Vec<&'static str> {
        vec!["help-accuracy", "help-drills"]
    }
}
