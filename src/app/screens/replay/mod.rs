//! Replays a game step by step. In review mode, the same screen lists the game's key moments.

mod moment;
mod view;

use std::time::Duration;

use ratatui::Frame;

use super::{Drills, LessonScreen, VariationScreen, hint};
use crate::app::motion::Motion;
use crate::app::speed::Speed;
use crate::app::{Answer, CoachJob, Context, Effect, HelpPage, Outcome, Screen};
use crate::coach::{Explanation, Mistake, Review, Tip};
use crate::controls::{Action, Binding, Control, Key, cycle_choice};
use crate::game::{Board, Direction, Game};
use crate::learning::Update;
use crate::rounds::{Round, RoundRef};
use crate::settings::Animation;
use crate::text::speech::describe_board;
use crate::text::{Texts, tr};
use crate::widgets::{FooterRows, Overlay};
use moment::Moment;

/// The minimum time between frames. At higher speeds, each frame advances several steps.
const MIN_PAUSE: Duration = Duration::from_millis(20);
/// At top speed, a replay of any length takes at most about this many frames.
const TOP_SPEED_FRAMES: usize = 250;
/// The number of Page Up or Page Down presses needed to move through a whole game.
const PAGE_JUMPS_PER_GAME: usize = 20;

#[derive(Clone, Debug)]
pub struct Replay {
    /// The game with all its moves. Its cursor is at the step on screen.
    pub game: Game,
    /// The round being replayed, or `None` for a game that is not stored, such as one from a file.
    pub round: Option<RoundRef>,
    /// When the next step is due. `None` while paused.
    pub next_step: Option<Duration>,
    speed: Speed,
    motion: Option<Motion>,
    pub is_review: bool,
    /// The coach's review, or `None` until the coach has analysed the game.
    pub review: Option<Review>,
    /// The id of the review request. `percent` is that request's progress.
    ticket: u64,
    percent: u16,
    /// The index of the selected moment in `moments()`.
    selected: usize,
    /// The most recent hint. It is shown only while its board is on screen.
    hint: Option<Tip>,
}

impl Replay {
    /// Creates a replay of the moves played in `game`, paused before the first move.
    pub fn new(mut game: Game, round: Option<RoundRef>) -> Self {
        game.forget_redo();
        game.seek(0);
        Self {
            game,
            round,
            next_step: None,
            speed: Speed::default(),
            motion: None,
            is_review: false,
            review: None,
            ticket: 0,
            percent: 0,
            selected: 0,
            hint: None,
        }
    }

    /// Opens a replay of the round's result as it appears in the lists.
    pub fn open(round: Round) -> Outcome {
        Outcome::open(Self::new(round.listed().game.clone(), Some(round.reference())))
    }

    pub fn open_review(round: Round) -> Outcome {
        Outcome::open(Self::new(round.listed().game.clone(), Some(round.reference())).into_review())
    }

    pub fn review_of_current_round(cx: &Context) -> Self {
        Self::new(cx.current.game().clone(), cx.current.reference()).into_review()
    }

    /// Switches to review mode, which shows the last board until the review is ready.
    fn into_review(mut self) -> Self {
        self.pause_at(self.length());
        Self { is_review: true, ..self }
    }

    /// Selects the first moment and, for a stored round, saves the review's mistakes as drills.
    fn begin_review(&mut self, cx: &mut Context) {
        if let (Some(round), Some(review)) = (&self.round, &self.review) {
            cx.learn(Update::of_review(review, round, self.game.setup().size()));
        }
        self.select_moment(0);
    }

    fn ask_for_review(&mut self, cx: &mut Context) {
        if self.review.is_none() {
            self.ticket = cx.random_number();
            let game = Box::new(self.game_after(self.length()));
            cx.effects.push(Effect::Coach(CoachJob::Review { ticket: self.ticket, game }));
        }
    }

    fn moments(&self) -> Vec<Moment<'_>> {
        self.review.as_ref().map(Moment::all).unwrap_or_default()
    }

    fn select_moment(&mut self, nth: usize) {
        if let Some(steps) = self.moments().get(nth).map(|moment| moment.steps()) {
            self.selected = nth;
            self.pause_at(steps);
        }
    }

    /// Returns the moment for the board on screen, or `None` during playback. If two moments share
    /// the board, the selected one is preferred.
    pub fn moment(&self) -> Option<Moment<'_>> {
        let moments = self.moments();
        let mut candidates = moments.get(self.selected).into_iter().chain(&moments).copied();
        candidates.find(|moment| moment.steps() == self.game.steps() && self.next_step.is_none())
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.moment()?.mistake()
    }

    pub fn hint(&self) -> Option<&Tip> {
        self.hint.as_ref().filter(|tip| tip.advice.board == *self.game.board())
    }

    /// Returns the explanation of the hint or the mistake on screen.
    fn why(&self) -> Option<&Explanation> {
        self.hint().map(|tip| &tip.why).or(self.mistake().map(|mistake| &mistake.why))
    }

    pub fn length(&self) -> usize {
        self.game.all_moves().len()
    }

    /// Returns the number of steps to advance in each frame.
    fn steps_per_frame(&self) -> usize {
        match self.speed.steps_per_second() {
            Some(_) => MIN_PAUSE.div_duration_f32(self.speed.delay_between_steps()).ceil() as usize,
            None => (self.length() / TOP_SPEED_FRAMES).max(10),
        }
    }

    fn step_forward(&mut self, animation: Animation, now: Duration) {
        self.motion = self.game.redo().map(|step| Motion::new(step, animation, now));
    }

    fn pause_at(&mut self, steps: usize) {
        self.game.seek(steps);
        (self.next_step, self.motion) = (None, None);
    }

    fn game_after(&self, steps: usize) -> Game {
        let mut game = self.game.clone();
        game.seek(steps);
        game
    }
}

impl Screen for Replay {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = &cx.settings.keys;
        let in_footer = |is_shown, binding| Binding { in_footer: is_shown, ..binding };
        let play = if self.next_step.is_some() { "key-pause" } else { "key-play" };
        let has_drill = self.mistake().is_some_and(|mistake| mistake.drill.is_some());
        let has_lesson = self.moment().is_some_and(|moment| moment.topic().is_some());
        let bindings = [
            self.is_review
                .then(|| in_footer(self.moments().len() > 1, keys.vertical("key-moment"))),
            Some(in_footer(!self.is_review, Binding::space(play, Action::PlayPause))),
            Some(keys.horizontal("key-step")),
            VariationScreen::binding(self.why(), cx).map(|line| line.or(&[Key::Tab])),
            Some(Binding::enter("key-try-again")),
            (!self.is_review).then(|| keys.binding("key-review", Control::Review)),
            has_drill.then(|| Binding::new("key-find", Action::FindBetter, &[Key::Char('f')])),
            has_lesson.then(|| {
                keys.bind_letter_free_in_lists("key-lesson", Action::Lesson, "cg").help_only()
            }),
            Some(in_footer(!self.is_review, keys.binding("key-hint", Control::Hint))),
            Some(in_footer(!self.is_review, Binding::speed())),
            Some(Binding::page_up_and_down()),
            Some(Binding::ends()),
            Some(Binding::escape("key-back")),
        ];
        bindings.into_iter().flatten().collect()
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let (steps, length) = (self.game.steps(), self.length());
        match action {
            Action::PlayPause if self.next_step.is_some() => self.next_step = None,
            Action::PlayPause => {
                self.game.seek(if steps == length { 0 } else { steps });
                self.next_step = Some(cx.now.uptime);
                return self.tick(cx);
            }
            Action::Select(direction @ (Direction::Up | Direction::Down)) => {
                self.select_moment(cycle_choice(
                    &Vec::from_iter(0..self.moments().len()),
                    &self.selected,
                    direction,
                ));
            }
            Action::PickMoment(nth) => self.select_moment(nth),
            Action::Hint => {
                self.pause_at(steps);
                return cx.ask_for_hint_in_replay(self.round.clone(), &self.game);
            }
            Action::ShowLine => return VariationScreen::open(self.why(), cx),
            Action::FindBetter
                if let Some(drill) = self.mistake().and_then(|m| m.drill.as_ref()) =>
            {
                return Outcome::open(Drills::single(drill));
            }
            Action::Lesson if let Some(topic) = self.moment().and_then(Moment::topic) => {
                return cx.load_learning_then(move |_| Outcome::open(LessonScreen::new(topic)));
            }
            Action::Faster | Action::Slower => self.speed.adjust(action),
            Action::Select(Direction::Right) => {
                self.next_step = None;
                self.step_forward(cx.settings.animation, cx.now.uptime);
            }
            Action::Select(_) | Action::Page(_) | Action::Jump(_) | Action::Pick(_) => {
                self.pause_at(action.index_after_scroll(
                    steps,
                    length + 1,
                    length.div_ceil(PAGE_JUMPS_PER_GAME),
                ));
            }
            // No move is possible on a lost board, so the player takes over one step earlier.
            Action::Confirm => {
                return cx
                    .take_over(&self.game_after(steps.saturating_sub(self.game.is_over().into())));
            }
            Action::Review => {
                let mut review = self.clone().into_review();
                review.begin_review(cx);
                return Outcome::open(review);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        view::render(frame, self, cx, overlay)
    }

    fn on_show(&mut self, cx: &mut Context) {
        self.ask_for_review(cx);
    }

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) -> Outcome {
        match answer {
            Answer::ReviewProgress { ticket, percent } if ticket == self.ticket => {
                self.percent = percent;
            }
            Answer::Review { ticket, review } if ticket == self.ticket => {
                self.review = Some(*review);
                if self.is_review {
                    self.begin_review(cx);
                }
            }
            Answer::Tip(tip) => {
                self.hint = Some(*tip);
                // Asking for the hint cancelled any unfinished review, so request the review again.
                self.ask_for_review(cx);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn on_hide(&mut self, cx: &mut Context) {
        cx.effects.push(Effect::CancelCoach);
        self.pause_at(self.game.steps());
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let frame = self.motion.and_then(|motion| motion.next_frame(cx.now.uptime));
        [frame, self.next_step].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Context) -> Outcome {
        let now = cx.now.uptime;
        if self.next_step.is_some_and(|due| due <= now) {
            let end = self.length();
            self.game.seek((self.game.steps() + self.steps_per_frame()).min(end).saturating_sub(1));
            self.step_forward(self.speed.limit(cx.settings.animation), now);
            let has_more = self.game.steps() < end;
            self.next_step =
                has_more.then(|| now + self.speed.delay_between_steps().max(MIN_PAUSE));
        }
        Outcome::Stay
    }

    fn board(&self, _: &Context) -> Option<Board> {
        Some(*self.game.board())
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-hint", "help-accuracy", "help-practice"])
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let (texts, game) = (&cx.texts, &self.game);
        if self.is_review {
            return self.review.iter().flat_map(|review| narrate_review(review, texts)).collect();
        }
        let position = tr!(texts, "list-position", position = game.steps(), count = self.length());
        let mut lines =
            vec![format!("{position}. {}", tr!(texts, "line-score", score = game.score()))];
        lines.extend(self.mistake().map(|mistake| mistake.explain(texts)));
        lines.extend(self.hint().into_iter().flat_map(|tip| hint::narrate(tip, cx)));
        lines
    }
}

/// Returns the whole review as text, since the line mode prints it all at once.
fn narrate_review(review: &Review, texts: &Texts) -> Vec<String> {
    if review.moments.is_empty() {
        return vec![review.summary_text(texts)];
    }
    let mut lines =
        Vec::from_iter(review.accuracy_words(texts).into_iter().chain(review.limit(texts)));
    lines.extend(review.decline.as_ref().map(|decline| decline.words(texts)));
    lines.extend(review.mistakes.is_empty().then(|| review.summary_text(texts)));
    for mistake in review.mistakes_in_display_order() {
        lines.push(review.heading(mistake, texts));
        lines.extend(describe_board(&mistake.advice.board, texts));
        lines.push(mistake.explain(texts));
        lines.extend(mistake.why.line.as_ref().map(|line| line.words(texts)));
    }
    let habit = review.habits.first();
    lines
        .extend(habit.map(|habit| texts.sentences([habit.words(texts), habit.kind.remedy(texts)])));
    lines
}
