//! Generates the 3x3 book of perfect moves. It solves the whole game, which takes a minute or two
//! and over 1 GB of memory, and keeps the moves for the most frequently reached boards.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::WeightsExport;
use crate::game::Size;
use crate::solver::bitboard::Bitboard;
use crate::solver::book::{board_key, canonical_form};
use crate::solver::search::{SPAWN_PROBABILITIES, set_bit_indexes};

const MAX_BOOK_BOARDS: usize = 500_000;

pub fn make_book() -> WeightsExport {
    let mut perfect = PerfectPlaySolver::default();
    let openings = || spawn_outcomes(Bitboard(0));
    let score: f32 =
        openings().map(|(after, _, chance)| chance * perfect.expected_points(after)).sum();

    // Compute the probability of reaching each board in perfect play. Every move raises the sum of
    // the tiles, so visiting boards in order of that sum handles each one after all of the boards
    // that lead to it.
    let mut pending = BTreeMap::<u32, BTreeMap<u64, f32>>::new();
    for (opening, first, first_chance) in openings() {
        for (board, second, chance) in spawn_outcomes(opening) {
            let boards = pending.entry(first + second).or_default();
            *boards.entry(canonical_form(board).0).or_default() += first_chance * chance;
        }
    }
    let mut visits = Vec::new();
    while let Some((sum, boards)) = pending.pop_first() {
        for (board, chance) in boards {
            let Some((direction, after, _)) = perfect.best_move(Bitboard(board)) else { continue };
            visits.push((chance, board_key(Bitboard(board)).map(|key| key << 2 | direction)));
            for (next, added, spawn_chance) in spawn_outcomes(after) {
                let boards = pending.entry(sum + added).or_default();
                *boards.entry(canonical_form(next).0).or_default() += chance * spawn_chance;
            }
        }
    }

    let moves = |visits: &[(f32, _)]| visits.iter().map(|visit| f64::from(visit.0)).sum::<f64>();
    let all_moves = moves(&visits);
    visits.retain(|visit| visit.1.is_some());
    visits.sort_by(|a, b| b.0.total_cmp(&a.0));
    visits.truncate(MAX_BOOK_BOARDS);
    let covered = 100.0 * moves(&visits) / all_moves;
    let mut entries: Vec<u32> = visits.iter().filter_map(|visit| visit.1).collect();
    entries.sort_unstable();
    WeightsExport {
        bytes: entries.into_iter().flat_map(u32::to_le_bytes).collect(),
        summary: format!(
            "Perfect play averages {score:.0}. The book has {covered:.2}% of its moves"
        ),
    }
}

/// Returns each board that a new tile can produce, with that tile's value and its probability.
fn spawn_outcomes(after: Bitboard) -> impl Iterator<Item = (Bitboard, u32, f32)> {
    let empty_mask = after.empty_cell_mask(Size::THREE_BY_THREE);
    set_bit_indexes(empty_mask.into()).flat_map(move |bit| {
        SPAWN_PROBABILITIES.map(|(tile, chance)| {
            (
                after.with_tile(bit, tile),
                tile.value() as u32,
                chance / empty_mask.count_ones() as f32,
            )
        })
    })
}

#[derive(Default)]
struct PerfectPlaySolver(HashMap<Bitboard, f32>);

impl PerfectPlaySolver {
    /// Returns the expected future points of a board after a slide and before the new tile appears.
    fn expected_points(&mut self, after: Bitboard) -> f32 {
        let after = canonical_form(after);
        if let Some(&points) = self.0.get(&after) {
            return points;
        }
        let outcomes = spawn_outcomes(after);
        let points = outcomes
            .map(|(board, _, chance)| chance * self.best_move(board).map_or(0.0, |best| best.2))
            .sum();
        self.0.insert(after, points);
        points
    }

    /// Returns the best move's index in `Direction::ALL`, its resulting board and its expected
    /// points.
    fn best_move(&mut self, board: Bitboard) -> Option<(u32, Bitboard, f32)> {
        let legal = (0..)
            .zip(board.slide_results(Size::THREE_BY_THREE))
            .filter_map(|(direction, s)| Some((direction, s?)));
        let rated = legal.map(|(direction, (after, points))| {
            (direction, after, points + self.expected_points(after))
        });
        rated.max_by(|a, b| a.2.total_cmp(&b.2))
    }
}
