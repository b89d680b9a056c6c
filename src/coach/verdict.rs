//! The coach's verdict on a move, and the thresholds that decide it.

use serde::Serialize;

/// How much a move must lower the chance of making the goal tile to be rated doubtful, a mistake or
/// a blunder, respectively.
pub const CHANCE_LOSS_THRESHOLDS: [f32; 3] = [0.03, 0.1, 0.2];
/// How much a move must raise the risk of losing to be doubtful, a mistake or a blunder.
pub const ADDED_RISK_THRESHOLDS: [f32; 3] = [0.03, 0.25, 0.5];
/// Where the coach cannot compute the chance of winning, pulling the largest tile out of its corner
/// is assumed to lower that chance by this much.
pub const LOST_CORNER_COST: f32 = 0.1;

/// If a move's risk of losing soon exceeds the safest move's by more than this, the move is not
/// ranked first, however high its estimated chance of winning.
pub const MAX_EXTRA_RISK: f32 = 0.19;
/// Replaces [`MAX_EXTRA_RISK`] where the coach cannot compute the chance of winning. It is lower,
/// since the coach then cannot tell whether a risk is worth taking.
pub const MAX_EXTRA_RISK_WITHOUT_CHANCE: f32 = 0.05;
/// How much higher a move's chance of winning must be to outrank a move that better keeps the large
/// tiles in their corner and on their wall. A smaller lead may be an estimation error.
pub const LEAD_TO_OUTRANK_CORNER_MOVE: f32 = 0.03;
/// How much higher a move's chance of winning must be to outrank a move that starts a series of
/// merges to the goal tile. Such merges are easy to follow, so a small lead is worth giving up.
pub const LEAD_TO_OUTRANK_MERGE_CHAIN: f32 = 0.1;

/// Returns how much to trust an estimated gap between two moves' chances of winning, from 0 to 1.
/// `solvers_gap` is the solver's second opinion of that gap, and is negative if it disagrees.
pub fn trusted_gap_fraction(solvers_gap: f32) -> f32 {
    match solvers_gap {
        0.1.. => 1.0,
        0.0.. => 0.5,
        _ => 0.25,
    }
}

/// The coach's rating of a move. The serialised names appear in the output of `hint --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Good,
    Doubtful,
    Mistake,
    Blunder,
}

impl Verdict {
    /// Returns the verdict on a move, given how much worse it is than the best move.
    pub(super) fn from_losses(
        chance_lost: f32,
        added_risk: f32,
        is_worse_for_corner_or_wall: bool,
    ) -> Self {
        let reaches = |nth: usize| {
            chance_lost >= CHANCE_LOSS_THRESHOLDS[nth] || added_risk >= ADDED_RISK_THRESHOLDS[nth]
        };
        match [0, 1, 2].map(reaches) {
            [_, _, true] => Self::Blunder,
            [_, true, _] => Self::Mistake,
            [true, ..] => Self::Doubtful,
            _ if is_worse_for_corner_or_wall => Self::Doubtful,
            _ => Self::Good,
        }
    }
}
