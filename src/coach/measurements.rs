//! The figures in `docs/coach.md` that need the coach's insides. They take minutes, so they run
//! only when asked for: `cargo test --release -- --ignored --nocapture --test-threads 1`.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::bitboard::{Bitboard, transpose};
use super::heuristic::{Heuristic, line_cost};
use super::memo::Memo;
use super::playout::Greedy;
use super::review::Rollouts;
use super::search::{Judge, PerMove, rate_moves};
use super::{Advice, Cancel, Grade, Level, advise, review};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};

fn play(seed: u64, mut choose: impl FnMut(&Board) -> Option<Direction>) -> Game {
    let mut game = Game::new(Setup::classic(seed));
    while let Some(direction) = choose(game.board()) {
        game.play(direction).unwrap();
    }
    game
}

/// The line heuristic as fast as it can be made for 4x4 alone: on a bitboard, with a row table.
struct TabledHeuristic<'a> {
    row_costs: &'a [f32],
    alive: f32,
}

impl Judge for TabledHeuristic<'_> {
    type Board = Bitboard;

    fn slides(&self, board: Bitboard) -> PerMove<(Bitboard, f32)> {
        board.slides(Size::CLASSIC).map(|slide| slide.map(|(after, _)| (after, 0.0)))
    }

    fn spawn_cells(&self, board: Bitboard) -> u64 {
        board.empty_cells(Size::CLASSIC)
    }

    fn with(&self, board: Bitboard, bit: u32, tile: Tile) -> Bitboard {
        board.with(bit, tile)
    }

    fn value(&self, board: Bitboard) -> f32 {
        let rows = |bits: u64| {
            [0, 16, 32, 48].map(|shift| self.row_costs[usize::from((bits >> shift) as u16)])
        };
        let costs = rows(board.0).into_iter().chain(rows(transpose(board.0)));
        (self.alive - costs.sum::<f32>()).max(1.0)
    }
}

/// Prints a player's results on seeds 1 to 100, and returns its mean score and time a move.
fn trial(name: &str, mut choose: impl FnMut(&Board) -> Option<Direction>) -> (f64, Duration) {
    let began = Instant::now();
    let games: Vec<_> = (1..=100).map(|seed| play(seed, &mut choose)).collect();
    let a_move = began.elapsed() / games.iter().map(Game::steps).sum::<usize>() as u32;
    let scores = || games.iter().map(|game| game.position().score as f64);
    let mean = scores().sum::<f64>() / 100.0;
    let error = (scores().map(|score| (score - mean).powi(2)).sum::<f64>() / 9_900.0).sqrt();
    println!("{name}: mean {mean:.0}, standard error {error:.0}, {a_move:.1?} a move");
    (mean, a_move)
}

/// A player that looks one ply further whenever it has used less than `budget` a move so far.
fn paced(
    budget: Duration,
    plies: u8,
    rate: impl Fn(&Board, u8) -> Option<PerMove<f32>>,
) -> impl FnMut(&Board) -> Option<Direction> {
    let (began, mut allowed) = (Instant::now(), Duration::ZERO);
    move |board| {
        allowed += budget;
        Advice::ranking(rate(board, plies + u8::from(began.elapsed() < allowed))?).best()
    }
}

#[test]
#[ignore = "a measurement"]
fn normal_against_the_heuristic_with_as_much_time() {
    let cancel = Cancel::default();
    let (normal, budget) = trial("normal", |board| advise(board, Level::Normal, &cancel)?.best());
    let as_shipped = |board: &Board, plies| {
        rate_moves(&Memo::new(&Heuristic::around(board)), *board, plies, &cancel)
    };
    let row = |bits: u16| [0, 4, 8, 12].map(|shift| Tile::of_rank((bits >> shift) as u8 & 0xf));
    let row_costs: Vec<_> = (0..=u16::MAX).map(|bits| line_cost(row(bits).into_iter())).collect();
    let tabled = |board: &Board, plies| {
        let judge =
            TabledHeuristic { row_costs: &row_costs, alive: Heuristic::around(board).alive };
        rate_moves(&judge, Bitboard::pack(board), plies, &cancel)
    };
    let ratios = [
        normal / trial("the game's heuristic", paced(budget, 2, as_shipped)).0,
        normal / trial("the same with row tables", paced(budget, 4, tabled)).0,
    ];
    println!("normal scores {ratios:.2?} times as much");
    assert!(ratios[0] >= 4.0);
}

/// Plays as the heuristic does with no search, and at random one time in ten. It shares nothing
/// with the network that judges it.
fn sloppy_game(seed: u64) -> Game {
    let generator = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let mut dice = Greedy { size: Size::CLASSIC, slip_chance: 0.1, generator };
    play(seed, |board| {
        let (judge, packed) = (Heuristic::around(board), Bitboard::pack(board));
        let choice = dice.choose(packed, |after| judge.value(after.unpack(Size::CLASSIC)))?;
        let leads_there = |way: &Direction| {
            board.slide(*way).is_some_and(|(after, _)| Bitboard::pack(&after) == choice.after)
        };
        Direction::ALL.into_iter().find(leads_there)
    })
}

#[test]
#[ignore = "a measurement"]
fn independent_rollouts_confirm_the_blunders() {
    // Other dice than the review's, and played to the end, so that no estimate is in the result.
    let independent = Rollouts { games: 2_000, steps: usize::MAX, seed: 0x5eed };
    let mut findings = Vec::new();
    for seed in 1..=200 {
        for mistake in review(&sloppy_game(seed), &Cancel::default(), |_| {}).unwrap().mistakes {
            findings.push((mistake.grade(), independent.share_given_up(&mistake).unwrap().0));
        }
    }
    for (grade, threshold) in [(Grade::Blunder, 0.2), (Grade::Mistake, 0.1)] {
        let shares = || findings.iter().filter(|found| found.0 == grade).map(|found| found.1);
        let (named, confirmed) = (shares().count(), shares().filter(|&s| s >= threshold).count());
        let rate = 100.0 * confirmed as f32 / named as f32;
        println!("{grade:?}: {confirmed} of {named} cost {threshold} or more ({rate:.1}%)");
        assert!(grade == Grade::Mistake || rate >= 85.0);
    }
}
