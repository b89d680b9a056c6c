//! A run of drills: a board, the player's move, a verdict with its reason, and then the next.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use crate::app::motion::Motion;
use crate::app::{Answer, Context, Effect, Job, Outcome, Screen};
use crate::coach::{Advice, Drill, Kind, Level, Reason};
use crate::controls::{Action, Binding, Clicks, Key};
use crate::game::{Board, Direction, Step};
use crate::learning::BUILT_IN;
use crate::text::tr;
use crate::widgets::board::{BoardView, Phase};
use crate::widgets::{BoardPage, FooterRows, Heading, Page, centered, wrapped_lines};

/// The lesson's chapters: what each drills, and the ids of its title and its text.
const LESSON: [(Kind, &str, &str); 4] = [
    (Kind::LeavesCorner, "lesson-corner", "lesson-corner-text"),
    (Kind::LooseRow, "lesson-row", "lesson-row-text"),
    (Kind::MissedChain, "lesson-chain", "lesson-chain-text"),
    (Kind::MissedCorner, "lesson-recover", "lesson-recover-text"),
];
const DRILLS_IN_A_CHAPTER: usize = 3;
/// A missed drill comes again after this many others.
const RETURNS_AFTER: usize = 3;

#[derive(Debug)]
enum Card {
    /// A page to read: the ids of its title and its text.
    Words(&'static str, &'static str),
    Drill(Drill),
}

#[derive(Debug)]
pub struct Drills {
    /// The id of the heading.
    title: &'static str,
    /// The card in view comes first. After the last, the screen closes.
    cards: VecDeque<Card>,
    /// The drill in view, as it is turned for this try.
    pub shown: Option<Drill>,
    advice: Option<Advice>,
    played: Option<Direction>,
    /// Whether the board shows the best move in place of the one played.
    shows_best: bool,
    motion: Option<Motion>,
    /// False where a miss should not lengthen the run.
    repeats_misses: bool,
    tried: usize,
    solved: usize,
}

impl Drills {
    fn of(cards: impl IntoIterator<Item = Card>, repeats_misses: bool) -> Self {
        let cards = cards.into_iter().collect();
        Self {
            title: "learn-drills",
            cards,
            shown: None,
            advice: None,
            played: None,
            shows_best: false,
            motion: None,
            repeats_misses,
            tried: 0,
            solved: 0,
        }
    }

    pub fn run<'a>(drills: impl IntoIterator<Item = &'a Drill>) -> Self {
        let cards = drills.into_iter().cloned().map(Card::Drill);
        Self::of(cards.chain([Card::Words("drill-done", "drill-done-text")]), true)
    }

    pub fn due(cx: &Context) -> Self {
        Self::run(cx.learning.due(cx.now.wall))
    }

    pub fn single(drill: Drill) -> Self {
        Self::of([Card::Drill(drill)], false)
    }

    pub fn lesson() -> Self {
        let chapters = LESSON.into_iter().flat_map(|(kind, title, text)| {
            let easiest =
                BUILT_IN.iter().filter(move |drill| drill.kind == kind).take(DRILLS_IN_A_CHAPTER);
            [Card::Words(title, text)].into_iter().chain(easiest.cloned().map(Card::Drill))
        });
        let cards = chapters.chain([Card::Words("lesson-done", "lesson-done-text")]);
        Self { title: "learn-lesson", ..Self::of(cards, false) }
    }

    fn is_right(&self, way: Direction) -> bool {
        self.shown.as_ref().is_some_and(|drill| drill.answers.contains(&way))
    }

    /// The move whose result is on the board.
    fn move_in_view(&self) -> Option<Direction> {
        let best = self.shown.as_ref()?.answers.first().copied();
        if self.shows_best { best } else { self.played }
    }

    fn play_out(&mut self, cx: &Context) {
        let (Some(drill), Some(direction)) = (&self.shown, self.move_in_view()) else { return };
        let step = Step { before: drill.board, direction, points: 0, spawned: 0 };
        self.motion = Some(Motion::new(step, cx.settings.animation, cx.now.uptime));
    }

    fn answer(&mut self, way: Direction, cx: &mut Context) {
        let (Some(Card::Drill(drill)), Some(shown), None) =
            (self.cards.front(), &self.shown, self.played)
        else {
            return;
        };
        if shown.board.slide(way).is_none() {
            return;
        }
        let (drill, solved) = (drill.clone(), self.is_right(way));
        cx.learn(cx.learning.answer(drill.board, solved, cx.now.wall));
        if !solved && self.repeats_misses {
            self.cards.insert((RETURNS_AFTER + 1).min(self.cards.len() - 1), Card::Drill(drill));
        }
        (self.played, self.tried, self.solved) =
            (Some(way), self.tried + 1, self.solved + usize::from(solved));
        self.play_out(cx);
    }

    /// The reason against the move played, or else against the best of the wrong moves.
    fn reason(&self) -> Option<Reason> {
        let (advice, played) = (self.advice.as_ref()?, self.played?);
        let mut wrong =
            advice.moves.iter().map(|rated| rated.direction).filter(|&way| !self.is_right(way));
        advice.reason_against(if self.is_right(played) { wrong.next()? } else { played })
    }

    fn words(&self, drill: &Drill, cx: &Context) -> Vec<(String, Style)> {
        let Context { texts, palette, .. } = cx;
        let Some(played) = self.played else {
            let source =
                drill.round.map(|round| (tr!(texts, "drill-from", round = round), palette.quiet()));
            return [(tr!(texts, "drill-ask", tile = drill.goal), Style::new().bold())]
                .into_iter()
                .chain(source)
                .collect();
        };
        let best = self
            .advice
            .as_ref()
            .and_then(Advice::best)
            .or(drill.answers.first().copied())
            .unwrap_or(played);
        let reason = self.reason();
        let merit = reason.as_ref().map_or_else(
            || tr!(texts, "tip-best", way = texts.way_first(best)),
            |r| r.merit(best, texts),
        );
        if self.is_right(played) {
            let verdict = if played == best { "drill-right" } else { "drill-as-good" };
            return vec![(texts.get(verdict), palette.strong()), (merit, Style::new())];
        }
        let fault =
            reason.map_or_else(|| texts.get("drill-wrong"), |reason| reason.fault(played, texts));
        vec![
            (fault, Style::new().fg(palette.danger).bold()),
            (merit, Style::new().fg(palette.accent)),
        ]
    }

    fn render_drill(&self, frame: &mut Frame, drill: &Drill, cx: &Context) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let page = BoardPage::new(frame.area(), drill.board.size(), palette);
        let title = if self.tried > 0 {
            tr!(texts, "drill-tally", solved = self.solved, tried = self.tried)
        } else {
            String::new()
        };
        let left = match self.move_in_view() {
            None => Line::styled(texts.get(self.title), palette.strong()),
            Some(way) if self.shows_best => {
                Line::styled(tr!(texts, "review-better", arrow = way.arrow()), palette.strong())
            }
            Some(way) => {
                Line::styled(tr!(texts, "review-played", arrow = way.arrow()), Style::new().bold())
            }
        };
        frame.render_widget(
            Heading {
                left,
                middle: Line::default(),
                right: Line::styled(title, Style::new().bold()),
            },
            page.heading,
        );

        let way = self.move_in_view();
        let board = self.board(cx).unwrap_or(drill.board);
        // No new tile comes, so only the slide is pictured.
        let sliding = self
            .motion
            .map(|m| m.picture(cx.now.uptime))
            .filter(|m| matches!(m.1, Phase::Sliding(_)));
        let reason = self.reason().filter(|_| sliding.is_none());
        let (marks, color) = match (&reason, way) {
            (Some(reason), Some(way)) if !self.is_right(way) => {
                (&reason.after_worse[..], palette.danger)
            }
            (Some(reason), _) if way == self.advice.as_ref().and_then(Advice::best) => {
                (&reason.after_better[..], palette.accent)
            }
            _ => (&[][..], palette.accent),
        };
        frame.render_widget(
            BoardView::new(&board, page.grid, palette).motion(sliding).marks(marks, color),
            page.board,
        );
        let words = self.words(drill, cx);
        let lines =
            words.iter().flat_map(|(text, style)| wrapped_lines(text, page.words.width, *style));
        frame.render_widget(lines.collect::<Text>().centered(), page.words);
        page.footer
    }
}

impl Screen for Drills {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match (&self.shown, self.played) {
            (Some(_), None) => vec![cx.settings.keys.moves("key-move")],
            _ => vec![Binding::enter("key-next").or(&[Key::YES])],
        };
        if self.played.is_some_and(|way| !self.is_right(way)) {
            let label = if self.shows_best { "key-see-yours" } else { "key-see-best" };
            bindings.push(Binding::space(label, Action::Reveal));
        }
        bindings.push(Binding::escape("key-back"));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Move(way) => self.answer(way, cx),
            Action::Reveal => {
                self.shows_best = !self.shows_best;
                self.play_out(cx);
            }
            Action::Confirm if self.cards.len() <= 1 => return Outcome::Back,
            Action::Confirm => {
                self.cards.pop_front();
                (self.shown, self.advice, self.played, self.motion, self.shows_best) =
                    (None, None, None, None, false);
                self.on_show(cx);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Clicks) -> FooterRows {
        let (title, text) = match (&self.shown, self.cards.front()) {
            (Some(drill), _) => return self.render_drill(frame, drill, cx),
            (None, Some(&Card::Words(title, text))) => (title, text),
            (None, _) => return FooterRows::default(),
        };
        let lines = wrapped_lines(&cx.texts.get(text), frame.area().width.min(56), Style::new());
        let page = Page::new(frame.area(), u16::MAX, lines.len() as u16).titled(
            frame,
            cx.texts.get(title),
            &cx.palette,
        );
        let text = Text::from(lines);
        frame.render_widget(&text, centered(page.body, text.width() as u16, u16::MAX));
        page.footer
    }

    /// The coach is asked at once, so that the reason is ready when the answer comes.
    fn on_show(&mut self, cx: &mut Context) {
        if let (Some(Card::Drill(drill)), None) = (self.cards.front(), &self.advice) {
            let shown = self.shown.get_or_insert_with(|| cx.learning.as_shown(drill));
            cx.effects.push(Effect::Coach(Job::Advise {
                board: shown.board,
                target: shown.goal,
                level: Level::Coach,
            }));
        }
    }

    fn on_answer(&mut self, answer: Answer, _: &mut Context) -> Outcome {
        if let Answer::Advice(advice) = answer
            && self.shown.as_ref().is_some_and(|drill| drill.board == advice.board)
        {
            self.advice = Some(*advice);
        }
        Outcome::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.motion?.next_frame(cx.now.uptime)
    }

    fn board(&self, _: &Context) -> Option<Board> {
        let drill = self.shown.as_ref()?;
        Some(
            self.move_in_view()
                .and_then(|way| drill.board.slide(way))
                .map_or(drill.board, |(after, _)| after),
        )
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let mut lines = match (&self.shown, self.cards.front()) {
            (Some(drill), _) => self.words(drill, cx).into_iter().map(|(text, _)| text).collect(),
            (None, Some(Card::Words(title, text))) => vec![cx.texts.get(title), cx.texts.get(text)],
            (None, _) => Vec::new(),
        };
        lines.extend(
            (self.shown.is_none() || self.played.is_some()).then(|| cx.texts.get("line-go-on")),
        );
        lines
    }

    fn terms(&self, _: &Context) -> Vec<&'static str> {
        vec!["help-drills", "help-hint"]
    }
}
