//! The replay viewer.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Style;
use ratatui::text::Line;

use super::panel::{Need, Panel};
use super::replay_notes::ReplayNotes;
use super::{ReviewScreen, VariationScreen, hint, large_board};
use crate::app::motion::Motion;
use crate::app::speed::Speed;
use crate::app::{Answer, Context, Effect, HelpPage, Outcome, Screen};
use crate::coach::Review;
use crate::controls::{Action, Binding, Control, Key};
use crate::game::{Board, Direction, Game};
use crate::rounds::{Round, RoundRef};
use crate::settings::Animation;
use crate::text::tr;
use crate::widgets::board::BoardView;
use crate::widgets::{FooterRows, Overlay, Timeline};

/// Faster than this, a replay takes several steps in each frame.
const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
/// Time to take in a board before it starts to move by itself.
const FIRST_LOOK: Duration = Duration::from_secs(1);
/// Flat out, any game takes about this many frames, or fewer.
const FLAT_OUT_FRAMES: usize = 250;
/// Page Up and Page Down cross a game in this many presses.
const PAGES: usize = 20;

#[derive(Debug)]
pub struct Replay {
    /// It holds all the moves, and its cursor is the step on show.
    pub game: Game,
    /// `None` for a record from a file.
    pub round: Option<RoundRef>,
    /// When the next step is due. `None` while paused.
    pub next_step: Option<Duration>,
    /// The step at which it pauses by itself, short of the end.
    last_step: Option<usize>,
    pub notes: ReplayNotes,
    speed: Speed,
    motion: Option<Motion>,
    /// Going to and fro between a review and its replay should not pile them up.
    is_over_a_review: bool,
}

impl Replay {
    /// Paused before the first of the moves that `game` has played.
    pub fn new(mut game: Game, round: Option<RoundRef>) -> Self {
        game.forget_redo();
        game.seek(0);
        Self {
            game,
            round,
            next_step: None,
            last_step: None,
            notes: ReplayNotes::default(),
            speed: Speed::default(),
            motion: None,
            is_over_a_review: false,
        }
    }

    /// Shows the result that the lists have for a round.
    pub fn open(round: Round) -> Outcome {
        Outcome::open(Self::new(round.listed().game.clone(), Some(round.reference())))
    }

    pub(super) fn from_review(
        game: Game,
        round: Option<RoundRef>,
        steps: usize,
        review: Option<Review>,
    ) -> Self {
        let mut replay = Self { is_over_a_review: true, ..Self::new(game, round) };
        replay.game.seek(steps);
        replay.notes.review = review;
        replay
    }

    pub(super) fn playing_to(self, step: usize, cx: &Context) -> Self {
        Self { last_step: Some(step), next_step: Some(cx.now.uptime + FIRST_LOOK), ..self }
    }

    pub fn length(&self) -> usize {
        self.game.all_moves().len()
    }

    /// How many steps each frame takes.
    fn stride(&self) -> usize {
        match self.speed.steps_a_second() {
            Some(_) => SHORTEST_PAUSE.div_duration_f32(self.speed.pause()).ceil() as usize,
            None => (self.length() / FLAT_OUT_FRAMES).max(10),
        }
    }

    fn step_forward(&mut self, animation: Animation, now: Duration) {
        self.motion = self.game.redo().map(|step| Motion::new(step, animation, now));
    }

    fn pause_at(&mut self, steps: usize) {
        self.game.seek(steps);
        (self.next_step, self.motion) = (None, None);
    }

    /// Playing or not, the step in view, and the speed.
    fn state(&self, cx: &Context) -> [String; 3] {
        let (texts, step, length) = (&cx.texts, self.game.steps(), self.length());
        let state = match self.next_step {
            Some(_) => "replay-playing",
            None if step == length => "replay-end",
            None => "replay-paused",
        };
        let position = tr!(texts, "list-position", position = step, count = length);
        [texts.get(state), position, self.speed.describe(texts)]
    }

    fn game_after(&self, steps: usize) -> Game {
        let mut game = self.game.clone();
        game.seek(steps);
        game
    }
}

impl Screen for Replay {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let skips = [
            ('[', Direction::Left),
            (']', Direction::Right),
            (',', Direction::Left),
            ('.', Direction::Right),
        ];
        let skips = skips.map(|(sign, way)| (Key::Char(sign), Action::Skip(way)));
        let mut bindings = vec![
            Binding::space(
                if self.next_step.is_some() { "key-pause" } else { "key-play" },
                Action::PlayPause,
            ),
            Binding::enter("key-try-again"),
            cx.settings.keys.horizontal("key-step"),
            Binding::of_several(
                "key-mistakes",
                skips.into_iter().filter(|_| !self.notes.marks().is_empty()),
            ),
            cx.settings.keys.binding("key-hint", Control::Hint),
            cx.settings.keys.binding("key-review", Control::Review),
            Binding::speed(),
            Binding::pages(),
            Binding::ends(),
            Binding::escape("key-back"),
        ];
        bindings.extend(
            VariationScreen::binding(self.notes.why(&self.game), cx).map(Binding::help_only),
        );
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let (steps, length) = (self.game.steps(), self.length());
        match action {
            Action::PlayPause if self.next_step.is_some() => self.next_step = None,
            Action::PlayPause => {
                self.game.seek(if steps == length { 0 } else { steps });
                self.next_step = Some(cx.now.uptime);
                return self.tick(cx);
            }
            Action::Skip(way) => self.pause_at(self.notes.next_mark(steps, way).unwrap_or(steps)),
            Action::Hint => {
                self.pause_at(steps);
                return cx.ask_for_hint_in_replay(self.round.clone(), &self.game);
            }
            Action::ShowLine => return VariationScreen::open(self.notes.why(&self.game), cx),
            Action::Faster | Action::Slower => self.speed.adjust(action),
            Action::Select(Direction::Right | Direction::Down) => {
                self.next_step = None;
                self.step_forward(cx.settings.animation, cx.now.uptime);
            }
            Action::Select(_) | Action::Page(_) | Action::Jump(_) | Action::Pick(_) => {
                self.pause_at(action.scrolled(steps, length + 1, length.div_ceil(PAGES)));
            }
            // A lost board has no move to take over, so this goes back to the last that had one.
            Action::Confirm => {
                return cx
                    .take_over(&self.game_after(steps.saturating_sub(self.game.is_over().into())));
            }
            Action::Review if self.is_over_a_review => return Outcome::Back,
            Action::Review => {
                let mut screen = ReviewScreen::new(self.game_after(length), self.round.clone());
                if let Some(review) = self.notes.review.clone() {
                    screen.take_review(review, cx);
                }
                return Outcome::open(screen);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let (Context { texts, palette, .. }, game) = (cx, &self.game);
        let page = large_board::page(game.setup().size(), cx);
        let title = match &self.round {
            Some(round) => tr!(texts, "replay-round", round = round.number),
            None => texts.get("replay-file"),
        };
        let title = Line::styled(title, Style::new().bold());
        large_board::scoreboard(title, game.score(), cx).render(frame, &page, overlay);
        let motion = self.motion.map(|motion| motion.picture(cx.now.uptime));
        let board = BoardView::new(game.board(), page.grid, palette).motion(motion);
        let (hint, mistake) =
            (self.notes.hint(game), self.notes.mistake(game).filter(|_| self.next_step.is_none()));
        let marks = mistake
            .and_then(|mistake| mistake.why.reason.as_ref())
            .map_or(&[][..], |reason| &reason.before);
        let board = match hint {
            Some(tip) => hint::decorate(tip, board, cx),
            None => board.marks(marks, palette.danger),
        };
        large_board::render(frame, &page, board, cx, overlay);
        large_board::render_figures(frame, &page, game, cx);

        let mut panel = Panel::new(page.body, cx);
        match (hint, mistake) {
            (Some(tip), _) => hint::explain(&mut panel, tip, cx),
            (None, Some(mistake)) => self.notes.explain(&mut panel, mistake, cx),
            (None, None) => {
                let [bar, rest] = page.body.layout(&Layout::vertical([Length(1), Fill(1)]));
                let (step, length) = (game.steps(), self.length());
                let timeline = Timeline { step, length, marks: &self.notes.marks(), palette };
                frame.render_stateful_widget(timeline, bar, overlay);
                panel = Panel::new(rest, cx);
                panel.list(Need::Vital, self.state(cx), palette.quiet());
                panel.list(Need::Useful, self.notes.step_in_view(game, cx), palette.strong());
            }
        }
        panel.render(frame, overlay);
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        self.notes.ask_for_review(&self.game, cx);
    }

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) -> Outcome {
        self.notes.take(answer, &self.game, cx);
        Outcome::Stay
    }

    fn on_hide(&mut self, cx: &mut Context) {
        cx.effects.push(Effect::CancelCoach);
        self.pause_at(self.game.steps());
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let frame = self.motion.and_then(|motion| motion.next_frame(cx.now.uptime));
        [frame, self.next_step].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Context) -> Outcome {
        let now = cx.now.uptime;
        if self.next_step.is_some_and(|due| due <= now) {
            let end =
                self.last_step.filter(|&last| last > self.game.steps()).unwrap_or(self.length());
            self.game.seek((self.game.steps() + self.stride()).min(end).saturating_sub(1));
            self.step_forward(self.speed.limit(cx.settings.animation), now);
            let has_more = self.game.steps() < end;
            self.next_step = has_more.then(|| now + self.speed.pause().max(SHORTEST_PAUSE));
        }
        Outcome::Stay
    }

    fn board(&self, _: &Context) -> Option<Board> {
        Some(*self.game.board())
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-hint", "help-practice"])
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let (texts, game) = (&cx.texts, &self.game);
        let position = tr!(texts, "list-position", position = game.steps(), count = self.length());
        let mut lines =
            vec![format!("{position}. {}", tr!(texts, "line-score", score = game.score()))];
        lines.extend(self.notes.mistake(game).map(|mistake| mistake.explain(texts)));
        lines.extend(self.notes.hint(game).into_iter().flat_map(|tip| hint::narrate(tip, cx)));
        lines
    }
}
