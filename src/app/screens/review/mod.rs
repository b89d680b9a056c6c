//! The review: waiting for the coach, then the costliest habit and one mistake at a time.

mod view;

use ratatui::Frame;

use super::{Drills, LessonScreen, Replay, VariationScreen};
use crate::app::{Answer, Context, Effect, HelpPage, Job, Outcome, Screen};
use crate::coach::{Decline, Habit, Mistake, Review};
use crate::controls::{Action, Binding, Key, cycled};
use crate::game::{Board, Game};
use crate::learning::{Topic, Update};
use crate::rounds::{Round, RoundRef};
use crate::text::speech::read_board;
use crate::widgets::{FooterRows, Overlay};

#[derive(Debug)]
pub struct ReviewScreen {
    game: Game,
    round: Option<RoundRef>,
    ticket: u64,
    percent: u16,
    /// `None` until the coach has finished.
    review: Option<Review>,
    selected: usize,
    /// The steps whose better move the player has tried to find, or asked to see.
    revealed: Vec<usize>,
}

impl ReviewScreen {
    pub fn new(game: Game, round: Option<RoundRef>) -> Self {
        Self { game, round, ticket: 0, percent: 0, review: None, selected: 0, revealed: Vec::new() }
    }

    /// Reviews the result that the lists have for a round.
    pub fn open(round: Round) -> Outcome {
        Outcome::open(Self::new(round.listed().game.clone(), Some(round.reference())))
    }

    pub fn of_round_in_play(cx: &Context) -> Self {
        Self::new(cx.current.game().clone(), cx.current.reference())
    }

    /// The mistakes of a stored round become drills.
    pub(super) fn take_review(&mut self, review: Review, cx: &mut Context) {
        if let Some(round) = &self.round {
            cx.learn(Update::of_review(&review, round, self.game.setup().size()));
        }
        self.review = Some(review);
    }

    /// Of the costliest habit.
    fn examples(&self) -> &[Mistake] {
        let habit = self.review.as_ref().and_then(|review| review.habits.first());
        habit.map_or(&[], |habit| &habit.examples)
    }

    /// One for each page: the examples, and then the mistakes.
    fn mistakes(&self) -> Vec<&Mistake> {
        self.examples().iter().chain(self.review.iter().flat_map(Review::story)).collect()
    }

    /// The habit that the page in view is an example of.
    pub fn habit(&self) -> Option<&Habit> {
        self.review.as_ref()?.habits.first().filter(|habit| self.selected < habit.examples.len())
    }

    /// The lesson that goes with the page in view.
    fn topic(&self) -> Option<Topic> {
        let for_mistake = || Topic::for_mistake(self.mistake()?.why.kind());
        self.habit().map(|habit| Topic::for_habit(habit.kind)).or_else(for_mistake)
    }

    /// A mistake that makes a drill is first offered as one, unless its answer has been seen.
    pub fn hides_answer(&self) -> bool {
        let is_known =
            |step| self.revealed.contains(&step) || self.examples().iter().any(|e| e.step == step);
        self.mistake().is_some_and(|m| m.drill.is_some() && !is_known(m.step))
    }

    fn decline(&self) -> Option<&Decline> {
        self.review.as_ref()?.decline.as_ref()
    }

    fn replay_from(&self, steps: usize) -> Replay {
        Replay::from_review(self.game.clone(), self.round.clone(), steps, self.review.clone())
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistakes().get(self.selected).copied()
    }
}

/// The sentence about the decline shows this key, so the footer need not.
fn decline_binding(cx: &Context) -> Binding {
    cx.settings.keys.on_free_letter("key-decline", Action::PlayDecline, "bzx")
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
        let keys = &cx.settings.keys;
        bindings.extend((self.mistakes().len() > 1).then(|| keys.horizontal("key-browse")));
        bindings.extend(self.decline().map(|_| decline_binding(cx).help_only()));
        if !self.hides_answer() {
            bindings
                .extend(VariationScreen::binding(self.mistake().map(|mistake| &mistake.why), cx));
        }
        let lesson = self.topic().map(|_| keys.on_free_letter("key-lesson", Action::Lesson, "cg"));
        bindings
            .extend(lesson.map(|key| if self.habit().is_some() { key } else { key.help_only() }));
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
            Action::Reveal => self.revealed.extend(self.mistake().map(|mistake| mistake.step)),
            Action::ShowLine => return VariationScreen::open(self.mistake().map(|m| &m.why), cx),
            Action::Lesson if let Some(topic) = self.topic() => {
                return cx.with_learning(move |_| Outcome::open(LessonScreen::new(topic)));
            }
            Action::FindBetter
                if let Some((step, Some(drill))) =
                    self.mistake().map(|m| (m.step, m.drill.clone())) =>
            {
                self.revealed.push(step);
                return Outcome::open(Drills::single(drill));
            }
            Action::Replay => return Outcome::open(self.replay_from(steps_before.unwrap_or(0))),
            Action::PlayDecline if let Some(decline) = self.decline() => {
                return Outcome::open(self.replay_from(decline.from).playing_to(decline.to, cx));
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        view::render(frame, self, cx, overlay)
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
            return vec![review.summing_up(texts)];
        }
        let mut lines =
            Vec::from_iter(review.accuracy_words(texts).into_iter().chain(review.limit(texts)));
        lines.extend(
            review.habits.first().map(|h| texts.sentences([h.words(texts), h.kind.remedy(texts)])),
        );
        lines.extend(self.decline().map(|decline| decline.words(texts)));
        lines.extend(review.mistakes.is_empty().then(|| review.summing_up(texts)));
        for mistake in review.story() {
            lines.push(review.heading(mistake, texts));
            lines.extend(read_board(&mistake.advice.board, texts));
            lines.push(mistake.explain(texts));
            lines.extend(mistake.why.line.as_ref().map(|line| line.words(texts)));
        }
        lines
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-hint", "help-accuracy"])
    }
}
