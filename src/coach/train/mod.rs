//! Makes the files in `assets/weights`. One thread and a seed, so that a run can be repeated.

mod codebook;
mod corner_players;
mod dice;
mod drills;
mod forecast_learner;
mod learner;

pub use drills::{DRILL_COUNT, make_drills};

use super::bitboard::Bitboard;
use super::forecast::Forecaster;
use super::shape::{self, Shape};
use dice::Dice;
use learner::Learner;

/// Training runs in stages, each with its own learning rate. For the solver each also forgets the
/// coherence sums, which would otherwise freeze the weights on a plateau.
pub struct Recipe {
    pub name: &'static str,
    pupil: Pupil,
    pub steps_per_stage: u64,
    pub rates: &'static [f32],
}

enum Pupil {
    /// `first_guess` is what it expects of every board at first. A high hope makes it try everything.
    Solver {
        shape: &'static Shape,
        first_guess: f32,
    },
    Forecaster,
}

pub static RECIPES: [Recipe; 3] = [
    Recipe {
        name: "strong-4x4",
        pupil: Pupil::Solver { shape: &shape::STRONG_4X4, first_guess: 160_000.0 },
        steps_per_stage: 300_000_000,
        rates: &[
            1.0, 0.7, 0.5, 0.5, 0.5, 0.5, 0.3, 0.3, 0.3, 0.3, 0.2, 0.2, 0.2, 0.1, 0.1, 0.1, 0.05,
            0.02,
        ],
    },
    Recipe {
        name: "strong-3x3",
        pupil: Pupil::Solver { shape: &shape::STRONG_3X3, first_guess: 6_000.0 },
        steps_per_stage: 100_000_000,
        rates: &[1.0, 0.5, 0.5, 0.3, 0.2, 0.1, 0.03],
    },
    Recipe {
        name: "corner-4x4",
        pupil: Pupil::Forecaster,
        steps_per_stage: 60_000_000,
        rates: &[
            0.01, 0.01, 0.007, 0.007, 0.005, 0.005, 0.003, 0.003, 0.002, 0.002, 0.001, 0.001,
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

/// The weights as the game embeds them, and a line on how they do.
pub struct Export {
    pub file: Vec<u8>,
    pub result: String,
}

impl Training {
    pub fn new(recipe: &'static Recipe, seed: u64) -> Self {
        let weights = match recipe.pupil {
            Pupil::Solver { shape, first_guess } => {
                vec![first_guess / learner::selected_weights(shape); shape.weight_count]
            }
            Pupil::Forecaster => forecast_learner::weights(&forecast_learner::untrained(
                &mut Dice::for_stage(seed, 0),
            )),
        };
        Self { recipe, seed, stages_done: 0, weights }
    }

    /// The seed, the stages done and the weights, all little-endian.
    pub fn checkpoint(&self) -> Vec<u8> {
        let header = [self.seed, self.stages_done as u64].into_iter().flat_map(u64::to_le_bytes);
        header.chain(self.weights.iter().flat_map(|weight| weight.to_le_bytes())).collect()
    }

    /// `None` if the checkpoint belongs to another recipe or seed.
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
        let mut dice = Dice::for_stage(self.seed, self.stages_done);
        match self.recipe.pupil {
            Pupil::Solver { shape, .. } => {
                Learner::new(shape, &mut self.weights, rate).learn(&mut dice, steps, report)
            }
            Pupil::Forecaster => {
                let (mut forecaster, crowd) =
                    (self.forecaster(), forecast_learner::crowd(self.seed));
                forecast_learner::learn(&mut forecaster, &crowd, &mut dice, (steps, rate), report);
                self.weights = forecast_learner::weights(&forecaster);
            }
        }
        self.stages_done += 1;
    }

    pub fn export(&self) -> Export {
        let Pupil::Solver { shape, .. } = self.recipe.pupil else {
            let chance = forecast_learner::forecast(&self.forecaster(), Bitboard(0x11))[11];
            let file = codebook::encode(&self.weights, &vec![1; self.weights.len()]);
            return Export {
                file,
                result: format!("a fresh deal makes 2048 with chance {chance:.2}"),
            };
        };
        // A thousand games score the network, and show which of its weights matter.
        const GAMES: u32 = 1_000;
        let mut dice = Dice::for_stage(self.seed, self.stages_done);
        let mut uses = vec![0_u32; self.weights.len()];
        let (mut game, mut points) = (Vec::new(), 0.0);
        for _ in 0..GAMES {
            learner::play(shape, &self.weights, &mut dice, None, &mut game);
            for choice in &game {
                points += f64::from(choice.points);
                shape.sum(&shape.select(choice.after), |index| {
                    uses[index] += 1;
                    0.0
                });
            }
        }
        let result = format!("mean score {:.0} with no search", points / f64::from(GAMES));
        Export { file: codebook::encode(&self.weights, &uses), result }
    }

    fn forecaster(&self) -> Forecaster {
        let mut weights = self.weights.iter().copied();
        Forecaster::from_weights(|| weights.next().unwrap_or(0.0))
    }
}
