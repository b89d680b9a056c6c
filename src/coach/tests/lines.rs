//! Checks the coach's example lines by replaying them with only the rules of the game.

use proptest::prelude::*;

use super::{TRAP, advice, review_of_one_move, tip};
use crate::coach::reasons::Finding;
use crate::coach::{Ending, Explanation, Level, Variation};
use crate::game::Direction::{Down, Right};
use crate::game::testing::{any_board, any_board_of_size, board, seeded_proptest_config};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::text::Language;

/// Asserts that both lines are legal and reach their endings. The good line must also start with
/// `better`, contain only good moves, and demonstrate the reason.
pub fn assert_example_lines_valid(why: &Explanation, start: &Board, better: Direction) {
    if let Some(line) = &why.line {
        assert!((2..=12).contains(&line.steps.len()) && line.moves()[0] == better, "{line:?}");
        for (step, _) in &line.steps {
            assert!(
                advice(&step.before, Level::Coach).is_good(step.direction),
                "{start}: {}",
                line.arrows()
            );
        }
        let finding = why.reason.as_ref().map(|reason| reason.finding);
        assert!(
            finding.is_none_or(|finding| ending_demonstrates(line.ending, finding)),
            "{start}: {why:?}"
        );
    }
    for line in why.line.iter().chain(&why.trap) {
        assert_ending_holds(line, start);
    }
}

fn ending_demonstrates(ending: Ending, finding: Finding) -> bool {
    use Finding::*;

    match (ending, finding) {
        (Ending::Makes(shown), MissedChain(said) | SlowChain(said))
        | (Ending::Makes(shown), SureWin(said, _))
        | (Ending::Free(shown), BuriedTile(said))
        | (Ending::Linked(shown), BrokenChain(said)) => shown == said,
        // A line that shows a merge may go on to make a larger tile.
        (Ending::Makes(shown), MissedMerge(said) | PlacedMerge(said, _)) => shown >= said,
        (Ending::Room | Ending::Lasts, Risk(..)) => true,
        (Ending::Settled, LooseRow(..) | LeavesWall(_)) => true,
        (
            Ending::Cornered,
            MissedCorner(_) | FilledCorner(..) | Recovery(..) | BlockedCorner(_),
        ) => true,
        (Ending::Cornered | Ending::Settled, LeavesCorner(_) | ForcedMove(..)) => true,
        _ => false,
    }
}

fn assert_ending_holds(line: &Variation, start: &Board) {
    let (mut board, mut made) = (*start, Vec::new());
    for (direction, spawn) in line.moves().into_iter().zip(line.spawns()) {
        made.extend(board.tile_movements(direction).into_iter().filter_map(|travel| travel.makes));
        board = spawn.placed_on(&board.slide(direction).unwrap().0).unwrap();
    }
    let (columns, area) = (board.size().columns(), board.size().area());
    let corners = [0, columns - 1, area - columns, area - 1].map(|cell| board.tiles()[cell]);
    let holds = match line.ending {
        Ending::Makes(_) => made.iter().max().copied() == line.makes(),
        Ending::Lasts => line.steps.len() >= 6 && !board.is_stuck(),
        Ending::Linked(tile) => board.tiles().contains(&tile),
        Ending::Room => board.empty_cells().count() > start.empty_cells().count(),
        Ending::Cornered | Ending::Settled => corners.contains(&board.max_tile()),
        Ending::CornerTaken => !corners.contains(&board.max_tile()),
        Ending::Lost => board.is_stuck(),
        Ending::Free(tile) => !(0..area).any(|cell| {
            let mut around = board.size().neighbours(cell).map(|other| board.tiles()[other]);
            board.tiles()[cell] == tile && around.all(|other| other.value() >= 4 * tile.value())
        }),
    };
    assert!(holds && board == *line.board(), "{start}: {:?} {}", line.ending, line.arrows());
}

#[test]
fn a_chain_to_2048_is_explained_by_that_chain() {
    let chains = [
        ("2 0 0 0/8 2 0 0/2 4 256 2/1024 512 256 8", "Down", "↓ ← ←"),
        ("0 0 0 2/0 0 0 512/0 0 16 512/2 4 8 1024", "Down", "↓ ↓"),
        ("2 2 0 0/4 8 2 0/16 32 64 64/1024 512 256 128", "Right", "→ ↓ ← ← ←"),
    ];
    for (text, direction, arrows) in chains {
        let tip = tip(text);
        let (words, line) = (tip.words(&Language::ENGLISH.texts()), tip.why.line.unwrap());
        let opening = words.split(". ").next().unwrap();
        assert!(opening.starts_with(direction) && opening.contains("2048"), "{words}");
        assert_eq!((line.arrows().as_str(), line.makes()), (arrows, Some(Tile::of_rank(11))));
    }
}

#[test]
fn the_hint_marks_the_tiles_that_go_into_the_chain() {
    let mut cells = tip("2 0 0 0/8 2 0 0/2 4 256 2/1024 512 256 8").why.reason.unwrap().before;
    cells.sort_unstable();
    assert_eq!(cells, [10, 12, 13, 14]);
}

#[test]
fn a_mistake_shows_the_rescue_and_what_the_played_move_allows() {
    let pull = "8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0";
    for (text, played, ending) in [(TRAP, Right, Ending::Lost), (pull, Down, Ending::CornerTaken)] {
        let mistake = review_of_one_move(text, played).mistakes.remove(0);
        let trap = mistake.why.trap.as_ref().unwrap();
        assert_eq!((trap.moves()[0], trap.ending), (played, ending));
        assert!(mistake.why.line.is_some());
        assert_example_lines_valid(&mistake.why, &board(text), mistake.best.direction);
    }
}

#[test]
fn a_line_does_not_deal_the_tiles_of_a_round_with_a_small_seed() {
    let text = "0 0 0 0/0 0 0 0/16 32 64 64/1024 512 256 128";
    let line = tip(text).why.line.unwrap();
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
        let tip = tip(&board.to_string());
        prop_assert!(!tip.words(&Language::ENGLISH.texts()).is_empty());
        if let Some(best) = tip.advice.best() {
            assert_example_lines_valid(&tip.why, &board, best);
        }
    }
}
