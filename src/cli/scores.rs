//! The `scores` command, which prints the high scores.

use std::collections::BTreeSet;

use anyhow::Result;
use clap::Args;
use jiff::tz::TimeZone;

use unicode_width::UnicodeWidthStr;

use super::output::{print, print_json_list, print_notices};
use super::{GlobalOptions, parse_tile};
use crate::game::{Size, Tile};
use crate::rounds::{PlayerName, RoundSummary, SortOrder, sprint};
use crate::text::{Language, end_right_to_left, format_seconds, format_time_with_tenths};

#[derive(Args)]
pub struct ScoresCommand {
    /// Show only rounds on this board size
    #[arg(long, value_name = "N|ROWSxCOLUMNS")]
    size: Option<Size>,
    /// Show sprints to this tile, fastest first [default: 512]
    #[arg(long, value_name = "TILE", num_args = 0..=1, value_parser = parse_tile)]
    sprint: Option<Option<Tile>>,
    /// Show only this player's rounds
    #[arg(long)]
    name: Option<String>,
    /// Sort by score, largest tile or time to win
    #[arg(long, value_name = "ORDER")]
    sort: Option<SortOrder>,
    /// Include practice rounds and sprints
    #[arg(long)]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl ScoresCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let mut store = options.open_store()?;
        let mut rounds = store.load_scores().into_rounds();
        print_notices(&mut store);
        drop(store);
        let sprint_targets: BTreeSet<_> =
            rounds.iter().filter(|round| round.sprint).map(|round| round.target).collect();
        let name = self.name.clone().map(PlayerName::from);
        rounds.retain(|round| {
            self.matches_kind_and_size(round)
                && name.as_ref().is_none_or(|name| *name == round.name)
        });
        let order = self.sort.unwrap_or(if self.sprint.is_some() {
            SortOrder::Time
        } else {
            SortOrder::Score
        });
        order.sort(&mut rounds);
        if self.json {
            return print_json_list(rounds.iter().map(RoundSummary::to_public_json));
        }
        if rounds.is_empty() {
            let size = self.size.map(|size| format!("{size} ")).unwrap_or_default();
            let for_player = name.map(|name| format!(" for {name}")).unwrap_or_default();
            return match self.sprint {
                Some(target) => {
                    let target = target
                        .unwrap_or(sprint::default_target(self.size.unwrap_or(Size::CLASSIC)));
                    let others = Vec::from_iter(
                        sprint_targets
                            .iter()
                            .filter(|&&tile| tile != target)
                            .map(|tile| format!("--sprint {tile}")),
                    );
                    let advice = if others.is_empty() {
                        "Run tui-2048 play --sprint to race".to_owned()
                    } else {
                        format!("Try {}", others.join(" or "))
                    };
                    print(format_args!("No {size}sprints to {target}{for_player} yet. {advice}."))
                }
                None => print(format_args!(
                    "No {size}high scores{for_player} yet. Run tui-2048 to play a round."
                )),
            };
        }
        rounds.sort_by_key(|round| round.size);
        let tables: Vec<_> = rounds
            .chunk_by(|a, b| a.size == b.size)
            .map(|rounds| format_scores_table(rounds, self.sprint.is_some(), order))
            .collect();
        print(tables.join("\n\n"))
    }

    fn matches_kind_and_size(&self, round: &RoundSummary) -> bool {
        let is_of_kind = match self.sprint {
            Some(target) => {
                round.sprint && round.target == target.unwrap_or(sprint::default_target(round.size))
            }
            None => self.all || round.is_ranked(),
        };
        is_of_kind && self.size.is_none_or(|size| size == round.size)
    }
}

fn format_scores_table(rounds: &[RoundSummary], is_sprints: bool, order: SortOrder) -> String {
    let heading = [
        "Rank", "Name", "Score", "Max tile", "Steps", "Round", "Time", "Date", "Won", "Undos",
        "Hints", "",
    ];
    let (texts, time_zone, mut rank) = (Language::ENGLISH.load_texts(), TimeZone::system(), 0);
    let rows = rounds.iter().map(|round| {
        let has_rank = is_sprints || round.is_ranked();
        rank += usize::from(has_rank);
        [
            if has_rank { rank.to_string() } else { "-".to_owned() },
            end_right_to_left(round.name.as_str()),
            round.score.to_string(),
            round.max_tile.to_string(),
            round.steps.to_string(),
            round.round.to_string(),
            match round.ms_to_win() {
                Some(ms) if round.sprint => format_time_with_tenths(ms),
                Some(ms) if order == SortOrder::Time => format_seconds(ms / 1000),
                None if order == SortOrder::Time => "-".to_owned(),
                _ => format_seconds(round.seconds),
            },
            time_zone.to_datetime(round.date).date().to_string(),
            if round.won { "yes" } else { "no" }.to_owned(),
            round.undos.to_string(),
            round.hints.to_string(),
            round.label_message_ids().map(|note| texts.get(note)).collect::<Vec<_>>().join(", "),
        ]
    });
    let rows: Vec<_> = [heading.map(str::to_owned)].into_iter().chain(rows).collect();
    let widths: [usize; 12] =
        std::array::from_fn(|x| rows.iter().map(|row| row[x].width()).max().unwrap_or(0));
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(widths).zip(heading).map(|((cell, width), heading)| {
            let padding = " ".repeat(width - cell.width());
            if matches!(heading, "Name" | "Date" | "") {
                format!("{cell}{padding}")
            } else {
                padding + cell
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    });
    let title = if is_sprints {
        format!("Sprints to {}", rounds[0].target)
    } else {
        match order {
            SortOrder::Tile => "High scores by largest tile",
            SortOrder::Time => "High scores by time to the win",
            SortOrder::Score | SortOrder::Newest => "High scores",
        }
        .to_owned()
    };
    [format!("{title}, {}", rounds[0].size)].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}
