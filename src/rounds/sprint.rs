//! A sprint is a timed race to a target tile, with a split time at each large tile before it.

use super::{Round, RoundSummary};
use crate::game::{Setup, Size, Tile};

const DEFAULT_SPRINT_TARGET: Tile = Tile::from_rank(9);
const FIRST_SPLIT_TIME_TILE: Tile = Tile::from_rank(6);

/// Returns 512, or the board's usual target if the board is too small to make 512.
pub fn default_target(size: Size) -> Tile {
    if DEFAULT_SPRINT_TARGET <= Setup::largest_reachable_tile(size) {
        DEFAULT_SPRINT_TARGET
    } else {
        Setup::default_target(size)
    }
}

/// The times at which this sprint and the best sprint made a tile, in milliseconds from the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SplitTime {
    pub tile: Tile,
    pub current_ms: Option<u64>,
    pub best_ms: Option<u64>,
}

impl SplitTime {
    /// Returns how many tenths of a second this sprint is behind the best (negative if ahead). Both
    /// times are truncated to tenths first, so that the result matches the times on screen.
    pub fn tenths_behind_best(&self) -> Option<i64> {
        Some((self.current_ms? / 100).cast_signed() - (self.best_ms? / 100).cast_signed())
    }
}

pub fn split_times(sprint: &Round, best: Option<&RoundSummary>) -> Vec<SplitTime> {
    let target = sprint.game.setup().target();
    let tiles = (FIRST_SPLIT_TIME_TILE.min(target).rank()..=target.rank()).map(Tile::from_rank);
    let split = |tile| SplitTime {
        tile,
        current_ms: sprint
            .metadata
            .tile_times
            .iter()
            .find(|timed| timed.0 == tile)
            .map(|timed| timed.1),
        best_ms: best.and_then(|best| best.ms_to_make_tile(tile)),
    };
    tiles.map(split).collect()
}
