//! A whole game through the coach's eyes: the hint at every step, beside the move that was played.

use super::advice::{advise_roughly, is_forecast};
use super::{
    Advice, Cancel, Count, Grade, Habit, HabitKind, Level, Mistake, Reference, Watch, advise, goal,
};
use crate::game::{Board, Direction, Game, Tile};
use crate::text::{Texts, tr};

/// Besides these, every fatal move is named.
const MOST_NAMED: usize = 3;
/// After the costliest mistake, another is named only if it cost this much.
const COST_OF_FURTHER: f32 = 0.15;

/// Mistakes this close together are one mishap, told by its worst move.
const NEIGHBOURHOOD: usize = 5;
/// A smaller loss is within the forecast's own error.
const NEGLIGIBLE: f32 = 0.01;
/// A larger loss counts no more against the accuracy, so that one move does not decide it.
const GREATEST_LAPSE: f32 = 0.1;
/// The chance rises and falls a little all the time. Only a larger fall is put down to a cause.
const NOTABLE_FALL: f32 = 0.03;
/// Below this chance no move can give up enough to be named.
const OUT_OF_REACH: f32 = 0.06;
const TELLING_STEPS: usize = 50;

/// How things stood after one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub goal: Tile,
    pub chance: Option<f32>,
    pub risk: f32,
    /// The largest tile, if this move has just made it.
    pub made: Option<Tile>,
}

#[derive(Clone, Debug, PartialEq)]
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
    /// The sums of the notable falls in the chance, at moves and at new tiles. The chance can
    /// recover in between, so each may be above 1.
    pub lost_to_moves: f32,
    pub lost_to_luck: f32,
    /// Whether the accuracy says anything about the player. A few moves do not, unless they are a
    /// whole game.
    pub is_telling: bool,
    is_lost: bool,
}

/// Reviews the moves played, telling `progress` how many are done. `None` if cancelled.
pub fn review(game: &Game, cancel: &Cancel, mut progress: impl FnMut(usize)) -> Option<Review> {
    let mut tally = Tally::default();
    for (done, (board, played)) in game.turns().enumerate() {
        progress(done);
        let goal = goal(&board, game.setup().target());
        let advice = advise_on(played, &board, goal, cancel)?;
        tally.add(&advice, played);
    }
    let is_lost = game.board().is_stuck();
    let is_whole_game = is_lost && game.setup().start().is_none();
    let lost_goal = tally.moments.last().filter(|_| is_lost).map(|last| last.goal);
    tally.note_new_tile(lost_goal, Some(0.0));
    let (mut mistakes, mut habits) =
        (worth_naming(tally.mistakes, lost_goal, cancel), tally.watch.habits());
    // A move that is told as a mistake is not shown twice, if the habit has other examples.
    let is_named = |example: &Mistake| mistakes.iter().any(|mistake| mistake.step == example.step);
    for habit in habits.iter_mut().filter(|habit| !habit.examples.iter().all(is_named)) {
        habit.examples.retain(|example| !is_named(example));
    }
    // Only the costliest habit has its examples shown.
    let examples = habits.iter_mut().take(1).flat_map(|habit| &mut habit.examples);
    examples.chain(&mut mistakes).for_each(|mistake| mistake.work_out(cancel));
    (!cancel.is_requested()).then(|| Review {
        accuracy: 100.0 * (1.0 - tally.lapses / tally.lapses_at_random.max(f32::EPSILON)).max(0.0),
        is_judged: tally.judged_steps > 0,
        is_telling: tally.judged_steps > 0 && (is_whole_game || game.steps() >= TELLING_STEPS),
        reference: tally.reference,
        mistakes,
        habits,
        habit_counts: tally.watch.counts(),
        moments: tally.moments,
        lost_to_moves: tally.lost_to_moves,
        lost_to_luck: tally.lost_to_luck,
        is_lost,
    })
}

/// The solver is asked only about a move that may be at fault, so that a long game is quick.
fn advise_on(played: Direction, board: &Board, goal: Tile, cancel: &Cancel) -> Option<Advice> {
    let rough = advise_roughly(board, goal, cancel)?;
    if !is_forecast(board, goal) && rough.loss(played) > 0.0 {
        advise(board, goal, Level::Coach, cancel)
    } else {
        Some(rough)
    }
}

#[derive(Default)]
struct Tally {
    moments: Vec<Moment>,
    mistakes: Vec<Mistake>,
    watch: Watch,
    reference: Option<Reference>,
    judged_steps: usize,
    lapses: f32,
    lapses_at_random: f32,
    lost_to_moves: f32,
    lost_to_luck: f32,
}

impl Tally {
    fn add(&mut self, advice: &Advice, played: Direction) {
        let notable = |fall: f32| if fall >= NOTABLE_FALL { fall } else { 0.0 };
        self.note_new_tile(Some(advice.goal), advice.moves.first().and_then(|best| best.chance));
        let (given_up, added_risk) = advice.drawbacks(played);
        let rated = advice.rating(played);
        let chance = rated.and_then(|rated| rated.chance);
        self.lost_to_moves += notable(if chance.is_some() { given_up } else { added_risk });

        let lapse = |way| {
            Some(advice.loss(way))
                .filter(|&loss| loss >= NEGLIGIBLE)
                .unwrap_or(0.0)
                .min(GREATEST_LAPSE)
        };
        self.lapses += lapse(played);
        let at_random =
            advice.moves.iter().map(|rated| lapse(rated.direction) / advice.moves.len() as f32);
        let at_random: f32 = at_random.sum();
        self.lapses_at_random += at_random;
        self.judged_steps += usize::from(chance.is_some() || at_random > 0.0);
        self.reference = advice.reference();

        let largest = advice.board.slide(played).map(|(after, _)| after.max_tile());
        let made = largest.filter(|&tile| tile > advice.board.max_tile());
        self.moments.push(Moment {
            goal: advice.goal,
            chance,
            risk: rated.map_or(0.0, |r| r.risk),
            made,
        });
        self.mistakes.extend(Mistake::judge(advice, played, self.moments.len()));
        self.watch.observe(advice, played, self.moments.len());
    }

    /// Compares the best chance on the board that came with the one that the last move had left.
    fn note_new_tile(&mut self, goal: Option<Tile>, chance: Option<f32>) {
        let before =
            self.moments.last().filter(|last| Some(last.goal) == goal).and_then(|last| last.chance);
        let fall = before.zip(chance).map(|(before, now)| before - now);
        self.lost_to_luck += fall.filter(|&fall| fall >= NOTABLE_FALL).unwrap_or(0.0);
    }
}

fn worth_naming(
    mut mistakes: Vec<Mistake>,
    lost_goal: Option<Tile>,
    cancel: &Cancel,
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
        let has_place = !(is_told || was_overcome || is_slight) && named.len() < MOST_NAMED;
        if mistake.is_fatal || (has_place && mistake.is_confirmed(cancel)) {
            named.push(mistake);
        }
    }
    named
}

impl Review {
    /// Whether the coach had a chance for every step.
    pub fn is_calibrated(&self) -> bool {
        self.moments.iter().all(|moment| moment.chance.is_some())
    }

    /// The costliest mistake that the game never got over: its goal was not made, and the chance
    /// never came back to what the better move would have kept.
    pub fn turning_point(&self) -> Option<&Mistake> {
        self.mistakes.iter().filter(|_| self.is_lost).find(|mistake| {
            let mut later = self.moments[mistake.step..].iter();
            match mistake.best.chance {
                Some(kept) => {
                    mistake.is_costly()
                        && later.all(|m| {
                            m.goal == mistake.advice.goal && m.chance.is_some_and(|c| c < kept)
                        })
                }
                None => mistake.is_risky() && later.all(|moment| moment.risk > mistake.best.risk),
            }
        })
    }

    /// The mistakes in the order to tell them: the turning point, and then the costliest.
    pub fn story(&self) -> Vec<&Mistake> {
        let turning_step = self.turning_point().map(|mistake| mistake.step);
        let mut story: Vec<_> = self.mistakes.iter().collect();
        story.sort_by_key(|mistake| Some(mistake.step) != turning_step);
        story
    }

    /// `Turning point at step 412`
    pub fn heading(&self, mistake: &Mistake, texts: &Texts) -> String {
        let id = match mistake.grade() {
            _ if self.turning_point() == Some(mistake) => "review-turning-point",
            Grade::Blunder => "review-blunder",
            Grade::Mistake => "review-mistake",
        };
        tr!(texts, id, step = mistake.step)
    }

    /// What the coach could not judge, if anything.
    pub fn limit(&self, texts: &Texts) -> Option<String> {
        let last = self.moments.last()?;
        let last_stretch = self.moments.iter().filter(|moment| moment.goal == last.goal);
        let highest = last_stretch.filter_map(|moment| moment.chance).fold(0.0, f32::max);
        match self.is_calibrated() {
            false => Some(texts.get("review-only-risks")),
            true => (highest < OUT_OF_REACH)
                .then(|| tr!(texts, "review-out-of-reach", tile = last.goal)),
        }
    }

    /// What to say of a game in which no mistake is named. A lost game is never praised, since a
    /// fault may have been too slow or too slight for the coach to see.
    pub fn verdict(&self, texts: &Texts) -> String {
        texts.get(match (self.is_lost, self.limit(texts)) {
            _ if self.moments.is_empty() => "review-no-moves",
            (_, Some(_)) => "review-cannot-tell",
            (true, None) if self.lost_to_moves > self.lost_to_luck => "review-small-slips",
            (true, None) => "review-unlucky",
            (false, None) => "review-clean",
        })
    }

    /// `Accuracy 81%`, if the moves were judged.
    pub fn accuracy_words(&self, texts: &Texts) -> Option<String> {
        self.is_judged.then(|| tr!(texts, "review-accuracy", percent = self.accuracy.round()))
    }
}
