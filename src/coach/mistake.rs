//! A move that the coach faults.

use serde::Serialize;

use super::chance::forecasts_after;
use super::{Advice, Cancel, Drill, Explanation, RatedMove, Reference, percent};
use crate::game::Direction;
use crate::solver::search::PerMove;
use crate::solver::{self, Depth};
use crate::text::{Texts, tr};

/// In points of the chance of the goal, as chess sites grade by points of winning chance.
const MISTAKE_FROM: f32 = 0.06;
const BLUNDER_FROM: f32 = 0.15;
/// A mistake also gives up this share of the chance that there was.
const LEAST_SHARE: f32 = 0.2;

/// A second look goes this many moves ahead, and must find this much chance given up.
const LONG_LOOK: u8 = 6;
const LONG_LOOKS_LEAD: f32 = 0.1;
/// The share of its best value by which the solver must prefer the better move.
const SOLVERS_LEAD: f32 = 0.1;

/// In added risk.
const RISKY_FROM: f32 = 0.25;
const FATAL_FROM: f32 = 0.5;
const FAIRLY_SAFE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Mistake,
    Blunder,
}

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
    /// Whether it turned a fairly safe board into a likely loss.
    pub is_fatal: bool,
    /// Empty until [`Self::work_out`], which takes too long to do for every move.
    pub why: Explanation,
}

impl Mistake {
    /// `None` if the move is good enough not to be called a mistake.
    pub fn judge(advice: &Advice, direction: Direction, step: usize) -> Option<Self> {
        Self::of(advice, direction, step).filter(|mistake| match mistake.best.chance {
            _ if mistake.is_fatal => true,
            _ if advice.makes_goal(direction) => false,
            Some(kept) => mistake.cost >= MISTAKE_FROM.max(LEAST_SHARE * kept),
            None => mistake.is_risky() || advice.gives_up_corner(direction),
        })
    }

    /// Sets any move beside the best, however little it gives up.
    pub(super) fn of(advice: &Advice, direction: Direction, step: usize) -> Option<Self> {
        let (played, best) = (*advice.rating(direction)?, *advice.moves.first()?);
        let (safest, (given_up, _)) = (advice.least_risk(), advice.drawbacks(direction));
        Some(Self {
            step,
            advice: advice.clone(),
            played,
            best,
            cost: if played.chance.is_some() { given_up } else { advice.loss(direction) },
            is_fatal: safest <= FAIRLY_SAFE && played.risk - safest >= FATAL_FROM,
            why: Explanation::default(),
        })
    }

    /// The forecast has errors of its own. A mistake that rests on it alone needs a longer look to
    /// agree, and the solver too if the goal is one that it plays for.
    pub fn is_confirmed(&self, cancel: &Cancel) -> bool {
        let (Self { advice, .. }, played, best) =
            (self, self.played.direction, self.best.direction);
        let is_plain = self.is_risky() || advice.gives_up_corner(played) || advice.makes_goal(best);
        if is_plain || advice.reference() != Some(Reference::CornerPlayer) {
            return true;
        }
        let lead = |values: PerMove<f32>| Some(values[best as usize]? - values[played as usize]?);
        let by_solver = || lead(solver::opinion(&advice.board, Depth::Normal, cancel)?.shares);
        let by_look = || {
            let [chances] = forecasts_after([LONG_LOOK], &advice.board, advice.goal, cancel);
            let chances = chances?;
            Some(lead(chances)? >= LONG_LOOKS_LEAD.max(LEAST_SHARE * chances[best as usize]?))
        };
        (advice.goal.value() < 2048 || by_solver() >= Some(SOLVERS_LEAD)) && by_look() == Some(true)
    }

    pub fn work_out(&mut self, cancel: &Cancel) {
        self.why =
            Explanation::of(&self.advice, self.played.direction, self.best.direction, cancel);
    }

    /// The position as a drill, if it has a clear answer.
    pub fn drill(&self) -> Option<Drill> {
        Drill::of(&self.advice, self.played.direction, self.why.kind())
    }

    pub fn grade(&self) -> Grade {
        // Near a sure thing, fewer points make a blunder: enough to double the chance of failing.
        let threshold = |kept: f32| (1.0 - kept).clamp(MISTAKE_FROM, BLUNDER_FROM);
        let is_grave = self.best.chance.is_some_and(|kept| self.cost >= threshold(kept));
        if is_grave || self.is_fatal || self.played.risk - self.best.risk >= FATAL_FROM {
            Grade::Blunder
        } else {
            Grade::Mistake
        }
    }

    /// Whether it gave up enough to show on a chart. A fatal move in a lost game may not have.
    pub fn is_costly(&self) -> bool {
        self.cost >= MISTAKE_FROM
    }

    pub fn is_risky(&self) -> bool {
        self.played.risk - self.best.risk >= RISKY_FROM
    }

    /// What is wrong with the played move. With no reason to give, that is just its chance.
    pub fn fault(&self, texts: &Texts) -> String {
        let reason = self.why.reason.as_ref();
        reason.map_or_else(|| self.chance_words(self.played, texts), |reason| reason.fault(texts))
    }

    /// The same with its move, and then what is right with the best move.
    pub fn sentences(&self, texts: &Texts) -> [String; 2] {
        let reason = self.why.reason.as_ref();
        let merit = reason.map_or_else(|| self.chance_words(self.best, texts), |r| r.merit(texts));
        [
            texts.about(self.played.direction, &self.fault(texts)),
            texts.about(self.best.direction, &merit),
        ]
    }

    fn chance_words(&self, rated: RatedMove, texts: &Texts) -> String {
        match rated.chance {
            Some(chance) => {
                tr!(texts, "fault-other", tile = self.advice.goal, percent = percent(chance))
            }
            None => tr!(texts, "fault-risk", percent = percent(rated.risk)),
        }
    }

    /// `Chance of 2048: 41% → 12%`, unless there was next to nothing to lose.
    pub fn fall(&self, texts: &Texts) -> Option<String> {
        let before = self.best.chance.filter(|_| self.is_costly())?;
        let (before, after) = (percent(before), percent(self.played.chance?));
        Some(tr!(texts, "review-fall", tile = self.advice.goal, before = before, after = after))
    }

    pub fn explain(&self, texts: &Texts) -> String {
        texts.sentences(self.sentences(texts).into_iter().chain([self.rule(texts)]))
    }

    /// What to look for next time.
    pub fn rule(&self, texts: &Texts) -> String {
        self.why
            .reason
            .as_ref()
            .map_or_else(|| texts.get("rule-other"), |reason| reason.rule(texts))
    }
}
