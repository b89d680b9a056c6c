//! A small cache of board evaluations. New tiles in different cells of a row often slide into the
//! same board, so a search evaluates many boards repeatedly in quick succession.

use std::cell::Cell;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::search::{Evaluator, PerMove};
use crate::game::Tile;

/// The number of cache entries, small enough to fit in the processor's L1 cache.
const CACHE_SLOTS: usize = 512;

type CacheSlot<Board> = Cell<Option<(Board, f32)>>;

pub struct EvalCache<'a, J: Evaluator> {
    evaluator: &'a J,
    slots: [CacheSlot<J::Board>; CACHE_SLOTS],
}

impl<'a, J: Evaluator> EvalCache<'a, J> {
    pub fn new(evaluator: &'a J) -> Self {
        Self { evaluator, slots: [const { Cell::new(None) }; CACHE_SLOTS] }
    }
}

impl<J: Evaluator> Evaluator for EvalCache<'_, J> {
    type Board = J::Board;

    #[inline(always)]
    fn slide_results(&self, board: J::Board) -> PerMove<(J::Board, f32)> {
        self.evaluator.slide_results(board)
    }

    fn spawn_cells(&self, board: J::Board) -> u128 {
        self.evaluator.spawn_cells(board)
    }

    fn with_tile(&self, board: J::Board, bit: u32, tile: Tile) -> J::Board {
        self.evaluator.with_tile(board, bit, tile)
    }

    fn is_goal(&self, board: J::Board) -> bool {
        self.evaluator.is_goal(board)
    }

    #[inline(always)]
    fn value(&self, board: J::Board) -> f32 {
        let slot = &self.slots[FixedState::default().hash_one(board) as usize % CACHE_SLOTS];
        match slot.get() {
            Some((known, value)) if known == board => value,
            _ => {
                let value = self.evaluator.value(board);
                slot.set(Some((board, value)));
                value
            }
        }
    }
}
