//! The hint: the move, one reason with the cells that it is about, and the moves to avoid.

use std::cmp::Reverse;

use super::advice::is_chance_estimated;
use super::job::Job;
use super::patterns::{MIN_LARGE_TILE, cells_after_move, cells_before_move};
use super::reasons::{Finding, MoveExplainer};
use super::verdict::ADDED_RISK_THRESHOLDS;
use super::{Advice, AdviceLevel, CancelFlag, Explanation, RatedMove, Reason, ReasonKind, Verdict};
use crate::game::{Direction, Tile};
use crate::text::{Texts, capitalized, format_percent, tr};

/// If even the safest move has this much risk of losing soon, the hint states only that risk.
const HOPELESS_RISK: f32 = 0.7;
/// Good moves that cost less than this are about equal.
const MAX_EQUAL_MOVE_COST: f32 = 0.01;
/// A player cannot follow a longer run of merges in their head.
const MAX_VISIBLE_CHAIN_MOVES: usize = 5;
/// A merge to a smaller tile than this matters less than the position of the large tiles.
const MIN_URGENT_MERGE_TILE: Tile = Tile::from_rank(5);

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub advice: Advice,
    point: Point,
    /// The cells that the point is about.
    pub cells: Vec<usize>,
    /// Holds the example moves, if the point has any.
    pub explanation: Explanation,
    /// The moves to avoid, worst first, with what is wrong with each.
    pub warnings: Vec<(RatedMove, Explanation)>,
}

/// The hint's one reason.
#[derive(Clone, Debug, PartialEq)]
enum Point {
    LastHope,
    OnlyMove,
    OnlySafeMove,
    Reason(Reason),
    /// The move joins two tiles of this value, or prepares a merge. The later moves make `made`.
    Merge {
        joined: Option<Tile>,
        later: Vec<Direction>,
        made: Tile,
    },
    Job(Job),
}

type MarkedPoint = (Point, Vec<usize>, Option<Reason>);

impl Advice {
    /// Returns the other moves that are about as good as the best.
    pub fn equal_moves(&self) -> impl Iterator<Item = Direction> {
        let is_equal = |rated: &&RatedMove| {
            self.level == AdviceLevel::Coach
                && rated.verdict == Verdict::Good
                && self.move_cost(rated.direction) < MAX_EQUAL_MOVE_COST
                && (rated.chance.is_some() || rated.value > 1.0 - MAX_EQUAL_MOVE_COST)
        };
        self.moves.iter().skip(1).filter(is_equal).map(|rated| rated.direction)
    }

    /// Of the best move and its equals, puts first the one that wins the corner back, or whose merge a
    /// player can see soonest, or that fills the largest tile's row. This is too slow for every board.
    pub fn lead_with_clearest_move(&mut self, cancel: &CancelFlag) {
        let clarity = |direction| {
            let explainer = visible_explainer(self, direction, cancel);
            let chain = explainer
                .best_merge_chain()
                .map(|line| (line.tile_made(), Reverse(line.steps.len())));
            let after = self.board.slide(direction).map_or(self.board, |(after, _)| after);
            let filled = self.home.cells.iter().filter(|&&cell| !after.tiles()[cell].is_empty());
            let urgent_chain = chain.filter(|chain| chain.0 >= Some(MIN_URGENT_MERGE_TILE));
            (explainer.corner_return_reason().is_some(), urgent_chain, filled.count(), chain)
        };
        let Some(&best) = self.moves.first() else { return };
        // An exact chance cannot be adjusted to match another order.
        let is_flexible = best.chance.is_none() || is_chance_estimated(&self.board, self.goal);
        let count = if is_flexible { self.equal_moves().count() } else { 0 };
        if count > 0
            && let Some(lead) =
                (0..=count).rev().max_by_key(|&nth| clarity(self.moves[nth].direction))
        {
            self.moves[..=lead].rotate_right(1);
            let chance = self.moves[0].chance;
            self.moves[..=lead]
                .iter_mut()
                .for_each(|rated| (rated.value, rated.chance) = (1.0, chance));
        }
    }
}

impl Tip {
    pub fn from_advice(mut advice: Advice, cancel: &CancelFlag) -> Self {
        advice.lead_with_clearest_move(cancel);
        let (point, cells, explanation) = match advice.best_direction() {
            None => (Point::LastHope, Vec::new(), Explanation::default()),
            Some(best) => {
                let explainer = visible_explainer(&advice, best, cancel);
                let (point, cells, reason) = choose_point(&explainer);
                let explanation =
                    reason.map(|reason| explainer.explanation_with_line(Some(reason)));
                (point, cells, explanation.unwrap_or_default())
            }
        };
        let warnings = moves_to_avoid(&advice, cancel);
        Self { advice, point, cells, explanation, warnings }
    }

    /// Formats the other moves that will do, such as `or left`.
    pub fn alternatives_text(&self, texts: &Texts) -> Option<String> {
        let others = texts.list_directions(self.advice.equal_moves());
        (!others.is_empty()).then(|| tr!(texts, "tip-or", direction = others))
    }

    /// Formats the reason. Later moves are given as arrows if `uses_arrows`, and otherwise as words.
    pub fn reason_text(&self, uses_arrows: bool, texts: &Texts) -> String {
        match &self.point {
            Point::LastHope => {
                tr!(texts, "tip-last-hope", percent = format_percent(self.advice.min_risk()))
            }
            Point::OnlyMove => texts.get("tip-only"),
            Point::OnlySafeMove => texts.get("tip-only-safe"),
            Point::Reason(reason) => reason.describe_benefit(texts),
            Point::Job(job) => job.describe(texts),
            Point::Merge { joined, later, made } => {
                let first = joined
                    .map_or(texts.get("tip-prepares"), |tile| tr!(texts, "tip-joins", tile = tile));
                let moves =
                    match uses_arrows {
                        true => Vec::from_iter(later.iter().map(|next| next.arrow().to_string()))
                            .join(" "),
                        false => texts
                            .join_with_commas(later.iter().map(|&next| texts.direction_name(next))),
                    };
                let then =
                    (!later.is_empty()).then(|| tr!(texts, "tip-then", moves = moves, tile = made));
                texts.join_sentences([first].into_iter().chain(then))
            }
        }
    }

    /// Formats the warnings, such as `Not up or right: pulls 256 out of its corner`.
    pub fn warning_texts(&self, texts: &Texts) -> Vec<String> {
        let is_risk = |why: &Explanation| why.kind() == ReasonKind::NoRoom;
        let groups = self.warnings.chunk_by(|(_, a), (_, b)| {
            is_risk(a) && is_risk(b) || a.describe_drawback(texts) == b.describe_drawback(texts)
        });
        let describe = |group: &[(RatedMove, Explanation)]| {
            let moves = texts.list_directions(group.iter().map(|(rated, _)| rated.direction));
            let risks = group.iter().map(|(rated, _)| rated.risk);
            let [least, most] =
                [risks.clone().fold(1.0, f32::min), risks.fold(0.0, f32::max)].map(format_percent);
            let drawback = match &group[0].1 {
                why if is_risk(why) && least != most => {
                    tr!(texts, "fault-risk", percent = format!("{least}-{most}"))
                }
                why => why.describe_drawback(texts),
            };
            let is_planned = matches!(group, [(only, _)] if Some(only.direction) == planned_move(&self.explanation));
            let id = if is_planned { "tip-not-yet" } else { "tip-not" };
            texts.prefix_with_label(&tr!(texts, id, direction = moves), &drawback)
        };
        groups.map(describe).collect()
    }

    /// Formats the whole hint as plain sentences.
    pub fn describe(&self, texts: &Texts) -> String {
        let Some(best) = self.advice.best_direction() else { return texts.get("tip-no-move") };
        let opening = texts.prefix_with_direction(best, &self.reason_text(false, texts));
        let others = texts.list_directions(self.advice.equal_moves());
        let equals =
            (!others.is_empty()).then(|| capitalized(&tr!(texts, "tip-equal", direction = others)));
        texts.join_sentences([opening].into_iter().chain(equals).chain(self.warning_texts(texts)))
    }
}

fn visible_explainer<'a>(
    advice: &'a Advice,
    direction: Direction,
    cancel: &'a CancelFlag,
) -> MoveExplainer<'a> {
    MoveExplainer::new(advice, direction, cancel).with_max_chain_moves(MAX_VISIBLE_CHAIN_MOVES)
}

fn is_deadly(rated: &RatedMove, advice: &Advice) -> bool {
    rated.risk - advice.moves[0].risk >= ADDED_RISK_THRESHOLDS[1]
}

fn choose_point(explainer: &MoveExplainer) -> MarkedPoint {
    let advice = explainer.advice;
    let of_reason =
        |reason: Reason| (Point::Reason(reason.clone()), reason.cells_before.clone(), Some(reason));
    let of_job = |(job, cells): (Job, Vec<usize>)| match job {
        // A job is for after the move, so one that the move itself does is a merge.
        Job::JoinPair(tile)
            if cells_after_move(&advice.board, explainer.direction, &cells)
                .windows(2)
                .all(|pair| pair[0] == pair[1]) =>
        {
            (
                Point::Merge {
                    joined: Some(tile),
                    later: Vec::new(),
                    made: Tile::from_rank(tile.rank() + 1),
                },
                cells,
                None,
            )
        }
        _ => (Point::Job(job), cells, None),
    };
    (explainer.certain_win_reason().map(of_reason))
        .or_else(|| forced_point(explainer))
        .or_else(|| merge_point(explainer, explainer.min_major_tile()))
        .or_else(|| explainer.corner_return_reason().map(of_reason))
        .or_else(|| merge_point(explainer, MIN_URGENT_MERGE_TILE))
        .or_else(|| Job::most_urgent(advice).map(of_job))
        .or_else(|| merge_point(explainer, MIN_LARGE_TILE))
        .unwrap_or_else(|| of_job(Job::next_for_chain(advice)))
}

/// Returns a point if the player has no real choice. It marks the tiles that the move merges.
fn forced_point(explainer: &MoveExplainer) -> Option<MarkedPoint> {
    let advice = explainer.advice;
    let (point, reason) = match &advice.moves[1..] {
        _ if advice.min_risk() >= HOPELESS_RISK => (Point::LastHope, None),
        [] => (Point::OnlyMove, None),
        others if others.iter().all(|rated| is_deadly(rated, advice)) => {
            (Point::OnlySafeMove, explainer.reason_against(others[0].direction))
        }
        _ => return None,
    };
    let (board, direction) = (&advice.board, explainer.direction);
    let merges =
        board.tile_movements(direction).into_iter().filter(|tile| tile.merged_tile.is_some());
    Some((
        point,
        cells_before_move(board, direction, &Vec::from_iter(merges.map(|tile| tile.to))),
        reason,
    ))
}

/// Returns a point if the move makes `least` or a larger tile, at once or in a few moves.
fn merge_point(explainer: &MoveExplainer, least: Tile) -> Option<MarkedPoint> {
    let (board, chain) = (&explainer.advice.board, explainer.best_merge_chain()?);
    let (made, sources) =
        (chain.tile_made().filter(|&made| made >= least)?, chain.merge_source_cells());
    let movements = board.tile_movements(explainer.direction).into_iter();
    let first_merge = movements
        .filter(|movement| movement.merged_tile.is_some() && sources.contains(&movement.from))
        .max_by_key(|movement| movement.tile);
    let cells = first_merge.as_ref().map_or(sources.clone(), |merge| {
        cells_before_move(board, explainer.direction, &[merge.to])
    });
    let later = chain.moves().split_off(1);
    // A single merge needs no example moves.
    let reason = (!later.is_empty())
        .then(|| explainer.reason_tracking_tiles(Finding::MissedChain(made), sources));
    Some((Point::Merge { joined: first_merge.map(|merge| merge.tile), later, made }, cells, reason))
}

/// Returns the move that the hint's plan needs next.
fn planned_move(plan: &Explanation) -> Option<Direction> {
    match plan.reason.as_ref()?.finding {
        Finding::CornerRecovery(_, recovery) => Some(recovery.unblocking_move),
        _ => plan.good_line.as_ref()?.moves().get(1).copied(),
    }
}

/// Returns every mistake, and every lesser move that pulls the largest tile out of place.
fn moves_to_avoid(advice: &Advice, cancel: &CancelFlag) -> Vec<(RatedMove, Explanation)> {
    let pulls =
        [Finding::LeavesCorner, Finding::LeavesWall].map(|pull| pull(advice.board.max_tile()));
    let warning = |rated: &RatedMove| {
        let risk = Finding::Risk(rated.risk, advice.moves[0].risk);
        let reason = match is_deadly(rated, advice) {
            true => Some(Reason {
                finding: risk,
                cells_before: Vec::new(),
                cells_after_worse: Vec::new(),
                cells_after_better: Vec::new(),
            }),
            false => advice.reason_against(rated.direction, cancel),
        };
        let is_pull = reason.as_ref().is_some_and(|reason| pulls.contains(&reason.finding));
        let why = Explanation { reason, ..Explanation::default() };
        (is_deadly(rated, advice) || advice.is_stopped(rated.direction) || is_pull)
            .then_some((*rated, why))
    };
    let mut warnings = Vec::from_iter(advice.moves.iter().rev().filter_map(warning));
    warnings.sort_by_key(|(_, why)| why.kind());
    warnings
}
