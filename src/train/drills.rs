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
/// What the first four lessons teach.
const EASY_KINDS: [Kind; 4] =
    [Kind::LeavesCorner, Kind::LooseRow, Kind::MissedChain, Kind::ForcedMove];

/// The drills to find for one goal.
#[derive(Clone, Copy)]
struct Quota {
    goal_rank: u8,
    kinds: &'static [Kind],
    of_each_kind: usize,
    /// A kind that is rare gets no more games than this to turn up in.
    max_games: usize,
    /// By the coach's figures, every wrong move loses this much.
    min_loss: f32,
}

const QUOTAS: [Quota; 5] = [
    // These games are short, and few of their boards have only one good move.
    Quota { goal_rank: 9, kinds: &EASY_KINDS, of_each_kind: 12, max_games: 12_000, min_loss: 0.05 },
    Quota { goal_rank: 10, kinds: &KINDS, of_each_kind: 3, max_games: 300, min_loss: 0.07 },
    Quota { goal_rank: 11, kinds: &KINDS, of_each_kind: 5, max_games: 300, min_loss: 0.07 },
    Quota { goal_rank: 12, kinds: &KINDS, of_each_kind: 4, max_games: 300, min_loss: 0.07 },
    Quota { goal_rank: 13, kinds: &KINDS, of_each_kind: 9, max_games: 600, min_loss: 0.07 },
];
const ROLLOUTS: usize = 100;
/// In rollouts, every correct move must beat every wrong one by this much.
const CONFIRMING_GAP: f32 = 0.05;
/// A gap in exact risk that needs no rollouts.
const CONFIRMING_RISK: f32 = 0.3;

/// The most that [`make_drills`] can find.
pub fn max_drills() -> usize {
    QUOTAS.iter().map(|quota| quota.kinds.len() * quota.of_each_kind).sum()
}

/// By goal. Each goal has a thread and dice of its own.
pub fn make_drills(seed: u64, report: impl Fn() + Sync) -> Vec<Drill> {
    let (crowd, report) = (&crowd(seed), &report);
    std::thread::scope(|scope| {
        let threads =
            QUOTAS.map(|quota| scope.spawn(move || drills_for(quota, seed, crowd, report)));
        threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
    })
}

/// The kinds take turns.
fn drills_for(
    Quota { goal_rank: goal, kinds, of_each_kind, max_games, min_loss }: Quota,
    seed: u64,
    crowd: &[CornerPlayer],
    report: &impl Fn(),
) -> Vec<Drill> {
    let (mut dice, mut placed) = (Dice::for_stage(seed, goal.into()), Vec::<(usize, Drill)>::new());
    for _ in 0..max_games {
        let count = |kind| placed.iter().filter(|(_, drill)| drill.kind == kind).count();
        let wanted =
            Vec::from_iter(kinds.iter().copied().filter(|&kind| count(kind) < of_each_kind));
        if let Some(drill) = drill_from_a_game(goal, min_loss, &wanted, crowd, &mut dice) {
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
    min_loss: f32,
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
            && let Some(drill) =
                candidate(&advice, min_loss).filter(|drill| wanted.contains(&drill.kind))
            && holds_in_every_corner(&drill, min_loss)
            && is_confirmed(&advice, &drill, crowd, dice)
        {
            return Some(drill);
        }
    }
    None
}

/// It has one good move among three or four, so that a guess seldom solves it, and the hint's reason.
fn candidate(advice: &Advice, min_loss: f32) -> Option<Drill> {
    let cancel = &Cancel::default();
    if advice.moves.len() < 3 || advice.loss(advice.moves[1].direction) < min_loss {
        return None;
    }
    Drill::of(advice, Tip::of(advice.clone(), cancel).why.kind(), cancel)
}

/// A drill is shown turned, and the coach's examples of new tiles do not turn with it.
fn holds_in_every_corner(drill: &Drill, min_loss: f32) -> bool {
    (1..8).map(|symmetry| drill.turned(symmetry)).all(|turned| {
        turned.advice(&Cancel::default()).and_then(|advice| candidate(&advice, min_loss))
            == Some(turned)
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
    let mut rollouts = |direction, _| {
        let after = drill.board.slide(direction).map_or(drill.board, |slide| slide.0);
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
