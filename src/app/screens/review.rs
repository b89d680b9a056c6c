//! The review: waiting for the coach, then a chart of the game and one mistake at a time.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::LineGauge;

use super::Replay;
use crate::app::{Answer, Context, Effect, Job, Outcome, Screen};
use crate::coach::{Grade, Mistake, Review};
use crate::controls::{Action, Binding, Clicks, cycled};
use crate::game::{Game, Size};
use crate::text::{dotted, tr};
use crate::widgets::board::{BoardView, Grid};
use crate::widgets::{Columns, FooterRows, Page, centered, centered_lines, wrapped_lines};

#[derive(Debug)]
pub struct ReviewScreen {
    game: Game,
    round: Option<u64>,
    ticket: u64,
    percent: u16,
    /// `None` until the coach has finished.
    review: Option<Review>,
    selected: usize,
}

impl ReviewScreen {
    pub fn new(game: Game, round: Option<u64>) -> Self {
        Self { game, round, ticket: 0, percent: 0, review: None, selected: 0 }
    }

    fn mistakes(&self) -> &[Mistake] {
        self.review.as_ref().map_or(&[], |review| &review.mistakes)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistakes().get(self.selected)
    }
}

impl Screen for ReviewScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        if self.review.is_none() {
            return vec![Binding::escape("key-cancel")];
        }
        let mut bindings = Vec::new();
        bindings.extend(
            (self.mistakes().len() > 1).then(|| cx.settings.keys.horizontal("key-mistake")),
        );
        bindings.extend(self.mistake().map(|_| Binding::enter("key-try-again")));
        bindings.extend([Binding::space("key-replay"), Binding::escape("key-back")]);
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let steps_before = self.mistake().map(|mistake| mistake.step - 1);
        match action {
            Action::Select(way) => {
                self.selected =
                    cycled(&Vec::from_iter(0..self.mistakes().len()), &self.selected, way);
            }
            Action::Pick(nth) if nth < self.mistakes().len() => self.selected = nth,
            Action::Confirm if let Some(steps) = steps_before => {
                let mut game = self.game.clone();
                game.seek(steps);
                return cx.take_over(game);
            }
            Action::PlayPause => {
                let steps = steps_before.unwrap_or(0);
                return Outcome::open(Replay::from_review(self.game.clone(), self.round, steps));
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let title = match self.round {
            Some(number) => tr!(texts, "review-round", round = number),
            None => texts.get("review-file"),
        };
        let Some(review) = &self.review else {
            let page = Page::new(frame.area(), 36, 3).titled(frame, title, palette);
            let [words, bar] = page.body.layout(&Layout::vertical([1, 1]).spacing(1));
            frame.render_widget(Line::from(texts.get("review-working")).centered(), words);
            let gauge = LineGauge::default().ratio(f64::from(self.percent.min(100)) / 100.0);
            let gauge = gauge.filled_symbol("━").filled_style(palette.strong());
            frame.render_widget(gauge.unfilled_style(palette.quiet()), bar);
            return page.footer;
        };
        let accuracy = tr!(texts, "review-accuracy", percent = review.accuracy.round());
        let width = frame.area().width;
        let page = Page::new(frame.area(), width - width / 60 * 8, u16::MAX).titled(
            frame,
            dotted([title, accuracy], width),
            palette,
        );
        let chart_rows = if page.body.height >= 12 { page.body.height / 4 + 1 } else { 0 };
        let [caption, chart, rest] =
            page.body.layout(&Layout::vertical([Length(1), Length(chart_rows), Fill(1)]));
        let words = texts.get(if review.calibrated { "review-prospects" } else { "review-safety" });
        frame.render_widget(Line::styled(words, palette.quiet()), caption);
        self.render_chart(frame, chart, review, cx, clicks);
        match self.mistake() {
            Some(mistake) => self.render_mistake(frame, rest, mistake, cx),
            None => centered_lines(frame, rest, vec![texts.get("review-clean").into()]),
        }
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        if self.review.is_none() {
            self.ticket = cx.random_number();
            let game = Box::new(self.game.clone());
            cx.effects.push(Effect::Coach(Job::Review { ticket: self.ticket, game }));
        }
    }

    fn on_hide(&mut self, cx: &mut Context) {
        cx.effects.push(Effect::CancelCoach);
    }

    fn on_answer(&mut self, answer: Answer, _: &mut Context) -> Outcome {
        match answer {
            Answer::ReviewProgress { ticket, percent } if ticket == self.ticket => {
                self.percent = percent
            }
            Answer::Review { ticket, review } if ticket == self.ticket => {
                self.review = Some(*review)
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn board_size(&self, _: &Context) -> Option<Size> {
        Some(self.game.setup().size())
    }

    fn terms(&self) -> &'static [&'static str] {
        &["help-accuracy", "help-cost"]
    }
}

impl ReviewScreen {
    /// Each column shows the worst moment of its steps. The mistakes are marked beneath.
    fn render_chart(
        &self,
        frame: &mut Frame,
        area: Rect,
        review: &Review,
        cx: &Context,
        clicks: &mut Clicks,
    ) {
        let [area, marks] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let (steps, width) = (review.prospects.len(), usize::from(area.width));
        let highest = review.prospects.iter().copied().fold(f32::EPSILON, f32::max);
        let bars = (0..width).map(|column| {
            let first = column * steps / width;
            let span = review.prospects.iter().take(((column + 1) * steps / width).max(first + 1));
            (span.skip(first).copied().reduce(f32::min).unwrap_or(0.0) / highest, false)
        });
        frame.render_widget(Columns { bars: bars.collect(), palette: &cx.palette }, area);
        for (nth, mistake) in review.mistakes.iter().enumerate() {
            let column = (mistake.step * width).div_ceil(steps).saturating_sub(1) as u16;
            let place = Rect { x: marks.x + column, width: 1, ..marks };
            let mark = if nth == self.selected {
                "▲".fg(cx.palette.accent)
            } else {
                "•".fg(cx.palette.danger)
            };
            frame.render_widget(mark, place);
            clicks.add(place, &[Action::Pick(nth)]);
        }
    }

    fn render_mistake(&self, frame: &mut Frame, area: Rect, mistake: &Mistake, cx: &Context) {
        let Context { texts, palette, .. } = cx;
        let [left, words] = area.layout(&Layout::horizontal([Fill(1), Fill(1)]).spacing(1));
        let grid = Grid::fitting(mistake.board.size(), left.as_size(), palette);
        let board = BoardView::new(&mistake.board, grid, palette).arrows(Some(mistake.best));
        frame.render_widget(board, centered(left, grid.extent().width, grid.extent().height));
        let grade = texts.get(if mistake.grade() == Grade::Blunder {
            "review-blunder"
        } else {
            "review-mistake"
        });
        let step = tr!(texts, "review-step", step = mistake.step);
        let mut lines =
            vec![Line::from(vec![grade.fg(palette.danger).bold(), format!(" {step}").bold()])];
        if words.height >= 9 {
            let way = |label, way| palette.figure(texts.get(label), texts.way(way));
            lines.push(tr!(texts, "review-cost", percent = (mistake.cost * 100.0).round()).into());
            lines
                .extend([way("review-played", mistake.played), way("review-better", mistake.best)]);
        }
        lines.extend(wrapped_lines(&mistake.explain(texts), words.width, Style::new()));
        frame.render_widget(Text::from(lines), words);
    }
}
