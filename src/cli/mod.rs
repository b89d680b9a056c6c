//! The command-line interface, with one module for each command.

mod arguments;
mod bot;
mod delete;
mod drill;
mod export;
mod hint;
mod import;
mod manual;
mod output;
mod play;
mod progress;
mod rename;
mod replay;
mod review;
mod scores;
mod share;
mod source;
#[cfg(feature = "train")]
mod train;

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};

pub use arguments::parse;
pub use output::report_error;

use crate::app::Launch;
use crate::game::Tile;
use crate::notation::TileNotation;
use crate::players::CurrentPlayer;
use crate::rounds::Scores;
use crate::runtime::environment;

use crate::store::{Folders, Store};
use crate::text::Language;
use crate::theme::{ColorDepth, TileStyle};

const EXAMPLES: &str = "\
Examples:
  tui-2048                           open the main menu
  tui-2048 play --size 5             start a round on a 5x5 board
  tui-2048 play --daily              play today's challenge
  tui-2048 export 3 > game.json      save round 3 as a record
  tui-2048 review game.json          find its costliest moves
  tui-2048 hint '2 0 0/0 4 0/0 0 4'  ask the coach for a move";

/// 2048 for the terminal. Run it with no command to play.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
// Without a fixed name, the usage message would print whatever name the program was run by.
#[command(bin_name = env!("CARGO_PKG_NAME"))]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: GlobalOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
struct GlobalOptions {
    /// Keep rounds, scores and settings in this folder
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        env = "TUI_2048_DATA_DIR",
        hide_env_values = true
    )]
    data_dir: Option<OsString>,
    /// Colour theme: auto, dark, light, classic, clear, colorblind, mono, or a custom theme's name
    #[arg(long, global = true, value_name = "NAME")]
    theme: Option<String>,
    /// How many colours to use, if the detected number is wrong
    #[arg(long, global = true, value_name = "DEPTH")]
    colors: Option<ColorDepth>,
    /// How to draw the tiles
    #[arg(long, global = true, value_name = "STYLE")]
    tiles: Option<TileStyleArg>,
    /// The language of the screens
    #[arg(long, global = true, value_parser = language_parser())]
    lang: Option<Language>,
    /// Turn off animations
    #[arg(long, global = true)]
    no_animation: bool,
    /// Draw arrows, lines and blocks with ASCII only
    #[arg(long, global = true)]
    ascii: bool,
    /// Play by typing one command per line, for screen readers, dumb terminals and pipes
    #[arg(long, global = true)]
    plain: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum TileStyleArg {
    Auto,
    Pictures,
    Blocks,
    Text,
}

impl TileStyleArg {
    fn tile_style(self) -> Option<TileStyle> {
        match self {
            Self::Auto => None,
            Self::Pictures => Some(TileStyle::Pictures),
            Self::Blocks => Some(TileStyle::Blocks),
            Self::Text => Some(TileStyle::Text),
        }
    }
}

#[derive(Subcommand)]
enum Command {
    /// Skip the menu and continue the last round, or start a new round if options are given
    Play(play::PlayCommand),
    /// Print the high scores
    Scores(scores::ScoresCommand),
    /// Print a round's result as a card to send to a friend
    Share(share::ShareCommand),
    /// Print a round's setup and moves as a JSON record
    Export(export::ExportCommand),
    /// Add games, boards, or the rounds of another data folder
    Import(import::ImportCommand),
    /// Delete rounds, on every machine that syncs this folder
    Delete(delete::DeleteCommand),
    /// Give a player a new name, on every machine that syncs this folder
    Rename(rename::RenameCommand),
    /// Watch a replay of a game, or print its final state
    Replay(replay::ReplayCommand),
    /// Print the best move on a board, the reason for it, and how the other moves compare
    Hint(hint::HintCommand),
    /// Print the costliest mistakes in a game
    Review(review::ReviewCommand),
    /// Practise positions from your reviewed games, and built-in positions
    Drill(drill::DrillCommand),
    /// Let the solver play games and print statistics, without saving anything
    Bot(bot::BotCommand),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
    /// Train one of the networks, or regenerate the built-in drills
    #[cfg(feature = "train")]
    Train(train::TrainCommand),
}

impl Cli {
    pub fn run(self) -> Result<()> {
        let options = &self.options;
        match self.command {
            None => play::run_interactive(options, Launch::Menu, false),
            Some(Command::Play(command)) => command.run(options),
            Some(Command::Scores(command)) => command.run(options),
            Some(Command::Share(command)) => command.run(options),
            Some(Command::Export(command)) => command.run(options),
            Some(Command::Import(command)) => command.run(options),
            Some(Command::Delete(command)) => command.run(options),
            Some(Command::Rename(command)) => command.run(options),
            Some(Command::Replay(command)) => command.run(options),
            Some(Command::Hint(command)) => command.run(),
            Some(Command::Review(command)) => command.run(options),
            Some(Command::Drill(command)) => command.run(options),
            Some(Command::Bot(command)) => command.run(),
            Some(Command::Completions { shell }) => manual::print_completions(shell),
            Some(Command::Man) => manual::print_man_page(),
            #[cfg(feature = "train")]
            Some(Command::Train(command)) => command.run(),
        }
    }
}

impl GlobalOptions {
    fn open_store(&self) -> Result<Store> {
        let folders = match self.data_dir.as_ref().filter(|folder| !folder.is_empty()) {
            Some(folder) => Folders::under_one_folder(Path::new(folder)),
            None => Folders::platform_default()
                .context("there is no home folder: name one with --data-dir")?,
        };
        Ok(Store::new(folders))
    }
}

/// Returns who is playing on this machine, under their latest name.
fn load_current_player(store: &mut Store, scores: &Scores) -> CurrentPlayer {
    let themes = store.load_themes();
    let settings = store.load_settings(&themes);
    let mut player = store.load_current_player(&settings, environment::login_name());
    // Only a command that stores something also saves the player.
    let _ = player.update_from(scores);
    player
}

/// A command-line error that clap cannot detect, such as an invalid combination of values.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UsageError(String);

fn usage_error(error: impl ToString) -> anyhow::Error {
    UsageError(error.to_string()).into()
}

/// The `--exponents` option, shared by the commands that read a board.
#[derive(Args)]
struct ExponentsOption {
    /// Read the board's numbers as exponents, so that 11 is the tile 2048
    #[arg(long)]
    exponents: bool,
}

impl ExponentsOption {
    fn notation(&self) -> TileNotation {
        if self.exponents { TileNotation::Exponents } else { TileNotation::FaceValues }
    }
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code))
        .try_map(|code| Language::from_code(&code).ok_or("no such language"))
}

fn parse_tile(text: &str) -> Result<Tile> {
    let value: u64 = text.parse().ok().context("a target is a power of two, such as 2048")?;
    Ok(value.try_into()?)
}
