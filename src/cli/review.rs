//! The `review` command, which prints the costliest mistakes in a game.

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};

use super::Options;
use super::output::{format_count_with_noun, print, print_json, rounded, variation_to_json, warn};
use super::progress::progress_bar;
use super::source::Source;
use crate::coach::{self, Cancel, Habit};
use crate::learning::Update;
use crate::text::{Language, Texts};

#[derive(Args)]
pub struct Review {
    /// A round's number, a record, a game from 2048verse or the Android app, or - for standard input
    #[arg(value_name = "ROUND|FILE|-")]
    source: Source,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        let (game, round) = self.source.load(options)?;
        let progress = progress_bar(game.steps() as u64);
        let review = coach::review(&game, &Cancel::default(), |_| progress.inc(1));
        drop(progress);
        let review = review.context("cancelled")?;
        if let Some(round) = round {
            let mut store = options.store()?;
            if let Err(error) =
                store.add_learning(vec![Update::of_review(&review, &round, game.setup().size())])
            {
                warn(format_args!("its drills were not saved: {error}"));
            }
            // Listing the scores also merges the small files that reviews create.
            store.scores();
        }
        let texts = Language::ENGLISH.texts();
        if self.json {
            print_json(&as_json(&review, &texts))
        } else {
            print(as_text(&review, &texts))
        }
    }
}

fn accuracy(review: &coach::Review) -> f64 {
    (f64::from(review.accuracy) * 10.0).round() / 10.0
}

fn example_steps(habit: &Habit) -> Vec<usize> {
    habit.examples.iter().map(|example| example.step).collect()
}

fn as_json(review: &coach::Review, texts: &Texts) -> Value {
    let mistakes = review.mistakes.iter().map(|mistake| {
        json!({
            "step": mistake.step,
            "played": mistake.played.direction,
            "best": mistake.best.direction,
            "cost": rounded(mistake.cost),
            "grade": mistake.played.verdict,
            "board": mistake.advice.board.to_string(),
            "reason": mistake.explain(texts),
            "kind": mistake.why.kind(),
            "goal": mistake.advice.goal,
            "chance_played": mistake.played.chance.map(rounded),
            "chance_best": mistake.best.chance.map(rounded),
            "line": variation_to_json(mistake.why.line.as_ref()),
        })
    });
    let habits = review.habits.iter().map(|habit| {
        json!({
            "kind": habit.kind,
            "count": habit.count.count,
            "out_of": habit.count.out_of,
            "cost": rounded(habit.cost),
            "steps": example_steps(habit),
        })
    });
    let moments = || review.moments.iter();
    json!({
        "steps": review.moments.len(),
        "accuracy": accuracy(review),
        "judged": review.is_judged,
        "calibrated": review.has_chance_for_every_step(),
        "mistakes": mistakes.collect::<Vec<_>>(),
        "habits": habits.collect::<Vec<_>>(),
        "turning_point": review.turning_point().map(|mistake| mistake.step),
        "decline": review.decline.as_ref().map(|decline| json!({"from": decline.from, "to": decline.to})),
        "goals": moments().map(|moment| moment.goal).collect::<Vec<_>>(),
        "chances": moments().map(|moment| moment.chance.map(rounded)).collect::<Vec<_>>(),
        "lost_to_moves": rounded(review.lost_to_moves),
        "lost_to_luck": rounded(review.lost_to_luck),
    })
}

fn as_text(review: &coach::Review, texts: &Texts) -> String {
    if review.moments.is_empty() {
        return review.summary_text(texts);
    }
    let steps = format_count_with_noun(review.moments.len(), "step");
    let mut paragraphs = vec![match review.is_judged {
        true => format!("Accuracy {}% over {steps}", accuracy(review)),
        false => format!("{steps}, with no accuracy: none of them could be judged"),
    }];
    paragraphs.extend(review.habits.first().map(|habit| {
        let steps = Vec::from_iter(example_steps(habit).iter().map(usize::to_string)).join(", ");
        format!(
            "{}.\n  {}.\n  Steps to look at: {steps}.",
            habit.words(texts),
            habit.kind.remedy(texts)
        )
    }));
    paragraphs.extend(review.limit(texts).map(|line| line + "."));
    paragraphs.extend(review.decline.as_ref().map(|decline| decline.words(texts) + "."));
    paragraphs.extend(review.mistakes.is_empty().then(|| review.summary_text(texts)));
    paragraphs.extend(review.mistakes_in_display_order().into_iter().map(|mistake| {
        let heading = [Some(review.heading(mistake, texts)), mistake.fall(texts)];
        let heading: Vec<_> = heading.into_iter().flatten().collect();
        let mut lines = vec![
            heading.join(". ") + ".",
            mistake.advice.board.to_string(),
            mistake.explain(texts) + ".",
        ];
        lines.extend(mistake.why.line.as_ref().map(|line| line.words(texts) + "."));
        lines.join("\n  ")
    }));
    paragraphs.join("\n\n")
}
