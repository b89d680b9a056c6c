//! Makes `assets/drills.jsonl`: positions from scripted games that the coach finds clear, kept only
//! if exact risks or rollouts agree.

use super::corner_players::{CornerPlayer, crowd};
use super::dice::Dice;
use super::forecast_course::Player;
use crate::coach::forecast::home_symmetry;
use crate::coach::{Advice, Cancel, Drill, Kind, Level, Tip, advise};
use crate::game::{Direction, Size, Tile};
use crate::solver::bitboard::Bitboard;

const KINDS: [Kind; 7] = [
    Kind::LeavesCorner,
    Kind::MissedChain,
    Kind::LooseRow,
    Kind::NoRoom,
    Kind::MissedCorner,
    Kind::ForcedMove,
    Kind::BuriedTile,
];
/// The rank of each goal, and how many drills of each kind it gets.
const GOALS: [(u8, usize); 5] = [(9, 3), (10, 3), (11, 5), (12, 4), (13, 9)];
pub const DRILL_COUNT: usize = KINDS.len() * 24;
/// A kind that is rare at some goal gets no more games than this to turn up in.
const MOST_GAMES: usize = 300;
const ROLLOUTS: usize = 100;
/// By the coach's figures, every wrong move loses this much.
const LEAST_LOSS: f32 = 0.07;
/// In rollouts, every correct move must beat every wrong one by this much.
const CONFIRMING_GAP: f32 = 0.05;
/// A gap in exact risk that needs no rollouts.
const CONFIRMING_RISK: f32 = 0.3;

/// By goal. Each goal has a thread and dice of its own.
pub fn make_drills(seed: u64, report: impl Fn() + Sync) -> Vec<Drill> {
    let (crowd, report) = (&crowd(seed), &report);
    std::thread::scope(|scope| {
        let threads = GOALS.map(|goal| scope.spawn(move || drills_for(goal, seed, crowd, report)));
        threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
    })
}

/// The kinds take turns.
fn drills_for(
    (goal, of_each_kind): (u8, usize),
    seed: u64,
    crowd: &[CornerPlayer],
    report: &impl Fn(),
) -> Vec<Drill> {
    let (mut dice, mut placed) = (Dice::for_stage(seed, goal.into()), Vec::<(usize, Drill)>::new());
    for _ in 0..MOST_GAMES {
        let count = |kind| placed.iter().filter(|(_, drill)| drill.kind == kind).count();
        let wanted = Vec::from_iter(KINDS.into_iter().filter(|&kind| count(kind) < of_each_kind));
        if let Some(drill) = drill_from_a_game(goal, &wanted, crowd, &mut dice) {
            placed.push((count(drill.kind), drill));
            report();
        }
    }
    placed.sort_by_key(|(nth, drill)| (*nth, KINDS.iter().position(|&kind| kind == drill.kind)));
    placed.into_iter().map(|(_, drill)| drill).collect()
}

/// At most one, so that no two are alike.
fn drill_from_a_game(
    goal: u8,
    wanted: &[Kind],
    crowd: &[CornerPlayer],
    dice: &mut Dice,
) -> Option<Drill> {
    // The boards come from a player who does not slip, so that they are tidy.
    let player =
        Player { taste: &crowd[dice.below(crowd.len())], goal: goal.max(11), fumbles: true };
    let mut board = dice.spawn(Bitboard(u64::from(goal) - 1), Size::CLASSIC);
    while !wanted.is_empty() {
        let after = player.choose(board, dice).filter(|after| after.max_rank() < goal)?;
        board = dice.spawn(after, Size::CLASSIC);
        // The crowd holds the top left, and most people a corner at the bottom.
        let shown = board.turned(home_symmetry(board)).unpack(Size::CLASSIC).turned(2);
        if dice.chance(0.1)
            && let Some(advice) =
                advise(&shown, Tile::of_rank(goal), Level::Coach, &Cancel::default())
            && let Some(drill) = candidate(&advice).filter(|drill| wanted.contains(&drill.kind))
            && holds_in_every_corner(&drill)
            && is_confirmed(&advice, &drill, crowd, dice)
        {
            return Some(drill);
        }
    }
    None
}

/// It has one good move among three or four, so that a guess seldom solves it, and the hint's reason.
fn candidate(advice: &Advice) -> Option<Drill> {
    let cancel = &Cancel::default();
    if advice.moves.len() < 3 || advice.loss(advice.moves[1].direction) < LEAST_LOSS {
        return None;
    }
    Drill::of(advice, Tip::of(advice.clone(), cancel).why.kind(), cancel)
}

/// A drill is shown turned, and the coach's examples of new tiles do not turn with it.
fn holds_in_every_corner(drill: &Drill) -> bool {
    (1..8).map(|symmetry| drill.turned(symmetry)).all(|turned| {
        turned.advice(&Cancel::default()).and_then(|advice| candidate(&advice)) == Some(turned)
    })
}

fn is_confirmed(advice: &Advice, drill: &Drill, crowd: &[CornerPlayer], dice: &mut Dice) -> bool {
    let gap = |worth: &mut dyn FnMut(Direction, f32) -> f32| {
        let (mut worst_right, mut best_wrong) = (f32::MAX, f32::MIN);
        for rated in &advice.moves {
            match (drill.answers.contains(&rated.direction), worth(rated.direction, rated.risk)) {
                (true, worth) => worst_right = worst_right.min(worth),
                (false, worth) => best_wrong = best_wrong.max(worth),
            }
        }
        worst_right - best_wrong
    };
    let home = home_symmetry(Bitboard::pack(&drill.board));
    let mut rollouts = |way, _| {
        let after = drill.board.slide(way).map_or(drill.board, |slide| slide.0);
        let start = Bitboard::pack(&after).turned(home);
        let players = crowd.iter().cycle().map(|taste| Player {
            taste,
            goal: drill.goal.rank(),
            fumbles: true,
        });
        let wins = players.take(ROLLOUTS).filter(|player| player.makes_goal(start, dice));
        wins.count() as f32 / ROLLOUTS as f32
    };
    gap(&mut |_, risk| -risk) >= CONFIRMING_RISK || gap(&mut rollouts) >= CONFIRMING_GAP
}
