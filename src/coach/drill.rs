//! A position with a clear answer, to practise on.

use serde::{Deserialize, Serialize};

use super::{Advice, Cancel, Explanation, Kind, Level, Reason, advise};
use crate::game::{Board, Direction, Tile};

/// A move that loses less than the first is right, and one that loses the second or more is wrong.
/// A position with a move in between has no clear answer.
const DOUBTFUL: std::ops::Range<f32> = 0.03..0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub board: Board,
    pub goal: Tile,
    /// Every move that counts as right, the best first.
    pub answers: Vec<Direction>,
    /// What is wrong with the tempting move.
    pub kind: Kind,
    /// The round that it comes from. `None` for one that is built in.
    pub round: Option<u64>,
}

impl Drill {
    /// `None` if the position has no clear answer, or `tempting` is no wrong one.
    pub fn of(advice: &Advice, tempting: Direction, kind: Kind) -> Option<Self> {
        let is_clear = advice.ways().all(|way| !DOUBTFUL.contains(&advice.loss(way)));
        (is_clear && advice.loss(tempting) >= DOUBTFUL.end).then(|| Self {
            board: advice.board,
            goal: advice.goal,
            answers: advice.ways().filter(|&way| advice.loss(way) < DOUBTFUL.start).collect(),
            kind,
            round: None,
        })
    }

    /// The same puzzle under one of the eight symmetries.
    pub fn turned(&self, symmetry: u8) -> Self {
        let answers = self.answers.iter().map(|way| way.turned(symmetry)).collect();
        Self { board: self.board.turned(symmetry), answers, ..*self }
    }
}

/// What the coach says of a move in a drill.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub board: Board,
    pub played: Direction,
    /// The move that [`Self::why`] is in favour of: the one played, if that is correct.
    pub better: Direction,
    pub why: Explanation,
}

impl Feedback {
    /// The drill's answers are correct. Unless it `is_strict`, so is any move that the coach finds as
    /// good, since the drill may come from an earlier coach. `None` if cancelled.
    pub fn on(drill: &Drill, played: Direction, is_strict: bool, cancel: &Cancel) -> Option<Self> {
        let goal = super::goal(&drill.board, drill.goal);
        let advice = advise(&drill.board, goal, Level::Coach, cancel)?;
        let is_correct = |way: &Direction| {
            let is_poor = advice.loss(*way) >= DOUBTFUL.end || advice.gives_up_corner(*way);
            drill.answers.contains(way) || !(is_strict || is_poor)
        };
        let (correct, wrong): (Vec<_>, Vec<_>) = advice.ways().partition(is_correct);
        let (better, why) = if wrong.contains(&played) {
            let better = correct.first().copied().or(advice.best())?;
            (better, Explanation::of(&advice, played, better, cancel))
        } else {
            let reasons = wrong.iter().filter_map(|&way| Reason::between(&advice, way, played));
            let reasons = Reason::great_merge(&advice, played).into_iter().chain(reasons);
            let reason = reasons.min_by_key(|reason| reason.kind() != drill.kind);
            (played, Explanation::for_move(&advice, played, reason, cancel))
        };
        (!cancel.is_requested()).then_some(Self { board: drill.board, played, better, why })
    }

    pub fn is_correct(&self) -> bool {
        self.played == self.better
    }
}
