//! The `play` command, and the start-up code for every command that opens the interface.

use anyhow::{Context, Result, bail};
use clap::Args;

use super::output::{notice_message, warn};
use super::{ExponentsOption, GlobalOptions, TileStyleArg, parse_tile, usage_error};
use crate::app::{Launch, StartupData};
use crate::game::{Setup, Size, Tile};
use crate::notation::read_board;
use crate::rounds::sprint;
use crate::runtime::{self, environment};
use crate::settings::Animation;
use crate::store::Notice;
use crate::store::Store;
use crate::theme::Theme;

#[derive(Args)]
pub struct PlayCommand {
    /// The board size, with sides from 2 to 10 [default: 4]
    #[arg(long, value_name = "N|ROWSxCOLUMNS")]
    size: Option<Size>,
    /// The tile that wins [default: 2048; less on small boards]
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    target: Option<Tile>,
    /// The random seed. The same seed gives the same game on every machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play today's challenge, resuming it if it is unfinished
    #[arg(long, conflicts_with_all = ["size", "target", "seed", "board"])]
    daily: bool,
    /// Race against the clock to this tile [default: 512]
    #[arg(long, value_name = "TILE", num_args = 0..=1, value_parser = parse_tile, conflicts_with_all = ["target", "daily", "board"])]
    sprint: Option<Option<Tile>>,
    /// Practise from a position, such as '2 0 0/0 4 0/0 0 0'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    #[command(flatten)]
    exponents: ExponentsOption,
}

impl PlayCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let launch = match self {
            Self { daily: true, .. } => Launch::Daily,
            Self { sprint: Some(target), size, seed, .. } => {
                let target =
                    target.unwrap_or(sprint::default_target(size.unwrap_or(Size::CLASSIC)));
                let seed = seed.unwrap_or_else(environment::random_seed);
                Launch::Sprint(Setup::new(size, Some(target), seed, None).map_err(usage_error)?)
            }
            Self { size: None, target: None, seed: None, board: None, .. } => {
                Launch::ContinueOrStart
            }
            Self { size, target, seed, board, exponents, .. } => {
                let board = board.map(|text| read_board(&text, exponents.notation())).transpose();
                let board = board.map_err(|error| usage_error(format!("--board: {error}")))?;
                let seed = seed.unwrap_or_else(environment::random_seed);
                Launch::NewRound(Setup::new(size, target, seed, board).map_err(usage_error)?)
            }
        };
        run_interactive(options, launch, false)
    }
}

pub(super) fn run_interactive(
    options: &GlobalOptions,
    launch: Launch,
    stdin_is_consumed: bool,
) -> Result<()> {
    let mut store = options.open_store()?;
    let themes = store.load_themes();
    let theme = options
        .theme
        .as_deref()
        .map(|name| resolve_theme_name(name, &themes, &store))
        .transpose()?;
    // Loading the settings and scores may repair damaged files, which the game then reports on
    // screen. Check for a terminal first, so that no repair happens without being reported.
    if let Some(error) =
        environment::unusable_terminal_reason(stdin_is_consumed).filter(|_| !options.plain)
    {
        bail!("the game needs a terminal, but {error} (--plain plays without one)");
    }

    // Command-line options apply to this run only. Only changes on the settings screen are saved.
    let mut settings = store.load_settings(&themes);
    settings.theme = theme.unwrap_or(settings.theme);
    settings.colors = options.colors.or(settings.colors);
    settings.tiles = options.tiles.map_or(settings.tiles, TileStyleArg::tile_style);
    settings.language = options.lang.or(settings.language);
    if options.no_animation || options.plain {
        settings.animation = Animation::Off;
    }

    let start = StartupData {
        player: store.load_current_player(&settings, environment::login_name()),
        settings,
        themes,
        environment: environment::detect(options.ascii),
        scores: store.load_leaders(),
        notices: std::mem::take(&mut store.notices),
        seed: environment::random_seed(),
    };
    let run = if options.plain { runtime::line_mode::run } else { runtime::run };
    for notice in run(launch, start, store).context("the game could not go on")? {
        warn(notice_message(&notice));
    }
    Ok(())
}

fn resolve_theme_name(name: &str, themes: &[Theme], store: &Store) -> Result<String> {
    if let Some(theme) = Theme::canonical_name(themes, name) {
        return Ok(theme);
    }
    let theme_file = format!("{name}.json");
    let is_about_theme =
        |notice: &&Notice| matches!(notice, Notice::Unusable { file, .. } if *file == theme_file);
    if let Some(notice) = store.notices.iter().find(is_about_theme) {
        bail!(notice_message(notice));
    }
    let known = Theme::selectable_names(themes);
    Err(usage_error(format!("there is no theme {name:?}: choose from {}", known.join(", "))))
}
