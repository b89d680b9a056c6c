//! The `rename` command, which renames or merges players.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::output::{format_count_with_noun, print, print_notices};
use super::{GlobalOptions, load_current_player};
use crate::players::{Merge, Rename};
use crate::rounds::PlayerName;
use crate::runtime::environment;

#[derive(Args)]
pub struct RenameCommand {
    /// The player's current name
    #[arg(value_parser = parse_name)]
    old: PlayerName,
    /// The new name. If another player has it, the two are merged, which requires --yes
    #[arg(value_parser = parse_name)]
    new: PlayerName,
    /// Confirm that two players should be merged
    #[arg(long)]
    yes: bool,
}

impl RenameCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let mut store = options.open_store()?;
        let scores = store.load_scores();
        let mut current = load_current_player(&mut store, &scores);
        let player = current.get_or_create(environment::random_seed());
        print_notices(&mut store);
        let players = BTreeSet::from_iter(scores.player_names().iter().chain([&player.name]));
        let Some(old) = players.get(&self.old) else {
            let names = Vec::from_iter(players.iter().map(|name| name.as_str())).join(", ");
            bail!("there is no player {}: the players are {names}", self.old);
        };
        let rename =
            Rename::plan([old, &self.new], &player, &scores, &store.load_learning_updates());
        if let Some(merge) = rename.merge.as_ref().filter(|_| !self.yes) {
            bail!("{}: add --yes", describe_merge(&rename, merge));
        }
        store.save_namings(&[rename.naming]).context("the data folder")?;
        // Loading the scores also rewrites `scores.json` with the new name.
        if current.update_from(&store.load_scores()) {
            store.save_current_player(&current).context("the settings")?;
        }
        print_notices(&mut store);
        match rename.merge {
            Some(_) => print(format_args!("Merged {old} into {}.", rename.new)),
            None => print(format_args!("Renamed {old} to {}.", rename.new)),
        }
    }
}

fn describe_merge(Rename { old, new, .. }: &Rename, merge: &Merge) -> String {
    let [from, into] = merge.round_counts.map(|count| format_count_with_noun(count, "round"));
    let mut text = format!("this would merge {old} ({from}) into {new} ({into}) for good");
    let demoted = Vec::from_iter(
        merge
            .demoted_dailies
            .iter()
            .map(|round| format!("round {} ({}, score {})", round.round, round.name, round.score)),
    );
    if !demoted.is_empty() {
        text += &format!(", and make {} practice, as a second try at a daily", demoted.join(", "));
    }
    text
}

fn parse_name(text: &str) -> Result<PlayerName> {
    let name = PlayerName::from(text);
    if name.as_str().is_empty() {
        bail!("a name cannot be empty");
    }
    if !PlayerName::is_within_limits(text.trim()) {
        bail!("a name has at most {} columns", PlayerName::MAX_COLUMNS);
    }
    Ok(name)
}
