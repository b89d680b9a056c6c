//! The solver's answer for one board.

use super::Cancel;
use super::heuristic::Heuristic;
use super::memo::Memo;
use super::network::Network;
use super::search::{PerMove, rate_moves};
use crate::game::{Board, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Looks about two moves ahead
    Fast,
    /// Looks about three moves ahead, as hints and autoplay do
    Normal,
    /// Looks four to seven moves ahead
    Deep,
}

impl Level {
    /// Depth is cheapest and matters most where there are few empty cells.
    fn network_plies(self, board: &Board) -> u8 {
        match (self, board.size(), board.empty_cells().count()) {
            (Self::Fast, Size::SMALL, _) => 2,
            (Self::Normal, Size::SMALL, _) => 5,
            (Self::Deep, Size::SMALL, _) => 8,
            (Self::Fast, _, ..=2) => 3,
            (Self::Fast, _, _) => 2,
            (Self::Normal, _, ..=2) => 4,
            (Self::Normal, _, _) => 3,
            (Self::Deep, _, ..=2) => 7,
            (Self::Deep, _, 3) => 6,
            (Self::Deep, _, 4..=6) => 5,
            (Self::Deep, _, _) => 4,
        }
    }

    fn heuristic_plies(self, board: &Board) -> u8 {
        let roomy = board.empty_cells().count() > board.size().area() / 4;
        match self {
            Self::Fast => 2,
            Self::Normal => 3 - u8::from(roomy),
            Self::Deep => 4 - u8::from(roomy),
        }
    }
}

/// The legal moves, best first, each with its value as a share of the best one's.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice(pub Vec<(Direction, f32)>);

impl Advice {
    pub fn ranking(values: PerMove<f32>) -> Self {
        let legal = Direction::ALL.into_iter().zip(values);
        let mut moves: Vec<_> = legal.filter_map(|(way, value)| Some((way, value?))).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = moves.first().map_or(0.0, |best| best.1);
        for (_, value) in &mut moves {
            *value = if best > 0.0 { *value / best } else { 1.0 };
        }
        Self(moves)
    }

    pub fn best(&self) -> Option<Direction> {
        self.0.first().map(|best| best.0)
    }
}

/// Depends on the board and the level alone. `None` if cancelled.
pub fn advise(board: &Board, level: Level, cancel: &Cancel) -> Option<Advice> {
    let network = Network::strong(board.size());
    let values = match network.and_then(|network| Some((network, network.view(board)?))) {
        Some((network, view)) => {
            rate_moves(&Memo::new(network), view, level.network_plies(board), cancel)
        }
        None => {
            let heuristic = Heuristic::around(board);
            rate_moves(&Memo::new(&heuristic), *board, level.heuristic_plies(board), cancel)
        }
    };
    values.map(Advice::ranking)
}
