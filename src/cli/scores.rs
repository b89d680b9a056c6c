//! The `scores` command, which prints the high scores.

use std::collections::BTreeSet;

use anyhow::Result;
use clap::Args;
use jiff::tz::TimeZone;

use unicode_width::UnicodeWidthStr;

use super::output::{print, print_json_list, print_notices};
use super::{Options, parse_tile};
use crate::game::{Size, Tile};
use crate::rounds::{Name, Order, Summary, sprint};
use crate::text::{Language, clock_time, format_tenths};

#[derive(Args)]
pub struct Scores {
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
    sort: Option<Order>,
    /// Include practice rounds and sprints
    #[arg(long)]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        let mut store = options.store()?;
        let mut rounds = store.scores().into_rounds();
        print_notices(&mut store);
        drop(store);
        let raced: BTreeSet<_> =
            rounds.iter().filter(|round| round.sprint).map(|race| race.target).collect();
        let name = self.name.clone().map(Name::from);
        rounds.retain(|round| {
            self.includes(round) && name.as_ref().is_none_or(|name| *name == round.name)
        });
        let order =
            self.sort.unwrap_or(if self.sprint.is_some() { Order::Time } else { Order::Score });
        order.sort(&mut rounds);
        if self.json {
            return print_json_list(rounds.iter().map(Summary::to_public_json));
        }
        if rounds.is_empty() {
            let size = self.size.map(|size| format!("{size} ")).unwrap_or_default();
            let whose = name.map(|name| format!(" for {name}")).unwrap_or_default();
            return match self.sprint {
                Some(target) => {
                    let target = target
                        .unwrap_or(sprint::default_target(self.size.unwrap_or(Size::CLASSIC)));
                    let others = Vec::from_iter(
                        raced
                            .iter()
                            .filter(|&&tile| tile != target)
                            .map(|tile| format!("--sprint {tile}")),
                    );
                    let advice = if others.is_empty() {
                        "Run tui-2048 play --sprint to race".to_owned()
                    } else {
                        format!("Try {}", others.join(" or "))
                    };
                    print(format_args!("No {size}sprints to {target}{whose} yet. {advice}."))
                }
                None => print(format_args!(
                    "No {size}high scores{whose} yet. Run tui-2048 to play a round."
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

    fn includes(&self, round: &Summary) -> bool {
        let is_of_kind = match self.sprint {
            Some(target) => {
                round.sprint && round.target == target.unwrap_or(sprint::default_target(round.size))
            }
            None => self.all || round.is_ranked(),
        };
        is_of_kind && self.size.is_none_or(|size| size == round.size)
    }
}

fn format_scores_table(rounds: &[Summary], is_sprints: bool, order: Order) -> String {
    let heading = [
        "Rank", "Name", "Score", "Max tile", "Steps", "Round", "Time", "Date", "Won", "Undos",
        "Hints", "",
    ];
    let (texts, time_zone, mut rank) = (Language::ENGLISH.texts(), TimeZone::system(), 0);
    let rows = rounds.iter().map(|round| {
        let has_rank = is_sprints || round.is_ranked();
        rank += usize::from(has_rank);
        [
            if has_rank { rank.to_string() } else { "-".to_owned() },
            round.name.to_string(),
            round.score.to_string(),
            round.max_tile.to_string(),
            round.steps.to_string(),
            round.round.to_string(),
            match round.win_ms() {
                Some(ms) if round.sprint => format_tenths(ms),
                Some(ms) if order == Order::Time => clock_time(ms / 1000),
                None if order == Order::Time => "-".to_owned(),
                _ => clock_time(round.seconds),
            },
            time_zone.to_datetime(round.date).date().to_string(),
            if round.won { "yes" } else { "no" }.to_owned(),
            round.undos.to_string(),
            round.hints.to_string(),
            round.notes().map(|note| texts.get(note)).collect::<Vec<_>>().join(", "),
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
            Order::Tile => "High scores by largest tile",
            Order::Time => "High scores by time to the win",
            Order::Score | Order::Newest => "High scores",
        }
        .to_owned()
    };
    [format!("{title}, {}", rounds[0].size)].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}
