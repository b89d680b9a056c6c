//! A whole game: a setup and its moves, with a cursor for undo, redo and seeking.

use super::{Board, Direction, Position, Setup, Spawn, Step};

pub const MOVE_LIMIT: usize = 10_000_000;
/// The most time that one move can add to a game's playing time, in milliseconds. In a longer
/// pause, the player is assumed to be away.
pub const MAX_MOVE_MS: u64 = 120_000;

/// The number of moves between saved positions. Seeking replays fewer moves than this number,
/// however long the game is.
const MOVES_PER_CHECKPOINT: usize = 64;

/// A game in progress. Undo is unlimited, and repeating an undone move gives the same new tile.
///
/// ```
/// use tui_2048::game::{Direction, Game, Setup};
///
/// let mut game = Game::new(Setup::classic(7));
/// while Direction::ALL.into_iter().any(|direction| game.play(direction).is_some()) {}
/// assert!(game.is_over() && !game.has_won());
///
/// game.undo();
/// assert!(!game.is_over());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// The moves played, then those that were undone and can be redone.
    all_moves: Vec<Direction>,
    /// For an imported game, the tile that appeared after each move. Once this list runs out, new
    /// tiles are generated from the random seed.
    recorded_spawns: Vec<Spawn>,
    steps: usize,
    position: Position,
    checkpoints: Vec<Position>,
}

impl Game {
    /// Creates a game with its opening tiles and no moves played.
    pub fn new(setup: Setup) -> Self {
        Self::with_recorded_spawns(setup, Vec::new())
    }

    pub(crate) fn with_recorded_spawns(setup: Setup, recorded_spawns: Vec<Spawn>) -> Self {
        let position = Position::opening(&setup);
        Self {
            setup,
            all_moves: Vec::new(),
            recorded_spawns,
            steps: 0,
            checkpoints: vec![position.clone()],
            position,
        }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    #[cfg(test)]
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// Returns the current board.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// Returns the score: the sum of all the tiles that merges have made.
    pub fn score(&self) -> u64 {
        self.position.score
    }

    /// Returns whether a merge has made the target tile. Play can continue after a win.
    pub fn has_won(&self) -> bool {
        self.position.won
    }

    /// Returns the number of moves played. Blocked and undone moves do not count.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Returns the moves that lead to the current position.
    pub(crate) fn moves(&self) -> &[Direction] {
        &self.all_moves[..self.steps]
    }

    /// Returns the moves played, followed by the undone moves that can be redone.
    pub(crate) fn all_moves(&self) -> &[Direction] {
        &self.all_moves
    }

    pub(crate) fn recorded_spawns(&self) -> &[Spawn] {
        &self.recorded_spawns
    }

    /// Returns each step played, with the board that it led to.
    fn steps_with_boards(&self) -> impl Iterator<Item = (Step, Board)> {
        let mut position = Position::opening(&self.setup);
        self.moves().iter().enumerate().filter_map(move |(nth, &direction)| {
            Some((
                position.apply(direction, self.recorded_spawns.get(nth).copied())?,
                position.board,
            ))
        })
    }

    /// Returns each move played, with the board that it was played on.
    pub(crate) fn boards_and_moves_played(&self) -> impl Iterator<Item = (Board, Direction)> {
        self.steps_with_boards().map(|(step, _)| (step.before, step.direction))
    }

    /// Returns the new tile that appeared after each move played.
    pub(crate) fn spawns(&self) -> Vec<Spawn> {
        self.steps_with_boards()
            .map(|(step, after)| Spawn { cell: step.spawned, tile: after.tiles()[step.spawned] })
            .collect()
    }

    /// Returns a copy of the game to continue playing, without its redo history. An imported game
    /// that lists its new tiles keeps those already played, and generates later ones from `seed`.
    pub(crate) fn with_reseeded_future_spawns(&self, seed: u64) -> Self {
        let mut game = if self.recorded_spawns.is_empty() {
            self.clone()
        } else {
            let mut game = Self::with_recorded_spawns(self.setup.with_seed(seed), self.spawns());
            self.moves().iter().for_each(|&direction| _ = game.play(direction));
            game
        };
        game.clear_redo_history();
        game
    }

    pub(crate) fn at_move_limit(&self) -> bool {
        self.steps >= MOVE_LIMIT
    }

    /// Returns whether the game has ended, because no move is legal or the move limit is reached.
    pub fn is_over(&self) -> bool {
        self.at_move_limit() || self.board().is_stuck()
    }

    /// Plays a move, or returns `None` if it is blocked. Playing anything but the next undone move
    /// clears the redo history.
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        if self.at_move_limit() {
            return None;
        }
        let diverges = self.all_moves.get(self.steps).is_some_and(|&undone| undone != direction);
        let recorded_spawn = self.recorded_spawns.get(self.steps).copied().filter(|_| !diverges);
        let step = self.position.apply(direction, recorded_spawn)?;
        if diverges {
            self.clear_redo_history();
        }
        if self.steps == self.all_moves.len() {
            self.all_moves.push(direction);
        }
        self.steps += 1;
        if self.steps == self.checkpoints.len() * MOVES_PER_CHECKPOINT {
            self.checkpoints.push(self.position.clone());
        }
        Some(step)
    }

    /// Takes back the last step. Returns false if there is none.
    pub fn undo(&mut self) -> bool {
        let possible = self.steps > 0;
        self.seek(self.steps.saturating_sub(1));
        possible
    }

    /// Plays the step that was last undone, if there is one.
    pub fn redo(&mut self) -> Option<Step> {
        self.play(*self.all_moves.get(self.steps)?)
    }

    pub(crate) fn clear_redo_history(&mut self) {
        self.all_moves.truncate(self.steps);
        self.recorded_spawns.truncate(self.steps);
        self.checkpoints.truncate(self.steps / MOVES_PER_CHECKPOINT + 1);
    }

    /// Goes to the position after `steps` moves, or to the last position if there are fewer moves.
    pub(crate) fn seek(&mut self, steps: usize) {
        self.steps = steps.min(self.all_moves.len());
        let checkpoint = self.steps / MOVES_PER_CHECKPOINT;
        self.position = self.checkpoints[checkpoint].clone();
        for nth in checkpoint * MOVES_PER_CHECKPOINT..self.steps {
            self.position.apply(self.all_moves[nth], self.recorded_spawns.get(nth).copied());
        }
    }
}
