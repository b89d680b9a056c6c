//! A whole game: a setup and its line of moves, with a cursor for undo, redo and seeking.

use super::{Board, Direction, Position, Setup, Step};

pub const MOVE_LIMIT: usize = 10_000_000;

/// Any step is fewer than this many moves from a kept position, however long the game.
const CHECKPOINT_EVERY: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// The moves played, then those that were undone and can be redone.
    line: Vec<Direction>,
    steps: usize,
    position: Position,
    checkpoints: Vec<Position>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let position = Position::opening(&setup);
        Self { setup, line: Vec::new(), steps: 0, checkpoints: vec![position.clone()], position }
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

    /// Each move played, with the board that it was played on.
    pub fn turns(&self) -> impl Iterator<Item = (Board, Direction)> {
        let mut position = Position::opening(&self.setup);
        self.moves().iter().filter_map(move |&way| Some((position.apply(way)?.before, way)))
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
        let step = self.position.apply(direction)?;
        if self.line.get(self.steps) != Some(&direction) {
            self.forget_redo();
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
        self.checkpoints.truncate(self.steps / CHECKPOINT_EVERY + 1);
    }

    /// Goes to the position after `steps` moves, or to the end of the line.
    pub fn seek(&mut self, steps: usize) {
        self.steps = steps.min(self.line.len());
        let checkpoint = self.steps / CHECKPOINT_EVERY;
        self.position = self.checkpoints[checkpoint].clone();
        for &direction in &self.line[checkpoint * CHECKPOINT_EVERY..self.steps] {
            self.position.apply(direction);
        }
    }
}
