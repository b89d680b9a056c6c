//! Judges the move just played and looks for a likely blunder on the next, for the tutor to report.

use super::{Advice, AdviceLevel, CancelFlag, Mistake, ReasonKind, advise, current_goal_tile};
use crate::game::{Board, Step, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct TutorCheck {
    pub step: Step,
    /// The advice for the board on which the move was played.
    pub advice: Advice,
    /// What was wrong with the played move, or `None` if it was good.
    pub played_mistake: Option<Mistake>,
    /// A harmless-looking blunder that the player could make on the next move.
    pub next_move_trap: Option<Mistake>,
}

impl TutorCheck {
    /// Judges the move in `step`, and looks for a harmless-looking blunder on the resulting board.
    /// Returns `None` if cancelled.
    pub fn judge_step(
        step: Step,
        after: &Board,
        target: Tile,
        cancel: &CancelFlag,
    ) -> Option<Self> {
        let advice_for =
            |board| advise(board, current_goal_tile(board, target), AdviceLevel::Coach, cancel);
        let (advice, next) = (advice_for(&step.before)?, advice_for(after)?);
        let explained_mistake = |advice: &Advice, direction| {
            let mut mistake = Mistake::compare_with_best(advice, direction, 0)
                .filter(|_| !advice.is_good(direction))?;
            mistake.compute_explanation(cancel);
            Some(mistake)
        };
        let mut traps = next
            .blunders_keeping_corner()
            .filter_map(|direction| explained_mistake(&next, direction));
        let next_move_trap = traps.find(|trap| {
            matches!(trap.explanation.kind(), ReasonKind::ForcedMove | ReasonKind::NoRoom)
        });
        let played_mistake = explained_mistake(&advice, step.direction);
        (!cancel.is_requested()).then_some(Self { step, advice, played_mistake, next_move_trap })
    }
}
