//! Generates the files in `assets/weights`. Training is seeded and single-threaded, so that runs
//! are reproducible.

mod book;
mod codebook;
mod corner_players;
mod dice;
mod drills;
mod forecast_course;
mod forecast_learner;
mod learner;
mod points_course;
#[cfg(test)]
mod tests;
mod tier_course;

pub use book::make_book;
pub use drills::{make_drills, max_drills};

use crate::coach::forecast::Forecaster;
use crate::solver::shape::{self, Shape};
use corner_players::generate_corner_players;
use dice::TrainingRng;
use learner::{Learner, Lesson, TrainingGameSource};
use points_course::ScoreGameSource;
use tier_course::TierGameSource;

/// The settings for training one network, in stages that each have their own learning rate. For
/// solver networks, each stage resets the coherence sums, which would otherwise stall learning.
pub struct Recipe {
    pub name: &'static str,
    model_kind: ModelKind,
    pub steps_per_stage: u64,
    pub rates: &'static [f32],
}

enum ModelKind {
    Solver {
        shape: &'static Shape,
        /// The initial value of every board. Boards that training never visits keep this value.
        initial_value: f32,
        /// Rarely used weights are rounded to one in every `stride` codes, so they compress better.
        stride: u8,
        /// Creates the source of training games for a stage with the given learning rate.
        course: fn(f32) -> Box<dyn TrainingGameSource>,
    },
    Forecaster,
}

pub static TRAINING_CONFIGS: [Recipe; 4] = [
    Recipe {
        name: "strong-4x4",
        model_kind: ModelKind::Solver {
            shape: &shape::STRONG_4X4,
            initial_value: 0.4,
            stride: 8,
            course: |rate| Box::new(TierGameSource::new(rate)),
        },
        steps_per_stage: 200_000_000,
        rates: &[1.0, 0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.05, 0.02],
    },
    Recipe {
        name: "strong-3x3",
        model_kind: ModelKind::Solver {
            shape: &shape::STRONG_3X3,
            initial_value: 6_000.0,
            stride: 8,
            course: |_| Box::new(ScoreGameSource(&shape::STRONG_3X3)),
        },
        steps_per_stage: 100_000_000,
        rates: &[1.0, 0.5, 0.5, 0.3, 0.2, 0.1, 0.03],
    },
    Recipe {
        name: "strong-3x4",
        model_kind: ModelKind::Solver {
            shape: &shape::STRONG_3X4,
            initial_value: 50_000.0,
            stride: 16,
            course: |_| Box::new(ScoreGameSource(&shape::STRONG_3X4)),
        },
        steps_per_stage: 250_000_000,
        rates: &[1.0, 0.7, 0.5, 0.5, 0.3, 0.2, 0.1, 0.03],
    },
    Recipe {
        name: "corner-4x4",
        model_kind: ModelKind::Forecaster,
        steps_per_stage: 60_000_000,
        rates: &[
            0.01, 0.01, 0.007, 0.007, 0.005, 0.005, 0.003, 0.003, 0.005, 0.003, 0.002, 0.001,
            0.0005, 0.0003, 0.0001, 0.00005,
        ],
    },
];

/// A network in training, between two stages.
pub struct Training {
    recipe: &'static Recipe,
    seed: u64,
    pub stages_done: usize,
    weights: Vec<f32>,
}

/// The contents of a weights file, and a one-line summary of how well it performs.
pub struct Export {
    pub file: Vec<u8>,
    pub result: String,
}

impl Training {
    pub fn new(recipe: &'static Recipe, seed: u64) -> Self {
        let weights = match recipe.model_kind {
            ModelKind::Solver { shape, initial_value, .. } => {
                vec![initial_value / learner::weights_per_board(shape); shape.weight_count]
            }
            ModelKind::Forecaster => forecast_learner::weights(
                &forecast_learner::untrained_forecaster(&mut TrainingRng::for_stage(seed, 0)),
            ),
        };
        Self { recipe, seed, stages_done: 0, weights }
    }

    /// Serialises the seed, the number of completed stages and the weights, all little-endian.
    pub fn checkpoint(&self) -> Vec<u8> {
        let header = [self.seed, self.stages_done as u64].into_iter().flat_map(u64::to_le_bytes);
        header.chain(self.weights.iter().flat_map(|weight| weight.to_le_bytes())).collect()
    }

    /// Restores training from a checkpoint. Returns `None` if its seed or number of weights
    /// differs.
    pub fn resume(recipe: &'static Recipe, seed: u64, checkpoint: &[u8]) -> Option<Self> {
        let rest = checkpoint.strip_prefix(&seed.to_le_bytes())?;
        let (stages_done, rest) = rest.split_first_chunk()?;
        let stages_done = u64::from_le_bytes(*stages_done) as usize;
        let weights: Vec<f32> =
            rest.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        (weights.len() == Self::new(recipe, seed).weights.len()).then_some(Self {
            recipe,
            seed,
            stages_done,
            weights,
        })
    }

    pub fn is_done(&self) -> bool {
        self.stages_done >= self.recipe.rates.len()
    }

    pub fn run_stage(&mut self, report: impl FnMut(u64)) {
        let (steps, rate) = (self.recipe.steps_per_stage, self.recipe.rates[self.stages_done]);
        let mut dice = TrainingRng::for_stage(self.seed, self.stages_done);
        match self.recipe.model_kind {
            ModelKind::Solver { shape, course, .. } => Learner::new(shape, &mut self.weights, rate)
                .learn(&mut *course(rate), &mut dice, steps, report),
            ModelKind::Forecaster => {
                let (mut forecaster, crowd) =
                    (self.forecaster(), generate_corner_players(self.seed));
                forecast_learner::learn(
                    &mut forecaster,
                    &crowd,
                    &mut dice,
                    (self.stages_done, steps, rate),
                    report,
                );
                self.weights = forecast_learner::weights(&forecaster);
            }
        }
        self.stages_done += 1;
    }

    pub fn export(&self) -> Export {
        let ModelKind::Solver { shape, course, stride, .. } = self.recipe.model_kind else {
            let mut dice = TrainingRng::for_stage(self.seed, self.stages_done);
            let result = forecast_course::evaluate_weights(
                &self.forecaster(),
                &generate_corner_players(self.seed),
                &mut dice,
            );
            let file = codebook::encode(&self.weights, &vec![1; self.weights.len()], 1);
            return Export { file, result };
        };
        let (mut course, mut dice) =
            (course(0.0), TrainingRng::for_stage(self.seed, self.stages_done));
        // Play more games to count how often each weight is used, which guides the quantisation.
        let (mut uses, mut lesson) = (vec![0_u32; self.weights.len()], Lesson::default());
        for _ in 0..2_000 {
            course.play(&self.weights, &mut dice, &mut lesson);
            for &(after, _) in &lesson.steps {
                let selection = shape.select(after, lesson.tier);
                for &index in selection[..shape.tuple_count].as_flattened() {
                    uses[index as usize] += 1;
                }
            }
        }
        let result = course.evaluate_weights(&self.weights, &mut dice);
        Export { file: codebook::encode(&self.weights, &uses, stride), result }
    }

    fn forecaster(&self) -> Forecaster {
        let mut weights = self.weights.iter().copied();
        Forecaster::from_weights(|| weights.next().unwrap_or(0.0))
    }
}
