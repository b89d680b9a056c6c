//! The `review` command, which prints the costliest mistakes in a game.

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};

use super::GlobalOptions;
use super::output::{
    cells_to_json, format_count_with_noun, print, print_json, round_to_4_places, variation_to_json,
    warn,
};
use super::progress::start_progress_bar;
use super::source::GameSource;
use crate::coach::{self, CancelFlag, Mistake};
use crate::learning::LearningUpdate;
use crate::text::{Language, Texts};

#[derive(Args)]
pub struct ReviewCommand {
    /// A round's number, a record, a game from 2048verse or the Android app, or - for standard input
    #[arg(value_name = "ROUND|FILE|-")]
    source: GameSource,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let (game, round) = self.source.load(options)?;
        let progress = start_progress_bar(game.steps() as u64);
        let review = coach::review(&game, &CancelFlag::default(), |_| progress.advance(1));
        drop(progress);
        let review = review.context("cancelled")?;
        if let Some(round) = round {
            let mut store = options.open_store()?;
            if let Err(error) = store.save_learning_updates(vec![LearningUpdate::from_review(
                &review,
                &round,
                game.setup().size(),
            )]) {
                warn(format_args!("its drills were not saved: {error}"));
            }
            // Each saved review adds a small file. Loading the scores merges them as a side effect.
            store.load_scores();
        }
        let texts = Language::ENGLISH.load_texts();
        if self.json {
            print_json(&review_to_json(&review, &texts))
        } else {
            print(review_to_text(&review, &texts))
        }
    }
}

fn rounded_accuracy(review: &coach::Review) -> f64 {
    (f64::from(review.accuracy) * 10.0).round() / 10.0
}

fn example_steps(examples: &[Mistake]) -> Vec<usize> {
    examples.iter().map(|example| example.step).collect()
}

fn review_to_json(review: &coach::Review, texts: &Texts) -> Value {
    let mistakes = review.mistakes.iter().map(|mistake| {
        json!({
            "step": mistake.step,
            "played": mistake.played.direction,
            "best": mistake.best.direction,
            "cost": round_to_4_places(mistake.cost),
            "grade": mistake.played.verdict,
            "board": mistake.advice.board.to_string(),
            "reason": mistake.describe(texts),
            "kind": mistake.explanation.kind(),
        "cells": cells_to_json(&mistake.advice.board, &mistake.marked_cells()),
            "goal": mistake.advice.goal,
            "chance_played": mistake.played.chance.map(round_to_4_places),
            "chance_best": mistake.best.chance.map(round_to_4_places),
            "line": variation_to_json(mistake.explanation.good_line.as_ref()),
        })
    });
    let habits = review.habits.iter().map(|habit| {
        json!({
            "kind": habit.kind,
            "count": habit.count.count,
            "out_of": habit.count.out_of,
            "cost": round_to_4_places(habit.cost),
            "steps": example_steps(&habit.examples),
        })
    });
    let lesson = review.lesson.as_ref().map(|lesson| {
        let steps = example_steps(&lesson.examples);
        json!({"kind": lesson.kind, "text": lesson.describe(texts), "steps": steps})
    });
    let moments = || review.steps.iter();
    json!({
        "steps": review.steps.len(),
        "accuracy": rounded_accuracy(review),
        "judged": review.has_meaningful_accuracy,
        "calibrated": review.has_chance_for_every_step(),
        "mistakes": mistakes.collect::<Vec<_>>(),
        "habits": habits.collect::<Vec<_>>(),
    "lesson": lesson,
        "turning_point": review.turning_point().map(|mistake| mistake.step),
        "decline": review.decline.as_ref().map(|decline| json!({"from": decline.first_step, "to": decline.last_step})),
        "goals": moments().map(|moment| moment.goal).collect::<Vec<_>>(),
        "chances": moments().map(|moment| moment.chance.map(round_to_4_places)).collect::<Vec<_>>(),
        "lost_to_moves": round_to_4_places(review.chance_lost_to_moves),
        "lost_to_luck": round_to_4_places(review.chance_lost_to_luck),
    })
}

fn review_to_text(review: &coach::Review, texts: &Texts) -> String {
    if review.steps.is_empty() {
        return review.summary(texts) + ".";
    }
    let steps = format_count_with_noun(review.steps.len(), "step");
    let mut paragraphs = vec![match review.has_meaningful_accuracy {
        true => format!("Accuracy {}% over {steps}", rounded_accuracy(review)),
        false => format!("{steps}, with no accuracy: none of them could be judged"),
    }];
    paragraphs.push(review.summary(texts) + ".");
    paragraphs.extend(review.limitation_note(texts).map(|line| line + "."));
    paragraphs.extend(review.moments().into_iter().map(|mistake| {
        let mut lines = Vec::from_iter(
            review.describe_moment(mistake, texts).into_iter().map(|line| line + "."),
        );
        lines.insert(1, mistake.advice.board.to_string());
        lines.join("\n  ")
    }));
    paragraphs.join("\n\n")
}
