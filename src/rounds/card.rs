//! A round's card: a few lines of text that show its result to a friend.

use jiff::civil::Date;

use super::{Round, RoundKind, RoundSummary, Scores};
use crate::game::{Board, Setup, Size, Tile};
use crate::text::{Texts, capitalized, format_date, tr};

/// A board with a longer side than this would wrap, or fill the screen, in a chat on a phone.
const MAX_PICTURED_SIDE: usize = 6;
/// From the smallest tiles to the target and beyond.
const SQUARES: [char; 7] = ['⬜', '🟨', '🟧', '🟥', '🟪', '🟦', '🟩'];
const EMPTY_SQUARE: char = '⬛';

#[derive(Clone, Debug)]
pub struct Card {
    round: RoundSummary,
    /// The number of days in a row that ends with this daily, or 0 for any other round.
    streak: usize,
    /// Whether the folder has several players. A lone player's name is their login, which stays private.
    names_player: bool,
    /// The command that opens the same game, if its tiles come from a seed.
    command: Option<String>,
}

impl Card {
    pub fn new(round: &Round, scores: &Scores) -> Self {
        let game = &round.state_for_score_lists().game;
        // Only the stored row knows the player's latest name, and whether a daily was a repeat.
        let mut summary = round.summary();
        if let Some(row) = scores.row_of(&round.reference()) {
            (summary.name, summary.practice) = (row.name.clone(), row.practice);
        }
        let round = summary;
        let streak = match round.kind() {
            RoundKind::Daily(date) => {
                scores.results_of(&round.name).daily_attempts().streak_up_to(date)
            }
            _ => 0,
        };
        let command =
            game.recorded_spawns().is_empty().then(|| command_to_play(game.setup(), round.kind()));
        Self { round, streak, names_player: scores.player_names().len() > 1, command }
    }

    /// Formats the card. The plain form shows the board in numbers instead of coloured squares.
    pub fn lines(&self, is_plain: bool, today: Date, texts: &Texts) -> Vec<String> {
        let (board, separator) = (self.round.last_board(), if is_plain { ", " } else { " · " });
        let mut lines =
            vec![self.title(today, texts).join(separator), self.result(texts).join(separator)];
        if board.size().rows().max(board.size().columns()) <= MAX_PICTURED_SIDE {
            lines.extend(if is_plain {
                rows_of_numbers(&board)
            } else {
                rows_of_squares(&board, self.round.target)
            });
        }
        lines.extend(self.command.clone());
        lines
    }

    fn title(&self, today: Date, texts: &Texts) -> Vec<String> {
        let RoundSummary { size, target, .. } = self.round;
        let mut parts = match self.round.kind() {
            RoundKind::Daily(date) | RoundKind::Practice(Some(date)) => {
                vec![format!("2048 {}", texts.get("list-daily")), format_date(date, today, texts)]
            }
            RoundKind::Sprint => {
                vec!["2048".into(), size.to_string(), tr!(texts, "sprint-to", tile = target)]
            }
            _ if (size, target) == (Size::CLASSIC, Setup::default_target(size)) => {
                vec!["2048".into(), size.to_string()]
            }
            _ => vec!["2048".into(), tr!(texts, "menu-deal", size = size, tile = target)],
        };
        parts.extend((self.streak > 1).then(|| tr!(texts, "daily-streak", days = self.streak)));
        let labels = [
            (self.round.practice && !self.round.imported, "list-practice"),
            (self.round.imported, "list-imported"),
            (self.round.won && !self.round.sprint, "card-won"),
            (!self.round.won && !self.round.finished, "list-unfinished"),
        ];
        parts.extend(
            labels.into_iter().filter(|label| label.0).map(|(_, id)| capitalized(&texts.get(id))),
        );
        parts.extend(self.names_player.then(|| self.round.name.to_string()));
        parts
    }

    fn result(&self, texts: &Texts) -> Vec<String> {
        let round = &self.round;
        let time = round.ms_to_win().filter(|_| round.sprint).map(|ms| round.format_duration(ms));
        let figures = [
            tr!(texts, "card-points", count = round.score),
            round.max_tile.to_string(),
            tr!(texts, "card-steps", count = round.steps),
        ];
        time.into_iter().chain(figures).chain(round.assist_labels(texts)).collect()
    }
}

fn command_to_play(setup: &Setup, kind: RoundKind) -> String {
    let mut command = format!("{} play", env!("CARGO_PKG_NAME"));
    match setup.start_board() {
        Some(board) => command += &format!(" --board \"{board}\""),
        None if setup.size() != Size::CLASSIC => command += &format!(" --size {}", setup.size()),
        None => {}
    }
    let default = Setup::new(Some(setup.size()), None, setup.seed(), setup.start_board());
    if kind == RoundKind::Sprint {
        command += &format!(" --sprint {}", setup.target());
    } else if !default.is_ok_and(|default| default == *setup) {
        command += &format!(" --target {}", setup.target());
    }
    format!("{command} --seed {}", setup.seed())
}

fn rows_of_numbers(board: &Board) -> Vec<String> {
    let width = board.max_tile().to_string().len();
    let cell = |tile: &Tile| {
        format!("{:>width$}", if tile.is_empty() { ".".into() } else { tile.to_string() })
    };
    board
        .tiles()
        .chunks(board.size().columns())
        .map(|row| Vec::from_iter(row.iter().map(cell)).join(" "))
        .collect()
}

/// Spreads the colours over the tiles up to `target`, so that green always means a win.
fn rows_of_squares(board: &Board, target: Tile) -> Vec<String> {
    let square = |tile: &Tile| {
        let Some(step) = usize::from(tile.rank()).checked_sub(1) else { return EMPTY_SQUARE };
        let last = SQUARES.len() - 1;
        SQUARES[(step * last / usize::from(target.rank().max(2) - 1)).min(last)]
    };
    board
        .tiles()
        .chunks(board.size().columns())
        .map(|row| row.iter().map(square).collect())
        .collect()
}
