//! The line mode's side of the state machine: commands into events, and what happened into words.

use ratatui::layout::Size;

use super::screens::{Lists, Progress, Replay, Tab, View};
use super::{App, Context, Event, Input, Launch, Screen};
use crate::controls::{Action, Key};
use crate::game::{Board, Direction, Setup, Tile};
use crate::notation::half_width;
use crate::rounds::{Change, RoundKind, sprint};
use crate::text::speech::{describe, read_board, read_lane};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Key(Key),
    Act(Action),
    /// A tab of the lists, and words that choose what it shows.
    List(Tab, Vec<String>),
    Progress(Vec<String>),
    Sprint(Option<Tile>),
    Delete(u64),
    Board,
    /// Counted from 1.
    Row(usize),
    Column(usize),
    Unknown,
}

impl Command {
    /// `None` for a blank line.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.chars().map(half_width).collect::<String>().to_lowercase();
        let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let choices = || words[1..].iter().map(|&word| word.to_owned()).collect();
        let list = |tab| Self::List(tab, choices());
        Some(match words[..] {
            [] => return None,
            ["undo"] => Self::Act(Action::Undo),
            ["redo"] => Self::Act(Action::Redo),
            ["hint"] => Self::Act(Action::Hint),
            ["line"] => Self::Act(Action::ShowLine),
            ["new"] => Self::Act(Action::NewRound),
            ["scores", ..] => list(Tab::HighScores),
            ["history", ..] => list(Tab::History),
            ["statistics", ..] => list(Tab::Statistics),
            ["progress", ..] => Self::Progress(choices()),
            ["sprint"] => Self::Sprint(None),
            ["sprint", tile]
                if let Some(tile) =
                    tile.parse::<u64>().ok().and_then(|value| value.try_into().ok()) =>
            {
                Self::Sprint(Some(tile))
            }
            ["delete", number] => number.parse().map_or(Self::Unknown, Self::Delete),
            ["review"] => Self::Act(Action::Review),
            ["help"] => Self::Act(Action::Help),
            ["quit" | "exit"] => Self::Act(Action::Quit),
            ["yes"] => Self::Key(Key::YES),
            ["no"] => Self::Key(Key::NO),
            ["next"] => Self::Key(Key::Enter),
            ["back" | "menu"] => Self::Key(Key::Esc),
            ["board" | "b"] => Self::Board,
            ["row", number] => number.parse().map_or(Self::Unknown, Self::Row),
            ["column" | "col", number] => number.parse().map_or(Self::Unknown, Self::Column),
            [name] => Key::parse(name).map_or(Self::Unknown, Self::Key),
            _ => Self::Unknown,
        })
    }
}

/// Remembers what was last said, so as to say only what is new.
#[derive(Default)]
pub struct Narrator {
    board: Option<Board>,
    /// What the command in hand comes to.
    action: Option<Action>,
    /// Whether it has opened a screen just to read it out.
    is_visiting: bool,
}

impl Narrator {
    /// Large enough for any screen, since none is drawn.
    pub const WINDOW: Size = Size::new(200, 60);

    pub fn greet(&mut self, app: &mut App) -> Vec<String> {
        [vec![app.cx.texts.get("line-welcome")], self.state(app)].concat()
    }

    pub fn events_for(&mut self, command: &Command, app: &mut App) -> Vec<Event> {
        // A command may name the round in play.
        app.cx.update_scores();
        if let Some(launch) = launch_for(command, &mut app.cx) {
            self.is_visiting = matches!(command, Command::List(..) | Command::Progress(_));
            self.action = Some(Action::Confirm);
            return vec![Event::Launch(launch)];
        }
        self.action = match *command {
            // In a sprint a review would be a hint.
            Command::Act(Action::Review) if app.cx.current.kind().allows(&Change::Hint) => {
                Some(Action::Review)
            }
            Command::Act(action) => Some(action).filter(|&action| app.offers(action)),
            Command::Key(key) => app.action_for(&Input::Key(key)),
            _ => None,
        };
        let has_board = app.screen.board(&app.cx).is_some();
        self.action.take_if(|action| match action {
            Action::Autoplay | Action::PlayPause | Action::Suspend | Action::Redraw => true,
            // With no board, an arrow would choose among entries that are not read out.
            Action::Select(_) => !has_board,
            _ => false,
        });
        self.is_visiting =
            matches!(self.action, Some(Action::HighScores | Action::Review | Action::ShowLine));
        let act = |action| Event::Input(Input::Action(action));
        let visit = |screen: Box<dyn Screen>| vec![Event::Launch(Launch::Screen(screen))];
        match self.action {
            None | Some(Action::Help) => Vec::new(),
            Some(Action::HighScores) => visit(Box::new(Lists::new(Tab::HighScores, &app.cx))),
            Some(Action::Review) if !app.offers(Action::Review) => {
                visit(Box::new(Replay::review_of_current_round(&app.cx)))
            }
            // In the menu too, the word `new` asks whether to end the unfinished round.
            _ if *command == Command::Act(Action::NewRound) && app.offers(Action::Continue) => {
                vec![act(Action::Continue), act(Action::NewRound)]
            }
            Some(action) => vec![act(action)],
        }
    }

    /// Closes a screen that was opened to be read out, so that the next move is played.
    pub fn event_after(&mut self) -> Option<Event> {
        std::mem::take(&mut self.is_visiting).then_some(Event::Launch(Launch::Return))
    }

    pub fn answer(&mut self, command: &Command, app: &mut App) -> Vec<String> {
        let (texts, board) = (&app.cx.texts, app.screen.board(&app.cx));
        let unknown = || vec![texts.get("line-unknown")];
        let lines = match (command, self.action, board) {
            (Command::Board, _, Some(board)) => return read_board(&board, texts),
            (&Command::Row(number), _, Some(board)) => {
                return read_lane(&board, Direction::Right, number, texts)
                    .map_or_else(unknown, |line| vec![line]);
            }
            (&Command::Column(number), _, Some(board)) => {
                return read_lane(&board, Direction::Down, number, texts)
                    .map_or_else(unknown, |line| vec![line]);
            }
            (_, None, _) => {
                // A question that is still open is asked again. It is the last thing that its screen says.
                let is_asking = app.action_for(&Input::Key(Key::YES)).is_some();
                return unknown()
                    .into_iter()
                    .chain(app.screen.narrate(&app.cx).pop().filter(|_| is_asking))
                    .collect();
            }
            (_, Some(Action::Help), _) => {
                return vec![texts.get("line-help"), texts.get("line-help-lists")];
            }
            _ if self.is_visiting => return app.screen.narrate(&app.cx),
            (_, Some(action), _) => self.what_happened(action, board, app),
        };
        [lines, self.state(app)].concat()
    }

    fn what_happened(&mut self, action: Action, board: Option<Board>, app: &App) -> Vec<String> {
        let (texts, current) = (&app.cx.texts, &app.cx.current);
        let is_the_round = board == Some(*current.board());
        let score = tr!(texts, "line-score", score = current.round().score());
        let words = match (action, current.motion()) {
            (Action::Move(direction), _) if board == self.board => {
                return vec![tr!(
                    texts,
                    "line-blocked",
                    direction = texts.capitalized_direction(direction)
                )];
            }
            (Action::Undo | Action::Redo, _) if board == self.board => {
                return vec![texts.get("line-unknown")];
            }
            (Action::Move(_) | Action::Redo, Some(motion)) if is_the_round => {
                describe(&motion.step, current.board(), texts)
            }
            (Action::Undo, _) => {
                let game = current.game();
                let undone = game.all_moves().get(game.steps()).map(|&direction| {
                    tr!(texts, "line-undone", direction = texts.direction_name(direction))
                });
                self.board = board;
                let sentences = Vec::from_iter(undone.into_iter().chain([score])).join(" ");
                return [vec![sentences], read_board(game.board(), texts)].concat();
            }
            (Action::No, _) if is_the_round && board == self.board => Vec::new(),
            _ => return Vec::new(),
        };
        self.board = board;
        vec![[words, vec![score]].concat().join(" ")]
    }

    /// Any notices, the board if it is a new one, and what the screen has to say.
    fn state(&mut self, app: &mut App) -> Vec<String> {
        let notices = app.cx.notices.take_all();
        let (cx, board) = (&app.cx, app.screen.board(&app.cx));
        let mut lines: Vec<_> = notices.iter().map(|notice| notice.message(&cx.texts)).collect();
        if let Some(board) = board.filter(|_| std::mem::replace(&mut self.board, board) != board) {
            lines.extend((app.takes_moves() && board == *cx.current.board()).then(|| title(cx)));
            lines.extend(read_board(&board, &cx.texts));
        }
        self.board = board;
        [lines, app.screen.narrate(cx)].concat()
    }
}

fn title(cx: &Context) -> String {
    let Context { current, texts, .. } = cx;
    match current.kind() {
        RoundKind::Sprint => format!(
            "{}. {}",
            tr!(texts, "sprint-to", tile = current.setup().target()),
            texts.get("sprint-ready")
        ),
        _ => tr!(texts, "game-round", round = current.round().number),
    }
}

/// Where a command leads, if it is one that works on any screen.
fn launch_for(command: &Command, cx: &mut Context) -> Option<Launch> {
    Some(match command {
        Command::List(tab, words) => {
            Launch::Screen(Box::new(Lists::showing(View::asked_for(*tab, words, cx)?, cx)))
        }
        Command::Progress(words) => {
            Launch::Screen(Box::new(Progress(View::asked_for(Tab::Statistics, words, cx)?)))
        }
        Command::Sprint(tile) => {
            let (size, seed) = (cx.current.setup().size(), cx.random_number());
            let target = tile.unwrap_or(sprint::default_target(size));
            Launch::Sprint(Setup::new(Some(size), Some(target), seed, None).ok()?)
        }
        Command::Delete(number) => Launch::Delete(*number),
        _ => return None,
    })
}
