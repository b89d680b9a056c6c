//! The `rename` command, which renames or merges players.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::output::{print, print_notices};
use super::{GlobalOptions, current_player_name, load_settings};
use crate::rounds::PlayerName;
use crate::settings::Setting;

#[derive(Args)]
pub struct RenameCommand {
    /// The player's current name
    #[arg(value_parser = parse_name)]
    old: PlayerName,
    /// The new name. If another player has it, the two are merged
    #[arg(value_parser = parse_name)]
    new: PlayerName,
}

impl RenameCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let Self { old, new } = self;
        let mut store = options.open_store()?;
        let scores = store.load_scores();
        let current_player = current_player_name(&load_settings(&mut store), &scores);
        print_notices(&mut store);
        let players = BTreeSet::from_iter(scores.player_names().iter().chain([&current_player]));
        if !players.contains(&old) {
            let names = Vec::from_iter(players.iter().map(|name| name.as_str())).join(", ");
            bail!("there is no player {old}: the players are {names}");
        }
        store
            .save_renames(&[scores.renames().new_record(&old, &new)])
            .context("the data folder")?;
        if current_player == old {
            store.save_settings(&[Setting::Name(new.clone())]).context("the settings")?;
        }
        // Load the scores only for the side effect of rewriting `scores.json` with the new name.
        store.load_scores();
        print_notices(&mut store);
        if old != new && scores.player_names().contains(&new) {
            print(format_args!("Merged {old} into {new}."))
        } else {
            print(format_args!("Renamed {old} to {new}."))
        }
    }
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
