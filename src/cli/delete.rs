//! The `delete` command, which deletes stored rounds.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::output::{format_count_with_noun, print, print_notices};
use super::{GlobalOptions, usage_error};
use crate::store::Deletion;

#[derive(Args)]
pub struct DeleteCommand {
    /// The numbers of the rounds to delete
    #[arg(value_name = "ROUND", required_unless_present = "all", conflicts_with = "all")]
    rounds: Vec<u64>,
    /// Delete every round. Requires --yes
    #[arg(long)]
    all: bool,
    /// Confirm that --all should delete every round
    #[arg(long)]
    yes: bool,
}

impl DeleteCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let mut store = options.open_store()?;
        let scores = store.load_scores();
        print_notices(&mut store);
        let rounds: Vec<_> = if self.all {
            scores.rounds().iter().collect()
        } else {
            let find = |number| {
                scores
                    .find_by_number(number)
                    .with_context(|| format!("there is no round {number}, so nothing was deleted"))
            };
            BTreeSet::from_iter(self.rounds).into_iter().map(find).collect::<Result<_>>()?
        };
        if self.all && !self.yes {
            return Err(usage_error(format!(
                "this would delete {} for good: add --yes",
                format_count_with_noun(rounds.len(), "round")
            )));
        }
        if let Some(open_round) =
            rounds.iter().find(|round| scores.is_open_in_another_window(round))
        {
            bail!("round {} is open in a window, so nothing was deleted", open_round.round);
        }
        store
            .record_deletions(&Vec::from_iter(
                rounds.iter().map(|round| Deletion::from_summary(round)),
            ))
            .context("the data folder")?;
        store.load_scores();
        print_notices(&mut store);
        match rounds[..] {
            [only] => print(format_args!("Deleted round {}.", only.round)),
            _ => print(format_args!("Deleted {}.", format_count_with_noun(rounds.len(), "round"))),
        }
    }
}
