//! Reviews a whole game by comparing each move played with the coach's best move.

use super::habits::HabitTracker;
use super::patterns::is_largest_in_corner;
use super::rating::rate_every_step;
use super::verdict::CHANCE_LOSS_THRESHOLDS;
use super::{
    Advice, CancelFlag, ChanceDecline, CountOutOf, Habit, HabitKind, LessonKind, Mistake,
    RatedMove, ReferencePlayer, ReviewLesson, Verdict,
};
use crate::game::{Direction, Game, Tile};
use crate::text::speech::describe_cells;
use crate::text::{Texts, tr};

/// The maximum number of mistakes to report. The game's turning point, and any move that turned a
/// safe board into a likely loss, are reported even beyond this limit.
const MAX_REPORTED_MISTAKES: usize = 3;
/// Apart from the costliest mistake, a mistake is reported only if it lowered the chance of winning
/// by at least this much.
const MIN_EXTRA_MISTAKE_COST: f32 = 0.15;

/// Mistakes within this many steps of each other count as one, and only the worst is reported.
const MISTAKE_CLUSTER_STEPS: usize = 5;
/// A move that lowers the chance of winning by less than this does not count against the accuracy,
/// since so small a difference may be an estimation error.
const NEGLIGIBLE_LOSS: f32 = 0.01;
/// The cap on one move's accuracy penalty, so that a single move cannot decide the accuracy.
const MAX_ACCURACY_PENALTY: f32 = 0.1;
const MIN_STEPS_TO_JUDGE_SKILL: usize = 50;

/// The state of the game after one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedStep {
    pub goal: Tile,
    pub chance: Option<f32>,
    pub risk: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// A score from 0, for moves no better than random, to 100, for moves as good as the coach's.
    pub accuracy: f32,
    /// Whether the coach could tell good moves from bad. If not, the accuracy means nothing.
    pub has_meaningful_accuracy: bool,
    /// The kind of player assumed for the last step's chance of winning, if that chance is known.
    pub reference_player: Option<ReferencePlayer>,
    /// The state of the game after each step.
    pub steps: Vec<ReviewedStep>,
    /// What to work on. `None` if nothing stands out.
    pub lesson: Option<ReviewLesson>,
    /// The mistakes worth reporting, costliest first.
    pub mistakes: Vec<Mistake>,
    /// The player's habits, costliest first.
    pub habits: Vec<Habit>,
    /// How often each kind of habit occurred, including those too rare to report.
    pub habit_counts: Vec<(HabitKind, CountOutOf)>,
    /// The steps in which the game went wrong. `None` unless the game is lost.
    pub decline: Option<ChanceDecline>,
    /// The step number of the costliest mistake among the steps in `decline`.
    turning_point_step: Option<usize>,
    /// The sum of the significant falls in the chance of winning that the player's moves caused.
    /// `chance_lost_to_luck` is the same sum for new tiles. The chance can recover between falls,
    /// so either sum may exceed 1.
    pub chance_lost_to_moves: f32,
    pub chance_lost_to_luck: f32,
    /// Whether enough moves were judged for the accuracy to reflect the player's skill. A whole
    /// game counts, however short it is.
    pub is_enough_to_judge_skill: bool,
    pub is_lost: bool,
}

/// Reviews a game, calling `progress` with the number of moves done. Returns `None` if cancelled.
pub fn review(game: &Game, cancel: &CancelFlag, mut progress: impl FnMut(usize)) -> Option<Review> {
    let (mut review, mut habit_tracker) = (Review::default(), HabitTracker::default());
    let (mut penalties, mut random_penalties) = (0.0, 0.0);
    rate_every_step(game, cancel, |done, advice, played| {
        progress(done);
        let Some(step) = Mistake::compare_with_best(&advice, played, done + 1) else { return };
        review.record_step(step);
        habit_tracker.record_move(&advice, played, done + 1);
        penalties += accuracy_penalty(&advice, played);
        random_penalties += advice
            .ranked_directions()
            .map(|direction| accuracy_penalty(&advice, direction))
            .sum::<f32>()
            / advice.moves.len() as f32;
    })?;
    review.accuracy = 100.0 * (1.0 - penalties / f32::max(random_penalties, f32::EPSILON)).max(0.0);
    review.has_meaningful_accuracy =
        random_penalties > 0.0 || review.steps.iter().any(|m| m.chance.is_some());
    review.is_lost = game.board().is_stuck();
    let is_whole_game = review.is_lost && game.setup().start_board().is_none();
    review.is_enough_to_judge_skill = review.has_meaningful_accuracy
        && (is_whole_game || game.steps() >= MIN_STEPS_TO_JUDGE_SKILL);
    let lost_goal = review.steps.last().filter(|_| review.is_lost).map(|last| last.goal);
    review.record_chance_lost_to_spawn(lost_goal, Some(0.0));
    review.decline = lost_goal.and_then(|goal| ChanceDecline::find(&review.steps, goal));
    let faults = review.mistakes.clone();
    review.mistakes.retain(|mistake| mistake.played.verdict >= Verdict::Mistake);
    review.turning_point_step =
        review.decline.as_ref().and_then(|d| find_turning_point_step(&review.mistakes, d));
    review.mistakes =
        select_mistakes_to_report(review.mistakes, lost_goal, review.turning_point_step);
    (review.habits, review.habit_counts) =
        (habit_tracker.established_habits(), habit_tracker.counts());
    review.lesson = review.habits.iter().find_map(ReviewLesson::from_habit);
    if review.lesson.is_none() && (review.is_lost || !review.mistakes.is_empty()) {
        review.lesson = ReviewLesson::from_faults(faults, &review.steps, review.is_lost, cancel);
    }
    let examples = review.lesson.iter_mut().flat_map(|lesson| &mut lesson.examples);
    examples.chain(&mut review.mistakes).for_each(|mistake| mistake.compute_explanation(cancel));
    (!cancel.is_requested()).then_some(review)
}

/// Returns the amount that a move counts against the accuracy.
fn accuracy_penalty(advice: &Advice, direction: Direction) -> f32 {
    if advice.move_cost(direction) < NEGLIGIBLE_LOSS {
        0.0
    } else {
        advice.move_cost(direction).min(MAX_ACCURACY_PENALTY)
    }
}

/// Returns `fall`, a drop in the chance of winning, or 0 if it is small enough to be noise.
fn significant_drop_or_zero(fall: f32) -> f32 {
    if fall >= CHANCE_LOSS_THRESHOLDS[0] { fall } else { 0.0 }
}

fn find_turning_point_step(mistakes: &[Mistake], decline: &ChanceDecline) -> Option<usize> {
    let matters = |mistake: &&Mistake| match mistake.best.chance {
        Some(_) => mistake.is_costly(),
        None => mistake.is_risky(),
    };
    let inside =
        mistakes.iter().filter(|m| (decline.first_step + 1..=decline.last_step).contains(&m.step));
    inside.filter(matters).max_by(|a, b| a.cost.total_cmp(&b.cost)).map(|mistake| mistake.step)
}

fn select_mistakes_to_report(
    mut mistakes: Vec<Mistake>,
    lost_goal: Option<Tile>,
    turning_point_step: Option<usize>,
) -> Vec<Mistake> {
    // Of two equally costly mistakes, the later comes first, since larger tiles were at stake.
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(b.step.cmp(&a.step)));
    let mut reported: Vec<Mistake> = Vec::new();
    for mistake in mistakes {
        let is_covered =
            reported.iter().any(|other| other.step.abs_diff(mistake.step) <= MISTAKE_CLUSTER_STEPS);
        let has_chance = mistake.best.chance.is_some();
        // If the player went on to make their goal tile, this mistake did not lose the game.
        let was_overcome = has_chance && lost_goal > Some(mistake.advice.goal);
        let is_slight = has_chance && !reported.is_empty() && mistake.cost < MIN_EXTRA_MISTAKE_COST;
        let has_place =
            !(is_covered || was_overcome || is_slight) && reported.len() < MAX_REPORTED_MISTAKES;
        if has_place || mistake.is_fatal() || Some(mistake.step) == turning_point_step {
            reported.push(mistake);
        }
    }
    reported
}

impl Review {
    /// Records the next step, and adds it to `mistakes` unless it was a good move.
    fn record_step(&mut self, step: Mistake) {
        let Mistake { advice: Advice { goal, .. }, played, best, .. } = step;
        let RatedMove { chance, risk, verdict, .. } = played;
        self.record_chance_lost_to_spawn(Some(goal), best.chance);
        let chance_lost = if chance.is_some() { step.cost } else { (risk - best.risk).max(0.0) };
        self.chance_lost_to_moves += significant_drop_or_zero(chance_lost);
        self.reference_player = step.advice.reference_player();
        self.steps.push(ReviewedStep { goal, chance, risk });
        self.mistakes.extend((verdict > Verdict::Good).then_some(step));
    }

    /// Adds to `chance_lost_to_luck` how much a new tile lowered the chance of making `goal`.
    /// `chance` is the best move's chance once that tile has appeared.
    fn record_chance_lost_to_spawn(&mut self, goal: Option<Tile>, chance: Option<f32>) {
        let before =
            self.steps.last().filter(|last| Some(last.goal) == goal).and_then(|last| last.chance);
        self.chance_lost_to_luck +=
            before.zip(chance).map_or(0.0, |(before, now)| significant_drop_or_zero(before - now));
    }

    /// Returns whether the chance of making the goal tile is known for every step.
    pub fn has_chance_for_every_step(&self) -> bool {
        self.steps.iter().all(|step| step.chance.is_some())
    }

    /// Returns the chance of making the goal tile at each step. If that is unknown for any step,
    /// returns each step's chance of surviving the next six moves instead.
    pub fn chance_at_each_step(&self) -> Vec<f32> {
        let is_calibrated = self.has_chance_for_every_step();
        let chance_or_survival =
            |m: &ReviewedStep| m.chance.filter(|_| is_calibrated).unwrap_or(1.0 - m.risk);
        self.steps.iter().map(chance_or_survival).collect()
    }

    pub fn highest_chance(&self) -> f32 {
        self.chance_at_each_step().into_iter().fold(0.0, f32::max)
    }

    /// Returns the costliest mistake made while a lost game was going wrong. [`ChanceDecline`]
    /// defines that period.
    pub fn turning_point(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| Some(mistake.step) == self.turning_point_step)
    }

    /// Returns the moves to look at: the lesson's examples, and then the other mistakes.
    pub fn moments(&self) -> Vec<&Mistake> {
        let examples = self.lesson.as_ref().map_or(&[][..], |lesson| &lesson.examples);
        let is_other =
            |mistake: &&Mistake| examples.iter().all(|example| example.step != mistake.step);
        examples.iter().chain(self.mistakes.iter().filter(is_other)).collect()
    }

    /// Returns the label for a moment, such as `Corner lost` or `Blunder`.
    pub fn mistake_label(&self, mistake: &Mistake, texts: &Texts) -> String {
        let lesson = self.lesson.as_ref().filter(|lesson| lesson.examples.contains(mistake));
        let is_cornered = is_largest_in_corner(&mistake.advice.board);
        texts.get(match lesson.map(|lesson| lesson.kind) {
            Some(LessonKind::Corner) if is_cornered => "moment-corner-lost",
            Some(LessonKind::Corner) => "moment-way-back",
            Some(_) => "moment-example",
            None if mistake.played.verdict == Verdict::Blunder => "moment-blunder",
            None => "moment-mistake",
        })
    }

    /// Returns a moment as plain lines: its heading, the reason, its cells and its example moves.
    pub fn describe_moment(&self, mistake: &Mistake, texts: &Texts) -> Vec<String> {
        let step = tr!(texts, "moment-step", step = mistake.step);
        let heading = texts.prefix_with_label(&self.mistake_label(mistake, texts), &step);
        let mut lines = vec![
            texts.join_sentences([heading].into_iter().chain(mistake.chance_drop_text(texts))),
        ];
        lines.push(mistake.describe(texts));
        lines.extend(describe_cells(&mistake.advice.board, &mistake.marked_cells(), texts));
        lines.extend(mistake.explanation.good_line.as_ref().map(|line| line.describe(texts)));
        lines
    }

    /// Returns a note on what the coach could not judge in this game, if anything.
    pub fn limitation_note(&self, texts: &Texts) -> Option<String> {
        let last = self.steps.last()?;
        let last_stretch = self.steps.iter().filter(|step| step.goal == last.goal);
        let highest = last_stretch.filter_map(|step| step.chance).fold(0.0, f32::max);
        match self.has_chance_for_every_step() {
            false => Some(texts.get("review-only-risks")),
            true => (highest < CHANCE_LOSS_THRESHOLDS[1])
                .then(|| tr!(texts, "review-out-of-reach", tile = last.goal)),
        }
    }

    /// Returns the lesson or, without one, a summary. A lost game is never praised or put down to
    /// luck, since the player's errors may have been too small for the coach to detect.
    pub fn summary(&self, texts: &Texts) -> String {
        texts.get(match &self.lesson {
            Some(lesson) => return lesson.describe(texts),
            None if self.steps.is_empty() => "review-no-moves",
            None if self.is_lost
                || !self.mistakes.is_empty()
                || self.limitation_note(texts).is_some() =>
            {
                "review-cannot-tell"
            }
            None => "review-clean",
        })
    }

    /// Formats the accuracy, such as `Accuracy 81%`. Returns `None` if no move could be judged.
    pub fn accuracy_text(&self, texts: &Texts) -> Option<String> {
        self.has_meaningful_accuracy
            .then(|| tr!(texts, "review-accuracy", percent = self.accuracy.round()))
    }
}
