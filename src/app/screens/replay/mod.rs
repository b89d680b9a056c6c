//! Replays a game step by step. In review mode, the same screen opens on the game's lesson and
//! lists its moments.

mod puzzles;
mod view;

use std::time::Duration;

use rand::Rng;
use ratatui::Frame;

use super::{LessonScreen, VariationScreen, hint};
use crate::app::motion::Motion;
use crate::app::speed::Speed;
use crate::app::{
    CoachAnswer, CoachJob, Context, Effect, HelpPage, Outcome, Preferences, Screen, starting,
};
use crate::coach::{Explanation, Mistake, Review, Tip};
use crate::controls::{Action, Binding, Control, Key, cycle_choice};
use crate::game::{Board, Direction, Game};
use crate::learning::{LearningUpdate, LessonTopic};
use crate::rounds::{Round, RoundRef, RoundSummary};
use crate::settings::Animation;
use crate::text::speech::describe_board;
use crate::text::{Texts, tr};
use crate::widgets::{FooterAreas, Overlay};
pub use puzzles::Puzzles;

/// The minimum time between frames. At higher speeds, each frame advances several steps.
const MIN_FRAME_INTERVAL: Duration = Duration::from_millis(20);
/// At top speed, a replay of any length takes at most about this many frames.
const MAX_FRAMES_AT_TOP_SPEED: usize = 250;
/// The number of Page Up or Page Down presses needed to move through a whole game.
const PAGE_JUMPS_PER_GAME: usize = 20;

#[derive(Clone, Debug)]
pub struct Replay {
    /// The game with all its moves, rewound to the step on screen.
    pub game: Game,
    /// The round being replayed, or `None` for a game that is not stored, such as one from a file.
    pub round: Option<RoundRef>,
    /// When the next step is due. `None` while paused.
    pub next_step_time: Option<Duration>,
    speed: Speed,
    motion: Option<Motion>,
    pub is_review: bool,
    /// The coach's review, or `None` until the coach has analysed the game.
    pub review: Option<Review>,
    /// The id of the latest review request. The coach's replies to earlier requests are ignored.
    review_request_id: u64,
    review_percent: u16,
    /// The index of the moment last looked at, or `None` while the review shows only its lesson.
    selected_moment: Option<usize>,
    /// The most recent hint. It is shown only while its board is on screen.
    hint: Option<Tip>,
}

impl Replay {
    /// Creates a replay of the moves played in `game`, paused before the first move.
    pub fn new(mut game: Game, round: Option<RoundRef>) -> Self {
        game.clear_redo_history();
        game.seek(0);
        Self {
            game,
            round,
            next_step_time: None,
            speed: Speed::default(),
            motion: None,
            is_review: false,
            review: None,
            review_request_id: 0,
            review_percent: 0,
            selected_moment: None,
            hint: None,
        }
    }

    /// Opens a replay of the round. If the round ended and was reopened by undo, this replays its
    /// best finished result until that is beaten, to match the score lists.
    pub fn open(round: Round) -> Outcome {
        Outcome::open(Self::new(
            round.state_for_score_lists().game.clone(),
            Some(round.reference()),
        ))
    }

    pub fn open_review(round: Round) -> Outcome {
        Outcome::open(
            Self::new(round.state_for_score_lists().game.clone(), Some(round.reference()))
                .into_review(),
        )
    }

    pub fn review_of_current_round(cx: &Context) -> Self {
        Self::new(cx.current.game().clone(), cx.current.stored_round_ref()).into_review()
    }

    /// Switches to review mode, which shows the last board until the review is ready.
    fn into_review(mut self) -> Self {
        self.pause_at(self.total_steps());
        Self { is_review: true, ..self }
    }

    /// Shows the review's lesson and, for a stored round, saves its mistakes as drills.
    fn save_drills_and_show_lesson(&mut self, cx: &mut Context) {
        if let (Some(round), Some(review)) = (&self.round, &self.review) {
            let update = LearningUpdate::from_review(review, round, self.game.setup().size());
            cx.records.save_learning_update(update, &mut cx.outbox);
        }
        self.select_moment(None);
    }

    fn ask_for_review(&mut self, cx: &mut Context) {
        if self.review.is_none() {
            self.review_request_id = cx.rng.next_u64();
            let game = Box::new(game_at_step(&self.game, self.total_steps()));
            cx.outbox.ask_coach(CoachJob::Review { request_id: self.review_request_id, game });
        }
    }

    /// Requests a hint for the board on screen. If that is the latest board of one of the player's
    /// own unfinished rounds, the hint could help in that round, so it is counted against it.
    fn ask_for_hint(&self) -> Outcome {
        let (job, round) = (CoachJob::hint(&self.game), self.round.clone());
        let score_and_steps = (self.game.score(), self.game.steps() as u64);
        let is_on_screen = move |row: &&RoundSummary| {
            round.as_ref().is_some_and(|round| round.matches(row))
                && row.internal.version.figures == score_and_steps
        };
        Outcome::after_all_scores(move |cx| {
            if let Some(row) =
                cx.records.results().rounds().filter(|row| row.resumable).find(is_on_screen)
            {
                return starting::resume_then(
                    row.clone(),
                    |_| Outcome::Stay,
                    |cx| {
                        cx.play().ask_for_hint();
                        Outcome::Stay
                    },
                );
            }
            cx.outbox.ask_coach(job);
            Outcome::Stay
        })
    }

    /// Returns the key that starts a round with the tutor, which the review of a lost game offers.
    fn tutor_binding(&self, prefs: &Preferences) -> Option<Binding> {
        let is_offered =
            self.is_review && self.review.as_ref().is_some_and(|review| review.is_lost);
        is_offered.then(|| {
            prefs
                .keys()
                .bind_letter_free_in_lists("key-tutor", Action::PlayWithTutor, "pob")
                .help_only()
        })
    }

    fn moments(&self) -> Vec<&Mistake> {
        self.review.as_ref().map(Review::moments).unwrap_or_default()
    }

    /// Selects a moment, or the lesson, which is shown on the board of its first example.
    fn select_moment(&mut self, nth: Option<usize>) {
        if let Some(step) = self.moments().get(nth.unwrap_or(0)).map(|moment| moment.step) {
            self.pause_at(step - 1);
        }
        self.selected_moment = nth;
    }

    pub fn shows_lesson(&self) -> bool {
        self.is_review && self.review.is_some() && self.selected_moment.is_none()
    }

    /// Returns the moment at the step on screen, unless the game is playing or the answers are hidden.
    pub fn current_mistake(&self) -> Option<&Mistake> {
        let is_shown = !self.shows_lesson() && self.next_step_time.is_none();
        self.moments().into_iter().find(|moment| is_shown && moment.step == self.game.steps() + 1)
    }

    fn lesson_topic(&self) -> Option<LessonTopic> {
        LessonTopic::for_review(self.review.as_ref().filter(|_| self.is_review)?.lesson.as_ref()?)
    }

    pub fn current_hint(&self) -> Option<&Tip> {
        self.hint.as_ref().filter(|tip| tip.advice.board == *self.game.board())
    }

    /// Returns the explanation of the hint or the mistake on screen.
    fn current_explanation(&self) -> Option<&Explanation> {
        self.current_hint()
            .map(|tip| &tip.explanation)
            .or(self.current_mistake().map(|mistake| &mistake.explanation))
    }

    pub fn total_steps(&self) -> usize {
        self.game.all_moves().len()
    }

    fn step_forward(&mut self, animation: Animation, now: Duration) {
        self.motion = self.game.redo().map(|step| Motion::new(step, animation, now));
    }

    fn pause_at(&mut self, steps: usize) {
        self.game.seek(steps);
        (self.next_step_time, self.motion) = (None, None);
    }
}

impl Screen for Replay {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = cx.prefs.keys();
        let in_footer = |is_shown, binding| Binding { in_footer: is_shown, ..binding };
        let play = if self.next_step_time.is_some() { "key-pause" } else { "key-play" };
        let has_moments = self.is_review && !self.moments().is_empty();
        let offers_puzzles = has_moments && self.shows_lesson();
        let find_keys =
            if offers_puzzles { &[Key::Char('f'), Key::Enter][..] } else { &[Key::Char('f')] };
        let bindings = [
            has_moments.then(|| Binding::new("key-find", Action::FindBetterMove, find_keys)),
            has_moments.then(|| keys.vertical_select_binding("key-moment")),
            Some(in_footer(!self.is_review, Binding::space(play, Action::PlayPause))),
            Some(in_footer(
                !self.shows_lesson() && self.current_mistake().is_none(),
                keys.horizontal_select_binding("key-step"),
            )),
            VariationScreen::binding_to_open(self.current_explanation(), &cx.prefs)
                .map(|binding| binding.with_extra_keys(&[Key::Tab])),
            (!offers_puzzles).then(|| Binding::enter_to_confirm("key-try-again")),
            (!self.is_review).then(|| keys.binding("key-review", Control::Review)),
            self.lesson_topic().map(|_| {
                in_footer(
                    self.shows_lesson(),
                    keys.bind_letter_free_in_lists("key-lesson", Action::OpenLesson, "cg"),
                )
            }),
            self.tutor_binding(&cx.prefs),
            Some(in_footer(!self.is_review, keys.binding("key-hint", Control::Hint))),
            Some(Binding::faster_and_slower().help_only()),
            Some(Binding::page_up_and_down()),
            Some(Binding::home_and_end()),
            Some(Binding::escape_to_go_back("key-back")),
        ];
        bindings.into_iter().flatten().collect()
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let (steps, length) = (self.game.steps(), self.total_steps());
        if matches!(
            action,
            Action::PlayPause
                | Action::Select(Direction::Left | Direction::Right)
                | Action::Page(_)
                | Action::JumpToEnd(_)
                | Action::ClickItem(_)
        ) {
            self.selected_moment.get_or_insert(0);
        }
        match action {
            Action::PlayPause if self.next_step_time.is_some() => self.next_step_time = None,
            Action::PlayPause => {
                self.game.seek(if steps == length { 0 } else { steps });
                self.next_step_time = Some(cx.clock.uptime());
                return self.on_tick(cx);
            }
            Action::Select(direction @ (Direction::Up | Direction::Down)) => {
                let choices =
                    Vec::from_iter([None].into_iter().chain((0..self.moments().len()).map(Some)));
                self.select_moment(cycle_choice(&choices, &self.selected_moment, direction));
            }
            Action::ClickMoment(nth) => self.select_moment(Some(nth)),
            Action::Hint => {
                self.pause_at(steps);
                return self.ask_for_hint();
            }
            Action::ShowVariation => return VariationScreen::open(self.current_explanation(), cx),
            Action::FindBetterMove => {
                return Puzzles::open(self.moments(), self.selected_moment.unwrap_or(0));
            }
            Action::OpenLesson if let Some(topic) = self.lesson_topic() => {
                return Outcome::after_learning(move |_| Outcome::open(LessonScreen::new(topic)));
            }
            Action::PlayWithTutor => {
                return cx
                    .play()
                    .start_with_tutor(self.game.setup().size(), self.game.setup().target());
            }
            Action::Faster | Action::Slower => self.speed.adjust(action),
            Action::Select(Direction::Right) => {
                self.next_step_time = None;
                self.step_forward(cx.prefs.settings().animation, cx.clock.uptime());
            }
            Action::Select(_) | Action::Page(_) | Action::JumpToEnd(_) | Action::ClickItem(_) => {
                self.pause_at(action.index_after_scroll(
                    steps,
                    length + 1,
                    length.div_ceil(PAGE_JUMPS_PER_GAME),
                ));
            }
            // Start a practice round from this step, or one step earlier if the board is lost.
            Action::Confirm => {
                return cx.play().start_practice_from(&game_at_step(
                    &self.game,
                    steps.saturating_sub(self.game.is_over().into()),
                ));
            }
            Action::Review => {
                let mut review = self.clone().into_review();
                review.save_drills_and_show_lesson(cx);
                return Outcome::open(review);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        view::render(frame, self, cx, overlay)
    }

    fn on_show(&mut self, cx: &mut Context) {
        self.ask_for_review(cx);
    }

    fn on_coach_answer(&mut self, answer: CoachAnswer, cx: &mut Context) -> Outcome {
        match answer {
            CoachAnswer::ReviewProgress { request_id, percent }
                if request_id == self.review_request_id =>
            {
                self.review_percent = percent;
            }
            CoachAnswer::Review { request_id, review } if request_id == self.review_request_id => {
                self.review = Some(*review);
                if self.is_review {
                    self.save_drills_and_show_lesson(cx);
                }
            }
            CoachAnswer::Hint(tip) => {
                self.hint = Some(*tip);
                // Asking for the hint cancelled any unfinished review, so request the review again.
                self.ask_for_review(cx);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn on_hide(&mut self, cx: &mut Context) {
        cx.outbox.push(Effect::CancelCoach);
        self.pause_at(self.game.steps());
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        let frame = self.motion.and_then(|motion| motion.next_frame_at(cx.clock.uptime()));
        [frame, self.next_step_time].into_iter().flatten().min()
    }

    fn on_tick(&mut self, cx: &mut Context) -> Outcome {
        let now = cx.clock.uptime();
        if self.next_step_time.is_some_and(|due| due <= now) {
            let end = self.total_steps();
            self.game.seek(
                (self.game.steps() + steps_per_frame(self.speed, end)).min(end).saturating_sub(1),
            );
            self.step_forward(self.speed.effective_animation(cx.prefs.settings().animation), now);
            let has_more = self.game.steps() < end;
            self.next_step_time =
                has_more.then(|| now + self.speed.delay_between_steps().max(MIN_FRAME_INTERVAL));
        }
        Outcome::Stay
    }

    fn displayed_board(&self, _: &Context) -> Option<Board> {
        Some(*self.game.board())
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-hint", "help-accuracy", "help-practice"])
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let (texts, game) = (cx.prefs.texts(), &self.game);
        if self.is_review {
            return self
                .review
                .iter()
                .flat_map(|review| review_line_mode_text(review, texts))
                .collect();
        }
        let position =
            tr!(texts, "list-position", position = game.steps(), count = self.total_steps());
        let mut lines =
            vec![format!("{position}. {}", tr!(texts, "line-score", score = game.score()))];
        lines.extend(self.current_mistake().map(|mistake| mistake.describe(texts)));
        lines.extend(
            self.current_hint().into_iter().flat_map(|tip| hint::line_mode_text(tip, &cx.prefs)),
        );
        lines
    }
}

/// Returns the number of steps to advance in each frame.
fn steps_per_frame(speed: Speed, total_steps: usize) -> usize {
    match speed.steps_per_second() {
        Some(_) => MIN_FRAME_INTERVAL.div_duration_f32(speed.delay_between_steps()).ceil() as usize,
        None => (total_steps / MAX_FRAMES_AT_TOP_SPEED).max(10),
    }
}

fn game_at_step(game: &Game, steps: usize) -> Game {
    let mut game = game.clone();
    game.seek(steps);
    game
}

/// Returns the whole review as text, for line mode (`--plain`) to print all at once.
fn review_line_mode_text(review: &Review, texts: &Texts) -> Vec<String> {
    let mut lines = Vec::from_iter(review.accuracy_text(texts));
    lines.push(review.summary(texts));
    lines.extend(review.limitation_note(texts));
    for mistake in review.moments() {
        let mut moment = review.describe_moment(mistake, texts);
        moment.splice(1..1, describe_board(&mistake.advice.board, texts));
        lines.extend(moment);
    }
    lines.extend(review.is_lost.then(|| texts.get("line-tutor")));
    lines
}
