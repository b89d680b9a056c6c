//! The hint: one piece of advice.

use std::mem::discriminant;

use super::reasons::Case;
use super::{Advice, Cancel, Explanation, Kind, Reason};
use crate::game::Direction;
use crate::text::{Texts, percent, tr};

/// From this risk on, no other reason matters.
const HOPELESS: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub advice: Advice,
    pub point: Point,
    pub why: Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Point {
    NoMove,
    OnlyMove(Direction),
    AnyMove,
    AnyMoveBut(Direction),
    /// The best move, and the poor one that the reason is about, unless it tells against them all.
    Play(Direction, Option<Direction>),
    /// The best move, which most likely loses all the same.
    LastHope(Direction),
}

impl Tip {
    pub fn of(advice: Advice, cancel: &Cancel) -> Self {
        let (point, why) = point_of(&advice, cancel);
        Self { advice, point, why }
    }

    /// The move to point out. Where several will do, none is.
    pub fn way(&self) -> Option<Direction> {
        self.advice.best().filter(|_| !matches!(self.point, Point::AnyMove | Point::AnyMoveBut(_)))
    }

    /// `Right →`, or `Any move but up`
    pub fn headline(&self, texts: &Texts) -> String {
        match self.point {
            Point::NoMove => texts.get("tip-no-move"),
            Point::AnyMoveBut(way) => tr!(texts, "tip-any-but", way = texts.way(way)),
            Point::AnyMove => texts.get("tip-any"),
            Point::OnlyMove(way) | Point::Play(way, _) | Point::LastHope(way) => {
                format!("{} {}", texts.way_first(way), way.arrow())
            }
        }
    }

    /// What follows the headline, as in `starts a chain to 512`.
    pub fn detail(&self, texts: &Texts) -> Option<String> {
        Some(match (self.point, &self.why.reason) {
            (Point::NoMove | Point::AnyMove, _) | (Point::AnyMoveBut(_), None) => return None,
            (Point::AnyMoveBut(way), Some(reason)) => texts.about(way, &reason.fault(texts)),
            (Point::OnlyMove(_), _) => texts.get("tip-only"),
            (Point::LastHope(_), _) => {
                tr!(texts, "tip-last-hope", percent = percent(self.advice.least_risk()))
            }
            (Point::Play(_, Some(worse)), Some(reason)) => {
                tr!(texts, "tip-unlike", merit = reason.merit(texts), way = texts.way(worse))
            }
            (Point::Play(_, None), Some(reason)) => reason.merit(texts),
            (Point::Play(..), None) => match self.why.line.as_ref().and_then(|line| line.makes()) {
                Some(tile) => tr!(texts, "tip-leads", tile = tile),
                None => texts.get("tip-best"),
            },
        })
    }

    /// All of it as plain sentences.
    pub fn words(&self, texts: &Texts) -> String {
        let opening = match (self.way(), self.detail(texts)) {
            (Some(way), Some(detail)) => vec![texts.about(way, &detail)],
            (_, detail) => [self.headline(texts)].into_iter().chain(detail).collect(),
        };
        texts.sentences(opening.into_iter().chain(self.rule(texts)))
    }

    /// What to look for next time.
    pub fn rule(&self, texts: &Texts) -> Option<String> {
        match self.point {
            Point::AnyMove => Some(texts.get("rule-any")),
            Point::Play(..) | Point::AnyMoveBut(_) => Some(self.why.rule(texts)),
            _ => None,
        }
    }
}

fn point_of(advice: &Advice, cancel: &Cancel) -> (Point, Explanation) {
    let Some(best) = advice.best() else { return (Point::NoMove, Explanation::default()) };
    let case = Case::new(advice, best, cancel);
    let play = |reason| (Point::Play(best, None), case.explain(reason));
    let (good, mut poor): (Vec<_>, Vec<_>) =
        advice.ways().skip(1).partition(|&way| advice.is_good(way));
    // The reason should be against a move that tempts by its good form, and else the worst.
    poor.sort_by_key(|&way| advice.form(way) >= advice.form(best));

    if advice.least_risk() >= HOPELESS && !advice.makes_goal(best) {
        return (Point::LastHope(best), Explanation::default());
    }
    if let Some(reason) = case.makes_goal().or_else(|| case.great_merge()) {
        return play(Some(reason));
    }
    match (&good[..], &poor[..]) {
        ([], []) => (Point::OnlyMove(best), Explanation::default()),
        // With nothing to warn of, the best move can still have a plan that the others lack.
        (_, []) => {
            let is_a_plan = |why: &Reason| matches!(why.kind(), Kind::MissedChain | Kind::LooseRow);
            let mut plans = good.iter().map(|&way| case.against(way).filter(is_a_plan));
            let plan = plans.next().flatten().filter(|_| plans.all(|other| other.is_some()));
            plan.map_or((Point::AnyMove, Explanation::default()), |plan| play(Some(plan)))
        }
        ([_, ..], &[way]) => {
            (Point::AnyMoveBut(way), Explanation { line: None, ..case.explain_against(way) })
        }
        _ => {
            let against = |way| case.against(way).map(|reason| discriminant(&reason.finding));
            let Some(&worse) = poor.iter().rfind(|&&way| against(way).is_some()) else {
                return play(None);
            };
            let is_shared = poor.iter().all(|&way| against(way) == against(worse));
            (Point::Play(best, (!is_shared).then_some(worse)), case.explain_against(worse))
        }
    }
}
