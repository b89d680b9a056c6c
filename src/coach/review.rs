//! A whole game through the coach's eyes: the hint at every step, beside the move that was played.

use super::advice::{advise_roughly, is_forecast};
use super::verdict::CHANCE_GIVEN_UP;
use super::{
    Advice, Cancel, Count, Decline, Habit, HabitKind, Level, Mistake, RatedMove, Reference,
    Verdict, Watch, advise, goal,
};
use crate::game::{Board, Direction, Game, Tile};
use crate::text::{Texts, tr};

/// Besides these, the turning point and every fatal move are named.
const MAX_NAMED: usize = 3;
/// After the costliest mistake, another is named only if it cost this much.
const COST_OF_FURTHER: f32 = 0.15;

/// Mistakes this close together are one mishap, told by its worst move.
const NEIGHBOURHOOD: usize = 5;
/// A smaller loss is within the forecast's own error.
const NEGLIGIBLE: f32 = 0.01;
/// A larger loss counts no more against the accuracy, so that one move does not decide it.
const GREATEST_LAPSE: f32 = 0.1;
const REPRESENTATIVE_STEPS: usize = 50;

/// How things stood after one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub goal: Tile,
    pub chance: Option<f32>,
    pub risk: f32,
    /// Beside the best move: the chance, or with no chance the safety.
    pub given_up: f32,
    /// Before its new tile.
    pub after: Board,
    /// The largest tile, if this move has just made it.
    pub made: Option<Tile>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// 100 for moves that give up nothing, and 0 for ones no better than random.
    pub accuracy: f32,
    /// Whether the coach could tell good moves from bad. If not, the accuracy means nothing.
    pub is_judged: bool,
    /// Whose chance the last step has, if any.
    pub reference: Option<Reference>,
    /// One for each step.
    pub moments: Vec<Moment>,
    /// Costliest first.
    pub mistakes: Vec<Mistake>,
    /// Costliest first.
    pub habits: Vec<Habit>,
    /// How often each kind of habit showed, even if too seldom to be one.
    pub habit_counts: Vec<(HabitKind, Count)>,
    /// `None` unless the game is lost.
    pub decline: Option<Decline>,
    /// The step of the costliest mistake inside the decline.
    turning_step: Option<usize>,
    /// The sums of the notable falls in the chance, at moves and at new tiles. The chance can
    /// recover in between, so each may be above 1.
    pub lost_to_moves: f32,
    pub lost_to_luck: f32,
    /// Whether the accuracy says anything about the player. A few moves do not, unless they are a
    /// whole game.
    pub is_representative: bool,
    is_lost: bool,
}

/// Reviews the moves played, telling `progress` how many are done. `None` if cancelled.
pub fn review(game: &Game, cancel: &Cancel, mut progress: impl FnMut(usize)) -> Option<Review> {
    let (mut review, mut watch) = (Review::default(), Watch::default());
    let (mut lapses, mut lapses_at_random) = (0.0, 0.0);
    for (done, (board, played)) in game.turns().enumerate() {
        progress(done);
        let advice = advise_on(played, &board, goal(&board, game.setup().target()), cancel)?;
        review.add(Mistake::of(&advice, played, done + 1)?);
        watch.observe(&advice, played, done + 1);
        lapses += lapse(&advice, played);
        lapses_at_random +=
            advice.directions().map(|direction| lapse(&advice, direction)).sum::<f32>()
                / advice.moves.len() as f32;
    }
    review.accuracy = 100.0 * (1.0 - lapses / f32::max(lapses_at_random, f32::EPSILON)).max(0.0);
    review.is_judged = lapses_at_random > 0.0 || review.moments.iter().any(|m| m.chance.is_some());
    review.is_lost = game.board().is_stuck();
    let is_whole_game = review.is_lost && game.setup().start().is_none();
    review.is_representative =
        review.is_judged && (is_whole_game || game.steps() >= REPRESENTATIVE_STEPS);
    let lost_goal = review.moments.last().filter(|_| review.is_lost).map(|last| last.goal);
    review.note_new_tile(lost_goal, Some(0.0));
    review.decline = lost_goal.and_then(|goal| Decline::of(&review.moments, goal));
    review.turning_step = review.decline.as_ref().and_then(|d| turning_step(&review.mistakes, d));
    review.mistakes = worth_naming(review.mistakes, lost_goal, review.turning_step);
    (review.habits, review.habit_counts) = (watch.habits(), watch.counts());
    // Only the costliest habit has its examples shown.
    let examples = review.habits.iter_mut().take(1).flat_map(|habit| &mut habit.examples);
    examples.chain(&mut review.mistakes).for_each(|mistake| mistake.work_out(cancel));
    (!cancel.is_requested()).then_some(review)
}

/// What a move counts against the accuracy.
fn lapse(advice: &Advice, direction: Direction) -> f32 {
    if advice.loss(direction) < NEGLIGIBLE {
        0.0
    } else {
        advice.loss(direction).min(GREATEST_LAPSE)
    }
}

/// The solver is asked only about a move that may be at fault, so that a long game is quick.
fn advise_on(played: Direction, board: &Board, goal: Tile, cancel: &Cancel) -> Option<Advice> {
    let rough = advise_roughly(board, goal, cancel)?;
    if !is_forecast(board, goal) && (rough.loss(played) > 0.0 || !rough.is_good(played)) {
        advise(board, goal, Level::Coach, cancel)
    } else {
        Some(rough)
    }
}

/// The chance rises and falls a little all the time. Only a larger fall is put down to a cause.
fn notable(fall: f32) -> f32 {
    if fall >= CHANCE_GIVEN_UP[0] { fall } else { 0.0 }
}

fn turning_step(mistakes: &[Mistake], decline: &Decline) -> Option<usize> {
    let matters = |mistake: &&Mistake| match mistake.best.chance {
        Some(_) => mistake.is_costly(),
        None => mistake.is_risky(),
    };
    let inside = mistakes.iter().filter(|m| (decline.from + 1..=decline.to).contains(&m.step));
    inside.filter(matters).max_by(|a, b| a.cost.total_cmp(&b.cost)).map(|mistake| mistake.step)
}

fn worth_naming(
    mut mistakes: Vec<Mistake>,
    lost_goal: Option<Tile>,
    turning_step: Option<usize>,
) -> Vec<Mistake> {
    // Of equal costs the later comes first, when the tiles were larger.
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(b.step.cmp(&a.step)));
    let mut named: Vec<Mistake> = Vec::new();
    for mistake in mistakes {
        let is_told = named.iter().any(|told| told.step.abs_diff(mistake.step) <= NEIGHBOURHOOD);
        let has_chance = mistake.best.chance.is_some();
        // A lost game was not lost on the way to a tile that it made.
        let was_overcome = has_chance && lost_goal > Some(mistake.advice.goal);
        let is_slight = has_chance && !named.is_empty() && mistake.cost < COST_OF_FURTHER;
        let has_place = !(is_told || was_overcome || is_slight) && named.len() < MAX_NAMED;
        if has_place || mistake.is_fatal() || Some(mistake.step) == turning_step {
            named.push(mistake);
        }
    }
    named
}

impl Review {
    /// Takes in the next step. It is kept as a mistake only if that is its verdict.
    fn add(&mut self, step: Mistake) {
        let Mistake { advice: Advice { board, goal, .. }, played, best, .. } = step;
        let RatedMove { direction, chance, risk, verdict, .. } = played;
        self.note_new_tile(Some(goal), best.chance);
        let given_up = if chance.is_some() { step.cost } else { (risk - best.risk).max(0.0) };
        self.lost_to_moves += notable(given_up);
        self.reference = step.advice.reference();
        let after = board.slide(direction).map_or(board, |(after, _)| after);
        let made = Some(after.max_tile()).filter(|&tile| tile > board.max_tile());
        self.moments.push(Moment { goal, chance, risk, given_up, after, made });
        self.mistakes.extend((verdict >= Verdict::Mistake).then_some(step));
    }

    /// Compares the best chance on the board that came with the one that the last move had left.
    fn note_new_tile(&mut self, goal: Option<Tile>, chance: Option<f32>) {
        let before =
            self.moments.last().filter(|last| Some(last.goal) == goal).and_then(|last| last.chance);
        self.lost_to_luck += before.zip(chance).map_or(0.0, |(before, now)| notable(before - now));
    }

    /// Whether the coach had a chance for every step.
    pub fn is_calibrated(&self) -> bool {
        self.moments.iter().all(|moment| moment.chance.is_some())
    }

    /// For each step the chance of the goal or, if some have none, of lasting six moves.
    pub fn outlooks(&self) -> Vec<f32> {
        let is_calibrated = self.is_calibrated();
        let outlook = |m: &Moment| m.chance.filter(|_| is_calibrated).unwrap_or(1.0 - m.risk);
        self.moments.iter().map(outlook).collect()
    }

    pub fn highest_outlook(&self) -> f32 {
        self.outlooks().into_iter().fold(0.0, f32::max)
    }

    /// The costliest mistake in the stretch in which a lost game went bad.
    pub fn turning_point(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| Some(mistake.step) == self.turning_step)
    }

    /// The mistakes in the order to tell them: the turning point, and then the costliest.
    pub fn story(&self) -> Vec<&Mistake> {
        let mut story: Vec<_> = self.mistakes.iter().collect();
        story.sort_by_key(|mistake| Some(mistake.step) != self.turning_step);
        story
    }

    /// `Turning point`
    pub fn label(&self, mistake: &Mistake, texts: &Texts) -> String {
        texts.get(match mistake.played.verdict {
            _ if self.turning_step == Some(mistake.step) => "moment-turning-point",
            Verdict::Blunder => "moment-blunder",
            _ => "moment-mistake",
        })
    }

    /// `Turning point at step 412`
    pub fn heading(&self, mistake: &Mistake, texts: &Texts) -> String {
        tr!(texts, "moment-heading", label = self.label(mistake, texts), step = mistake.step)
    }

    /// What the coach could not judge, if anything.
    pub fn limit(&self, texts: &Texts) -> Option<String> {
        let last = self.moments.last()?;
        let last_stretch = self.moments.iter().filter(|moment| moment.goal == last.goal);
        let highest = last_stretch.filter_map(|moment| moment.chance).fold(0.0, f32::max);
        match self.is_calibrated() {
            false => Some(texts.get("review-only-risks")),
            true => (highest < CHANCE_GIVEN_UP[1])
                .then(|| tr!(texts, "review-out-of-reach", tile = last.goal)),
        }
    }

    /// What to say of a game in which no mistake is named. A lost game is never praised, since a
    /// fault may have been too slow or too slight for the coach to see.
    pub fn summing_up(&self, texts: &Texts) -> String {
        texts.get(match (self.is_lost, self.limit(texts)) {
            _ if self.moments.is_empty() => "review-no-moves",
            (_, Some(_)) => "review-cannot-tell",
            (true, None) if self.lost_to_moves > self.lost_to_luck => "review-small-slips",
            (true, None) => "review-unlucky",
            (false, None) if self.habits.is_empty() => "review-clean",
            (false, None) => "review-only-habit",
        })
    }

    /// `Accuracy 81%`, if the moves were judged.
    pub fn accuracy_words(&self, texts: &Texts) -> Option<String> {
        self.is_judged.then(|| tr!(texts, "review-accuracy", percent = self.accuracy.round()))
    }
}
