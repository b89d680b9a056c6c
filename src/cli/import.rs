//! `import`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use jiff::Timestamp;

use super::output::{counted, notice_message, print, warn, warn_of_notices};
use super::source::read_input;
use super::{Exponents, Options};
use crate::game::{Game, Setup};
use crate::notation::{Found, TimedGame, read_board_or_game};
use crate::rounds::{Name, Round, Session};
use crate::runtime::environment;
use crate::store::{Contents, Folders, Imported, Store};
use crate::text::printable;

#[derive(Args)]
pub struct Import {
    /// A record, a game from 2048verse or the Android app, a board, another data folder, or - for standard input
    #[arg(value_name = "PATH|-", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    exponents: Exponents,
}

impl Import {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        let mut store = options.store()?;
        let themes = store.load_themes();
        let chosen = store.load_settings(&themes).name;
        let name = if chosen.as_str().is_empty() { environment::login_name() } else { chosen };
        // All are read before any is stored, so that a faulty one leaves nothing half done.
        let read = |path: &PathBuf| self.rounds_in(path, &name).with_context(|| describe(path));
        let batches: Vec<_> = self.paths.iter().map(read).collect::<Result<_>>()?;
        for (path, rounds) in self.paths.iter().zip(batches) {
            let outcomes = store.import(rounds).context("the data folder")?;
            print(format_args!("{}: {}", printable(&describe(path)), summary(&outcomes)))?;
        }
        warn_of_notices(&mut store);
        Ok(())
    }

    fn rounds_in(&self, path: &Path, name: &Name) -> Result<Contents> {
        if path.is_dir() {
            let mut source = Store::new(Folders::all_in(path));
            if !source.is_in_use() {
                bail!("this is not a data folder: it has no rounds");
            }
            let contents = source.contents();
            for notice in &source.notices {
                warn(format_args!("left out: {}", notice_message(notice)));
            }
            return Ok(contents);
        }
        let text = read_input(Some(path).filter(|path| *path != "-"))?;
        let TimedGame { game, played_ms, date } =
            match read_board_or_game(&text, self.exponents.notation())? {
                Found::Game(timed) => *timed,
                Found::Board(board) => {
                    // The same board gets the same seed, and so is known when it comes again.
                    let seed = Session::derived_from(&board.to_string()).id;
                    Game::new(Setup::new(None, None, seed, Some(board))?).into()
                }
            };
        Ok(Round::imported(game, name.clone(), played_ms, date.unwrap_or_else(Timestamp::now))
            .into())
    }
}

fn describe(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// `added rounds 4 to 6, updated round 2, already had 3 rounds`
fn summary(outcomes: &[Imported]) -> String {
    let (mut added, mut updated, mut deleted) = (Vec::new(), Vec::new(), Vec::new());
    let (mut known, mut left_deleted) = (0, 0);
    for outcome in outcomes {
        match outcome {
            Imported::Added(number) => added.push(number),
            Imported::Updated(number) => updated.push(number.to_string()),
            Imported::Deleted(number) => deleted.push(number.to_string()),
            Imported::AlreadyThere => known += 1,
            Imported::LeftDeleted => left_deleted += 1,
        }
    }
    let mut parts = vec![match added[..] {
        [] => "added nothing".to_owned(),
        [only] => format!("added round {only}"),
        [first, .., last] => format!("added {} rounds, {first} to {last}", added.len()),
    }];
    for (verb, numbers) in [("updated", updated), ("deleted", deleted)] {
        let noun = if numbers.len() == 1 { "round" } else { "rounds" };
        parts
            .extend((!numbers.is_empty()).then(|| format!("{verb} {noun} {}", numbers.join(", "))));
    }
    parts.extend((known > 0).then(|| format!("already had {}", counted(known, "round"))));
    parts.extend(
        (left_deleted > 0).then(|| format!("left out {}", counted(left_deleted, "deleted round"))),
    );
    parts.join("; ")
}
