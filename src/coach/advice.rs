//! The solver's answer for one board.

use super::Cancel;
use super::heuristic::Heuristic;
use super::network::Network;
use super::search::{PerMove, rate_moves};
use crate::game::{Board, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Looks two moves ahead
    Fast,
    /// Looks three moves ahead on 4x4, as hints and autoplay do
    Normal,
    /// Looks five moves ahead on 4x4
    Deep,
}

impl Level {
    fn network_plies(self, size: Size) -> u8 {
        match (self, size) {
            (Self::Fast, _) => 2,
            // A small board branches so little that depth is cheap.
            (Self::Normal, Size::SMALL) => 5,
            (Self::Deep, Size::SMALL) => 8,
            (Self::Normal, _) => 3,
            (Self::Deep, _) => 5,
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
            rate_moves(network, view, level.network_plies(board.size()), cancel)
        }
        None => rate_moves(&Heuristic::around(board), *board, level.heuristic_plies(board), cancel),
    };
    values.map(Advice::ranking)
}
