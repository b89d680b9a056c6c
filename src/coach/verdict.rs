//! The coach's verdict on a move, and the thresholds that decide it.

use serde::Serialize;

/// How much a move must lower the chance of the goal to be doubtful, a mistake or a blunder.
pub const CHANCE_LOSS_THRESHOLDS: [f32; 3] = [0.03, 0.1, 0.2];
/// How much a move must raise the risk of losing to be doubtful, a mistake or a blunder.
pub const ADDED_RISK_THRESHOLDS: [f32; 3] = [0.03, 0.25, 0.5];
/// On boards with no estimated chance, pulling the largest tile out of its corner counts as losing
/// this much chance.
pub const LOST_CORNER_COST: f32 = 0.1;

/// A move that is this much riskier than the safest is never the best, whatever its forecast.
pub const MAX_EXTRA_RISK: f32 = 0.19;
/// Replaces [`MAX_EXTRA_RISK`] on boards with no estimated chance, where nothing justifies a risk.
pub const MAX_EXTRA_RISK_WITHOUT_CHANCE: f32 = 0.05;
/// The lead in chance that a move needs to outrank one that better keeps the corner and the wall. A
/// smaller lead may be an error in the forecast.
pub const LEAD_TO_OUTRANK_CORNER_MOVE: f32 = 0.03;
/// The lead in chance that a move needs to outrank one that starts a chain of merges to the goal.
/// Anyone can follow a chain, but only an expert gains from a smaller lead.
pub const LEAD_TO_OUTRANK_MERGE_CHAIN: f32 = 0.1;

/// Returns the fraction of the forecast's gap between two moves that the coach trusts, given the
/// gap that the solver sees between them.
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
    /// Returns the verdict on a move. All three arguments are relative to the best move.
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
