//! The `train` command, which generates the network weights, the table of best moves for 3x3
//! boards, and the built-in drills.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::PossibleValuesParser;

use super::output::{print, print_json};
use super::progress::start_progress_bar;
use crate::store::write_atomically;
use crate::train::{TRAINING_CONFIGS, Training, make_book, make_drills, max_drills};

const OPENING_BOOK_NAME: &str = "book-3x3";
const DRILLS_NAME: &str = "drills";

#[derive(Args)]
pub struct TrainCommand {
    #[arg(value_parser = PossibleValuesParser::new(TRAINING_CONFIGS.iter().map(|config| config.name).chain([OPENING_BOOK_NAME, DRILLS_NAME])))]
    network: String,
    /// The random seed. The same seed gives the same weights
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The folder for the weights file, which is written after each stage
    #[arg(long, value_name = "DIR", default_value = "assets/weights")]
    out: PathBuf,
    /// The folder for the checkpoint, from which an interrupted run resumes
    #[arg(long, value_name = "DIR", default_value = "target/training")]
    checkpoints: PathBuf,
}

impl TrainCommand {
    pub fn run(self) -> Result<()> {
        if self.network == DRILLS_NAME {
            let progress = start_progress_bar(max_drills() as u64);
            let drills = make_drills(self.seed, || progress.advance(1));
            drop(progress);
            return drills.iter().try_for_each(print_json);
        }
        let weights = self.out.join(format!("{}.bin", self.network));
        if self.network == OPENING_BOOK_NAME {
            let book = make_book();
            write_output_file(&weights, &book.bytes)?;
            return print(book.summary);
        }
        let config = TRAINING_CONFIGS
            .iter()
            .find(|config| config.name == self.network)
            .context("no such network")?;
        let checkpoint = self.checkpoints.join(format!("{}.checkpoint", config.name));
        let mut training = match fs::read(&checkpoint) {
            Err(error) if error.kind() == ErrorKind::NotFound => Training::new(config, self.seed),
            bytes => Training::resume(config, self.seed, &bytes?).with_context(|| {
                format!("{} is from another seed or network", checkpoint.display())
            })?,
        };
        loop {
            if !training.is_done() {
                let progress = start_progress_bar(config.steps_per_stage);
                training.run_stage(|steps| progress.advance(steps));
                drop(progress);
                write_output_file(&checkpoint, &training.to_checkpoint())?;
            }
            let export = training.export();
            write_output_file(&weights, &export.bytes)?;
            let (done, stages) = (training.stages_done, config.learning_rates.len());
            print(format_args!("Stage {done} of {stages}: {}", export.summary))?;
            if training.is_done() {
                return Ok(());
            }
        }
    }
}

fn write_output_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically(path, bytes, true).with_context(|| path.display().to_string())
}
