//! The hint: one piece of advice.

use super::reasons::Finding;
use super::{Advice, Cancel, Explanation, Reason};
use crate::game::{Direction, Tile};
use crate::text::{Texts, tr};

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
    Play(Direction),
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
            Point::OnlyMove(way) | Point::Play(way) | Point::LastHope(way) => {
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

            (Point::Play(_), Some(reason)) => reason.merit(texts),
            (Point::Play(_), None) => match self.why.line.as_ref().and_then(|line| line.makes()) {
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
        match (&self.why.reason, self.point) {
            (Some(reason), _) => Some(reason.rule(texts)),
            (None, Point::AnyMove) => Some(texts.get("rule-any")),
            (None, Point::Play(_) | Point::AnyMoveBut(_)) => Some(texts.get("rule-other")),
            (None, _) => None,
        }
    }
}

fn point_of(advice: &Advice, cancel: &Cancel) -> (Point, Explanation) {
    let ways: Vec<_> = advice.ways().collect();
    let Some((&best, others)) = ways.split_first() else {
        return (Point::NoMove, Explanation::default());
    };
    let play = |reason| (Point::Play(best), Explanation::for_move(advice, best, reason, cancel));
    // Even a small tile is kept in its corner, so that the habit starts early.
    let holds =
        |way| advice.board.slide(way).is_some_and(|(after, _)| advice.home.is_held_on(&after));
    let is_held = advice.home.is_held_on(&advice.board) && advice.board.max_tile() > Tile::TWO;
    let is_poor =
        |&way: &Direction| !advice.is_about_as_good(way) || (is_held && holds(best) && !holds(way));
    let (poor, fair): (Vec<_>, Vec<_>) = others.iter().copied().partition(is_poor);

    if advice.least_risk() >= HOPELESS && !advice.makes_goal(best) {
        return (Point::LastHope(best), Explanation::default());
    }
    if let Some(reason) = Reason::great_merge(advice, best) {
        return play(Some(reason));
    }
    if others.is_empty() {
        return (Point::OnlyMove(best), Explanation::default());
    }
    // Other moves may do, but this one can still have a point that they all lack.
    let mut points = fair.iter().map(|&way| Reason::between(advice, way, best).filter(is_a_plan));
    if let Some(reason) = points.next().flatten().filter(|_| points.all(|other| other.is_some())) {
        return play(Some(reason));
    }
    if poor.len() > 1 || fair.is_empty() {
        // The most tempting of the poor moves comes first.
        let found = poor.iter().find_map(|&way| Some((way, Reason::between(advice, way, best)?)));
        let Some((worse, reason)) = found else { return play(None) };
        return (Point::Play(best), Explanation::given(Some(reason), advice, worse, best, cancel));
    }
    match poor.first() {
        Some(&way) => {
            let why = Explanation::of(advice, way, best, cancel);
            (Point::AnyMoveBut(way), Explanation { line: None, ..why })
        }
        None if is_held && !holds(best) => play(None),
        None => (Point::AnyMove, Explanation::default()),
    }
}

/// Whether it is something to do, and not just a harm to avoid.
fn is_a_plan(reason: &Reason) -> bool {
    use Finding::{LooseRow, MissedChain, MissedCorner, MissedMerge, SlowChain};

    matches!(
        reason.finding,
        MissedChain(_) | SlowChain(_) | MissedMerge(_) | LooseRow(..) | MissedCorner(_)
    )
}

/// Only a certainty is rounded to 0 or 100.
pub fn percent(chance: f32) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1".to_owned(),
        100.0 if chance < 1.0 => "99".to_owned(),
        rounded => rounded.to_string(),
    }
}
