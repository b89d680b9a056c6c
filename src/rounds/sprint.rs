//! A sprint is a timed race to a target tile, with a split time at each large tile before it.

use super::{Round, Summary};
use crate::game::{Setup, Size, Tile};

const USUAL_TARGET: Tile = Tile::of_rank(9);
const FIRST_SPLIT_TIME_TILE: Tile = Tile::of_rank(6);

/// Returns 512, or the board's usual target if the board is too small to make 512.
pub fn default_target(size: Size) -> Tile {
    if USUAL_TARGET <= Setup::largest_tile(size) {
        USUAL_TARGET
    } else {
        Setup::default_target(size)
    }
}

/// The times at which this sprint and the best sprint made a tile, in milliseconds from the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub tile: Tile,
    pub own_ms: Option<u64>,
    pub best_ms: Option<u64>,
}

impl Split {
    /// Returns how many tenths of a second this sprint is behind the best (negative if ahead). Both
    /// times are truncated to tenths first, so that the result matches the times on screen.
    pub fn tenths_behind(&self) -> Option<i64> {
        Some((self.own_ms? / 100).cast_signed() - (self.best_ms? / 100).cast_signed())
    }
}

pub fn splits(run: &Round, best: Option<&Summary>) -> Vec<Split> {
    let target = run.game.setup().target();
    let tiles = (FIRST_SPLIT_TIME_TILE.min(target).rank()..=target.rank()).map(Tile::of_rank);
    let split = |tile| Split {
        tile,
        own_ms: run.details.tile_times.iter().find(|timed| timed.0 == tile).map(|timed| timed.1),
        best_ms: best.and_then(|best| best.ms_to_make_tile(tile)),
    };
    tiles.map(split).collect()
}
