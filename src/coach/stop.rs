//! Which moves the tutor holds back, and why.

use super::advice::advise_quickly;

use super::reasons::MoveExplainer;
use super::{
    Advice, AdviceLevel, CancelFlag, Drill, Explanation, Mistake, Variation, VariationEnding,
    Verdict, advise,
};
use crate::game::{Board, Direction, Tile};

/// From this tile up, the tutor also stops a corner pull that is not yet a mistake.
const MIN_GUARDED_CORNER_TILE: Tile = Tile::from_rank(6);

impl Advice {
    /// Returns whether the tutor holds back this move. It never does the best one.
    pub fn is_stopped(&self, direction: Direction) -> bool {
        let pulls_corner = self.board.max_tile() >= MIN_GUARDED_CORNER_TILE
            && self.loses_corner_needlessly(direction);
        let least = if pulls_corner { Verdict::Doubtful } else { Verdict::Mistake };
        self.rating(direction).is_some_and(|rated| rated.verdict >= least)
    }
}

/// Returns the moves that the tutor may stop, quickly enough to ask at every board. Only
/// [`Stop::judge`] is final. Returns `None` if cancelled.
pub fn suspect_moves(board: &Board, goal: Tile, cancel: &CancelFlag) -> Option<Vec<Direction>> {
    let advice = advise_quickly(board, goal, cancel)?;
    Some(advice.ranked_directions().filter(|&direction| advice.is_stopped(direction)).collect())
}

/// A move that is held back. Nothing in it shows the better move.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub mistake: Mistake,
    /// The cells of the tiles at stake.
    pub cells: Vec<usize>,
    /// What can go wrong: an example of a few moves, or else just this move.
    pub line: Variation,
}

impl Stop {
    /// Returns `None` if the move may be played, or if cancelled.
    pub fn judge(
        board: &Board,
        goal: Tile,
        direction: Direction,
        cancel: &CancelFlag,
    ) -> Option<Self> {
        let mut advice = advise(board, goal, AdviceLevel::Coach, cancel)?;
        advice.lead_with_clearest_move(cancel);
        let mut mistake = Mistake::compare_with_best(&advice, direction, 0)
            .filter(|_| advice.is_stopped(direction))?;
        let explainer = MoveExplainer::new(&advice, mistake.best.direction, cancel);
        let reason = explainer.reason_against(direction);
        let bad_line = reason
            .as_ref()
            .and_then(|reason| explainer.bad_outcome_line(direction, reason.finding));
        let mut only_the_move = Variation::new(*board, VariationEnding::Survives, 0);
        only_the_move.play(direction)?;
        mistake.explanation = Explanation { reason, good_line: None, bad_line };
        mistake.drill = Drill::from_advice_if_clear(&advice, mistake.explanation.kind(), cancel);
        Some(Self {
            cells: mistake.marked_cells(),
            line: mistake.explanation.bad_line.clone().unwrap_or(only_the_move),
            mistake,
        })
    }
}
