//! A position with a clear answer, to practise on.

use serde::{Deserialize, Serialize};

use super::reasons::Case;
use super::{Advice, Cancel, Explanation, Kind, Level, Tip, Verdict, advise, goal};
use crate::game::{Board, Direction, Setup, Tile};

/// A move whose loss is in this range only just fails to be good, so its position is too ambiguous
/// for a drill.
const AMBIGUOUS_LOSS: std::ops::Range<f32> = 0.03..0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub board: Board,
    pub goal: Tile,
    /// The good moves, best first. A stored drill may have answers from an older version of the
    /// coach.
    pub answers: Vec<Direction>,
    /// What is wrong with the tempting move.
    pub kind: Kind,
    /// The number of the round that the position comes from, or `None` for a built-in drill.
    pub round: Option<u64>,
}

impl Drill {
    /// Makes a drill from a position. Returns `None` if the answer is unclear, or would be
    /// different with the default target for the board's size.
    pub fn of(advice: &Advice, kind: Kind, cancel: &Cancel) -> Option<Self> {
        let Advice { board, goal: own_goal, .. } = *advice;
        let usual_goal = goal(&board, Setup::default_target(board.size()));
        let usual = advise(&board, usual_goal, Level::Coach, cancel)?;
        let is_clear = |direction| {
            !AMBIGUOUS_LOSS.contains(&advice.loss(direction))
                && advice.is_good(direction) == usual.is_good(direction)
        };
        let drill = Self { board, goal: own_goal, answers: advice.good_moves(), kind, round: None };
        advice.directions().all(is_clear).then_some(drill)
    }

    /// Returns the coach's advice for the drill's position, or `None` if cancelled.
    pub fn advice(&self, cancel: &Cancel) -> Option<Advice> {
        advise(&self.board, goal(&self.board, self.goal), Level::Coach, cancel)
    }

    /// Returns the drill rotated or reflected by one of the eight symmetries.
    pub fn turned(&self, symmetry: u8) -> Self {
        let answers = self.answers.iter().map(|direction| direction.turned(symmetry)).collect();
        Self { board: self.board.turned(symmetry), answers, ..*self }
    }
}

/// What the coach says of a move in a drill.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub advice: Advice,
    pub played: Direction,
    /// The move that [`Self::why`] argues for: the played move if it is correct, or else the best.
    pub better: Direction,
    pub why: Explanation,
}

impl Feedback {
    /// Judges `played`, accepting any good move as correct. Returns `None` if cancelled.
    pub fn on(drill: &Drill, played: Direction, cancel: &Cancel) -> Option<Self> {
        let advice = drill.advice(cancel)?;
        let better = if advice.is_good(played) { played } else { advice.best()? };
        let case = Case::new(&advice, better, cancel);
        let why = if better != played {
            case.explain_against(played)
        } else if advice.best() == Some(played)
            && let tip = Tip::of(advice.clone(), cancel)
            && tip.why.reason.is_some()
        {
            tip.why
        } else {
            case.explain(
                advice
                    .directions()
                    .filter(|&direction| !advice.is_good(direction))
                    .find_map(|direction| case.reason_against(direction)),
            )
        };
        (!cancel.is_requested()).then_some(Self { advice: advice.clone(), played, better, why })
    }

    pub fn is_correct(&self) -> bool {
        self.played == self.better
    }

    /// Returns whether the played move is wrong by so little that nothing on the board shows why.
    pub fn is_near_miss(&self) -> bool {
        let verdict = self.advice.rating(self.played).map(|rated| rated.verdict);
        verdict == Some(Verdict::Doubtful) && self.why.reason.is_none()
    }
}
