//! `scores`

use std::cmp::Reverse;

use anyhow::Result;
use clap::Args;
use jiff::tz::TimeZone;

use unicode_width::UnicodeWidthStr;

use super::Options;
use super::output::{print, print_json_list, warn_of_notices};
use crate::game::Size;
use crate::rounds::Summary;
use crate::text::Language;
use crate::text::clock_time;

#[derive(Args)]
pub struct Scores {
    /// Only this size of board
    #[arg(long, value_name = "N|ROWSxCOLUMNS")]
    size: Option<Size>,
    /// Include practice rounds
    #[arg(long)]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        let mut store = options.store()?;
        let mut rounds = store.ledger().into_rounds();
        warn_of_notices(&mut store);
        drop(store);
        rounds.retain(|round| {
            (self.all || !round.practice) && self.size.is_none_or(|s| s == round.size)
        });
        rounds.sort_by_key(|round| (Reverse(round.score), round.round));
        if self.json {
            return print_json_list(rounds.iter().map(Summary::published));
        }
        if rounds.is_empty() {
            let size = self.size.map(|size| format!("{size} ")).unwrap_or_default();
            return print(format_args!("No {size}high scores yet. Run tui-2048 to play a round."));
        }
        rounds.sort_by_key(|round| round.size);
        let tables: Vec<_> = rounds.chunk_by(|a, b| a.size == b.size).map(table).collect();
        print(tables.join("\n\n"))
    }
}

fn table(rounds: &[Summary]) -> String {
    let heading = [
        "Rank", "Name", "Score", "Max tile", "Steps", "Round", "Time", "Date", "Won", "Undos",
        "Hints", "",
    ];
    let (texts, time_zone, mut rank) = (Language::ENGLISH.texts(), TimeZone::system(), 0);
    let rows = rounds.iter().map(|round| {
        rank += usize::from(!round.practice);
        [
            if round.practice { "-".to_owned() } else { rank.to_string() },
            round.name.to_string(),
            round.score.to_string(),
            round.max_tile.to_string(),
            round.steps.to_string(),
            round.round.to_string(),
            clock_time(round.seconds),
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
    [format!("High scores, {}", rounds[0].size)]
        .into_iter()
        .chain(lines)
        .collect::<Vec<_>>()
        .join("\n")
}
