//! A sprint: a race to one tile, with a split at each large tile on the way.

use super::{Round, Summary};
use crate::game::{Setup, Size, Tile};

const USUAL_TARGET: Tile = Tile::of_rank(9);
const FIRST_SPLIT: Tile = Tile::of_rank(6);

/// 512, unless the board is too small for it.
pub fn default_target(size: Size) -> Tile {
    if USUAL_TARGET <= Setup::largest_tile(size) {
        USUAL_TARGET
    } else {
        Setup::default_target(size)
    }
}

/// When this run and the best one made a tile, in milliseconds from the first move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub tile: Tile,
    pub own_ms: Option<u64>,
    pub best_ms: Option<u64>,
}

impl Split {
    /// How many tenths of a second this run is behind: below 0 if it is ahead. Each time is cut to
    /// tenths first, so that this is the difference of the times on the screen.
    pub fn tenths_behind(&self) -> Option<i64> {
        Some((self.own_ms? / 100).cast_signed() - (self.best_ms? / 100).cast_signed())
    }
}

pub fn splits(run: &Round, best: Option<&Summary>) -> Vec<Split> {
    let target = run.game.setup().target();
    let tiles = (FIRST_SPLIT.min(target).rank()..=target.rank()).map(Tile::of_rank);
    let split = |tile| Split {
        tile,
        own_ms: run.details.tile_times.iter().find(|timed| timed.0 == tile).map(|timed| timed.1),
        best_ms: best.and_then(|best| best.ms_to(tile)),
    };
    tiles.map(split).collect()
}
