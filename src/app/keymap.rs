//! What each key does on each screen. Dispatch, footer and help all read this, so they agree.

use super::{App, Input, Play, Screen};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::Size;
use crate::player::{Bindings, Control, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    NewRound,
    Hint,
    Autoplay,
    Review,
    Yes,
    No,
    /// Goes to a neighbouring row, value or step.
    Select(Direction),
    Page(Direction),
    /// Goes as far as possible.
    Jump(Direction),
    /// A click on the nth row or step.
    Pick(usize),
    PickSize(Size),
    Confirm,
    Back,
    HighScores,
    FilterAssisted,
    PlayPause,
    Faster,
    Slower,
    Help,
    Redraw,
    Suspend,
    Quit,
}

/// One line of the help: related keys, the main ones first.
#[derive(Debug)]
pub struct Binding {
    /// The name of a text.
    pub label: &'static str,
    pub keys: Vec<(Key, Action)>,
    pub in_footer: bool,
}

impl Binding {
    fn new(label: &'static str, action: Action, keys: &[Key]) -> Self {
        Self { label, keys: keys.iter().map(|&key| (key, action)).collect(), in_footer: true }
    }

    fn pair(label: &'static str, keys: [(Key, Action); 2]) -> Self {
        Self { label, keys: keys.into(), in_footer: true }
    }

    fn help_only(self) -> Self {
        Self { in_footer: false, ..self }
    }

    /// Keys in sets that each cover every action once: `←↑↓→`, then `WASD`, then `HJKL`.
    pub fn key_sets(&self) -> Vec<String> {
        let mut sets: Vec<Vec<String>> = Vec::new();
        for (nth, (key, action)) in self.keys.iter().enumerate() {
            let set = self.keys[..nth].iter().filter(|earlier| earlier.1 == *action).count();
            sets.resize_with(sets.len().max(set + 1), Vec::new);
            sets[set].push(key.to_string());
        }
        let is_short = |name: &String| name.chars().count() == 1 && name != "+";
        let joined =
            sets.iter().map(|names| names.join(if names.iter().all(is_short) { "" } else { "/" }));
        joined.map(|set| set.replace("AWSD", "WASD").replace("HKJL", "HJKL")).collect()
    }

    /// What a click on it does, if it does only one thing.
    pub fn sole_action(&self) -> Option<Action> {
        let first = self.keys.first()?.1;
        self.keys.iter().all(|key| key.1 == first).then_some(first)
    }
}

const YES: Key = Key::Char('y');
const NO: Key = Key::Char('n');
const SPACE: Key = Key::Char(' ');

/// Builds bindings from the player's choice of keys.
struct Keys<'a>(&'a Bindings);

impl Keys<'_> {
    fn control(&self, label: &'static str, action: Action, control: Control) -> Binding {
        Binding::new(label, action, &self.0.keys(control))
    }

    fn ways(
        &self,
        label: &'static str,
        ways: &[Direction],
        action: fn(Direction) -> Action,
    ) -> Binding {
        let keys =
            |&way| self.0.keys(Control::Move(way)).into_iter().map(move |key| (key, action(way)));
        Binding { label, keys: ways.iter().flat_map(keys).collect(), in_footer: true }
    }

    fn vertical(&self, label: &'static str) -> Binding {
        self.ways(label, &[Up, Down], Action::Select)
    }

    fn horizontal(&self, label: &'static str) -> Binding {
        self.ways(label, &[Left, Right], Action::Select)
    }

    fn undo(&self) -> Binding {
        self.control("key.undo", Action::Undo, Control::Undo)
    }

    fn review(&self) -> Binding {
        self.control("key.review", Action::Review, Control::Review)
    }

    /// Ctrl-C steps forward when Q has been given to a move.
    fn quit(&self) -> Binding {
        let keys = [self.0.keys(Control::Quit), vec![Key::Ctrl('c')]].concat();
        Binding::new("key.quit", Action::Quit, &keys)
    }

    fn game(&self, play: &Play) -> Vec<Binding> {
        let moves = |label| self.ways(label, &Direction::ALL, Action::Move);
        if play.is_autoplay() {
            let stop = self.control("key.stop", Action::Autoplay, Control::Autoplay);
            return vec![stop, speed(), moves("key.take_over"), escape("key.menu")];
        }
        vec![
            moves("key.move"),
            self.undo(),
            self.control("key.redo", Action::Redo, Control::Redo).help_only(),
            self.control("key.hint", Action::Hint, Control::Hint),
            self.control("key.autoplay", Action::Autoplay, Control::Autoplay),
            self.control("key.new_round", Action::NewRound, Control::NewRound),
            escape("key.menu"),
        ]
    }

    fn game_over(&self) -> Vec<Binding> {
        let next = [vec![YES], self.0.keys(Control::NewRound)].concat();
        vec![
            Binding::new("key.next_round", Action::Yes, &next),
            Binding::new("key.menu", Action::Back, &[NO, Key::Esc]),
            self.review(),
            self.undo(),
            Binding::new("key.scores", Action::HighScores, &[Key::Enter]),
        ]
    }

    fn screen(&self, screen: &Screen, would_resume: Option<bool>) -> Vec<Binding> {
        let enter = |label| Binding::new(label, Action::Confirm, &[Key::Enter]);
        let yes = |label| Binding::new(label, Action::Yes, &[YES]);
        let back = escape("key.back");
        let open_round = match would_resume {
            Some(resumes) => enter(if resumes { "key.resume" } else { "key.replay" }),
            None => Binding::new("key.replay", Action::Confirm, &[]),
        };
        match screen {
            Screen::Menu(_) => vec![
                yes("key.play"),
                Binding::new("key.quit", Action::No, &[NO]),
                self.vertical("key.select"),
                Binding::pair(
                    "key.yes_or_no",
                    [Left, Right].map(|way| (Key::Arrow(way), Action::Select(way))),
                )
                .help_only(),
                enter("key.open"),
                Binding::new("key.scores", Action::HighScores, &[Key::Char('h')]),
            ],
            Screen::NewGame(_) => vec![
                Binding::new("key.start", Action::Confirm, &[Key::Enter, YES]),
                self.horizontal("key.change"),
                self.vertical("key.select"),
                back,
            ],
            Screen::Game(play) => self.game(play),
            Screen::Question(_) => {
                vec![yes("key.yes"), Binding::new("key.no", Action::No, &[NO, Key::Esc])]
            }
            Screen::Win { .. } => vec![
                yes("key.keep_going"),
                Binding::new("key.end_round", Action::No, &[NO]),
                escape("key.menu"),
            ],
            Screen::GameOver => self.game_over(),
            Screen::Scores(table) => {
                let filter =
                    if table.hide_assisted { "key.show_assisted" } else { "key.hide_assisted" };
                let filter =
                    Binding::new(filter, Action::FilterAssisted, &[Key::Char('f'), Key::Tab]);
                let main = [self.horizontal("key.size"), open_round, filter];
                let rows = self.vertical("key.select").help_only();
                main.into_iter().chain([rows]).chain(paging(Up, Down)).chain([back]).collect()
            }
            Screen::History(_) => {
                let main = [open_round, self.vertical("key.select")];
                main.into_iter().chain(paging(Up, Down)).chain([back]).collect()
            }
            Screen::Statistics(_) => vec![self.horizontal("key.size"), back],
            Screen::Replay(viewer) => {
                let play = if viewer.next_step.is_some() { "key.pause" } else { "key.play" };
                let play = Binding::new(play, Action::PlayPause, &[SPACE]);
                let main = [
                    play,
                    self.horizontal("key.step"),
                    speed(),
                    enter("key.take_over"),
                    self.review(),
                ];
                main.into_iter().chain(paging(Left, Right)).chain([back]).collect()
            }
            Screen::Review(reviewing) if reviewing.review.is_none() => vec![escape("key.cancel")],
            Screen::Review(reviewing) => {
                let watch = Binding::new("key.replay", Action::PlayPause, &[SPACE]);
                match reviewing.review.as_ref().map_or(0, |review| review.mistakes.len()) {
                    0 => vec![watch, back],
                    1 => vec![enter("key.try_again"), watch, back],
                    _ => {
                        vec![self.horizontal("key.mistake"), enter("key.try_again"), watch, back]
                    }
                }
            }
            Screen::Settings(_) if screen.is_typing() => {
                vec![enter("key.save"), Binding::new("key.cancel", Action::No, &[Key::Esc])]
            }
            Screen::Settings(_) => vec![
                self.vertical("key.select"),
                self.horizontal("key.change"),
                enter("key.change").help_only(),
                back,
            ],
            Screen::Help { .. } => [self.vertical("key.scroll")]
                .into_iter()
                .chain(paging(Up, Down))
                .chain([back])
                .collect(),
        }
    }
}

fn escape(label: &'static str) -> Binding {
    Binding::new(label, Action::Back, &[Key::Esc])
}

fn speed() -> Binding {
    let mut keys = Binding::pair(
        "key.speed",
        [(Key::Char('+'), Action::Faster), (Key::Char('-'), Action::Slower)],
    );
    // Where + needs Shift, = is the same key without.
    keys.keys.push((Key::Char('='), Action::Faster));
    keys
}

fn paging(back: Direction, on: Direction) -> [Binding; 2] {
    [
        Binding::pair(
            "key.page",
            [(Key::PageUp, Action::Page(back)), (Key::PageDown, Action::Page(on))],
        ),
        Binding::pair("key.ends", [(Key::Home, Action::Jump(back)), (Key::End, Action::Jump(on))]),
    ]
    .map(Binding::help_only)
}

impl App {
    /// The keys of one screen, less any that have no key left or nothing to do.
    pub fn bindings_of(&self, screen: &Screen) -> Vec<Binding> {
        let mut bindings = Keys(&self.look.settings.keys).screen(screen, self.would_resume(screen));
        bindings.retain(|binding| !binding.keys.is_empty());
        if matches!(screen, Screen::Help { .. }) && self.help_overflow() == 0 {
            bindings.retain(|binding| binding.sole_action() == Some(Action::Back));
        }
        bindings
    }

    pub fn global_bindings(&self) -> [Binding; 4] {
        [
            Binding::new("key.help", Action::Help, &[Key::Char('?')]),
            Keys(&self.look.settings.keys).quit(),
            Binding::new("key.suspend", Action::Suspend, &[Key::Ctrl('z')]).help_only(),
            Binding::new("key.redraw", Action::Redraw, &[Key::Ctrl('l')]).help_only(),
        ]
    }

    pub(super) fn action_for(&self, input: &Input) -> Option<Action> {
        match (input, &self.screen) {
            (Input::Key(key), screen) => {
                let bindings = self.bindings_of(screen).into_iter().chain(self.global_bindings());
                let pressed = bindings.flat_map(|b| b.keys).filter(|bound| bound.0 == key.folded());
                // A screen's own letter wins over a move key that only selects there.
                pressed
                    .map(|bound| bound.1)
                    .min_by_key(|action| matches!(action, Action::Select(_)))
            }
            (&Input::Click(action), _) => Some(action),
            (&Input::Drag(way), Screen::Game(_)) => Some(Action::Move(way)),
            (&Input::Wheel(way), Screen::Replay(_) | Screen::Review(_)) => {
                Some(Action::Select(if way == Up { Left } else { Right }))
            }
            (&Input::Wheel(way), _) => Some(Action::Select(way)),
            (Input::Drag(_) | Input::Paste(_), _) => None,
        }
    }
}

impl Action {
    /// Where the action leads from `index`, among `count` rows of which `page` are in view.
    pub(super) fn scrolled(self, index: usize, count: usize, page: usize) -> usize {
        let (way, distance) = match self {
            Self::Select(way) => (way, 1),
            Self::Page(way) => (way, page.max(1)),
            Self::Jump(way) => (way, count),
            _ => (Down, 0),
        };
        let moved = if matches!(way, Up | Left) {
            index.saturating_sub(distance)
        } else {
            index + distance
        };
        moved.min(count.saturating_sub(1))
    }
}

/// The neighbour of `current` among `choices`, going round at the ends.
pub fn cycled<T: Clone + PartialEq>(choices: &[T], current: &T, way: Direction) -> T {
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0);
    let step = if matches!(way, Up | Left) { choices.len().saturating_sub(1) } else { 1 };
    choices.iter().cycle().nth(index + step).unwrap_or(current).clone()
}
