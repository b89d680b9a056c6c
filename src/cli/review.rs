//! `review`

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;

use super::Options;
use super::output::{print, print_json, rounded};
use super::progress::progress_bar;
use super::source::Source;
use crate::coach::{self, Cancel, Grade, Mistake};
use crate::text::{Language, Texts};

#[derive(Args)]
pub struct Review {
    /// A round's number, a file with a record, or - for standard input
    #[arg(value_name = "ROUND|FILE|-")]
    source: Source,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        let game = self.source.load(options)?;
        let progress = progress_bar(game.steps() as u64);
        let review = coach::review(&game, &Cancel::default(), |_| progress.inc(1));
        drop(progress);
        let review = review.context("cancelled")?;
        let texts = Language::ENGLISH.texts();
        let accuracy = (f64::from(review.accuracy) * 10.0).round() / 10.0;
        if self.json {
            let mistakes = review.mistakes.iter().map(|mistake| {
                json!({
                    "step": mistake.step,
                    "played": mistake.played,
                    "best": mistake.best,
                    "cost": rounded(mistake.cost),
                    "grade": mistake.grade(),
                    "board": mistake.board.to_string(),
                    "reason": mistake.explain(&texts),
                })
            });
            return print_json(&json!({
                "steps": game.steps(),
                "accuracy": accuracy,
                "calibrated": review.calibrated,
                "mistakes": mistakes.collect::<Vec<_>>(),
            }));
        }
        let mut paragraphs = vec![format!("Accuracy {accuracy}% over {} steps", game.steps())];
        paragraphs.extend((!review.calibrated).then(|| format!("{}.", texts.get("review-safety"))));
        paragraphs.extend(review.mistakes.is_empty().then(|| texts.get("review-clean")));
        paragraphs.extend(review.mistakes.iter().map(|mistake| describe(mistake, &texts)));
        print(paragraphs.join("\n\n"))
    }
}

fn describe(mistake: &Mistake, texts: &Texts) -> String {
    let grade = if mistake.grade() == Grade::Blunder { "blunder" } else { "mistake" };
    format!(
        "Step {}: {} was a {grade} that cost {:.0}%, and {} was better.\n  {}\n  {}",
        mistake.step,
        mistake.played.name(),
        100.0 * mistake.cost,
        mistake.best.name(),
        mistake.board,
        mistake.explain(texts),
    )
}
