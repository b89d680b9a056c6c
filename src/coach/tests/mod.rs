mod agreement;
mod cases;
mod habits;
mod hard_boards;
mod heuristics;
mod measurements;
pub mod scripted;
mod teaching;
mod tutor;
mod variations;

use proptest::prelude::*;

use super::reasons::{Finding, MoveExplainer};
use super::*;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::testing::{any_board, any_board_of_size, board, seeded_proptest_config};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::search;
use crate::text::Language;
use scripted::TUNING_PLAYERS;

const LEVELS: [AdviceLevel; 4] =
    [AdviceLevel::Coach, AdviceLevel::Fast, AdviceLevel::Normal, AdviceLevel::Deep];
const NEARLY_STUCK_BOARD: &str = "512 256 2 128/32 64 128 16/16 32 16 4/2 2 8 2";

fn advice_for(board: &Board, level: AdviceLevel) -> Advice {
    advise(
        board,
        current_goal_tile(board, Setup::default_target(board.size())),
        level,
        &CancelFlag::default(),
    )
    .unwrap()
}

fn tip_for_board(text: &str) -> Tip {
    Tip::from_advice(advice_for(&board(text), AdviceLevel::Coach), &CancelFlag::default())
}

fn game_of_best_moves(size: Size, seed: u64, level: AdviceLevel, steps: usize) -> Game {
    play_best_moves_until(size, seed, level, |game| game.steps() >= steps)
}

/// Plays the best moves at `level` until `is_done` returns true or the game is lost.
fn play_best_moves_until(
    size: Size,
    seed: u64,
    level: AdviceLevel,
    is_done: impl Fn(&Game) -> bool,
) -> Game {
    let mut game = Game::new(Setup::with_random_start(size, Setup::default_target(size), seed));
    while !is_done(&game)
        && let goal = current_goal_tile(game.board(), game.setup().target())
        && let Some(direction) =
            best_move(game.board(), goal, level, &CancelFlag::default()).unwrap()
    {
        game.play(direction).unwrap();
    }
    game
}

fn review_game(game: &Game) -> Review {
    review(game, &CancelFlag::default(), |_| {}).unwrap()
}

fn review_of_one_move(start: &str, played: Direction) -> Review {
    let mut game = Game::new(Setup::new(None, None, 1, Some(board(start))).unwrap());
    game.play(played).unwrap();
    review_game(&game)
}

#[test]
fn the_solver_and_the_coach_win_on_every_kind_of_board() {
    let others = [Size::rectangle(4, 3), Size::square(5), Size::new(4, 6).unwrap()];
    for size in [Size::THREE_BY_THREE, Size::CLASSIC].into_iter().chain(others) {
        for level in [AdviceLevel::Fast, AdviceLevel::Coach] {
            let has_won = |game: &Game| game.has_won();
            assert!(has_won(&play_best_moves_until(size, 1, level, has_won)), "{size} {level:?}");
        }
    }
}

/// Perfect play on 2x2 is known to make 16 in about 96% of games, and 32 in 8%.
#[test]
fn the_chances_on_the_smallest_boards_are_exact() {
    let empty = Board::empty(Size::square(2));
    for (goal, expected) in [(4, 0.955..0.975), (5, 0.075..0.085)] {
        let mut total = 0.0;
        for (first, second) in
            (0..4).flat_map(|a| (0..4).filter(move |&b| b != a).map(move |b| (a, b)))
        {
            for ((one, p), (two, q)) in search::SPAWN_PROBABILITIES
                .into_iter()
                .flat_map(|a| search::SPAWN_PROBABILITIES.map(|b| (a, b)))
            {
                let start = empty.with_tile(first, one).with_tile(second, two);
                let advice = advise(
                    &start,
                    Tile::from_rank(goal),
                    AdviceLevel::Coach,
                    &CancelFlag::default(),
                )
                .unwrap();
                total += p * q * advice.moves[0].chance.unwrap() / 12.0;
            }
        }
        assert!(expected.contains(&total), "{total}");
    }
}

#[test]
fn every_level_runs_a_ready_chain_up_to_32768() {
    for level in LEVELS {
        let start = board("16384 8192 4096 2048/128 256 512 1024/128 8 4 2/2 0 0 0");
        let mut game = Game::new(Setup::new(None, None, 1, Some(start)).unwrap());
        while game.board().max_tile().value() < 32768 {
            assert!(game.steps() < 40, "{level:?} dawdles on {}", game.board());
            game.play(advice_for(game.board(), level).best_direction().unwrap()).unwrap();
        }
    }
}

#[test]
fn a_cancelled_search_or_review_gives_no_answer() {
    let cancel = CancelFlag::default();
    cancel.request();
    assert_eq!(
        advise(&board(NEARLY_STUCK_BOARD), Tile::from_rank(11), AdviceLevel::Deep, &cancel),
        None
    );
    assert_eq!(
        review(&game_of_best_moves(Size::CLASSIC, 1, AdviceLevel::Fast, 5), &cancel, |_| {}),
        None
    );
}

/// The expected risks were computed by an independent program.
#[test]
fn every_level_finds_the_one_way_out_of_a_jam() {
    let jams = [
        ("2 4 8 2/8 32 16 2/16 64 128 32/1024 512 256 128", 0.0, 0.895..0.905),
        ("2 2 4 4/16 32 16 4/64 128 64 32/1024 512 256 128", 0.0, 0.445..0.485),
        ("2 8 0 2/8 32 16 8/32 128 32 16/256 2048 256 128", 0.004, 0.905..0.915),
    ];
    for ((text, least, others), level) in
        jams.iter().flat_map(|jam| LEVELS.map(|level| (jam, level)))
    {
        let moves = advice_for(&board(text), level).moves;
        assert!(
            moves[0].direction == Up && (moves[0].risk - least).abs() < 0.0005,
            "{text} {level:?}"
        );
        assert!(moves[1..].iter().all(|other| others.contains(&other.risk)), "{moves:?}");
    }
}

#[test]
fn the_hint_says_what_to_do_in_a_few_words() {
    let hints = [
        ("4 32 1024 1024/4 8 64 16/0 0 2 4/0 0 0 4", "Right: makes 2048"),
        (
            "4 2 64 2/64 16 512 8/512 256 0 256/0 1024 0 2",
            "Left: is certain to reach 2048 in 3 moves",
        ),
        ("0 0 0 0/0 0 0 0/0 0 0 0/512 256 64 32", "Up: the only move"),
        (
            "2 8 4 2/2 32 8 4/128 8 2 16/2 32 8 4",
            "Down: is your best hope, but the risk of losing soon is 90%",
        ),
        ("2 4 2/4 2 4/2 4 2", "No move is left"),
    ];
    for (text, words) in hints {
        let said = tip_for_board(text).describe(&Language::ENGLISH.load_texts());
        assert_eq!(said.split(". ").next(), Some(words));
    }
    let said = tip_for_board("0 0 0 0/0 2 0 0/4 16 8 0/512 256 64 32")
        .describe(&Language::ENGLISH.load_texts());
    assert!(said.contains(". Not up: pulls 512 out of its corner"), "{said}");
}

#[test]
fn the_coach_keeps_the_corner_on_a_board_that_the_solver_has_never_met() {
    let odd = board("2048 0 0 0/0 0 0 0/0 0 0 0/2 4 8 16");
    assert_ne!(advice_for(&odd, AdviceLevel::Coach).best_direction(), Some(Down));
}

#[test]
fn a_winning_move_is_flawless_and_a_blunder_is_named_with_its_reason() {
    assert_eq!(
        review_of_one_move("4 32 1024 1024/4 8 64 16/0 0 2 4/0 0 0 4", Left).accuracy,
        100.0
    );
    let blunders = [
        (NEARLY_STUCK_BOARD, Right, "90% risk of losing within six moves. Left: "),
        ("2 8 0 2/8 32 16 8/32 128 32 16/256 2048 256 128", Left, "91% risk of losing"),
        (
            "8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0",
            Down,
            "pulls 8192 out of its corner. Right: keeps 8192 in its corner",
        ),
    ];
    for (text, played, words) in blunders {
        let mistake = &review_of_one_move(text, played).mistakes[0];
        let explained = mistake.describe(&Language::ENGLISH.load_texts());
        assert!(
            mistake.played.verdict == Verdict::Blunder && explained.contains(words),
            "{explained}"
        );
    }
}

#[test]
fn each_kind_of_reason_is_found_and_marked_where_it_holds() {
    let tile = |value| Tile::try_from(value).unwrap();
    let cases = [
        (
            "0 0 0 0/0 0 0 0/0 0 0 2/256 128 64 0",
            Left,
            Down,
            Finding::LooseRow(Down),
            &[12, 13, 14, 15][..],
        ),
        (
            "0 0 0 0/0 0 0 0/8 4 2 0/256 128 64 32",
            Up,
            Right,
            Finding::LeavesCorner(tile(256)),
            &[4],
        ),
        (
            "32 512 16 8/8 2 0 2/4 4 0 0/0 2 0 0",
            Left,
            Down,
            Finding::BlockedCorner(tile(512)),
            &[1],
        ),
        (
            "0 0 0 0/0 2 0 0/16 32 0 0/256 2 64 128",
            Left,
            Right,
            Finding::BuriedTile(tile(2)),
            &[13],
        ),
    ];
    for (text, worse, better, finding, cells) in cases {
        let advice = advice_for(&board(text), AdviceLevel::Coach);
        let reason =
            MoveExplainer::new(&advice, better, &CancelFlag::default()).reason_against(worse);
        assert_eq!(
            reason.map(|r| (r.finding, r.cells_after_worse)),
            Some((finding, cells.to_vec())),
            "{text}"
        );
    }
}

#[test]
fn a_board_that_a_new_tile_can_leave_with_only_the_way_out_of_the_corner_is_known() {
    // Of the nine empty cells, only the last in the third row is dangerous: a new tile there leaves
    // up as the only move.
    let after = board("0 0 0 0/0 0 0 0/4 16 8 0/256 128 64 32");
    let chance = home::HomeLine::infer_from(&after).chance_of_being_forced_out(&after);
    assert!((chance - 1.0 / 9.0).abs() < 1e-6, "{chance}");
}

#[test]
fn the_hints_own_games_show_no_mistake() {
    for (size, steps) in
        [(Size::CLASSIC, 600), (Size::THREE_BY_THREE, 1500), (Size::square(5), 200)]
    {
        let review = review_game(&game_of_best_moves(size, 3, AdviceLevel::Coach, steps));
        assert_eq!(
            (review.accuracy, review.has_chance_for_every_step()),
            (100.0, size == Size::CLASSIC)
        );
        assert!(review.mistakes.is_empty() && review.habits.is_empty(), "{size}");
    }
}

#[test]
fn a_corner_players_loss_is_told_by_a_few_mistakes_whose_better_move_is_the_hint() {
    for symmetry in [0, 5] {
        let game = TUNING_PLAYERS[0].with_symmetry(symmetry).play_until_lost(1);
        let review = review_game(&game);
        assert!(
            !review.mistakes.is_empty() && review.mistakes.is_sorted_by(|a, b| a.cost >= b.cost)
        );
        assert_eq!(review.steps.len(), game.steps());
        for mistake in &review.mistakes {
            assert_eq!(
                tip_for_board(&mistake.advice.board.to_string()).advice.best_direction(),
                Some(mistake.best.direction)
            );
        }
        let verdict = review.summary(&Language::ENGLISH.load_texts());
        assert!(
            !verdict.contains("Well played")
                && review.chance_lost_to_moves >= review.mistakes[0].cost
        );
    }
}

fn any_small_board() -> impl Strategy<Value = Board> {
    prop_oneof![any_board_of_size(Size::THREE_BY_THREE, 14), any_board_of_size(Size::CLASSIC, 14)]
}

proptest! {
    #![proptest_config(seeded_proptest_config(300))]

    #[test]
    fn the_chances_are_the_same_in_every_corner(board in any_board_of_size(Size::CLASSIC, 10), symmetry in 1..8_u8) {
        let sorted = |board: &Board| {
            let mut chances: Vec<_> = ReferencePlayer::CornerPlayer.goal_chance_per_move(board, Tile::from_rank(11), &CancelFlag::default()).into_iter().flatten().flatten().collect();
            chances.sort_by(f32::total_cmp);
            chances
        };
        let turned = sorted(&Bitboard::pack(&board).transformed(symmetry).unpack(Size::CLASSIC));
        prop_assert!(sorted(&board).iter().zip(turned).all(|(a, b)| (a - b).abs() < 1e-4));
    }

    #[test]
    fn advice_ranks_exactly_the_legal_moves_and_is_never_reckless(
        board in prop_oneof![any_board(), any_small_board(), any_board_of_size(Size::CLASSIC, 17)],
        level in prop::sample::select(&LEVELS[..2]),
    ) {
        let advice = advice_for(&board, level);
        let moves = &advice.moves;
        for direction in Direction::ALL {
            prop_assert_eq!(advice.rating(direction).is_some(), board.slide(direction).is_some());
        }
        prop_assert!(moves.first().is_none_or(|best| best.value == 1.0));
        prop_assert!(moves.is_sorted_by(|a, b| a.value >= b.value) && moves.iter().all(|m| m.value >= 0.0));
        // The risk limit does not apply to a certain win or to an exact chance.
        let is_sure = advice.best_direction().is_some_and(|best| advice.moves_to_certain_win(best).is_some()) || advice.reference_player() == Some(ReferencePlayer::Perfect);
        prop_assert!(level != AdviceLevel::Coach || is_sure || moves.iter().all(|m| moves[0].risk - m.risk < 0.2));
        prop_assert_eq!(best_move(&board, advice.goal, level, &CancelFlag::default()), Some(advice.best_direction()));

    }
}
