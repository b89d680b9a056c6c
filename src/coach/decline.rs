//! Finds a lost game's decline: the stretch of moves in which the chance of making the goal tile
//! fell and never recovered.

use super::review::ReviewedStep;
use crate::game::Tile;

const MAX_DECLINE_STEPS: usize = 80;
/// The reported stretch of moves starts with the game's largest lasting fall in the chance of
/// winning, and ends once this fraction of that fall has happened.
const DECLINE_END_FRACTION: f32 = 0.85;

#[derive(Clone, Debug, PartialEq)]
pub struct ChanceDecline {
    /// The first step of the decline. Both it and `last_step` are counted from 1.
    pub first_step: usize,
    pub last_step: usize,
}

impl ChanceDecline {
    /// Finds the steps in which the chance of making `goal` fell and never recovered. `goal` is the
    /// tile that the player was aiming for when they lost.
    pub(super) fn find(steps: &[ReviewedStep], goal: Tile) -> Option<Self> {
        let first = steps.iter().position(|step| step.goal == goal)?;
        let chance_at = |nth: usize| steps[nth].chance.unwrap_or(1.0 - steps[nth].risk);
        // `ceilings[n]` is the highest chance of winning from `steps[n]` on. It is 0 for the last
        // step, which lost the game.
        let mut ceilings = vec![0.0_f32; steps.len()];
        for nth in (first..steps.len() - 1).rev() {
            ceilings[nth] = ceilings[nth + 1].max(chance_at(nth));
        }
        let fall = |&(from, to): &(usize, usize)| chance_at(from) - ceilings[to];
        let ends = |from: usize| {
            (from + 1..steps.len().min(from + MAX_DECLINE_STEPS)).map(move |to| (from, to))
        };
        let stretches = (first..steps.len()).flat_map(ends);
        let greatest = stretches.max_by(|a, b| fall(a).total_cmp(&fall(b)));
        let greatest = greatest.filter(|stretch| fall(stretch) > 0.0)?;
        let is_most = |stretch: &_| fall(stretch) >= DECLINE_END_FRACTION * fall(&greatest);
        let (from, to) = ends(greatest.0).find(is_most)?;
        Some(Self { first_step: from + 1, last_step: to + 1 })
    }
}
