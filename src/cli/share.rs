//! The `share` command, which prints a round's card.

use anyhow::Result;
use clap::Args;
use jiff::Zoned;

use super::GlobalOptions;
use super::output::print;
use super::source::load_chosen_round;
use crate::rounds::Card;
use crate::runtime::environment;

#[derive(Args)]
pub struct ShareCommand {
    /// The round's number [default: the one last played]
    round: Option<u64>,
}

impl ShareCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let mut store = options.open_store()?;
        let (scores, themes) = (store.load_scores(), store.load_themes());
        let (settings, detected) =
            (store.load_settings(&themes), environment::detect(options.ascii));
        let number = self.round.or_else(|| Some(scores.last_played()?.round));
        let round = load_chosen_round(&mut store, number)?;
        let texts = options.lang.or(settings.language).unwrap_or(detected.language).load_texts();
        let is_plain = detected.is_ascii_only || options.plain;
        print(Card::new(&round, &scores).lines(is_plain, Zoned::now().date(), &texts).join("\n"))
    }
}
