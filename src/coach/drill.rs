//! A position with a clear answer, to practise on.

use serde::{Deserialize, Serialize};

use super::reasons::Case;
use super::{Advice, Cancel, Explanation, Kind, Level, Tip, Verdict, advise, goal};
use crate::game::{Board, Direction, Setup, Tile};

/// A position has no clear answer if a move only just fails to be good.
const NARROW_MISS: std::ops::Range<f32> = 0.03..0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub board: Board,
    pub goal: Tile,
    /// The good moves, the best first. Those of a stored drill may be an earlier coach's.
    pub answers: Vec<Direction>,
    /// What is wrong with the tempting move.
    pub kind: Kind,
    /// The round that it comes from. `None` for one that is built in.
    pub round: Option<u64>,
}

impl Drill {
    /// `None` if the position has no clear answer, or has another at its board's usual goal.
    pub fn of(advice: &Advice, kind: Kind, cancel: &Cancel) -> Option<Self> {
        let Advice { board, goal: own_goal, .. } = *advice;
        let usual_goal = goal(&board, Setup::default_target(board.size()));
        let usual = advise(&board, usual_goal, Level::Coach, cancel)?;
        let is_clear = |direction| {
            !NARROW_MISS.contains(&advice.loss(direction))
                && advice.is_good(direction) == usual.is_good(direction)
        };
        let drill = Self { board, goal: own_goal, answers: advice.good_moves(), kind, round: None };
        advice.directions().all(is_clear).then_some(drill)
    }

    /// `None` if cancelled.
    pub fn advice(&self, cancel: &Cancel) -> Option<Advice> {
        advise(&self.board, goal(&self.board, self.goal), Level::Coach, cancel)
    }

    /// The same puzzle under one of the eight symmetries.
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
    /// The move that [`Self::why`] is in favour of: the one played, if that is correct.
    pub better: Direction,
    pub why: Explanation,
}

impl Feedback {
    /// Any good move is correct. `None` if cancelled.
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
                    .find_map(|direction| case.against(direction)),
            )
        };
        (!cancel.is_requested()).then_some(Self { advice: advice.clone(), played, better, why })
    }

    pub fn is_correct(&self) -> bool {
        self.played == self.better
    }

    /// Whether it is wrong by so little that nothing on the board shows why.
    pub fn is_near_miss(&self) -> bool {
        let verdict = self.advice.rating(self.played).map(|rated| rated.verdict);
        verdict == Some(Verdict::Doubtful) && self.why.reason.is_none()
    }
}
