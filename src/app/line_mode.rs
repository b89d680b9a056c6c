//! Adapts the app to line mode (`--plain`): turns commands into events, and results into text.

use rand::Rng;
use ratatui::layout::Size;

use super::screens::{ListTab, ListView, ListsScreen, ProgressScreen, Replay};
use super::{App, Context, Event, Input, Launch, Screen};
use crate::controls::{Action, Key};
use crate::game::{Board, Setup, Tile};
use crate::notation::to_half_width;
use crate::rounds::{Change, RoundKind, sprint};
use crate::text::speech::{describe_board, describe_column, describe_row, describe_step};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub enum LineModeCommand {
    Key(Key),
    Action(Action),
    /// Shows a tab of the score lists, with any extra words from the command as filters.
    ShowList(ListTab, Vec<String>),
    ShowProgress(Vec<String>),
    StartSprint(Option<Tile>),
    StartWithTutor,
    DeleteRound(u64),
    DescribeBoard,
    /// Reads out one row of the board. Rows and columns are numbered from 1.
    DescribeRow(usize),
    DescribeColumn(usize),
    Unknown,
}

impl LineModeCommand {
    /// Parses one line of input. Returns `None` if the line is blank.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.chars().map(to_half_width).collect::<String>().to_lowercase();
        let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let arguments = || words[1..].iter().map(|&word| word.to_owned()).collect();
        let list = |tab| Self::ShowList(tab, arguments());
        Some(match words[..] {
            [] => return None,
            ["undo"] => Self::Action(Action::Undo),
            ["redo"] => Self::Action(Action::Redo),
            ["hint"] => Self::Action(Action::Hint),
            ["line"] => Self::Action(Action::ShowVariation),
            ["new"] => Self::Action(Action::NewRound),
            ["scores", ..] => list(ListTab::HighScores),
            ["history", ..] => list(ListTab::History),
            ["statistics", ..] => list(ListTab::Statistics),
            ["progress", ..] => Self::ShowProgress(arguments()),
            ["tutor"] => Self::StartWithTutor,
            ["sprint"] => Self::StartSprint(None),
            ["sprint", tile]
                if let Some(tile) =
                    tile.parse::<u64>().ok().and_then(|value| value.try_into().ok()) =>
            {
                Self::StartSprint(Some(tile))
            }
            ["delete", number] => number.parse().map_or(Self::Unknown, Self::DeleteRound),
            ["share"] => Self::Action(Action::Share),
            ["review"] => Self::Action(Action::Review),
            ["help"] => Self::Action(Action::Help),
            ["quit" | "exit"] => Self::Action(Action::Quit),
            ["yes"] => Self::Key(Key::YES),
            ["no"] => Self::Key(Key::NO),
            ["next"] => Self::Key(Key::Enter),
            ["back" | "menu"] => Self::Key(Key::Esc),
            ["board" | "b"] => Self::DescribeBoard,
            ["row", number] => number.parse().map_or(Self::Unknown, Self::DescribeRow),
            ["column" | "col", number] => {
                number.parse().map_or(Self::Unknown, Self::DescribeColumn)
            }
            [name] => Key::parse(name).map_or(Self::Unknown, Self::Key),
            _ => Self::Unknown,
        })
    }
}

/// Describes the app in text. It remembers the last board so that it reports only changes.
#[derive(Default)]
pub struct LineModeNarrator {
    last_described_board: Option<Board>,
    /// The action that the current command maps to.
    command_action: Option<Action>,
    /// Whether the current command opened a screen only to print its contents.
    is_temporary_screen: bool,
}

impl LineModeNarrator {
    /// A nominal window size that fits every screen. Line mode draws nothing.
    pub const VIRTUAL_WINDOW_SIZE: Size = Size::new(200, 60);

    pub fn welcome_lines(&mut self, app: &mut App) -> Vec<String> {
        [vec![app.cx.prefs.texts().get("line-welcome")], self.describe_state_changes(app)].concat()
    }

    pub fn events_for(&mut self, command: &LineModeCommand, app: &mut App) -> Vec<Event> {
        // Update the scores first, because the command may refer to the current round.
        app.cx.play().update_score_entry();
        if let Some(launch) = launch_for_global_command(command, &mut app.cx) {
            self.is_temporary_screen =
                matches!(command, LineModeCommand::ShowList(..) | LineModeCommand::ShowProgress(_));
            self.command_action = Some(Action::Confirm);
            return vec![Event::Launch(launch)];
        }
        self.command_action = match *command {
            // A review reveals the best moves, so allow it only if the round allows hints.
            LineModeCommand::Action(Action::Review)
                if app.cx.current.kind().allows(&Change::Hint) =>
            {
                Some(Action::Review)
            }
            LineModeCommand::Action(action) => {
                Some(action).filter(|&action| app.has_binding_for(action))
            }
            LineModeCommand::Key(key) => app.action_for(&Input::Key(key)),
            _ => None,
        };
        let has_board = app.screen.displayed_board(&app.cx).is_some();
        self.command_action.take_if(|action| match action {
            Action::Autoplay | Action::PlayPause | Action::Suspend | Action::Redraw => true,
            // On screens with no board, arrow keys move a highlight that is never printed in line
            // mode, so ignore them.
            Action::Select(_) => !has_board,
            _ => false,
        });
        self.is_temporary_screen = matches!(
            self.command_action,
            Some(Action::HighScores | Action::Review | Action::ShowVariation | Action::Share)
        );
        let action_event = |action| Event::Input(Input::Action(action));
        let open_screen = |screen: Box<dyn Screen>| vec![Event::Launch(Launch::Screen(screen))];
        match self.command_action {
            None | Some(Action::Help) => Vec::new(),
            Some(Action::HighScores) => {
                open_screen(Box::new(ListsScreen::new(ListTab::HighScores, &app.cx)))
            }
            Some(Action::Review) if !app.has_binding_for(Action::Review) => {
                open_screen(Box::new(Replay::review_of_current_round(&app.cx)))
            }
            // If the menu offers an unfinished round, resume it first, so that the `new` command
            // asks whether to end it, as it does during play.
            _ if *command == LineModeCommand::Action(Action::NewRound)
                && app.has_binding_for(Action::ContinueRound) =>
            {
                vec![action_event(Action::ContinueRound), action_event(Action::NewRound)]
            }
            Some(action) => vec![action_event(action)],
        }
    }

    /// Returns an event that closes a temporarily opened screen, so that play can continue.
    pub fn take_close_screen_event(&mut self) -> Option<Event> {
        std::mem::take(&mut self.is_temporary_screen).then_some(Event::Launch(Launch::Back))
    }

    pub fn describe_result(&mut self, command: &LineModeCommand, app: &mut App) -> Vec<String> {
        let (texts, board) = (app.cx.prefs.texts(), app.screen.displayed_board(&app.cx));
        let unknown = || vec![texts.get("line-unknown")];
        let lines = match (command, self.command_action, board) {
            (LineModeCommand::DescribeBoard, _, Some(board)) => {
                return describe_board(&board, texts);
            }
            (&LineModeCommand::DescribeRow(number), _, Some(board)) => {
                return describe_row(&board, number, texts).map_or_else(unknown, |line| vec![line]);
            }
            (&LineModeCommand::DescribeColumn(number), _, Some(board)) => {
                return describe_column(&board, number, texts)
                    .map_or_else(unknown, |line| vec![line]);
            }
            (_, None, _) => {
                // The command does nothing here. If the screen is asking a yes/no question, repeat
                // that question, which is the last line of the screen's text.
                let is_asking = app.action_for(&Input::Key(Key::YES)).is_some();
                return unknown()
                    .into_iter()
                    .chain(app.screen.line_mode_text(&app.cx).pop().filter(|_| is_asking))
                    .collect();
            }
            (_, Some(Action::Help), _) => {
                return vec![texts.get("line-help"), texts.get("line-help-lists")];
            }
            _ if self.is_temporary_screen => return app.screen.line_mode_text(&app.cx),
            (_, Some(action), _) => self.describe_action(action, board, app),
        };
        [lines, self.describe_state_changes(app)].concat()
    }

    fn describe_action(&mut self, action: Action, board: Option<Board>, app: &App) -> Vec<String> {
        let (texts, current) = (app.cx.prefs.texts(), &app.cx.current);
        let shows_current_board = board == Some(*current.board());
        let score = tr!(texts, "line-score", score = current.round().score());
        let step_sentences = match (action, current.motion()) {
            // The board is also unchanged if the tutor has held back a legal move.
            (Action::Move(direction), _) if board == self.last_described_board => {
                if board.is_some_and(|board| board.slide(direction).is_some()) {
                    return Vec::new();
                }
                return vec![tr!(
                    texts,
                    "line-blocked",
                    direction = texts.capitalized_direction(direction)
                )];
            }
            (Action::Undo | Action::Redo, _) if board == self.last_described_board => {
                return vec![texts.get("line-unknown")];
            }
            (Action::Move(_) | Action::Redo, Some(motion)) if shows_current_board => {
                describe_step(&motion.step, current.board(), texts)
            }
            (Action::Undo, _) => {
                let game = current.game();
                let undone = game.all_moves().get(game.steps()).map(|&direction| {
                    tr!(texts, "line-undone", direction = texts.direction_name(direction))
                });
                self.last_described_board = board;
                let sentences = Vec::from_iter(undone.into_iter().chain([score])).join(" ");
                return [vec![sentences], describe_board(game.board(), texts)].concat();
            }
            (Action::No, _) if shows_current_board && board == self.last_described_board => {
                Vec::new()
            }
            _ => return Vec::new(),
        };
        self.last_described_board = board;
        vec![[step_sentences, vec![score]].concat().join(" ")]
    }

    /// Returns any notices, the board if it has changed, and the screen's own text.
    fn describe_state_changes(&mut self, app: &mut App) -> Vec<String> {
        let notices = app.cx.outbox.notices_mut().take_all();
        let (cx, board) = (&app.cx, app.screen.displayed_board(&app.cx));
        let mut lines: Vec<_> =
            notices.iter().map(|notice| notice.message(cx.prefs.texts())).collect();
        if let Some(board) =
            board.filter(|_| std::mem::replace(&mut self.last_described_board, board) != board)
        {
            lines.extend(
                (app.accepts_moves() && board == *cx.current.board()).then(|| round_title(cx)),
            );
            lines.extend(describe_board(&board, cx.prefs.texts()));
        }
        self.last_described_board = board;
        [lines, app.screen.line_mode_text(cx)].concat()
    }
}

fn round_title(cx: &Context) -> String {
    let (current, texts) = (&cx.current, cx.prefs.texts());
    match current.kind() {
        RoundKind::Sprint => format!(
            "{}. {}",
            tr!(texts, "sprint-to", tile = current.setup().target()),
            texts.get("sprint-ready")
        ),
        _ => texts.join_sentences(
            [tr!(texts, "game-round", round = current.round().number)]
                .into_iter()
                .chain(current.round().metadata.always_tutored.then(|| texts.get("tutor-play"))),
        ),
    }
}

/// Returns the screen to open for a command that works on every screen, or else `None`.
fn launch_for_global_command(command: &LineModeCommand, cx: &mut Context) -> Option<Launch> {
    Some(match command {
        LineModeCommand::ShowList(tab, words) => Launch::Screen(Box::new(ListsScreen::with_view(
            ListView::from_command_args(*tab, words, cx)?,
            cx,
        ))),
        LineModeCommand::ShowProgress(words) => Launch::Screen(Box::new(ProgressScreen(
            ListView::from_command_args(ListTab::Statistics, words, cx)?,
        ))),
        LineModeCommand::StartSprint(tile) => {
            let (size, seed) = (cx.current.setup().size(), cx.rng.next_u64());
            let target = tile.unwrap_or(sprint::default_target(size));
            Launch::Sprint(Setup::new(Some(size), Some(target), seed, None).ok()?)
        }
        LineModeCommand::StartWithTutor => Launch::Tutor,
        LineModeCommand::DeleteRound(number) => Launch::ConfirmDelete(*number),
        _ => return None,
    })
}
