//! A move that the coach faults.

use super::reasons::Case;
use super::verdict::{CHANCE_GIVEN_UP, RISK_ADDED};
use super::{Advice, Cancel, Drill, Explanation, RatedMove};
use crate::game::Direction;
use crate::text::{Texts, percent, tr};

/// Up to this risk, a board is one that need not have been lost.
const FAIRLY_SAFE: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Counted from 1.
    pub step: usize,
    /// About the board on which the move was chosen.
    pub advice: Advice,
    pub played: RatedMove,
    /// Always the move that the hint gives.
    pub best: RatedMove,
    /// The chance of the goal that was given up. With no chance, the move's loss.
    pub cost: f32,
    /// These two are empty until [`Self::work_out`], which takes too long to do for every move.
    pub why: Explanation,
    /// The position as a drill, if it has a clear answer.
    pub drill: Option<Drill>,
}

impl Mistake {
    /// Sets a move beside the best. `None` if it is blocked.
    pub fn of(advice: &Advice, direction: Direction, step: usize) -> Option<Self> {
        let (played, best) = (*advice.rating(direction)?, *advice.moves.first()?);
        let cost = if played.chance.is_some() {
            advice.drawbacks(direction).0
        } else {
            advice.loss(direction)
        };
        let (advice, why) = (advice.clone(), Explanation::default());
        Some(Self { step, advice, played, best, cost, why, drill: None })
    }

    pub fn work_out(&mut self, cancel: &Cancel) {
        let (advice, played) = (&self.advice, self.played.direction);
        self.why = Case::new(advice, self.best.direction, cancel).explain_against(played);
        self.drill = Drill::of(advice, self.why.kind(), cancel).filter(|_| !advice.is_good(played));
    }

    /// Whether it turned a fairly safe board into a likely loss.
    pub fn is_fatal(&self) -> bool {
        let safest = self.advice.min_risk();
        safest <= FAIRLY_SAFE && self.played.risk - safest >= RISK_ADDED[2]
    }

    /// Whether it gave up enough to show on a chart. A fatal move in a lost game may not have.
    pub fn is_costly(&self) -> bool {
        self.cost >= CHANCE_GIVEN_UP[1]
    }

    pub fn is_risky(&self) -> bool {
        self.played.risk - self.best.risk >= RISK_ADDED[1]
    }

    /// What is wrong with the played move.
    pub fn fault(&self, texts: &Texts) -> String {
        self.why.fault(&self.advice, self.played.direction, texts)
    }

    /// The same with its move, and then what is right with the best move.
    pub fn sentences(&self, texts: &Texts) -> [String; 2] {
        let best = self.best.direction;
        [
            texts.about(self.played.direction, &self.fault(texts)),
            texts.about(best, &self.why.merit(&self.advice, best, texts)),
        ]
    }

    /// `Chance of 2048: 41% → 12%`, unless there was next to nothing to lose.
    pub fn fall(&self, texts: &Texts) -> Option<String> {
        let before = self.best.chance.filter(|_| self.is_costly())?;
        let (before, after) = (percent(before), percent(self.played.chance?));
        Some(tr!(texts, "review-fall", tile = self.advice.goal, before = before, after = after))
    }

    pub fn explain(&self, texts: &Texts) -> String {
        texts.sentences(self.sentences(texts).into_iter().chain([self.why.rule(texts)]))
    }
}
