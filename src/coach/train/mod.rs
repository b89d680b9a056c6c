//! Makes the files in `assets/weights`. One thread and a seed, so that a run can be repeated.

mod codebook;
mod learner;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::playout::{Greedy, SLIP_CHANCE};
use super::shape::{self, Shape};
use learner::Learner;

/// Training runs in stages. Each forgets the coherence sums, which would otherwise freeze the
/// weights on a plateau, and has its own learning rate.
pub struct Recipe {
    pub name: &'static str,
    shape: &'static Shape,
    slip_chance: f32,
    /// What an untrained network expects of every board. A high hope makes it try everything.
    first_guess: f32,
    pub steps_per_stage: u64,
    pub rates: &'static [f32],
}

pub static RECIPES: [Recipe; 3] = [
    Recipe {
        name: "strong-4x4",
        shape: &shape::STRONG_4X4,
        slip_chance: 0.0,
        first_guess: 160_000.0,
        steps_per_stage: 300_000_000,
        rates: &[
            1.0, 0.7, 0.5, 0.5, 0.5, 0.5, 0.3, 0.3, 0.3, 0.3, 0.2, 0.2, 0.2, 0.1, 0.1, 0.1, 0.05,
            0.02,
        ],
    },
    Recipe {
        name: "strong-3x3",
        shape: &shape::STRONG_3X3,
        slip_chance: 0.0,
        first_guess: 6_000.0,
        steps_per_stage: 100_000_000,
        rates: &[1.0, 0.5, 0.5, 0.3, 0.2, 0.1, 0.03],
    },
    Recipe {
        name: "fallible-4x4",
        shape: &shape::FALLIBLE_4X4,
        slip_chance: SLIP_CHANCE,
        first_guess: 0.0,
        steps_per_stage: 100_000_000,
        rates: &[1.0, 0.5, 0.3, 0.1, 0.03],
    },
];

/// A network in training, between two stages.
pub struct Training {
    recipe: &'static Recipe,
    seed: u64,
    pub stages_done: usize,
    weights: Vec<f32>,
}

/// The weights as the game embeds them, and the mean score of a player with no search.
pub struct Export {
    pub file: Vec<u8>,
    pub mean_score: f64,
}

impl Training {
    pub fn new(recipe: &'static Recipe, seed: u64) -> Self {
        let weight = recipe.first_guess / learner::selected_weights(recipe.shape);
        Self { recipe, seed, stages_done: 0, weights: vec![weight; recipe.shape.weight_count] }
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
        (weights.len() == recipe.shape.weight_count).then_some(Self {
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
        let mut player = self.player();
        let rate = self.recipe.rates[self.stages_done];
        let mut learner = Learner::new(self.recipe.shape, &mut self.weights, rate);
        learner.learn(&mut player, self.recipe.steps_per_stage, report);
        self.stages_done += 1;
    }

    /// Plays a thousand games, to score the network and to see which weights matter.
    pub fn export(&self) -> Export {
        const GAMES: u32 = 1_000;
        let (shape, mut player) = (self.recipe.shape, self.player());
        let mut uses = vec![0_u32; self.weights.len()];
        let (mut game, mut points) = (Vec::new(), 0.0);
        for _ in 0..GAMES {
            learner::play(shape, &self.weights, &mut player, None, &mut game);
            for choice in &game {
                points += f64::from(choice.points);
                shape.sum(&shape.select(choice.after), |index| {
                    uses[index] += 1;
                    0.0
                });
            }
        }
        Export {
            file: codebook::encode(&self.weights, &uses),
            mean_score: points / f64::from(GAMES),
        }
    }

    /// The top bit keeps training's seeds far from those that players and `bot` use.
    fn player(&self) -> Greedy {
        let seed = 1 << 63 | self.seed << 16 | self.stages_done as u64;
        let generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        Greedy { size: self.recipe.shape.size, slip_chance: self.recipe.slip_chance, generator }
    }
}
