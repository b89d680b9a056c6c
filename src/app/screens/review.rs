//! The review: waiting for the coach, then a chart of the game and one mistake at a time.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::LineGauge;

use super::{Drills, Replay};
use crate::app::narration::read_board;
use crate::app::{Answer, Context, Effect, Job, Outcome, Screen};
use crate::coach::{Mistake, Review};
use crate::controls::{Action, Binding, Clicks, Key, cycled};
use crate::game::{Board, Game};
use crate::learning::Update;
use crate::rounds::{Round, RoundName};
use crate::text::{dotted, tr};
use crate::widgets::{ChanceChart, Comparison, FooterRows, Page, wrapped_lines};

#[derive(Debug)]
pub struct ReviewScreen {
    game: Game,
    round: Option<RoundName>,
    ticket: u64,
    percent: u16,
    /// `None` until the coach has finished.
    review: Option<Review>,
    selected: usize,
    /// The steps whose better move the player has tried to find.
    tried: Vec<usize>,
    shows_answers: bool,
}

impl ReviewScreen {
    pub fn new(game: Game, round: Option<RoundName>) -> Self {
        Self {
            game,
            round,
            ticket: 0,
            percent: 0,
            review: None,
            selected: 0,
            tried: Vec::new(),
            shows_answers: false,
        }
    }

    /// Reviews the result that the lists have for a round.
    pub fn open(round: Round) -> Outcome {
        Outcome::open(Self::new(round.listed().game.clone(), Some(round.name())))
    }

    pub fn of_round_in_play(cx: &Context) -> Self {
        let round = &cx.session.round;
        Self::new(round.game.clone(), cx.session.is_stored.then(|| round.name()))
    }

    /// The mistakes of a stored round become drills.
    pub(super) fn take_review(&mut self, review: Review, cx: &mut Context) {
        if let Some(round) = self.round {
            cx.learn(Update::of_review(&review, round, self.game.setup().size()));
        }
        self.review = Some(review);
    }

    fn mistakes(&self) -> Vec<&Mistake> {
        self.review.as_ref().map(Review::story).unwrap_or_default()
    }

    /// A mistake that makes a drill is first offered as one.
    pub fn hides_answer(&self) -> bool {
        !self.shows_answers
            && self.mistake().is_some_and(|m| m.drill.is_some() && !self.tried.contains(&m.step))
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistakes().get(self.selected).copied()
    }
}

impl Screen for ReviewScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        if self.review.is_none() {
            return vec![Binding::escape("key-cancel")];
        }
        let mut bindings = Vec::new();
        if self.hides_answer() {
            bindings.push(Binding::new("key-find", Action::FindBetter, &[Key::Char('f')]));
            bindings.push(Binding::new("key-reveal", Action::Reveal, &[Key::Tab]));
        }
        bindings.extend(
            (self.mistakes().len() > 1).then(|| cx.settings.keys.horizontal("key-mistake")),
        );
        bindings.extend(self.mistake().map(|_| Binding::enter("key-try-again")));
        bindings
            .extend([Binding::space("key-replay", Action::Replay), Binding::escape("key-back")]);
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
                return cx.take_over(&game);
            }
            Action::Reveal => self.shows_answers = true,
            Action::FindBetter
                if let Some(Mistake { step, drill: Some(drill), .. }) = self.mistake().cloned() =>
            {
                self.tried.push(step);
                return Outcome::open(Drills::single(drill));
            }
            Action::Replay => {
                let steps = steps_before.unwrap_or(0);
                return Outcome::open(Replay::from_review(
                    self.game.clone(),
                    self.round,
                    steps,
                    self.review.clone(),
                ));
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let title = match self.round {
            Some(round) => tr!(texts, "review-round", round = round.number),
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

        let width = frame.area().width;
        let page = Page::new(frame.area(), width - width / 60 * 2, u16::MAX).titled(
            frame,
            dotted([title].into_iter().chain(review.accuracy_words(texts)), width),
            palette,
        );
        let words = self.words(review, page.body.width, cx);
        let board_rows = self.mistake().map_or(0, |_| self.game.setup().size().rows() as u16 + 1);
        let spare = page.body.height.saturating_sub(words.len() as u16 + board_rows);
        let chart_rows = match spare {
            ..6 => 0,
            _ if board_rows == 0 => spare * 3 / 4,
            _ => (spare * 2 / 5).max(8).min(spare),
        };
        let parts = Layout::vertical([Length(chart_rows), Length(words.len() as u16), Fill(1)]);
        let [chart, said, boards] = page.body.layout(&parts);
        if !chart.is_empty() {
            self.render_chart(frame, chart, review, cx, clicks);
        }
        frame.render_widget(Text::from(words).centered(), said);
        if let Some(mistake) = self.mistake() {
            frame.render_widget(
                Comparison { mistake, hides_answer: self.hides_answer(), texts, palette },
                boards,
            );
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

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) -> Outcome {
        match answer {
            Answer::ReviewProgress { ticket, percent } if ticket == self.ticket => {
                self.percent = percent
            }
            Answer::Review { ticket, review } if ticket == self.ticket => {
                self.take_review(*review, cx)
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn board(&self, _: &Context) -> Option<Board> {
        Some(*self.game.board())
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let (Some(review), texts) = (&self.review, &cx.texts) else { return Vec::new() };
        if review.moments.is_empty() {
            return vec![review.verdict(texts)];
        }
        let mut lines =
            Vec::from_iter(review.accuracy_words(texts).into_iter().chain(review.limit(texts)));
        lines.extend(review.mistakes.is_empty().then(|| review.verdict(texts)));
        for mistake in review.story() {
            lines.push(review.heading(mistake, texts));
            lines.extend(read_board(&mistake.board, texts));
            lines.push(mistake.explain(texts));
        }
        lines
    }

    fn terms(&self, _: &Context) -> Vec<&'static str> {
        vec!["help-hint", "help-accuracy"]
    }
}

impl ReviewScreen {
    fn render_chart(
        &self,
        frame: &mut Frame,
        area: Rect,
        review: &Review,
        cx: &Context,
        clicks: &mut Clicks,
    ) {
        let Context { texts, palette, .. } = cx;
        let [caption, area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let goal = review.moments.last().map(|last| last.goal).unwrap_or_default();
        let subject = match review.reference.filter(|_| review.is_calibrated()) {
            Some(reference) => reference.caption(goal, texts),
            None => texts.get("review-survival"),
        };
        let parts = [Some(subject), review.limit(texts)];
        frame.render_widget(
            Line::styled(dotted(parts.into_iter().flatten(), caption.width), palette.quiet()),
            caption,
        );

        let (moments, is_calibrated) = (&review.moments, review.is_calibrated());
        let chances: Vec<_> = moments
            .iter()
            .map(|m| m.chance.filter(|_| is_calibrated).unwrap_or(1.0 - m.risk))
            .collect();
        let tiles_made: Vec<_> =
            (1..).zip(moments).filter_map(|(step, m)| Some((step, m.made?))).collect();
        let mistakes: Vec<_> = self.mistakes().iter().map(|mistake| mistake.step).collect();
        let chart = ChanceChart {
            chances: &chances,
            tiles_made: &tiles_made,
            mistakes: &mistakes,
            selected: self.selected,
            palette,
        };
        frame.render_stateful_widget(chart, area, clicks);
    }

    /// The selected mistake in words, or the verdict if there is none.
    fn words(&self, review: &Review, width: u16, cx: &Context) -> Vec<Line<'static>> {
        let Context { texts, palette, .. } = cx;
        let Some(mistake) = self.mistake() else {
            let limit = review.limit(texts).filter(|_| review.is_calibrated());
            let sentences = [review.verdict(texts)].into_iter().chain(limit);
            return sentences.flat_map(|text| wrapped_lines(&text, width, Style::new())).collect();
        };
        let position = tr!(
            texts,
            "list-position",
            position = self.selected + 1,
            count = review.mistakes.len()
        );
        let heading = [Some(review.heading(mistake, texts)), mistake.fall(texts), Some(position)];
        let mut lines = vec![Line::from(dotted(heading.into_iter().flatten(), width).bold())];
        let [fault, merit] = mistake.sentences(texts);
        let sentences = [fault, if self.hides_answer() { texts.get("review-find") } else { merit }];
        for (sentence, color) in sentences.iter().zip([palette.danger, palette.accent]) {
            lines.extend(wrapped_lines(sentence, width, Style::new().fg(color)));
        }
        lines
    }
}
