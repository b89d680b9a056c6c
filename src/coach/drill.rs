//! A drill is a practice position in which it is clear which moves are correct.

use serde::{Deserialize, Serialize};

use super::reasons::MoveExplainer;
use super::{
    Advice, AdviceLevel, CancelFlag, Explanation, ReasonKind, Verdict, advise, current_goal_tile,
};
use crate::game::{Board, Direction, Setup, Tile};

/// A move whose [`Advice::move_cost`] is in this range is only just rated as wrong, so a position
/// with such a move is too ambiguous for a drill.
const AMBIGUOUS_COST_RANGE: std::ops::Range<f32> = 0.03..0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub board: Board,
    pub goal: Tile,
    /// The correct moves, best first. In a saved drill, they may differ from what the current
    /// version of the coach would choose.
    pub answers: Vec<Direction>,
    /// The kind of mistake that this drill teaches the player to avoid.
    pub kind: ReasonKind,
    /// The number of the round that the position comes from, or `None` for a built-in drill.
    pub round: Option<u64>,
}

impl Drill {
    /// Makes a drill from a position. Returns `None` if it is unclear which moves are correct, or
    /// if they would be different with the default target tile for the board's size.
    pub fn from_advice_if_clear(
        advice: &Advice,
        kind: ReasonKind,
        cancel: &CancelFlag,
    ) -> Option<Self> {
        let Advice { board, goal: own_goal, .. } = *advice;
        let usual_goal = current_goal_tile(&board, Setup::default_target(board.size()));
        let usual = advise(&board, usual_goal, AdviceLevel::Coach, cancel)?;
        let is_clear = |direction| {
            !AMBIGUOUS_COST_RANGE.contains(&advice.move_cost(direction))
                && advice.is_good(direction) == usual.is_good(direction)
        };
        let drill = Self { board, goal: own_goal, answers: advice.good_moves(), kind, round: None };
        advice.ranked_directions().all(is_clear).then_some(drill)
    }

    /// Returns the coach's advice for the drill's position, or `None` if cancelled.
    pub fn advice(&self, cancel: &CancelFlag) -> Option<Advice> {
        advise(&self.board, current_goal_tile(&self.board, self.goal), AdviceLevel::Coach, cancel)
    }

    /// Returns the drill rotated or reflected by one of the eight symmetries.
    pub fn with_symmetry(&self, symmetry: u8) -> Self {
        let answers =
            self.answers.iter().map(|direction| direction.transformed(symmetry)).collect();
        Self { board: self.board.transformed(symmetry), answers, ..*self }
    }
}

/// What the coach says of a move in a drill.
#[derive(Clone, Debug, PartialEq)]
pub struct DrillFeedback {
    pub advice: Advice,
    pub played: Direction,
    /// The played move if it is correct, or else the best move.
    pub explained_move: Direction,
    pub explanation: Explanation,
}

impl DrillFeedback {
    /// Judges `played`, accepting any good move as correct. Returns `None` if cancelled.
    pub fn judge_answer(drill: &Drill, played: Direction, cancel: &CancelFlag) -> Option<Self> {
        let mut advice = drill.advice(cancel)?;
        advice.lead_with_clearest_move(cancel);
        let explained_move =
            if advice.is_good(played) { played } else { advice.best_direction()? };
        let explainer = MoveExplainer::new(&advice, explained_move, cancel);
        let explanation = if explained_move != played {
            explainer.explain_against(played)
        } else {
            let mut poor =
                advice.ranked_directions().filter(|&direction| !advice.is_good(direction));
            let against_poor = || poor.find_map(|direction| explainer.reason_against(direction));
            explainer.explanation_with_line(explainer.standalone_reason().or_else(against_poor))
        };
        (!cancel.is_requested()).then_some(Self {
            advice: advice.clone(),
            played,
            explained_move,
            explanation,
        })
    }

    pub fn is_correct(&self) -> bool {
        self.played == self.explained_move
    }

    /// Returns whether the played move is wrong by so little that nothing on the board shows why.
    pub fn is_near_miss(&self) -> bool {
        let verdict = self.advice.rating(self.played).map(|rated| rated.verdict);
        verdict == Some(Verdict::Doubtful) && self.explanation.reason.is_none()
    }
}
