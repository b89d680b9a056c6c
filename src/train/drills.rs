//! Generates the practice positions (drills) in `assets/drills.jsonl` from scripted players' games.
//! A position is kept if the coach finds one clearly best move, and either the exact probabilities
//! of losing or simulated games confirm that move.

use super::corner_players::{CornerPlayer, generate_corner_players};
use super::forecast_games::GoalPlayer;
use super::rng::TrainingRng;
use crate::coach::forecast::canonical_symmetry;
use crate::coach::{Advice, AdviceLevel, CancelFlag, Drill, ReasonKind, Tip, advise};
use crate::game::{Direction, Size, Tile};
use crate::solver::bitboard::Bitboard;

const MISTAKE_KINDS: [ReasonKind; 7] = [
    ReasonKind::LeavesCorner,
    ReasonKind::MissedChain,
    ReasonKind::LooseRow,
    ReasonKind::NoRoom,
    ReasonKind::MissedCorner,
    ReasonKind::ForcedMove,
    ReasonKind::BuriedTile,
];
/// The kinds of mistake that the first four lessons cover.
const EASY_MISTAKE_KINDS: [ReasonKind; 4] = [
    ReasonKind::LeavesCorner,
    ReasonKind::LooseRow,
    ReasonKind::MissedChain,
    ReasonKind::ForcedMove,
];

/// How many drills of which kinds to generate for one goal tile.
#[derive(Clone, Copy)]
struct DrillQuota {
    goal_rank: u8,
    kinds: &'static [ReasonKind],
    per_kind: usize,
    /// The most games to search, so that a rare kind of drill cannot prolong the search for ever.
    max_games: usize,
    /// How much worse than the best move every wrong move in a drill must be, measured as the drop
    /// in the chance of winning or the rise in the risk of losing.
    min_loss: f32,
}

const DRILL_QUOTAS: [DrillQuota; 5] = [
    // Games to 512 are short, and few of their boards have only one good move, so search many more.
    DrillQuota {
        goal_rank: 9,
        kinds: &EASY_MISTAKE_KINDS,
        per_kind: 12,
        max_games: 12_000,
        min_loss: 0.05,
    },
    DrillQuota {
        goal_rank: 10,
        kinds: &MISTAKE_KINDS,
        per_kind: 3,
        max_games: 300,
        min_loss: 0.07,
    },
    DrillQuota {
        goal_rank: 11,
        kinds: &MISTAKE_KINDS,
        per_kind: 5,
        max_games: 300,
        min_loss: 0.07,
    },
    DrillQuota {
        goal_rank: 12,
        kinds: &MISTAKE_KINDS,
        per_kind: 4,
        max_games: 300,
        min_loss: 0.07,
    },
    DrillQuota {
        goal_rank: 13,
        kinds: &MISTAKE_KINDS,
        per_kind: 9,
        max_games: 600,
        min_loss: 0.07,
    },
];
const ROLLOUTS_PER_MOVE: usize = 100;
/// In simulated games, every correct move's win rate must beat every wrong move's by this much.
const MIN_WIN_RATE_LEAD: f32 = 0.05;
/// If every wrong move's probability of losing soon exceeds every correct move's by this much, the
/// drill is accepted without simulating games.
const MIN_RISK_DIFFERENCE: f32 = 0.3;

/// Returns the maximum number of drills that [`make_drills`] can produce.
pub fn max_drills() -> usize {
    DRILL_QUOTAS.iter().map(|quota| quota.kinds.len() * quota.per_kind).sum()
}

/// Returns the drills, ordered by goal. Each goal has its own thread and random number generator.
pub fn make_drills(seed: u64, on_progress: impl Fn() + Sync) -> Vec<Drill> {
    let (players, on_progress) = (&generate_corner_players(seed), &on_progress);
    std::thread::scope(|scope| {
        let threads = DRILL_QUOTAS
            .map(|quota| scope.spawn(move || drills_for_quota(quota, seed, players, on_progress)));
        threads
            .into_iter()
            .flat_map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    })
}

/// Returns the drills for one goal tile, ordered so that the kinds of mistake take turns.
fn drills_for_quota(
    DrillQuota { goal_rank: goal, kinds, per_kind, max_games, min_loss }: DrillQuota,
    seed: u64,
    players: &[CornerPlayer],
    on_progress: &impl Fn(),
) -> Vec<Drill> {
    let (mut rng, mut drills) =
        (TrainingRng::for_stage(seed, goal.into()), Vec::<(usize, Drill)>::new());
    for _ in 0..max_games {
        let count = |kind| drills.iter().filter(|(_, drill)| drill.kind == kind).count();
        let wanted = Vec::from_iter(kinds.iter().copied().filter(|&kind| count(kind) < per_kind));
        if let Some(drill) = drill_from_a_game(goal, min_loss, &wanted, players, &mut rng) {
            drills.push((count(drill.kind), drill));
            on_progress();
        }
    }
    drills.sort_by_key(|(nth, drill)| {
        (*nth, MISTAKE_KINDS.iter().position(|&kind| kind == drill.kind))
    });
    drills.into_iter().map(|(_, drill)| drill).collect()
}

/// Plays one game and returns its first suitable drill. One drill per game keeps the drills varied.
fn drill_from_a_game(
    goal: u8,
    min_loss: f32,
    wanted: &[ReasonKind],
    players: &[CornerPlayer],
    rng: &mut TrainingRng,
) -> Option<Drill> {
    // Give the scripted player a goal of at least 2048 (2^11). With a lower goal it would make some
    // random moves, and its boards would be untidy.
    let player = GoalPlayer {
        strategy: &players[rng.random_below(players.len())],
        goal: goal.max(11),
        errs_near_goal: true,
    };
    let mut board = rng.add_random_tile(Bitboard(u64::from(goal) - 1), Size::CLASSIC);
    while !wanted.is_empty() {
        let after =
            player.board_after_chosen_move(board, rng).filter(|after| after.max_rank() < goal)?;
        board = rng.add_random_tile(after, Size::CLASSIC);
        // Flip the board: scripted players build in a top corner, but most people use a bottom one.
        let shown =
            board.transformed(canonical_symmetry(board)).unpack(Size::CLASSIC).transformed(2);
        if rng.random_bool(0.1)
            && let Some(advice) =
                advise(&shown, Tile::from_rank(goal), AdviceLevel::Coach, &CancelFlag::default())
            && let Some(drill) =
                candidate_drill(&advice, min_loss).filter(|drill| wanted.contains(&drill.kind))
            && holds_in_all_symmetries(&drill, min_loss)
            && is_confirmed_by_risk_or_play(&advice, &drill, players, rng)
        {
            return Some(drill);
        }
    }
    None
}

/// Returns a drill if the board has at least three legal moves and only one is good, so that
/// guessing seldom solves it. The reason that a hint gives for that move sets the kind.
fn candidate_drill(advice: &Advice, min_loss: f32) -> Option<Drill> {
    let cancel = &CancelFlag::default();
    if advice.moves.len() < 3 || advice.move_cost(advice.moves[1].direction) < min_loss {
        return None;
    }
    Drill::from_advice_if_clear(
        advice,
        Tip::from_advice(advice.clone(), cancel).explanation.kind(),
        cancel,
    )
}

/// Returns whether the drill has the same answer and kind in all eight rotations and reflections.
/// It may be shown in any of them, and the coach's explanation can differ between them, because the
/// example moves behind it get different new tiles.
fn holds_in_all_symmetries(drill: &Drill, min_loss: f32) -> bool {
    (1..8).map(|symmetry| drill.with_symmetry(symmetry)).all(|turned| {
        turned.advice(&CancelFlag::default()).and_then(|advice| candidate_drill(&advice, min_loss))
            == Some(turned)
    })
}

fn is_confirmed_by_risk_or_play(
    advice: &Advice,
    drill: &Drill,
    players: &[CornerPlayer],
    rng: &mut TrainingRng,
) -> bool {
    let min_lead = |rate_move: &mut dyn FnMut(Direction, f32) -> f32| {
        let (mut worst_right, mut best_wrong) = (f32::MAX, f32::MIN);
        for rated in &advice.moves {
            match (drill.answers.contains(&rated.direction), rate_move(rated.direction, rated.risk))
            {
                (true, rating) => worst_right = worst_right.min(rating),
                (false, rating) => best_wrong = best_wrong.max(rating),
            }
        }
        worst_right - best_wrong
    };
    let symmetry = canonical_symmetry(Bitboard::pack(&drill.board));
    let mut rollouts = |direction, _| {
        let after = drill.board.slide(direction).map_or(drill.board, |slide| slide.0);
        let start = Bitboard::pack(&after).transformed(symmetry);
        let rollout_players = players.iter().cycle().map(|strategy| GoalPlayer {
            strategy,
            goal: drill.goal.rank(),
            errs_near_goal: true,
        });
        let wins = rollout_players
            .take(ROLLOUTS_PER_MOVE)
            .filter(|player| player.plays_to_goal(start, rng));
        wins.count() as f32 / ROLLOUTS_PER_MOVE as f32
    };
    min_lead(&mut |_, risk| -risk) >= MIN_RISK_DIFFERENCE
        || min_lead(&mut rollouts) >= MIN_WIN_RATE_LEAD
}
