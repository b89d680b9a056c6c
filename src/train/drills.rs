//! Makes `assets/drills.jsonl`: positions from scripted games that the coach finds clear, kept only
//! if exact risks or rollouts agree.

use std::collections::BTreeMap;

use super::corner_players::{CornerPlayer, crowd};
use super::dice::Dice;
use crate::coach::forecast::home_symmetry;
use crate::coach::{Advice, Cancel, Drill, Kind, Level, advise};
use crate::game::{Direction, Size, Tile};
use crate::solver::bitboard::Bitboard;

const KINDS: [Kind; 7] = [
    Kind::LeavesCorner,
    Kind::LooseRow,
    Kind::MissedChain,
    Kind::MissedCorner,
    Kind::NoRoom,
    Kind::BuriedTile,
    Kind::ForcedMove,
];
const OF_EACH_KIND: usize = 16;
pub const DRILL_COUNT: usize = KINDS.len() * OF_EACH_KIND;
const GOAL: Tile = Tile::of_rank(11);
const ROLLOUTS: usize = 400;
/// In rollouts, every right move must beat every wrong one by this much.
const CONFIRMING_GAP: f32 = 0.06;
/// A gap in exact risk that needs no rollouts.
const CONFIRMING_RISK: f32 = 0.3;

/// Easiest first: those in which the least wrong move is the most plainly wrong.
pub fn make_drills(seed: u64, mut report: impl FnMut()) -> Vec<Drill> {
    let (crowd, mut dice) = (crowd(seed), Dice::for_stage(seed, 0));
    let mut found = BTreeMap::<Kind, Vec<(f32, Drill)>>::from(KINDS.map(|kind| (kind, Vec::new())));
    while found.values().any(|drills| drills.len() < OF_EACH_KIND) {
        let player = &crowd[dice.below(crowd.len())];
        let mut board = dice.spawn(Bitboard(0), Size::CLASSIC);
        while let Some(after) =
            player.preferences(board).next().filter(|after| after.max_rank() < GOAL.rank())
        {
            board = dice.spawn(after, Size::CLASSIC);
            // Few boards of each game are tried, so that no two drills are alike.
            let advice = (after.max_rank() >= 7 && dice.chance(0.05)).then(|| {
                advise(&board.unpack(Size::CLASSIC), GOAL, Level::Coach, &Cancel::default())
            });
            let Some(advice) = advice.flatten() else { continue };
            if let Some((gap, drill)) = candidate(&advice)
                && let Some(drills) =
                    found.get_mut(&drill.kind).filter(|drills| drills.len() < OF_EACH_KIND)
                && is_confirmed(&advice, &drill, &crowd, &mut dice)
            {
                // The crowd holds the top left, and most people a corner at the bottom.
                drills.push((gap, drill.turned(2)));
                report();
            }
        }
    }
    let mut drills: Vec<_> = found.into_values().flatten().collect();
    drills.sort_by(|a, b| b.0.total_cmp(&a.0));
    drills.into_iter().map(|(_, drill)| drill).collect()
}

/// The drill that the best of the wrong moves makes, and what that move loses.
fn candidate(advice: &Advice) -> Option<(f32, Drill)> {
    let mut ways = advice.moves.iter().map(|rated| rated.direction);
    ways.find_map(|way| Some((advice.loss(way), Drill::of(advice, way)?)))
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
        let wins = (0..ROLLOUTS).filter(|nth| crowd[nth % crowd.len()].makes(GOAL, start, dice));
        wins.count() as f32 / ROLLOUTS as f32
    };
    gap(&mut |_, risk| -risk) >= CONFIRMING_RISK || gap(&mut rollouts) >= CONFIRMING_GAP
}
