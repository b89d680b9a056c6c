//! Checks the coach's example move sequences by replaying them with only the rules of the game.

use proptest::prelude::*;

use super::{NEARLY_STUCK_BOARD, advice_for, review_of_one_move, tip_for_board};
use crate::coach::reasons::Finding;
use crate::coach::{AdviceLevel, Explanation, Variation, VariationEnding};
use crate::game::Direction::{Down, Right};
use crate::game::testing::{any_board, any_board_of_size, board, seeded_proptest_config};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::text::Language;

/// Asserts that both example move sequences are legal and have the outcomes that they claim. The
/// good one must also start with `better`, contain only good moves, and demonstrate the reason.
pub fn assert_example_lines_valid(explanation: &Explanation, start: &Board, better: Direction) {
    if let Some(line) = &explanation.good_line {
        assert!((2..=12).contains(&line.steps.len()) && line.moves()[0] == better, "{line:?}");
        for (step, _) in &line.steps {
            assert!(
                advice_for(&step.before, AdviceLevel::Coach).is_good(step.direction),
                "{start}: {}",
                as_arrows(line)
            );
        }
        let finding = explanation.reason.as_ref().map(|reason| reason.finding);
        assert!(
            finding.is_none_or(|finding| ending_demonstrates(line.ending, finding)),
            "{start}: {explanation:?}"
        );
    }
    for line in explanation.good_line.iter().chain(&explanation.bad_line) {
        assert_ending_holds(line, start);
    }
}

fn ending_demonstrates(ending: VariationEnding, finding: Finding) -> bool {
    use Finding::*;

    match (ending, finding) {
        (VariationEnding::MakesTile(shown), MissedChain(said))
        | (VariationEnding::MakesTile(shown), SureWin(said, _))
        | (VariationEnding::NotBuried(shown), BuriedTile(said))
        | (VariationEnding::OnDescendingChain(shown), BrokenChain(said)) => shown == said,
        // The example moves may go on to make a larger tile than the one that the reason names.
        (VariationEnding::MakesTile(shown), MissedMerge(said) | MergeBesidePartner(said)) => {
            shown >= said
        }
        (VariationEnding::RegainsRoom | VariationEnding::Survives, Risk(..)) => true,
        (VariationEnding::HomeLineLocked, LooseRow(..) | LeavesWall(_)) => true,
        (
            VariationEnding::LargestInCorner,
            MissedCorner(_) | FilledCorner(..) | CornerRecovery(..) | BlockedCorner(_),
        ) => true,
        (
            VariationEnding::LargestInCorner | VariationEnding::HomeLineLocked,
            LeavesCorner(_) | ForcedMove(..),
        ) => true,
        _ => false,
    }
}

fn assert_ending_holds(line: &Variation, start: &Board) {
    let (mut board, mut made) = (*start, Vec::new());
    for (direction, spawn) in line.moves().into_iter().zip(line.spawns()) {
        made.extend(
            board.tile_movements(direction).into_iter().filter_map(|movement| movement.merged_tile),
        );
        board = spawn.placed_on(&board.slide(direction).unwrap().0).unwrap();
    }
    let (columns, area) = (board.size().columns(), board.size().area());
    let corners = [0, columns - 1, area - columns, area - 1].map(|cell| board.tiles()[cell]);
    let holds = match line.ending {
        VariationEnding::MakesTile(_) => made.iter().max().copied() == line.tile_made(),
        VariationEnding::Survives => line.steps.len() >= 6 && !board.is_stuck(),
        VariationEnding::OnDescendingChain(tile) => board.tiles().contains(&tile),
        VariationEnding::RegainsRoom => board.empty_cells().count() > start.empty_cells().count(),
        VariationEnding::LargestInCorner | VariationEnding::HomeLineLocked => {
            corners.contains(&board.max_tile())
        }
        VariationEnding::CornerTaken => !corners.contains(&board.max_tile()),
        VariationEnding::Lost => board.is_stuck(),
        VariationEnding::NotBuried(tile) => !(0..area).any(|cell| {
            let mut around = board.size().neighbours(cell).map(|other| board.tiles()[other]);
            board.tiles()[cell] == tile && around.all(|other| other.value() >= 4 * tile.value())
        }),
    };
    assert!(
        holds && board == *line.final_board(),
        "{start}: {:?} {}",
        line.ending,
        as_arrows(line)
    );
}

#[test]
fn a_chain_to_2048_is_explained_by_that_chain() {
    let chains = [
        ("2 0 0 0/8 2 0 0/2 4 256 2/1024 512 256 8", "Down", "↓ ← ←"),
        ("0 0 0 2/0 0 0 512/0 0 16 512/2 4 8 1024", "Down", "↓ ↓"),
        ("2 2 0 0/4 8 2 0/16 32 64 64/1024 512 256 128", "Right", "→ ↓ ← ← ←"),
    ];
    for (text, direction, arrows) in chains {
        let tip = tip_for_board(text);
        let (words, line) =
            (tip.describe(&Language::ENGLISH.load_texts()), tip.explanation.good_line.unwrap());
        assert!(words.starts_with(direction) && words.contains(" 2048"), "{words}");
        assert_eq!(
            (as_arrows(&line).as_str(), line.tile_made()),
            (arrows, Some(Tile::from_rank(11)))
        );
    }
}

#[test]
fn the_hint_marks_the_tiles_that_go_into_the_chain() {
    let mut cells = tip_for_board("2 0 0 0/8 2 0 0/2 4 256 2/1024 512 256 8")
        .explanation
        .reason
        .unwrap()
        .cells_before;
    cells.sort_unstable();
    assert_eq!(cells, [10, 12, 13, 14]);
}

#[test]
fn a_mistake_shows_the_rescue_and_what_the_played_move_allows() {
    let pull = "8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0";
    for (text, played, ending) in [
        (NEARLY_STUCK_BOARD, Right, VariationEnding::Lost),
        (pull, Down, VariationEnding::CornerTaken),
    ] {
        let mistake = review_of_one_move(text, played).mistakes.remove(0);
        let trap = mistake.explanation.bad_line.as_ref().unwrap();
        assert_eq!((trap.moves()[0], trap.ending), (played, ending));
        assert!(mistake.explanation.good_line.is_some());
        assert_example_lines_valid(&mistake.explanation, &board(text), mistake.best.direction);
    }
}

#[test]
fn a_line_does_not_deal_the_tiles_of_a_round_with_a_small_seed() {
    let text = "0 0 0 0/0 0 0 0/16 32 64 64/1024 512 256 128";
    let line = tip_for_board(text).explanation.good_line.unwrap();
    for seed in 0..20 {
        let mut game = Game::new(Setup::new(None, None, seed, Some(board(text))).unwrap());
        line.moves().into_iter().for_each(|direction| _ = game.play(direction));
        assert_ne!(game.spawns(), Vec::from_iter(line.spawns()));
    }
}

proptest! {
    #![proptest_config(seeded_proptest_config(60))]

    #[test]
    fn every_line_of_a_hint_has_good_moves_and_shows_its_reason(
        board in prop_oneof![any_board(), any_board_of_size(Size::CLASSIC, 7), any_board_of_size(Size::CLASSIC, 11)],
    ) {
        let tip = tip_for_board(&board.to_string());
        prop_assert!(!tip.describe(&Language::ENGLISH.load_texts()).is_empty());
        if let Some(best) = tip.advice.best_direction() {
            assert_example_lines_valid(&tip.explanation, &board, best);
        }
    }
}

fn as_arrows(line: &Variation) -> String {
    Vec::from_iter(line.moves().iter().map(|direction| direction.arrow().to_string())).join(" ")
}
