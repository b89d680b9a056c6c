//! What the coach thinks of a move, and every threshold that goes into that.

use serde::Serialize;

/// The chance of the goal that a move must give up to be doubtful, a mistake and a blunder.
pub const CHANCE_GIVEN_UP: [f32; 3] = [0.03, 0.1, 0.2];
/// The same for the risk that it adds.
pub const RISK_ADDED: [f32; 3] = [0.03, 0.25, 0.5];
/// Where there is no chance, pulling the largest tile out of its corner counts as giving up this much.
pub const PULLED_CORNER: f32 = 0.1;

/// A move that is this much riskier than the safest is never the best, whatever its forecast.
pub const RECKLESS: f32 = 0.19;
/// The same where there is no chance, and so nothing to show that a risk is worth taking.
pub const RECKLESS_WITH_NO_CHANCE: f32 = 0.05;
/// A smaller lead may be the forecast's own error, so it never justifies giving up good form.
pub const LEAD_OVER_FORM: f32 = 0.03;
/// Anyone can follow a chain to the goal. A smaller lead over one is only for an expert.
pub const LEAD_OVER_CHAIN: f32 = 0.1;

/// How much of the forecast's gap between two moves counts, given the solver's gap between them.
pub fn trusted_share(solvers_gap: f32) -> f32 {
    match solvers_gap {
        0.1.. => 1.0,
        0.0.. => 0.5,
        _ => 0.25,
    }
}

/// The names are those of `hint --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Good,
    Doubtful,
    Mistake,
    Blunder,
}

impl Verdict {
    /// All three are beside the best move.
    pub(super) fn of(given_up: f32, added_risk: f32, has_worse_form: bool) -> Self {
        let reaches =
            |nth: usize| given_up >= CHANCE_GIVEN_UP[nth] || added_risk >= RISK_ADDED[nth];
        match [0, 1, 2].map(reaches) {
            [_, _, true] => Self::Blunder,
            [_, true, _] => Self::Mistake,
            [true, ..] => Self::Doubtful,
            _ if has_worse_form => Self::Doubtful,
            _ => Self::Good,
        }
    }
}
