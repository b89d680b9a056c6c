//! The hint in a few words.

use super::{Advice, Reason};
use crate::game::{Direction, Tile};
use crate::text::{Texts, tr};

#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    NoMove,
    OnlyMove(Direction),
    /// The best move, where the others are about as good.
    AnyMove(Direction),
    AnyMoveBut(Direction, Option<Reason>),
    Because(Direction, Reason),
    /// The best move, for no reason that is simple to see.
    Best(Direction),
}

impl Tip {
    pub fn of(advice: &Advice) -> Self {
        let Some((best, others)) = advice.moves.split_first() else { return Self::NoMove };
        let poor = others.iter().filter(|m| {
            !advice.is_about_as_good(m.direction) || advice.gives_up_corner(m.direction)
        });
        let poor: Vec<_> = poor.map(|rated| rated.direction).collect();

        match poor[..] {
            _ if advice.makes_goal(best.direction) => Self::Because(
                best.direction,
                Reason::making(&advice.board, best.direction, advice.goal),
            ),
            _ if others.is_empty() => Self::OnlyMove(best.direction),
            [] => Self::AnyMove(best.direction),
            [only] if others.len() > 1 => Self::AnyMoveBut(only, advice.reason_against(only)),
            // The most tempting of the poor moves comes first.
            _ => match poor.iter().find_map(|&way| advice.reason_against(way)) {
                Some(reason) => Self::Because(best.direction, reason),
                None => Self::Best(best.direction),
            },
        }
    }

    pub fn words(&self, texts: &Texts) -> String {
        match *self {
            Self::NoMove => texts.get("tip-no-move"),
            Self::OnlyMove(way) => tr!(texts, "tip-only", way = texts.way_first(way)),
            Self::AnyMove(way) => tr!(texts, "tip-any", way = texts.way_first(way)),
            Self::AnyMoveBut(way, _) => tr!(texts, "tip-any-but", way = texts.way(way)),
            Self::Because(way, ref reason) => reason.merit(way, texts),
            Self::Best(way) => tr!(texts, "tip-best", way = texts.way_first(way)),
        }
    }

    /// What is wrong with the one move to avoid.
    pub fn warning(&self, texts: &Texts) -> Option<String> {
        match self {
            Self::AnyMoveBut(way, Some(reason)) => Some(reason.fault(*way, texts)),
            _ => None,
        }
    }

    /// The cells of the present board that the words are about.
    pub fn cells(&self) -> &[usize] {
        match self {
            Self::Because(_, reason) | Self::AnyMoveBut(_, Some(reason)) => &reason.before,
            _ => &[],
        }
    }
}

/// `Chance of 2048: 41%`
pub fn chance_words(goal: Tile, chance: f32, texts: &Texts) -> String {
    tr!(texts, "tip-chance", tile = goal, percent = percent(chance))
}

/// Only a certainty is rounded to 0 or 100.
pub fn percent(chance: f32) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1".to_owned(),
        100.0 if chance < 1.0 => "99".to_owned(),
        rounded => rounded.to_string(),
    }
}
