//! A position with a clear answer, to practise on.

use serde::{Deserialize, Serialize};

use super::{Advice, Kind};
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
    pub fn of(advice: &Advice, tempting: Direction) -> Option<Self> {
        let legal = || advice.moves.iter().map(|rated| rated.direction);
        let is_clear = legal().all(|way| !DOUBTFUL.contains(&advice.loss(way)));
        (is_clear && advice.loss(tempting) >= DOUBTFUL.end).then(|| Self {
            board: advice.board,
            goal: advice.goal,
            answers: legal().filter(|&way| advice.loss(way) < DOUBTFUL.start).collect(),
            kind: advice.reason_against(tempting).map_or(Kind::Other, |reason| reason.kind()),
            round: None,
        })
    }

    /// The same puzzle under one of the eight symmetries.
    pub fn turned(&self, symmetry: u8) -> Self {
        let answers = self.answers.iter().map(|way| way.turned(symmetry)).collect();
        Self { board: self.board.turned(symmetry), answers, ..*self }
    }
}
