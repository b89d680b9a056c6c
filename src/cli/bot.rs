//! The `bot` command, which lets the solver play games and prints statistics.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;

use super::output::{format_count_with_noun, print, print_json, print_stderr};
use super::progress::start_progress_bar;
use super::{parse_tile, usage_error};
use crate::coach::{self, AdviceLevel, CancelFlag};
use crate::game::{Game, MOVE_LIMIT, Setup, Size, Tile};
use crate::notation::{Record, TileNotation, read_board};

#[derive(Args)]
pub struct BotCommand {
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "10")]
    games: NonZero<u64>,
    /// The seed of the first game. Each later game adds 1 to it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The board size, with sides from 2 to 10. From 6 up, a game may need --max-steps to end
    /// [default: 4]
    #[arg(long, value_name = "N|ROWSxCOLUMNS")]
    size: Option<Size>,
    /// Start each game from this position, such as '2 0 0/0 4 0/0 0 0'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// Stop each game when it makes this tile
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    target: Option<Tile>,
    /// Which engine plays the games
    #[arg(long, default_value = "normal")]
    level: AdviceLevel,
    /// How many threads to use. This does not affect the results [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u16>>,
    /// Stop each game after this many steps
    #[arg(long, value_name = "N")]
    max_steps: Option<usize>,
    /// Print each game as a line of JSON, and the totals on standard error
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct GameResult {
    #[serde(flatten)]
    record: Record,
    score: u64,
    max_tile: Tile,
    steps: usize,
}

impl BotCommand {
    pub fn run(self) -> Result<()> {
        let board = self
            .board
            .as_deref()
            .map(|text| read_board(text, TileNotation::FaceValues))
            .transpose();
        let board = board.map_err(|error| usage_error(format!("--board: {error}")))?;
        let setup = Setup::new(self.size, self.target, self.seed, board).map_err(usage_error)?;
        let started = Instant::now();
        let progress = start_progress_bar(self.games.get());
        let mut totals = Totals::default();
        let result = self.play_all_games(setup, |outcome| {
            totals.add(outcome);
            if self.json {
                progress.hide_while(|| print_json(outcome))?;
            }
            progress.advance(1);
            Ok(())
        });
        drop(progress);
        result?;
        let lines = totals.describe(setup.target(), started.elapsed().as_secs_f64());
        if self.json {
            print_stderr(lines.join("\n"));
            return Ok(());
        }
        print(lines.join("\n"))
    }

    /// Plays the games in parallel, and passes each outcome to `on_outcome` in seed order.
    fn play_all_games(
        &self,
        setup: Setup,
        mut on_outcome: impl FnMut(&GameResult) -> Result<()>,
    ) -> Result<()> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get) as u64;
        let threads = self.threads.map_or(cores, |n| n.get().into()).min(self.games.get());
        let (next_game, cancel) = (&AtomicU64::new(0), &CancelFlag::default());
        let (sender, finished) = mpsc::channel();
        thread::scope(|scope| {
            let mut run = |sender: mpsc::Sender<_>| {
                for _ in 0..threads {
                    let sender = sender.clone();
                    let work = move || {
                        while let nth = next_game.fetch_add(1, Ordering::Relaxed)
                            && nth < self.games.get()
                            && let Some(outcome) = self
                                .play_one_game(setup.with_seed(self.seed.wrapping_add(nth)), cancel)
                            && sender.send((nth, outcome)).is_ok()
                        {}
                    };
                    thread::Builder::new()
                        .spawn_scoped(scope, work)
                        .context("starting a thread")?;
                }
                drop(sender);
                let (mut pending, mut next_index) = (BTreeMap::new(), 0);
                for (nth, outcome) in &finished {
                    pending.insert(nth, outcome);
                    while let Some(outcome) = pending.remove(&next_index) {
                        on_outcome(&outcome)?;
                        next_index += 1;
                    }
                }
                Ok(())
            };
            run(sender).inspect_err(|_| cancel.request())
        })
    }

    fn play_one_game(&self, setup: Setup, cancel: &CancelFlag) -> Option<GameResult> {
        let mut game = Game::new(setup);
        while game.steps() < self.max_steps.unwrap_or(MOVE_LIMIT)
            && !(self.target.is_some() && game.has_won())
            && let goal = coach::current_goal_tile(game.board(), game.setup().target())
            && let Some(best) = coach::best_move(game.board(), goal, self.level, cancel)?
            && game.play(best).is_some()
        {}
        let outcome = GameResult {
            record: Record::for_export(&game),
            score: game.score(),
            max_tile: game.board().max_tile(),
            steps: game.steps(),
        };
        (!cancel.is_requested()).then_some(outcome)
    }
}

#[derive(Default)]
struct Totals {
    scores: Vec<f64>,
    max_tiles: Vec<Tile>,
    steps: usize,
}

impl Totals {
    fn add(&mut self, outcome: &GameResult) {
        self.scores.push(outcome.score as f64);
        self.max_tiles.push(outcome.max_tile);
        self.steps += outcome.steps;
    }

    fn describe(&self, target: Tile, seconds: f64) -> Vec<String> {
        let games = self.scores.len() as f64;
        let mean = self.scores.iter().sum::<f64>() / games;
        let squared_deviations: f64 = self.scores.iter().map(|score| (score - mean).powi(2)).sum();
        let error = (squared_deviations / (games - 1.0).max(1.0) / games).sqrt();
        let mut lines = vec![
            format!("Games {games}"),
            format!("Mean score {mean:.0}, standard error {error:.0}"),
        ];
        let ranks = || self.max_tiles.iter().map(|tile| tile.rank());
        let (lowest, highest) = (ranks().fold(target.rank(), u8::min), ranks().fold(0, u8::max));
        for rank in lowest..=highest {
            let share = 100.0 * ranks().filter(|&reached| reached >= rank).count() as f64 / games;
            lines.push(format!("Reached {} in {share:.1}%", Tile::from_rank(rank)));
        }
        let moves_per_second = (self.steps as f64 / seconds).round() as usize;
        lines.push(format!("{} a second", format_count_with_noun(moves_per_second, "move")));
        lines
    }
}
