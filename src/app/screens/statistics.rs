//! Statistics for one board size.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::Progress;
use super::lists::{SizeTabs, render_empty_list};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Key};
use crate::rounds::{Statistics, daily};
use crate::store::Request;
use crate::text::{clock_time, tr};
use crate::widgets::{Columns, FigureList, FooterRows, Page, TileBars};

#[derive(Debug)]
pub struct StatisticsScreen {
    tabs: SizeTabs,
}

impl StatisticsScreen {
    pub fn new(cx: &Context) -> Self {
        Self { tabs: SizeTabs(cx.session.setup().size()) }
    }
}

impl Screen for StatisticsScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        self.tabs
            .binding(cx)
            .into_iter()
            .chain([
                Binding::new("key-progress", Action::Confirm, &[Key::Tab, Key::Enter]),
                Binding::escape("key-back"),
            ])
            .collect()
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        if action == Action::Confirm {
            return Outcome::open(Progress(self.tabs.current(cx)));
        }
        self.tabs.update(action, cx);
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let (Context { texts, palette, .. }, size, window) =
            (cx, self.tabs.current(cx), frame.area());
        let page =
            Page::new(window, (window.width * 3 / 4).max(68), (window.height * 2 / 3).max(19))
                .titled(frame, texts.get("menu-statistics"), palette);
        let body = self.tabs.render(frame, &page, cx, clicks);
        let Some(statistics) = cx.ledger.as_ref().and_then(|l| Statistics::of(l, size)) else {
            render_empty_list(frame, body, tr!(texts, "list-no-scores", size = size), cx);
            return page.footer;
        };
        let [left, right] = body.layout(&Layout::horizontal([Fill(1); 2]).spacing(body.width / 16));
        let accuracy = cx
            .learning
            .recent_accuracy(size)
            .map(|mean| (texts.get("stats-accuracy"), format!("{mean:.0}%")));
        let rows = Layout::vertical([
            Length(4 + u16::from(accuracy.is_some())),
            Length(page.spacing),
            Length(1),
            Fill(1),
        ]);
        let [counts, _, tiles_title, tiles] = left.layout(&rows);
        let [scores, _, trend_title, trend] = right.layout(&rows);
        for ((rows, place), extra) in
            figures(&statistics, cx).into_iter().zip([counts, scores]).zip([accuracy, None])
        {
            let rows = rows
                .map(|(label, value)| (texts.get(label), value))
                .into_iter()
                .chain(extra)
                .collect();
            frame.render_widget(FigureList { rows, palette }, place);
        }
        if statistics.scores.is_empty() {
            return page.footer;
        }
        frame.render_widget(
            Line::styled(texts.get("stats-max-tiles"), palette.strong()),
            tiles_title,
        );
        frame.render_widget(TileBars { counts: &statistics.max_tiles, palette }, tiles);
        render_trend(frame, [trend_title, trend], &statistics.scores, cx);
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.ask_store(Request::List);
        cx.ask_store(Request::ReadLearning);
    }
}

/// The two columns of figures, each with the id of its label.
fn figures(statistics: &Statistics, cx: &Context) -> [[(&'static str, String); 4]; 2] {
    let win_rate = statistics.win_rate.map(|rate| format!(" ({rate}%)")).unwrap_or_default();
    let streak = daily::streak(cx.known_rounds(), daily::today(cx.now.wall));
    let or_dash = |figure: Option<u64>| figure.map_or("-".into(), |figure| figure.to_string());
    let counts = [
        ("stats-rounds", statistics.rounds.to_string()),
        ("stats-wins", format!("{}{win_rate}", statistics.wins)),
        ("game-steps", statistics.steps.to_string()),
        ("list-time", clock_time(statistics.seconds)),
    ];
    let scores = [
        ("game-best", statistics.best.to_string()),
        ("stats-unassisted", or_dash(statistics.unassisted_best)),
        ("stats-mean", or_dash(statistics.mean)),
        ("stats-streak", streak.to_string()),
    ];
    [counts, scores]
}

fn render_trend(frame: &mut Frame, [title, area]: [Rect; 2], scores: &[u64], cx: &Context) {
    let recent = &scores[scores.len().saturating_sub(area.width.into())..];
    let words = tr!(cx.texts, "stats-trend", count = recent.len());
    frame.render_widget(Line::styled(words, cx.palette.strong()), title);
    let highest = recent.iter().copied().max().unwrap_or(0).max(1);
    let heights: Vec<_> = recent.iter().map(|&score| score as f32 / highest as f32).collect();
    frame.render_widget(Columns::spaced(&heights, area.width, &cx.palette), area);
}
