//! A scripted corner player to check the coach against. It is none of the players that the coach
//! was trained on: they add up weights, and it follows its snake tile by tile.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::coach::forecast::SNAKE;
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::search::bits;

#[derive(Clone, Copy)]
pub struct CornerKeeper {
    /// Turns a board so that its corner is at the top left.
    symmetry: u8,
}

impl CornerKeeper {
    pub fn at(symmetry: u8) -> Self {
        Self { symmetry }
    }

    /// Plays until it loses.
    pub fn game(self, seed: u64) -> Game {
        let mut game = Game::new(Setup::classic(seed));
        while let Some(wanted) = choose(Bitboard::pack(game.board()).turned(self.symmetry)) {
            let leads_there = |way: &Direction| {
                game.board()
                    .slide(*way)
                    .is_some_and(|s| Bitboard::pack(&s.0).turned(self.symmetry) == wanted)
            };
            game.play(Direction::ALL.into_iter().find(leads_there).unwrap());
        }
        game
    }

    /// How often it makes the goal after this first move.
    pub fn chance(self, board: &Board, first: Direction, goal: Tile, games: u32) -> f32 {
        let start = Bitboard::pack(&board.slide(first).unwrap().0).turned(self.symmetry);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(start.0);
        let mut plays_on =
            |after: &Bitboard| {
                let gaps = after.empty_cells(Size::CLASSIC);
                let bit = bits(gaps.into()).nth((dice.next_u32() % gaps.count_ones()) as usize)?;
                choose(after.with(
                    bit,
                    if dice.next_u32().is_multiple_of(10) { Tile::FOUR } else { Tile::TWO },
                ))
            };
        let won = (0..games).filter(|_| {
            std::iter::successors(Some(start), &mut plays_on)
                .any(|after| after.max_rank() >= goal.rank())
        });
        won.count() as f32 / games as f32
    }
}

/// Looks one move on, and leaves its wall only when it must.
fn choose(board: Bitboard) -> Option<Bitboard> {
    let results = |board: Bitboard| board.slides(Size::CLASSIC).map(|slide| slide.map(|s| s.0));
    let [left, up, down, right] = results(board);
    let outlook = |after: &Bitboard| {
        let [left, up, _, right] = results(*after);
        let next = [left, up, right].into_iter().flatten().map(tidiness).max();
        tidiness(*after) + 2 * next.unwrap_or(0)
    };
    [right, left, up].into_iter().flatten().max_by_key(outlook).or(down)
}

/// Each tile counts for less the more gaps and rises lie before it on the snake.
fn tidiness(board: Bitboard) -> i64 {
    let ranks = board.ranks();
    let (mut tidiness, mut weight, mut last) = (0, 1 << 24, u8::MAX);
    for rank in SNAKE.map(|cell| ranks[cell]) {
        weight = if rank > last { weight / 3 } else { weight * 2 / 3 };
        tidiness += if rank == 0 { 0 } else { weight * (i64::from(rank) << rank) };
        last = rank;
    }
    tidiness
}
