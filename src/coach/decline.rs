//! Finds a lost game's decline: the stretch of moves in which the chance of making the goal tile
//! fell and never recovered.

use super::patterns::{buried_tiles, descending_chain_cells, is_largest_in_corner};
use super::review::ReviewedStep;
use crate::game::{Board, Tile};
use crate::text::{Texts, tr};

const MAX_DECLINE_STEPS: usize = 80;
/// The reported stretch of moves starts with the game's largest lasting fall in the chance of
/// winning, and ends once this fraction of that fall has happened.
const DECLINE_END_FRACTION: f32 = 0.85;

#[derive(Clone, Debug, PartialEq)]
pub struct ChanceDecline {
    /// The first step of the decline. Both it and `last_step` are counted from 1.
    pub first_step: usize,
    pub last_step: usize,
    /// The boards after `first_step` and `last_step`.
    boards: [Board; 2],
    /// Whether the player's moves explain less than half of the fall in the chance of winning.
    pub is_bad_luck: bool,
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
        let chance_lost: f32 = steps[from + 1..=to].iter().map(|step| step.chance_lost).sum();
        let (boards, is_bad_luck) = (
            [steps[from].board_after, steps[to].board_after],
            2.0 * chance_lost < fall(&(from, to)),
        );
        Some(Self { first_step: from + 1, last_step: to + 1, boards, is_bad_luck })
    }

    /// Describes the decline, such as `It went bad in steps 812 to 860: a small tile was shut in`,
    /// and adds a sentence if bad luck was the cause.
    pub fn describe(&self, texts: &Texts) -> String {
        let heading = tr!(texts, "decline-steps", from = self.first_step, to = self.last_step);
        texts.prefix_with_label(&heading, &self.describe_cause(texts))
    }

    /// Describes the cause of the decline, without the step numbers.
    pub fn describe_cause(&self, texts: &Texts) -> String {
        let luck = self.is_bad_luck.then(|| texts.get("decline-luck"));
        texts.join_sentences([self.describe_board_change(texts)].into_iter().chain(luck))
    }

    fn describe_board_change(&self, texts: &Texts) -> String {
        let [before, after] = &self.boards;
        let chain = |board: &Board| {
            Vec::from_iter(descending_chain_cells(board).into_iter().map(|at| board.tiles()[at]))
        };
        let is_cut_off = |tile: &_| after.tiles().contains(tile) && !chain(after).contains(tile);
        if is_largest_in_corner(before) && !is_largest_in_corner(after) {
            texts.get("decline-corner")
        } else if let Some(tile) = chain(before).into_iter().find(is_cut_off) {
            tr!(texts, "decline-chain", tile = tile)
        } else if buried_tiles(after).count() > buried_tiles(before).count() {
            texts.get("decline-buried")
        } else {
            texts.get("decline-room")
        }
    }
}
