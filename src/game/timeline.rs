//! A whole game: a setup and its line of moves, with a cursor for undo, redo and seeking.

use super::{Board, Direction, Position, Setup, Spawn, Step};

pub const MOVE_LIMIT: usize = 10_000_000;

/// Any step is fewer than this many moves from a kept position, however long the game.
const CHECKPOINT_EVERY: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// The moves played, then those that were undone and can be redone.
    line: Vec<Direction>,
    /// The new tiles of the first steps, in a game from elsewhere. After them the seed takes over.
    listed: Vec<Spawn>,
    steps: usize,
    position: Position,
    checkpoints: Vec<Position>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self::with_listed_tiles(setup, Vec::new())
    }

    pub fn with_listed_tiles(setup: Setup, listed: Vec<Spawn>) -> Self {
        let position = Position::opening(&setup);
        Self {
            setup,
            line: Vec::new(),
            listed,
            steps: 0,
            checkpoints: vec![position.clone()],
            position,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The moves that lead to the present position.
    pub fn moves(&self) -> &[Direction] {
        &self.line[..self.steps]
    }

    /// The moves played and the moves waiting to be redone.
    pub fn line(&self) -> &[Direction] {
        &self.line
    }

    pub fn listed_tiles(&self) -> &[Spawn] {
        &self.listed
    }

    /// Each step played, with the board that it led to.
    fn history(&self) -> impl Iterator<Item = (Step, Board)> {
        let mut position = Position::opening(&self.setup);
        self.moves().iter().enumerate().filter_map(move |(nth, &way)| {
            Some((position.apply(way, self.listed.get(nth).copied())?, position.board))
        })
    }

    /// Each move played, with the board that it was played on.
    pub fn turns(&self) -> impl Iterator<Item = (Board, Direction)> {
        self.history().map(|(step, _)| (step.before, step.direction))
    }

    /// The new tile of each move played.
    pub fn spawns(&self) -> Vec<Spawn> {
        self.history()
            .map(|(step, after)| Spawn { cell: step.spawned, tile: after.tiles()[step.spawned] })
            .collect()
    }

    /// The game so far, to be played on. If its tiles were listed, those to come are from `seed`.
    pub fn with_fresh_tiles(&self, seed: u64) -> Self {
        let mut game = if self.listed.is_empty() {
            self.clone()
        } else {
            let mut game = Self::with_listed_tiles(self.setup.with_seed(seed), self.spawns());
            self.moves().iter().for_each(|&direction| _ = game.play(direction));
            game
        };
        game.forget_redo();
        game
    }

    pub fn at_move_limit(&self) -> bool {
        self.steps >= MOVE_LIMIT
    }

    pub fn is_over(&self) -> bool {
        self.at_move_limit() || self.board().is_stuck()
    }

    /// Plays a move. Unless it is the one that was undone, what could be redone is dropped.
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        if self.at_move_limit() {
            return None;
        }
        let departs = self.line.get(self.steps).is_some_and(|&undone| undone != direction);
        let listed = self.listed.get(self.steps).copied().filter(|_| !departs);
        let step = self.position.apply(direction, listed)?;
        if departs {
            self.forget_redo();
        }
        if self.steps == self.line.len() {
            self.line.push(direction);
        }
        self.steps += 1;
        if self.steps == self.checkpoints.len() * CHECKPOINT_EVERY {
            self.checkpoints.push(self.position.clone());
        }
        Some(step)
    }

    pub fn undo(&mut self) -> bool {
        let possible = self.steps > 0;
        self.seek(self.steps.saturating_sub(1));
        possible
    }

    pub fn redo(&mut self) -> Option<Step> {
        self.play(*self.line.get(self.steps)?)
    }

    pub fn forget_redo(&mut self) {
        self.line.truncate(self.steps);
        self.listed.truncate(self.steps);
        self.checkpoints.truncate(self.steps / CHECKPOINT_EVERY + 1);
    }

    /// Goes to the position after `steps` moves, or to the end of the line.
    pub fn seek(&mut self, steps: usize) {
        self.steps = steps.min(self.line.len());
        let checkpoint = self.steps / CHECKPOINT_EVERY;
        self.position = self.checkpoints[checkpoint].clone();
        for nth in checkpoint * CHECKPOINT_EVERY..self.steps {
            self.position.apply(self.line[nth], self.listed.get(nth).copied());
        }
    }
}
