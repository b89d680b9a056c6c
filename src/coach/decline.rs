//! Finds a lost game's decline: the steps in which the chance of the goal fell and never recovered.

use super::patterns::{buried_tiles, descending_chain_cells, is_largest_in_corner};
use super::review::Moment;
use crate::game::{Board, Tile};
use crate::text::{Texts, tr};

const MAX_LENGTH: usize = 80;
/// A decline starts where the largest lasting fall in chance starts, and ends once this fraction of
/// the fall has happened.
const DECLINE_END_FRACTION: f32 = 0.85;

#[derive(Clone, Debug, PartialEq)]
pub struct Decline {
    /// The first step of the decline. Both `from` and `to` are counted from 1.
    pub from: usize,
    pub to: usize,
    /// The boards after steps `from` and `to`.
    boards: [Board; 2],
    /// Whether the player's moves explain less than half of the fall in chance.
    pub is_bad_luck: bool,
}

impl Decline {
    /// Finds the decline among the steps played towards `goal`, the goal that the player missed.
    pub(super) fn of(moments: &[Moment], goal: Tile) -> Option<Self> {
        let first = moments.iter().position(|moment| moment.goal == goal)?;
        let outlook = |nth: usize| moments[nth].chance.unwrap_or(1.0 - moments[nth].risk);
        // `ceilings[n]` is the highest chance from step `n` on. It is 0 for the last, losing step.
        let mut ceilings = vec![0.0_f32; moments.len()];
        for nth in (first..moments.len() - 1).rev() {
            ceilings[nth] = ceilings[nth + 1].max(outlook(nth));
        }
        let fall = |&(from, to): &(usize, usize)| outlook(from) - ceilings[to];
        let ends = |from: usize| {
            (from + 1..moments.len().min(from + MAX_LENGTH)).map(move |to| (from, to))
        };
        let stretches = (first..moments.len()).flat_map(ends);
        let greatest = stretches.max_by(|a, b| fall(a).total_cmp(&fall(b)));
        let greatest = greatest.filter(|stretch| fall(stretch) > 0.0)?;
        let is_most = |stretch: &_| fall(stretch) >= DECLINE_END_FRACTION * fall(&greatest);
        let (from, to) = ends(greatest.0).find(is_most)?;
        let given_up: f32 = moments[from + 1..=to].iter().map(|moment| moment.given_up).sum();
        let (boards, is_bad_luck) =
            ([moments[from].after, moments[to].after], 2.0 * given_up < fall(&(from, to)));
        Some(Self { from: from + 1, to: to + 1, boards, is_bad_luck })
    }

    /// Describes the decline, such as `It went bad in steps 812 to 860: a small tile was shut in`,
    /// and adds a sentence if bad luck was the cause.
    pub fn words(&self, texts: &Texts) -> String {
        let heading = tr!(texts, "decline-steps", from = self.from, to = self.to);
        texts.prefix_with_label(&heading, &self.cause(texts))
    }

    /// Describes the cause of the decline, without the step numbers.
    pub fn cause(&self, texts: &Texts) -> String {
        let luck = self.is_bad_luck.then(|| texts.get("decline-luck"));
        texts.sentences([self.describe_board_change(texts)].into_iter().chain(luck))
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
