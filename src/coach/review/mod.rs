//! Finds the moves that cost a game the most.
//!
//! Every step gets a quick estimate. The worst are then put to a sterner test, and only those
//! that pass it are named.

mod estimate;
mod rollout;
mod words;

use serde::Serialize;

use super::{Cancel, Level, advise};
use crate::game::{Board, Direction, Game, Position, Size};
use estimate::Estimate;

const BLUNDER_FROM: f32 = 0.2;
const MISTAKE_FROM: f32 = 0.1;
/// Estimates are rough, so a smaller one than a mistake's is worth testing.
const SUSPECT_FROM: f32 = 0.08;
/// A loss below this is within the estimates' own error.
const NEGLIGIBLE: f32 = 0.005;
const MOST_MISTAKES: usize = 5;
const MOST_SUSPECTS_TESTED: usize = 60;
/// Mistakes this close together are one mishap, told by its worst move.
const NEIGHBOURHOOD: usize = 5;
/// Most bad moves come when the game is as good as lost, and teach little.
const ENDGAME_STEPS: usize = 10;
/// The difference in the chance of losing at which that chance is the best explanation.
const TELLING_RISK: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The exact chances of losing within three moves.
    Risk { played: f32, best: f32 },
    /// Even the better move was likely to lose within three moves.
    LastChance,
    /// The move pulled the largest tile out of its corner, and the better one did not.
    LeftCorner,
    /// The move left less to play for, in no way that is simple to name.
    Prospects,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Counted from 1.
    pub step: usize,
    /// The board on which the move was chosen.
    pub board: Board,
    pub played: Direction,
    pub best: Direction,
    /// The share of the expected remaining score given up, or else the added chance of losing.
    pub cost: f32,
    pub reason: Reason,
}

impl Mistake {
    pub fn grade(&self) -> Grade {
        if self.cost >= BLUNDER_FROM { Grade::Blunder } else { Grade::Mistake }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// 100 for moves that give up nothing, and 0 for ones no better than random.
    pub accuracy: f32,
    /// After each step, the points still expected, or else the chance of surviving three moves.
    pub prospects: Vec<f32>,
    /// Costliest first.
    pub mistakes: Vec<Mistake>,
    /// False on the sizes that have no network for a fallible player. Only risks count there.
    pub calibrated: bool,
}

/// Reviews the moves played, telling `progress` how many are done. `None` if cancelled.
pub fn review(game: &Game, cancel: &Cancel, mut progress: impl FnMut(usize)) -> Option<Review> {
    let mut position = Position::opening(game.setup());
    let mut prospects = Vec::with_capacity(game.steps());
    let mut suspects = Vec::new();
    let (mut lapses, mut lapses_by_chance) = (0.0, 0.0);
    for (done, &played) in game.moves().iter().enumerate() {
        if cancel.is_requested() {
            return None;
        }
        progress(done);
        let board = position.board;
        position.apply(played);
        let estimate = Estimate::of(&board, played);
        let is_the_hint = || Some(advise(&board, Level::Normal, cancel)?.best() == Some(played));
        let loss = if estimate.loss < NEGLIGIBLE || is_the_hint()? { 0.0 } else { estimate.loss };
        prospects.push(estimate.prospects);
        lapses += lapse(loss);
        let stakes = &estimate.stakes;
        lapses_by_chance += stakes.iter().copied().map(lapse).sum::<f64>() / stakes.len() as f64;
        if loss >= SUSPECT_FROM {
            let (best, reason) = (estimate.best, estimate.reason);
            suspects.push(Mistake { step: done + 1, board, played, best, cost: loss, reason });
        }
    }
    Some(Review {
        accuracy: 100.0 * (1.0 - lapses / lapses_by_chance.max(f64::EPSILON)).max(0.0) as f32,
        prospects,
        mistakes: confirm(suspects, game.steps(), cancel)?,
        calibrated: game.setup().size() == Size::CLASSIC,
    })
}

/// What a loss counts against the accuracy. The cap keeps a game's last gasps from deciding it.
fn lapse(loss: f32) -> f64 {
    if loss < NEGLIGIBLE { 0.0 } else { loss.min(MISTAKE_FROM).into() }
}

fn confirm(mut suspects: Vec<Mistake>, steps: usize, cancel: &Cancel) -> Option<Vec<Mistake>> {
    let costliest_first = |a: &Mistake, b: &Mistake| b.cost.total_cmp(&a.cost);
    suspects.sort_by(costliest_first);
    let mut named: Vec<Mistake> = Vec::new();
    let mut tested = 0;
    for suspect in suspects {
        if named.len() == MOST_MISTAKES || tested == MOST_SUSPECTS_TESTED {
            break;
        }
        let in_endgame = |mistake: &Mistake| mistake.step + ENDGAME_STEPS > steps;
        let already_told = named.iter().any(|told| {
            told.step.abs_diff(suspect.step) <= NEIGHBOURHOOD
                || (in_endgame(told) && in_endgame(&suspect))
        });
        if cancel.is_requested() {
            return None;
        }
        if !already_told {
            tested += 1;
            // With no network for the board the estimate is an exact risk, and needs no test.
            let cost = rollout::cost(&suspect).unwrap_or(suspect.cost);
            named.extend((cost >= MISTAKE_FROM).then_some(Mistake { cost, ..suspect }));
        }
    }
    named.sort_by(costliest_first);
    Some(named)
}

#[cfg(test)]
pub use rollout::Rollouts;
