//! A quick opinion of one move.

use super::{Reason, TELLING_RISK};
use crate::coach::bitboard::Bitboard;
use crate::coach::network::FALLIBLE_4X4;
use crate::coach::risk::risks;
use crate::coach::search::rate_moves;
use crate::coach::{Advice, Cancel};
use crate::game::{Board, Direction};

pub struct Estimate {
    pub best: Direction,
    pub loss: f32,
    pub prospects: f32,
    /// The loss of each legal move, the played one included.
    pub stakes: Vec<f32>,
    pub reason: Reason,
}

/// The board as the fallible player's network sees it, if it can.
pub fn fallible_view(board: &Board) -> Option<Bitboard> {
    (board.size() == FALLIBLE_4X4.shape.size).then(|| FALLIBLE_4X4.view(board))?
}

impl Estimate {
    pub fn of(board: &Board, played: Direction) -> Self {
        let risks = risks(board);
        let risk = |direction: Direction| risks[direction as usize].unwrap_or(1.0);
        let expected_points = fallible_view(board)
            .and_then(|view| rate_moves(&FALLIBLE_4X4, view, 2, &Cancel::default()));
        let values = expected_points.unwrap_or(risks.map(|risk| Some(1.0 - risk?)));
        let value = |direction: Direction| values[direction as usize].unwrap_or(0.0);

        let best = Advice::ranking(values).best().unwrap_or(played);
        let scale = if expected_points.is_some() { value(best).max(1.0) } else { 1.0 };
        let loss = |value_of_move: f32| (value(best) - value_of_move) / scale;
        let reason = if risk(played) - risk(best) >= TELLING_RISK || expected_points.is_none() {
            Reason::Risk { played: risk(played), best: risk(best) }
        } else if risk(best) >= 0.5 {
            Reason::LastChance
        } else if holds_corner(board) && keeps_corner(board, best) && !keeps_corner(board, played) {
            Reason::LeftCorner
        } else {
            Reason::Prospects
        };
        Self {
            best,
            loss: loss(value(played)),
            prospects: value(played),
            stakes: values.into_iter().flatten().map(loss).collect(),
            reason,
        }
    }
}

fn keeps_corner(board: &Board, direction: Direction) -> bool {
    board.slide(direction).is_some_and(|(after, _)| holds_corner(&after))
}

fn holds_corner(board: &Board) -> bool {
    let (side, area) = (board.size().side(), board.size().area());
    [0, side - 1, area - side, area - 1].iter().any(|&cell| board.tiles()[cell] == board.max_tile())
}
