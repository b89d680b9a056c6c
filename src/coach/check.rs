//! What the tutor needs to know after a move.

use super::{Advice, Cancel, Kind, Level, Mistake, advise, goal};
use crate::game::{Board, Step, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub step: Step,
    /// The advice for the board on which the move was played.
    pub advice: Advice,
    /// What was wrong with the played move, or `None` if it was good.
    pub fault: Option<Mistake>,
    /// A harmless-looking blunder that the player could make on the next move.
    pub trap: Option<Mistake>,
}

impl Check {
    /// Judges `step`, and looks for a trap on the resulting board. Returns `None` if cancelled.
    pub fn of(step: Step, after: &Board, target: Tile, cancel: &Cancel) -> Option<Self> {
        let ask = |board| advise(board, goal(board, target), Level::Coach, cancel);
        let (advice, next) = (ask(&step.before)?, ask(after)?);
        let faulted = |advice: &Advice, direction| {
            let mut mistake =
                Mistake::of(advice, direction, 0).filter(|_| !advice.is_good(direction))?;
            mistake.compute_explanation(cancel);
            Some(mistake)
        };
        let mut traps = next.hidden_blunders().filter_map(|direction| faulted(&next, direction));
        let trap = traps.find(|trap| matches!(trap.why.kind(), Kind::ForcedMove | Kind::NoRoom));
        let fault = faulted(&advice, step.direction);
        (!cancel.is_requested()).then_some(Self { step, advice, fault, trap })
    }
}
