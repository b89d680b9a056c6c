//! [`advise`] gives each move its chance, its risk and its verdict. The hint, the review, the drills
//! and the tutor all use these, so they always agree.

use std::cmp::{Ordering, Reverse};

use super::chain::chain;
use super::chance::long_look;
use super::home::Home;
use super::patterns::placed_merge;
use super::sure_win::wins_in;
use super::verdict::{
    CHANCE_GIVEN_UP, LEAD_OVER_CHAIN, LEAD_OVER_FORM, PULLED_CORNER, RECKLESS,
    RECKLESS_WITH_NO_CHANCE, RISK_ADDED, Verdict, trusted_share,
};
use super::{Cancel, Reference};
use crate::game::{Board, Direction, Tile};
use crate::solver::risk::risks;
use crate::solver::search::PerMove;
use crate::solver::{self, Depth};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Plays for the goal tile as a person can, holding a corner. Hints and reviews use it
    Coach,
    /// The solver, at a glance
    Fast,
    /// The solver, with a short search, as autoplay is
    Normal,
    /// The solver, with a long search
    Deep,
}

impl Level {
    fn depth(self) -> Depth {
        match self {
            Self::Fast => Depth::Fast,
            Self::Coach | Self::Normal => Depth::Normal,
            Self::Deep => Depth::Deep,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedMove {
    pub direction: Direction,
    /// 1 for the best move, and down to 0 for the others.
    pub value: f32,
    /// The exact chance of losing within six moves, under best play.
    pub risk: f32,
    /// The chance of making the goal, where the coach has one.
    pub chance: Option<f32>,
    /// The number of moves in which it makes the goal for certain, if that is three or fewer.
    pub wins_in: Option<u8>,
    /// Only the level `coach` gives one. The solver's levels leave it at good.
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub board: Board,
    pub goal: Tile,
    pub home: Home,
    /// The legal moves, best first.
    pub moves: Vec<RatedMove>,
}

/// `None` if cancelled.
pub fn advise(board: &Board, goal: Tile, level: Level, cancel: &Cancel) -> Option<Advice> {
    let advice = ranked(shares(board, goal, level, cancel)?, board, goal, level, cancel)?;
    if level == Level::Coach { advice.judged(cancel) } else { Some(advice) }
}

/// The solver's opinion of each move, where it is needed.
fn shares(board: &Board, goal: Tile, level: Level, cancel: &Cancel) -> Option<PerMove<f32>> {
    if level == Level::Coach && is_forecast(board, goal) {
        return Some([Some(1.0); 4]);
    }
    Some(solver::opinion(board, level.depth(), cancel)?.shares)
}

/// Whether there is a chance that is not exact. It then ranks the moves with no word from the solver.
pub(super) fn is_forecast(board: &Board, goal: Tile) -> bool {
    Reference::of(board, goal).is_some_and(|reference| reference != Reference::Perfect)
}

/// The coach's advice without the solver's, which on a large board takes most of the time. It may
/// put another good move first, but it faults every move that [`advise`] faults.
pub(super) fn advise_roughly(board: &Board, goal: Tile, cancel: &Cancel) -> Option<Advice> {
    ranked([Some(1.0); 4], board, goal, Level::Coach, cancel)?.judged(cancel)
}

/// The best move first, and no verdicts yet.
fn ranked(
    shares: PerMove<f32>,
    board: &Board,
    goal: Tile,
    level: Level,
    cancel: &Cancel,
) -> Option<Advice> {
    let risks = risks(board, cancel)?;
    let chances = match Reference::of(board, goal) {
        Some(reference) => reference.chances(board, goal, cancel)?,
        None => [None; 4],
    };
    let rated = |direction: Direction| {
        let (value, risk) = (shares[direction as usize]?, risks[direction as usize]?);
        // A game that is lost too soon for the goal cannot make it, whatever the forecast says.
        let ceiling = if board.sum() + 24 < goal.value() { 1.0 - risk } else { 1.0 };
        let wins_in = wins_in(board, direction, goal);
        let bounded = |chance: f32| if wins_in.is_some() { 1.0 } else { chance.min(ceiling) };
        let chance = chances[direction as usize].map(bounded);
        Some(RatedMove { direction, value, risk, chance, wins_in, verdict: Verdict::Good })
    };
    let moves = Direction::ALL.into_iter().filter_map(rated).collect();
    let mut advice = Advice { board: *board, goal, home: Home::of(board), moves };
    if level == Level::Coach {
        advice.put_best_first();
    } else {
        advice.moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    }
    Some(advice)
}

/// The move that [`advise`] puts first, found sooner. The inner `None` means that there is no move.
pub fn best_move(
    board: &Board,
    goal: Tile,
    level: Level,
    cancel: &Cancel,
) -> Option<Option<Direction>> {
    let shares = shares(board, goal, level, cancel)?;
    if level == Level::Coach {
        return Some(ranked(shares, board, goal, level, cancel)?.best());
    }
    let legal = Direction::ALL
        .into_iter()
        .filter_map(|direction| Some((direction, shares[direction as usize]?)));
    Some(legal.min_by(|a, b| b.1.total_cmp(&a.1)).map(|best| best.0))
}

impl Advice {
    fn judged(mut self, cancel: &Cancel) -> Option<Self> {
        self.look_again(cancel)?;
        self.give_verdicts();
        Some(self)
    }

    fn put_best_first(&mut self) {
        let is_forecast = is_forecast(&self.board, self.goal);
        let reckless = match self.reference() {
            None => self.min_risk() + RECKLESS_WITH_NO_CHANCE,
            Some(Reference::Perfect) => 1.0,
            Some(_) => self.min_risk() + RECKLESS,
        };
        let best_form = self.directions().map(|direction| self.form(direction)).max();
        let standing = |rated: &RatedMove| {
            let (direction, form) = (rated.direction, self.form(rated.direction));
            let to_goal = self.moves_to_goal(direction).map(Reverse);
            let has_best_form = is_forecast && Some(form) == best_form;
            let places_merge = has_best_form && placed_merge(&self.board, direction).is_some();
            let head_start = LEAD_OVER_FORM * (f32::from(has_best_form) + f32::from(places_merge))
                + LEAD_OVER_CHAIN * f32::from(is_forecast && to_goal.is_some());
            let chance = rated.chance.map(|chance| chance + head_start);
            let is_sound = rated.risk <= reckless;
            (rated.wins_in.map(Reverse), is_sound, chance, to_goal, form, rated.value, -rated.risk)
        };
        let mut ranked = Vec::from_iter(self.moves.iter().map(|rated| (standing(rated), *rated)));
        ranked.sort_by(|a, b| b.0.partial_cmp(&a.0).unwrap_or(Ordering::Equal));
        self.moves = ranked.into_iter().map(|(_, rated)| rated).collect();
    }

    /// The forecast has errors of its own. Where it alone would make a move a mistake, the gap
    /// shrinks to what a longer look finds, and further unless the solver sees it too.
    fn look_again(&mut self, cancel: &Cancel) -> Option<()> {
        let is_in_doubt = |&direction: &Direction| {
            let (given_up, added_risk) = self.drawbacks(direction);
            given_up >= CHANCE_GIVEN_UP[1]
                && added_risk < RISK_ADDED[1]
                && !self.gives_up_corner(direction)
        };
        let in_doubt = Vec::from_iter(self.directions().filter(is_in_doubt));
        if in_doubt.is_empty() || self.reference() != Some(Reference::CornerPlayer) {
            return Some(());
        }
        let (best, kept) = (self.moves[0].direction, self.moves[0].chance?);
        let chances = long_look(&self.board, self.goal, cancel)?;
        let shares = solver::opinion(&self.board, Depth::Normal, cancel)?.shares;
        // The solver does not play for a small goal, and nobody need confirm one that is made.
        let asks_solver = self.goal.value() >= 2048 && self.wins_in(best).is_none();
        for rated in self.moves.iter_mut().filter(|rated| in_doubt.contains(&rated.direction)) {
            let direction = rated.direction;
            let lead =
                |values: PerMove<f32>| Some(values[best as usize]? - values[direction as usize]?);
            let gap = lead(chances)?.clamp(0.0, kept - rated.chance?);
            let trusted = if asks_solver { trusted_share(lead(shares)?) } else { 1.0 };
            rated.chance = Some(kept - gap * trusted);
        }
        Some(())
    }

    /// Also puts the moves in the order of their verdicts, and makes the figures agree with that:
    /// a lead that was not trusted is shown as a tie.
    fn give_verdicts(&mut self) {
        let Some(&best) = self.moves.first() else { return };
        let mut moves = self.moves.clone();
        for rated in &mut moves {
            let has_worse_form = self.form(rated.direction) < self.form(best.direction);
            let (given_up, added_risk) = self.drawbacks(rated.direction);
            rated.verdict = Verdict::of(given_up, added_risk, has_worse_form);
        }
        // A chance is never negative, so its bits sort as it does.
        moves[1..].sort_by_key(|rated| (rated.verdict, Reverse(rated.chance.map(f32::to_bits))));

        let worth = |rated: &RatedMove| rated.chance.unwrap_or(rated.value);
        let mut above = RatedMove { value: 1.0, ..best };
        for rated in &mut moves {
            if is_forecast(&self.board, self.goal) && rated.chance > above.chance {
                rated.chance = above.chance;
            }
            let share = if worth(&best) > 0.0 { worth(rated) / worth(&best) } else { 1.0 };
            rated.value = share.min(1.0 - self.loss(rated.direction)).min(above.value);
            above = *rated;
        }
        self.moves = moves;
    }

    /// The length of the chain to the goal that this move starts, if it starts one.
    fn moves_to_goal(&self, direction: Direction) -> Option<usize> {
        let chain = (self.board.sum() >= self.goal.value())
            .then(|| chain(&self.board, direction, |_| true));
        chain.flatten().filter(|line| line.makes() >= Some(self.goal)).map(|line| line.steps.len())
    }

    /// No form is better than a certain win, and the sooner the better.
    pub(super) fn form(&self, direction: Direction) -> u8 {
        match self.wins_in(direction) {
            Some(moves) => u8::MAX - moves,
            None => self.home.form_after(&self.board, direction),
        }
    }

    pub fn reference(&self) -> Option<Reference> {
        Reference::of(&self.board, self.goal)
    }

    pub fn wins_in(&self, direction: Direction) -> Option<u8> {
        self.rating(direction)?.wins_in
    }

    pub fn pulls_corner(&self, direction: Direction) -> bool {
        self.home.is_pulled_by(&self.board, direction)
    }

    pub fn best(&self) -> Option<Direction> {
        self.moves.first().map(|best| best.direction)
    }

    /// The legal moves, best first.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.moves.iter().map(|rated| rated.direction)
    }

    pub fn good_moves(&self) -> Vec<Direction> {
        self.directions().filter(|&direction| self.is_good(direction)).collect()
    }

    /// The blunders that look harmless. Anyone can see that a move pulls the corner.
    pub fn traps(&self) -> impl Iterator<Item = Direction> {
        let blunders = self.moves.iter().filter(|rated| rated.verdict == Verdict::Blunder);
        blunders.map(|rated| rated.direction).filter(|&direction| !self.pulls_corner(direction))
    }

    pub fn min_risk(&self) -> f32 {
        self.moves.iter().map(|rated| rated.risk).fold(1.0, f32::min)
    }

    pub fn rating(&self, direction: Direction) -> Option<&RatedMove> {
        self.moves.iter().find(|rated| rated.direction == direction)
    }

    pub fn is_good(&self, direction: Direction) -> bool {
        self.rating(direction).is_some_and(|rated| rated.verdict == Verdict::Good)
    }

    /// How much of the chance of the goal a move gives up beside the best, and how much risk it adds.
    pub fn drawbacks(&self, direction: Direction) -> (f32, f32) {
        let rated = self.rating(direction).filter(|rated| rated.wins_in.is_none());
        let Some((best, rated)) = self.moves.first().zip(rated) else { return (0.0, 0.0) };
        let given_up = match best.chance.zip(rated.chance) {
            Some((best, own)) => best - own,
            None => PULLED_CORNER * f32::from(self.gives_up_corner(direction)),
        };
        (given_up.max(0.0), (rated.risk - best.risk).max(0.0))
    }

    /// The larger of a move's two drawbacks.
    pub fn loss(&self, direction: Direction) -> f32 {
        let (given_up, added_risk) = self.drawbacks(direction);
        given_up.max(added_risk)
    }

    /// Whether it pulls the largest tile out of its corner, and the best move does not.
    pub fn gives_up_corner(&self, direction: Direction) -> bool {
        self.pulls_corner(direction) && self.best().is_some_and(|best| !self.pulls_corner(best))
    }
}
