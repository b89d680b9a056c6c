//! Finds a merge chain: a few moves in which each merge sets up a larger one.

use std::cmp::Reverse;

use super::home::HomeLine;
use super::patterns::MIN_LARGE_TILE;
use super::variation::{Variation, VariationEnding};
use crate::game::{Board, Direction, Tile};

pub const MAX_CHAIN_MOVES: usize = 10;
/// A chain of merges may contain this many idle moves. A move is idle if it merges nothing larger
/// than the previous move did.
const MAX_IDLE_MOVES: u8 = 2;
/// Each chain of merges is tested with this many random sequences of new tiles. New tiles can spoil
/// a chain, so it must work with at least half of the sequences.
const SPAWN_SAMPLES: u64 = 8;
const MAX_PLANS_TESTED: usize = 16;

/// A sequence of moves that makes a tile, provided that no new tile gets in the way.
struct MergePlan {
    tile_made: Tile,
    moves: Vec<Direction>,
}

/// Returns the chain of merges that makes the largest tile in the fewest moves, among the chains
/// of at most `max_moves` that start with the move `first` and satisfy `accepts`.
pub fn find_merge_chain(
    board: &Board,
    first: Direction,
    max_moves: usize,
    accepts: impl Fn(&Variation) -> bool,
) -> Option<Variation> {
    let plans =
        find_merge_plans(board, first).into_iter().filter(|plan| plan.moves.len() <= max_moves);
    plans.take(MAX_PLANS_TESTED).find_map(|plan| {
        let working = Vec::from_iter(
            (0..SPAWN_SAMPLES)
                .filter_map(|spawn_sample| play_plan_as_variation(&plan, board, spawn_sample)),
        );
        let is_likely = working.len() >= SPAWN_SAMPLES as usize / 2;
        working.into_iter().take(2).find(|line| is_likely && accepts(line))
    })
}

/// Returns the fewest moves, starting with `first`, that make `tile` or a larger one if no new tile
/// gets in the way.
pub fn fewest_moves_to_make(board: &Board, first: Direction, tile: Tile) -> Option<usize> {
    let plans = find_merge_plans(board, first).into_iter();
    plans.filter(|plan| plan.tile_made >= tile).map(|plan| plan.moves.len()).min()
}

fn play_plan_as_variation(plan: &MergePlan, board: &Board, spawn_sample: u64) -> Option<Variation> {
    let (mut line, home) = (
        Variation::new(*board, VariationEnding::MakesTile(plan.tile_made), spawn_sample),
        HomeLine::infer_from(board),
    );
    for &direction in &plan.moves {
        if home.is_corner_lost_by(line.final_board(), direction) {
            return None;
        }
        line.play(direction)?;
    }
    // Require exactly the planned tile. A larger one would be due to lucky new tiles.
    (line.tile_made() == Some(plan.tile_made)).then_some(line)
}

fn find_merge_plans(board: &Board, first: Direction) -> Vec<MergePlan> {
    let mut search =
        MergePlanSearch { home: HomeLine::infer_from(board), moves: Vec::new(), plans: Vec::new() };
    search.search_from_move(board, first, LargestMerges::default(), MAX_IDLE_MOVES);
    search.plans.sort_by_key(|plan| (Reverse(plan.tile_made), plan.moves.len()));
    search.plans
}

/// The largest tile made by the last move, and by any move so far.
#[derive(Clone, Copy, Default)]
struct LargestMerges {
    last: Tile,
    so_far: Tile,
}

struct MergePlanSearch {
    home: HomeLine,
    moves: Vec<Direction>,
    plans: Vec<MergePlan>,
}

impl MergePlanSearch {
    fn search_from_move(
        &mut self,
        board: &Board,
        direction: Direction,
        before: LargestMerges,
        idle_moves: u8,
    ) {
        let Some((after, _)) = board.slide(direction) else { return };
        let made = board.largest_merge(direction);
        let Some(idle_moves) = idle_moves.checked_sub(u8::from(made <= before.last)) else {
            return;
        };
        if self.home.is_corner_lost_by(board, direction) {
            return;
        }
        self.moves.push(direction);
        if made > before.so_far && made >= MIN_LARGE_TILE {
            self.plans.push(MergePlan { tile_made: made, moves: self.moves.clone() });
        }
        if self.moves.len() < MAX_CHAIN_MOVES {
            let merges = LargestMerges { last: made, so_far: made.max(before.so_far) };
            for next in Direction::ALL {
                self.search_from_move(&after, next, merges, idle_moves);
            }
        }
        self.moves.pop();
    }
}
