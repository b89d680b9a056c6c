//! Finds a chain: a few moves in which each merge sets off a larger one.

use std::cmp::Reverse;

use super::home::Home;
use super::patterns::LARGE;
use super::variation::{Ending, Variation};
use crate::game::{Board, Direction, Tile};

const MAX_LENGTH: usize = 10;
/// How many of a chain's moves may only line tiles up.
const IDLE_MOVES: u8 = 2;
/// New tiles can spoil a chain. It counts if it works with at least half of these sets of them.
const EXAMPLES: u64 = 8;
const MAX_TESTED: usize = 16;

/// Moves that make a tile if no new tile gets in the way.
struct Plan {
    makes: Tile,
    moves: Vec<Direction>,
}

/// Of the chains that start with this move and that the caller accepts, the one that makes the
/// largest tile, in the fewest moves.
pub fn chain(
    board: &Board,
    first: Direction,
    accepts: impl Fn(&Variation) -> bool,
) -> Option<Variation> {
    plans(board, first).into_iter().take(MAX_TESTED).find_map(|plan| {
        let working =
            Vec::from_iter((0..EXAMPLES).filter_map(|example| tried(&plan, board, example)));
        let is_likely = working.len() >= EXAMPLES as usize / 2;
        working.into_iter().take(2).find(|line| is_likely && accepts(line))
    })
}

/// The fewest moves that could make this tile with luck, starting with this one.
pub fn soonest(board: &Board, first: Direction, tile: Tile) -> Option<usize> {
    let plans = plans(board, first).into_iter();
    plans.filter(|plan| plan.makes >= tile).map(|plan| plan.moves.len()).min()
}

fn tried(plan: &Plan, board: &Board, example: u64) -> Option<Variation> {
    let (mut line, home) =
        (Variation::new(*board, Ending::Makes(plan.makes), example), Home::of(board));
    for &direction in &plan.moves {
        if home.is_pulled_by(line.board(), direction) {
            return None;
        }
        line.play(direction)?;
    }
    // A larger tile than planned was luck, and says nothing of the chain.
    (line.makes() == Some(plan.makes)).then_some(line)
}

fn plans(board: &Board, first: Direction) -> Vec<Plan> {
    let mut search = Search { home: Home::of(board), moves: Vec::new(), found: Vec::new() };
    search.play(board, first, Merges::default(), IDLE_MOVES);
    search.found.sort_by_key(|plan| (Reverse(plan.makes), plan.moves.len()));
    search.found
}

/// The largest tile made by the last move, and by any move so far.
#[derive(Clone, Copy, Default)]
struct Merges {
    last: Tile,
    largest: Tile,
}

struct Search {
    home: Home,
    moves: Vec<Direction>,
    found: Vec<Plan>,
}

impl Search {
    fn play(&mut self, board: &Board, direction: Direction, before: Merges, idle_moves: u8) {
        let Some((after, _)) = board.slide(direction) else { return };
        let made = board.largest_merge(direction);
        let Some(idle_moves) = idle_moves.checked_sub(u8::from(made <= before.last)) else {
            return;
        };
        if self.home.is_pulled_by(board, direction) {
            return;
        }
        self.moves.push(direction);
        if made > before.largest && made >= LARGE {
            self.found.push(Plan { makes: made, moves: self.moves.clone() });
        }
        if self.moves.len() < MAX_LENGTH {
            let merges = Merges { last: made, largest: made.max(before.largest) };
            for next in Direction::ALL {
                self.play(&after, next, merges, idle_moves);
            }
        }
        self.moves.pop();
    }
}
