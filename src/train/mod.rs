//! Generates the files in `assets/weights`. Training is seeded and single-threaded, so that runs
//! are reproducible.

mod book;
mod codebook;
mod corner_players;
mod drills;
mod forecast_games;
mod forecast_learner;
mod learner;
mod phase_games;
mod points_games;
mod rng;
#[cfg(test)]
mod tests;

pub use book::make_book;
pub use drills::{make_drills, max_drills};

use crate::coach::forecast::Forecaster;
use crate::solver::layout::{self, NetworkLayout};
use corner_players::generate_corner_players;
use learner::{Episode, TdLearner, TrainingGameSource};
use phase_games::PhaseGameSource;
use points_games::ScoreGameSource;
use rng::TrainingRng;

/// The settings for training one network. Training runs in stages, each with its own learning rate.
/// Each stage of a solver network also resets the accumulated errors that scale each weight's
/// updates, since the updates would otherwise shrink until learning stalls.
pub struct TrainingConfig {
    pub name: &'static str,
    model_kind: ModelKind,
    pub steps_per_stage: u64,
    pub learning_rates: &'static [f32],
}

enum ModelKind {
    Solver {
        layout: &'static NetworkLayout,
        /// The initial value of every board. Boards that training never visits keep this value.
        initial_value: f32,
        /// Each weight is saved as a one-byte code. Rarely used weights may take only every nth
        /// code, where n is this value, so that the file compresses better.
        rare_code_stride: u8,
        /// Creates the source of training games for a stage with the given learning rate.
        new_game_source: fn(f32) -> Box<dyn TrainingGameSource>,
    },
    Forecaster,
}

pub static TRAINING_CONFIGS: [TrainingConfig; 4] = [
    TrainingConfig {
        name: "strong-4x4",
        model_kind: ModelKind::Solver {
            layout: &layout::LAYOUT_4X4,
            initial_value: 0.4,
            rare_code_stride: 8,
            new_game_source: |rate| Box::new(PhaseGameSource::new(rate)),
        },
        steps_per_stage: 200_000_000,
        learning_rates: &[1.0, 0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.05, 0.02],
    },
    TrainingConfig {
        name: "strong-3x3",
        model_kind: ModelKind::Solver {
            layout: &layout::LAYOUT_3X3,
            initial_value: 6_000.0,
            rare_code_stride: 8,
            new_game_source: |_| Box::new(ScoreGameSource(&layout::LAYOUT_3X3)),
        },
        steps_per_stage: 100_000_000,
        learning_rates: &[1.0, 0.5, 0.5, 0.3, 0.2, 0.1, 0.03],
    },
    TrainingConfig {
        name: "strong-3x4",
        model_kind: ModelKind::Solver {
            layout: &layout::LAYOUT_3X4,
            initial_value: 50_000.0,
            rare_code_stride: 16,
            new_game_source: |_| Box::new(ScoreGameSource(&layout::LAYOUT_3X4)),
        },
        steps_per_stage: 250_000_000,
        learning_rates: &[1.0, 0.7, 0.5, 0.5, 0.3, 0.2, 0.1, 0.03],
    },
    TrainingConfig {
        name: "corner-4x4",
        model_kind: ModelKind::Forecaster,
        steps_per_stage: 60_000_000,
        learning_rates: &[
            0.01, 0.01, 0.007, 0.007, 0.005, 0.005, 0.003, 0.003, 0.005, 0.003, 0.002, 0.001,
            0.0005, 0.0003, 0.0001, 0.00005,
        ],
    },
];

/// A network in training, between two stages.
pub struct Training {
    config: &'static TrainingConfig,
    seed: u64,
    pub stages_done: usize,
    weights: Vec<f32>,
}

/// The contents of a weights file, and a one-line summary of how well it performs.
pub struct WeightsExport {
    pub bytes: Vec<u8>,
    pub summary: String,
}

impl Training {
    pub fn new(config: &'static TrainingConfig, seed: u64) -> Self {
        let weights = match config.model_kind {
            ModelKind::Solver { layout, initial_value, .. } => {
                vec![initial_value / learner::weights_per_board(layout); layout.weight_count]
            }
            ModelKind::Forecaster => forecast_learner::flatten_weights(
                &forecast_learner::untrained_forecaster(&mut TrainingRng::for_stage(seed, 0)),
            ),
        };
        Self { config, seed, stages_done: 0, weights }
    }

    /// Serialises the seed, the number of completed stages and the weights, all little-endian.
    pub fn to_checkpoint(&self) -> Vec<u8> {
        let header = [self.seed, self.stages_done as u64].into_iter().flat_map(u64::to_le_bytes);
        header.chain(self.weights.iter().flat_map(|weight| weight.to_le_bytes())).collect()
    }

    /// Restores training from a checkpoint. Returns `None` if the checkpoint was made with a
    /// different seed, or has the wrong number of weights for `config`.
    pub fn resume(config: &'static TrainingConfig, seed: u64, checkpoint: &[u8]) -> Option<Self> {
        let rest = checkpoint.strip_prefix(&seed.to_le_bytes())?;
        let (stages_done, rest) = rest.split_first_chunk()?;
        let stages_done = u64::from_le_bytes(*stages_done) as usize;
        let weights: Vec<f32> =
            rest.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        (weights.len() == Self::new(config, seed).weights.len()).then_some(Self {
            config,
            seed,
            stages_done,
            weights,
        })
    }

    pub fn is_done(&self) -> bool {
        self.stages_done >= self.config.learning_rates.len()
    }

    pub fn run_stage(&mut self, on_progress: impl FnMut(u64)) {
        let (steps, rate) =
            (self.config.steps_per_stage, self.config.learning_rates[self.stages_done]);
        let mut rng = TrainingRng::for_stage(self.seed, self.stages_done);
        match self.config.model_kind {
            ModelKind::Solver { layout, new_game_source, .. } => TdLearner::new(
                layout,
                &mut self.weights,
                rate,
            )
            .train(&mut *new_game_source(rate), &mut rng, steps, on_progress),
            ModelKind::Forecaster => {
                let (mut forecaster, players) =
                    (self.forecaster(), generate_corner_players(self.seed));
                forecast_learner::train_forecaster(
                    &mut forecaster,
                    &players,
                    &mut rng,
                    (self.stages_done, steps, rate),
                    on_progress,
                );
                self.weights = forecast_learner::flatten_weights(&forecaster);
            }
        }
        self.stages_done += 1;
    }

    pub fn export(&self) -> WeightsExport {
        let ModelKind::Solver { layout, new_game_source, rare_code_stride, .. } =
            self.config.model_kind
        else {
            let mut rng = TrainingRng::for_stage(self.seed, self.stages_done);
            let summary = forecast_games::describe_accuracy(
                &self.forecaster(),
                &generate_corner_players(self.seed),
                &mut rng,
            );
            let bytes = codebook::quantize_weights(&self.weights, &vec![1; self.weights.len()], 1);
            return WeightsExport { bytes, summary };
        };
        let (mut game_source, mut rng) =
            (new_game_source(0.0), TrainingRng::for_stage(self.seed, self.stages_done));
        // Play more games to count how often each weight is used, which guides the quantisation.
        let (mut uses, mut episode) = (vec![0_u32; self.weights.len()], Episode::default());
        for _ in 0..2_000 {
            game_source.play_episode(&self.weights, &mut rng, &mut episode);
            for &(after, _) in &episode.steps {
                let indexes = layout.weight_indexes(after, episode.phase);
                for &index in indexes[..layout.tuple_count].as_flattened() {
                    uses[index as usize] += 1;
                }
            }
        }
        let summary = game_source.describe_performance(&self.weights, &mut rng);
        WeightsExport {
            bytes: codebook::quantize_weights(&self.weights, &uses, rare_code_stride),
            summary,
        }
    }

    fn forecaster(&self) -> Forecaster {
        let mut weights = self.weights.iter().copied();
        Forecaster::from_weights(|| weights.next().unwrap_or(0.0))
    }
}
