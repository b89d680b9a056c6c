//! Checks which moves the tutor stops, and measures what that does for a casual player.

use std::time::Instant;

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{advice_for, review_of_one_move};
use crate::coach::{AdviceLevel, CancelFlag, Stop, Verdict, advise, suspect_moves};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::testing::{any_board_of_size, seeded_proptest_config};
use crate::game::{Board, Game, Setup, Size};

/// Returns the legal moves in the order that a casual player would try them. This player likes down
/// and left, the corner between them, and the merges in view. They avoid up, are a little careless,
/// and ignore new tiles. The larger `bias` is, the more a merge must offer to make them go right.
fn casual_choices(board: &Board, bias: f32, rng: &mut Xoshiro256PlusPlus) -> Vec<Direction> {
    let mut appeal = |(direction, liking): (Direction, f32)| {
        let (after, points) = board.slide(direction)?;
        let in_view = [Down, Left, Right].into_iter().filter_map(|next| after.slide(next));
        let merges =
            libm::log2f((1 + points + in_view.map(|next| next.1).max().unwrap_or(0)) as f32);
        let corner = 3.0 * f32::from(after.tiles()[12] >= board.max_tile());
        let whim = (rng.next_u32() % 100) as f32 / 50.0;
        Some((liking + merges + corner + whim, direction))
    };
    let likings = [(Down, bias), (Left, bias), (Right, 0.0), (Up, -6.0)];
    let mut choices = Vec::from_iter(likings.into_iter().filter_map(&mut appeal));
    choices.sort_by(|a, b| b.0.total_cmp(&a.0));
    choices.into_iter().map(|(_, direction)| direction).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum AtAStop {
    NoTutor,
    TakesTheHint,
    PicksAnotherMove,
}

/// Plays until 2048 or a loss. Returns the game and the number of stops, and adds the milliseconds
/// that each board's rating took to `times`.
fn play_casually(seed: u64, bias: f32, habit: AtAStop, times: &mut Vec<f32>) -> (Game, usize) {
    let (mut game, cancel) = (Game::new(Setup::classic(seed)), CancelFlag::default());
    let (mut rng, mut stops) = (Xoshiro256PlusPlus::seed_from_u64(!seed), 0);
    while !game.has_won() && !game.is_over() {
        let (board, goal) = (*game.board(), game.setup().target());
        let mut choices = casual_choices(&board, bias, &mut rng);
        if habit != AtAStop::NoTutor {
            let began = Instant::now();
            let stopped = suspect_moves(&board, goal, &cancel).unwrap();
            times.push(began.elapsed().as_secs_f32() * 1000.0);
            while stopped.contains(&choices[0]) {
                stops += 1;
                choices.remove(0);
                if habit == AtAStop::TakesTheHint {
                    let mut advice = advise(&board, goal, AdviceLevel::Coach, &cancel).unwrap();
                    advice.lead_with_clearest_move(&cancel);
                    choices = Vec::from_iter(advice.best_direction());
                }
            }
        }
        game.play(choices[0]).unwrap();
    }
    (game, stops)
}

#[test]
#[ignore = "takes minutes; gives the tutor's figures in docs/coach.md"]
fn the_tutor_takes_a_casual_player_to_2048() {
    let meets_aims = [3.0, 2.4].map(measure_player);
    assert_eq!(meets_aims, [[true; 3]; 2]);
}

/// Prints the figures for one player, and returns whether each way of playing meets its aim.
fn measure_player(bias: f32) -> [bool; 3] {
    const GAMES: usize = 200;
    let mut times = Vec::new();
    let aims = [
        (AtAStop::NoTutor, 0..10),
        (AtAStop::TakesTheHint, 120..201),
        (AtAStop::PicksAnotherMove, 100..201),
    ];
    let results = aims.map(|(habit, aim)| {
        let games = Vec::from_iter(
            (0..GAMES).map(|nth| play_casually(50_000 + nth as u64, bias, habit, &mut times)),
        );
        let wins = games.iter().filter(|(game, _)| game.has_won()).count();
        let stops: usize = games.iter().map(|(_, stops)| stops).sum();
        let steps: usize = games.iter().map(|(game, _)| game.steps()).sum();
        let rate = 100.0 * stops as f32 / steps as f32;
        println!(
            "Bias {bias}, {habit:?}: {wins} wins in {GAMES} games, {rate:.2} stops in 100 moves"
        );
        aim.contains(&wins) && rate <= 3.0
    });
    times.sort_by(f32::total_cmp);
    let [median, slow, slowest] = [500, 990, 1000].map(|nth| times[(times.len() - 1) * nth / 1000]);
    println!(
        "Rating a board: {median:.1} ms, {slow:.1} ms for 99 in 100, {slowest:.0} ms at worst"
    );
    results
}

proptest! {
    #![proptest_config(seeded_proptest_config(60))]

    #[test]
    fn the_tutor_stops_what_the_hint_and_the_review_fault_and_always_lets_a_move_through(
        board in prop::sample::select(vec![Size::CLASSIC, Size::THREE_BY_THREE, Size::rectangle(3, 4), Size::square(5)])
            .prop_flat_map(|size| any_board_of_size(size, 7)),
    ) {
        let (advice, cancel) = (advice_for(&board, AdviceLevel::Coach), CancelFlag::default());
        let suspects = suspect_moves(&board, advice.goal, &cancel).unwrap();
        for rated in &advice.moves {
            let direction = rated.direction;
            let is_suspect = suspects.contains(&direction);
            let stop = is_suspect.then(|| Stop::judge(&board, advice.goal, direction, &cancel)).flatten();
            prop_assert_eq!(stop.is_some(), advice.is_stopped(direction));
            prop_assert!(stop.is_some() || rated.verdict < Verdict::Mistake);
            let Some(stop) = stop else { continue };
            prop_assert!(Some(direction) != advice.best_direction() && !stop.cells.is_empty());
            prop_assert_eq!((stop.mistake.played.verdict, stop.line.moves()[0]), (rated.verdict, direction));
            if rated.verdict >= Verdict::Mistake {
                let review = review_of_one_move(&board.to_string(), direction);
                prop_assert_eq!(review.mistakes[0].played.verdict, rated.verdict);
            }
        }
    }
}
