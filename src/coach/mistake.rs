//! A move that the coach faults.

use serde::Serialize;

use super::{Advice, Drill, Kind, RatedMove, Reason, percent};
use crate::game::{Board, Direction, Tile};
use crate::text::{Texts, tr};

/// In points of the chance of the goal, as chess sites grade by points of winning chance.
const MISTAKE_FROM: f32 = 0.06;
const BLUNDER_FROM: f32 = 0.15;
/// A mistake also gives up this share of the chance that there was.
const LEAST_SHARE: f32 = 0.2;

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
    /// The board on which the move was chosen.
    pub board: Board,
    pub goal: Tile,
    pub played: RatedMove,
    /// Always the move that the hint gives.
    pub best: RatedMove,
    /// The chance of the goal that was given up. With no chance, the move's loss.
    pub cost: f32,
    /// Whether it turned a fairly safe board into a likely loss.
    pub is_fatal: bool,
    pub reason: Option<Reason>,
    /// The position as a drill, if it has a clear answer.
    pub drill: Option<Drill>,
}

impl Mistake {
    /// `None` if the move is good enough not to be called a mistake.
    pub fn judge(advice: &Advice, direction: Direction, step: usize) -> Option<Self> {
        let (given_up, added_risk) = advice.drawbacks(direction);
        let (played, best) = (*advice.rating(direction)?, *advice.moves.first()?);

        let safest = advice.least_risk();
        let is_fatal = safest <= FAIRLY_SAFE && played.risk - safest >= FATAL_FROM;
        let is_faulted = match best.chance {
            _ if is_fatal => true,
            _ if advice.makes_goal(direction) => false,
            Some(kept) => given_up >= MISTAKE_FROM && given_up >= LEAST_SHARE * kept,
            None => added_risk >= RISKY_FROM || advice.gives_up_corner(direction),
        };
        is_faulted.then(|| Self {
            step,
            board: advice.board,
            goal: advice.goal,
            played,
            best,
            cost: if played.chance.is_some() { given_up } else { advice.loss(direction) },
            is_fatal,
            reason: advice.reason_against(direction),
            drill: Drill::of(advice, direction),
        })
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

    pub fn kind(&self) -> Kind {
        self.reason.as_ref().map_or(Kind::Other, Reason::kind)
    }

    /// What is wrong with the played move, and what is right with the best. With no reason to give,
    /// these are just the two chances.
    pub fn sentences(&self, texts: &Texts) -> [String; 2] {
        let Some(reason) = &self.reason else {
            return [self.played, self.best].map(|rated| {
                let (way, chance) =
                    (texts.way_first(rated.direction), percent(rated.chance.unwrap_or(0.0)));
                tr!(texts, "fault-other", way = way, tile = self.goal, percent = chance)
            });
        };
        [reason.fault(self.played.direction, texts), reason.merit(self.best.direction, texts)]
    }

    /// `Chance of 2048: 41% → 12%`, unless there was next to nothing to lose.
    pub fn fall(&self, texts: &Texts) -> Option<String> {
        let before = self.best.chance.filter(|_| self.is_costly())?;
        let (before, after) = (percent(before), percent(self.played.chance?));
        Some(tr!(texts, "review-fall", tile = self.goal, before = before, after = after))
    }

    pub fn explain(&self, texts: &Texts) -> String {
        let [fault, merit] = self.sentences(texts);
        tr!(texts, "review-both", fault = fault, merit = merit)
    }
}
