//! Makes `assets/drills.jsonl`: positions from scripted games that the coach finds clear, kept only
//! if exact risks or rollouts agree.

use super::corner_players::{CornerPlayer, crowd};
use super::dice::Dice;
use super::forecast_course::Player;
use crate::coach::forecast::home_symmetry;
use crate::coach::{Advice, Cancel, Drill, Kind, Level, Reason, advise};
use crate::game::{Direction, Size, Tile};
use crate::learning::BUILT_IN;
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
/// The drills for 2048 are kept, since players have schedules for those boards.
const KEPT_GOAL: Tile = Tile::of_rank(11);
const NEW_GOALS: [u8; 4] = [9, 10, 12, 13];
const OF_EACH_KIND: usize = 3;
pub const DRILL_COUNT: usize = NEW_GOALS.len() * KINDS.len() * OF_EACH_KIND;
const ROLLOUTS: usize = 300;
/// In rollouts, every correct move must beat every wrong one by this much.
const CONFIRMING_GAP: f32 = 0.06;
/// A gap in exact risk that needs no rollouts.
const CONFIRMING_RISK: f32 = 0.3;

/// By goal. Within a goal the kinds take turns, and each kind's plainest drill comes first.
pub fn make_drills(seed: u64, mut report: impl FnMut()) -> Vec<Drill> {
    let (crowd, mut dice) = (crowd(seed), Dice::for_stage(seed, 0));
    let mut drills: Vec<_> =
        BUILT_IN.iter().filter(|d| d.goal == KEPT_GOAL).filter_map(kept).collect();
    for goal in NEW_GOALS {
        drills.extend(drills_for(goal, &crowd, &mut dice, &mut report));
    }
    drills.sort_by_cached_key(|drill| {
        (std::cmp::Reverse(plainness(drill).to_bits()), drill.board.to_string())
    });
    let place = |(nth, drill): (usize, &Drill)| {
        let alike = drills[..nth].iter().filter(|d| (d.goal, d.kind) == (drill.goal, drill.kind));
        (
            (drill.goal, alike.count(), KINDS.iter().position(|&kind| kind == drill.kind)),
            drill.clone(),
        )
    };
    let mut placed: Vec<_> = drills.iter().enumerate().map(place).collect();
    placed.sort_by_key(|entry| entry.0);
    placed.into_iter().map(|entry| entry.1).collect()
}

/// The hint's move is always correct. `None` if that leaves no wrong move.
fn kept(drill: &Drill) -> Option<Drill> {
    let advice = advise(&drill.board, drill.goal, Level::Coach, &Cancel::default())?;

    let is_correct = |way: &Direction| drill.answers.contains(way) || Some(*way) == advice.best();
    let answers: Vec<_> = advice.ways().filter(is_correct).collect();
    (answers.len() < advice.moves.len()).then_some(Drill { answers, ..*drill })
}

/// What the least wrong move loses.
fn plainness(drill: &Drill) -> f32 {
    let Some(advice) = advise(&drill.board, drill.goal, Level::Coach, &Cancel::default()) else {
        return 0.0;
    };
    let wrong = advice.moves.iter().filter(|rated| !drill.answers.contains(&rated.direction));
    wrong.map(|rated| advice.loss(rated.direction)).fold(1.0, f32::min)
}

fn drills_for(
    goal: u8,
    crowd: &[CornerPlayer],
    dice: &mut Dice,
    report: &mut impl FnMut(),
) -> Vec<Drill> {
    let mut found = Vec::<Drill>::new();
    while found.len() < KINDS.len() * OF_EACH_KIND {
        // The boards come from a player who does not slip, so that they are tidy.
        let player =
            Player { taste: &crowd[dice.below(crowd.len())], goal: goal.max(11), fumbles: true };
        let mut board = dice.spawn(Bitboard(u64::from(goal) - 1), Size::CLASSIC);
        while let Some(after) = player.choose(board, dice).filter(|after| after.max_rank() < goal) {
            board = dice.spawn(after, Size::CLASSIC);
            if !dice.chance(0.05) {
                continue;
            }
            // The crowd holds the top left, and most people a corner at the bottom.
            let shown = board.turned(home_symmetry(board)).unpack(Size::CLASSIC).turned(2);
            let is_wanted = |drill: &Drill| {
                let alike = found.iter().filter(|other| other.kind == drill.kind);
                KINDS.contains(&drill.kind) && alike.count() < OF_EACH_KIND
            };
            if let Some(advice) =
                advise(&shown, Tile::of_rank(goal), Level::Coach, &Cancel::default())
                && let Some(drill) = candidate(&advice).filter(is_wanted)
                && is_confirmed(&advice, &drill, crowd, dice)
            {
                found.push(drill);
                report();
                // One from a game, so that no two are alike.
                break;
            }
        }
    }
    found
}

/// The drill that the best of the wrong moves makes.
fn candidate(advice: &Advice) -> Option<Drill> {
    let (way, drill) =
        advice.ways().find_map(|way| Some((way, Drill::of(advice, way, Kind::Other)?)))?;
    Some(Drill { kind: Reason::between(advice, way, advice.best()?)?.kind(), ..drill })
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
