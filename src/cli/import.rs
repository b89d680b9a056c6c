//! The `import` command, which adds games, boards or another data folder's rounds.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use jiff::Timestamp;

use super::output::{format_count_with_noun, notice_message, print, print_notices, warn};
use super::source::read_file_or_stdin;
use super::{ExponentsOption, GlobalOptions, load_current_player};
use crate::game::{Game, Setup};
use crate::notation::{BoardOrGame, ImportedGame, parse_file_bytes, read_board_or_game};
use crate::rounds::{Player, Round, Session};
use crate::runtime::environment;
use crate::store::{Folders, ImportOutcome, ImportSource, Store};
use crate::text::strip_unprintable;

#[derive(Args)]
pub struct ImportCommand {
    /// A record, a game from 2048verse or the Android app, a board, another data folder, or - for standard input
    #[arg(value_name = "PATH|-", required = true)]
    paths: Vec<PathBuf>,
    /// Also restore rounds that were deleted from this data folder
    #[arg(long)]
    restore: bool,
    #[command(flatten)]
    exponents: ExponentsOption,
}

impl ImportCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let mut store = options.open_store()?;
        let scores = store.load_scores();
        let mut current = load_current_player(&mut store, &scores);
        let player = current.get_or_create(environment::random_seed());
        // Read every source before storing any, so that an invalid source causes no partial import.
        let read = |path: &PathBuf| {
            self.read_rounds_from(path, &player).with_context(|| input_display_name(path))
        };
        let sources = self.paths.iter().map(read).collect::<Result<_>>()?;
        let outcomes = store.import(sources).context("the data folder")?;
        if self.paths.iter().any(|path| !path.is_dir()) {
            store.save_current_player(&current).context("the settings")?;
        }
        for (path, outcomes) in self.paths.iter().zip(outcomes) {
            print(format_args!(
                "{}: {}",
                strip_unprintable(&input_display_name(path)),
                format_import_summary(&outcomes)
            ))?;
        }
        print_notices(&mut store);
        Ok(())
    }

    fn read_rounds_from(&self, path: &Path, player: &Player) -> Result<ImportSource> {
        if path.is_dir() {
            let mut source = Store::new(Folders::under_one_folder(path));
            if !source.has_play_history() {
                bail!("this is not a data folder: it has no rounds");
            }
            let mut contents = source.read_as_import_source();
            contents.restores_deleted = self.restore;
            for notice in &source.notices {
                warn(format_args!("left out: {}", notice_message(notice)));
            }
            return Ok(contents);
        }
        let bytes = read_file_or_stdin(Some(path).filter(|path| *path != "-"))?;
        let ImportedGame { game, played_ms, date } = match parse_file_bytes(&bytes, |text| {
            read_board_or_game(text, self.exponents.notation())
        })? {
            BoardOrGame::Game(timed) => *timed,
            BoardOrGame::Board(board) => {
                // Derive the seed from the board, so that importing the same board again gives an
                // identical round, which is recognised as a duplicate.
                let seed = Session::from_text_hash(&board.to_string()).id;
                Game::new(Setup::new(None, None, seed, Some(board))?).into()
            }
        };
        Ok(Round::from_imported_game(
            game,
            player.clone(),
            played_ms,
            date.unwrap_or_else(Timestamp::now),
        )
        .into())
    }
}

fn input_display_name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Summarises an import, such as `added 3 rounds, 4 to 6; updated round 2; already had 3 rounds`.
fn format_import_summary(outcomes: &[ImportOutcome]) -> String {
    let (mut added, mut updated) = (Vec::new(), Vec::new());
    let (mut already_stored, mut left_deleted) = (0, 0);
    for outcome in outcomes {
        match outcome {
            ImportOutcome::Added(number) => added.push(number),
            ImportOutcome::Updated(number) => updated.push(number.to_string()),
            ImportOutcome::AlreadyThere => already_stored += 1,
            ImportOutcome::SkippedAsDeleted => left_deleted += 1,
        }
    }
    let mut parts = vec![match added[..] {
        [] => "added nothing".to_owned(),
        [only] => format!("added round {only}"),
        [first, .., last] => format!("added {} rounds, {first} to {last}", added.len()),
    }];
    if !updated.is_empty() {
        let noun = if updated.len() == 1 { "round" } else { "rounds" };
        parts.push(format!("updated {noun} {}", updated.join(", ")));
    }
    if already_stored > 0 {
        parts.push(format!("already had {}", format_count_with_noun(already_stored, "round")));
    }
    if left_deleted > 0 {
        let rounds = format_count_with_noun(left_deleted, "round");
        parts.push(format!("left out {rounds} deleted here, which --restore brings back"));
    }
    parts.join("; ")
}
