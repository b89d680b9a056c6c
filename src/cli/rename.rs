//! The `rename` command, which renames or merges players.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::output::{print, print_notices};
use super::{Options, player_name, stored_settings};
use crate::rounds::Name;
use crate::settings::Setting;

#[derive(Args)]
pub struct Rename {
    /// The player's current name
    #[arg(value_parser = parse_name)]
    old: Name,
    /// The new name. If another player has it, the two are merged
    #[arg(value_parser = parse_name)]
    new: Name,
}

impl Rename {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        let Self { old, new } = self;
        let mut store = options.store()?;
        let scores = store.scores();
        let playing = player_name(&stored_settings(&mut store), &scores);
        print_notices(&mut store);
        let players = BTreeSet::from_iter(scores.names().iter().chain([&playing]));
        if !players.contains(&old) {
            let names = Vec::from_iter(players.iter().map(|name| name.as_str())).join(", ");
            bail!("there is no player {old}: the players are {names}");
        }
        store.add_renames(&[scores.renames().rename(&old, &new)]).context("the data folder")?;
        if playing == old {
            store.save_settings(&[Setting::Name(new.clone())]).context("the settings")?;
        }
        // Listing the scores also updates `scores.json`.
        store.scores();
        print_notices(&mut store);
        if old != new && scores.names().contains(&new) {
            print(format_args!("Merged {old} into {new}."))
        } else {
            print(format_args!("Renamed {old} to {new}."))
        }
    }
}

fn parse_name(text: &str) -> Result<Name> {
    let name = Name::from(text);
    if name.as_str().is_empty() {
        bail!("a name cannot be empty");
    }
    if !Name::fits(text.trim()) {
        bail!("a name has at most {} columns", Name::COLUMNS);
    }
    Ok(name)
}
