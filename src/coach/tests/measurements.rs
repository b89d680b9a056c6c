//! The figures in `docs/coach.md`. They take over an hour, so they run only when asked for.

use std::collections::BTreeMap;
use std::time::Instant;

use super::lines::assert_lines_hold;
use super::scripted::{Player, TEST_SET, WALL_PLAYERS};
use crate::coach::tip::Point;
use crate::coach::{Advice, Cancel, HabitKind, Level, Mistake, Tip, review};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::solver::risk::risks;

/// For each strength. The strongest plays long games, and its tries take the longest.
const GAMES: [u64; 3] = [200, 60, 40];
const MOST_TRIES: usize = 400;
/// A smaller change in the chance counts as neither help nor harm.
const MARGIN: f32 = 0.02;

/// How often each thing held, out of how many times it was asked.
#[derive(Default)]
pub struct Shares(BTreeMap<String, (f32, usize)>);

impl Shares {
    pub fn add(&mut self, name: impl Into<String>, amount: impl Into<f32>) {
        let share = self.0.entry(name.into()).or_default();
        *share = (share.0 + amount.into(), share.1 + 1);
    }

    pub fn of(&self, name: &str) -> f32 {
        self.0[name].0 / self.0[name].1 as f32
    }

    pub fn print(&self) {
        for (name, (part, whole)) in &self.0 {
            println!("{name}: {part:.0} of {whole} ({:.1}%)", 100.0 * self.of(name));
        }
    }
}

/// Each game's strength, its player and itself. Eight in turn have each corner and wall.
pub fn games() -> impl Iterator<Item = (usize, Player, Game)> {
    (0..3).flat_map(|strength| {
        (0..GAMES[strength]).map(move |nth| {
            let player = TEST_SET[strength].at(nth as u8 % 8);
            (strength, player, player.game(9000 + nth))
        })
    })
}

fn hint(board: &Board) -> Advice {
    super::advice(board, Level::Coach)
}

/// How much more often the player makes the goal after the better move. It tries both moves until
/// the gain is clearly more or less than the margin, since a strong player's tries take long.
pub fn gain(player: Player, mistake: &Mistake) -> f32 {
    let [played, best] = [mistake.played, mistake.best]
        .map(|rated| player.tries(&mistake.advice.board, rated.direction, mistake.advice.goal));
    let (mut sum, mut squares) = (0.0, 0.0);
    for (done, (played, best)) in (1..=MOST_TRIES).zip(played.zip(best)) {
        let (count, gain) = (done as f32, f32::from(best) - f32::from(played));
        (sum, squares) = (sum + gain, squares + gain * gain);
        let error = ((squares + 1.0) - sum * sum / count).sqrt() / count;
        if done.is_multiple_of(25) && (sum / count).abs() - MARGIN > 2.5 * error {
            return sum / count;
        }
    }
    sum / MOST_TRIES as f32
}

#[test]
#[ignore = "a measurement"]
fn the_review_helps_players_that_the_coach_has_never_met() {
    let (cancel, mut shares) = (&Cancel::default(), Shares::default());
    for (strength, player, game) in games() {
        let review = review(&game, cancel, |_| {}).unwrap();
        shares.add("a lost game has a named mistake", !review.mistakes.is_empty());
        for mistake in &review.mistakes {
            assert_eq!(hint(&mistake.advice.board).best(), Some(mistake.best.direction));
            shares.add("a named mistake has a line", mistake.why.line.is_some());
            assert_lines_hold(&mistake.why, &mistake.advice.board, mistake.best.direction);
            if mistake.advice.goal.value() > 8192 {
                continue;
            }
            let gain = gain(player, mistake);
            let saves = mistake.played.risk - mistake.best.risk >= 0.5;
            shares.add(format!("goal {}: helps", mistake.advice.goal), gain >= MARGIN || saves);
            shares.add(format!("goal {}: harms", mistake.advice.goal), gain <= -MARGIN);
        }
        if let Some(first) = review.story().first() {
            let tries = TEST_SET[2].at(player.symmetry()).tries(
                &first.advice.board,
                first.best.direction,
                first.advice.goal,
            );
            let is_lost = tries.take(100).filter(|&won| won).nth(4).is_none();
            shares.add("the first mistake is in a lost game", is_lost);
        }
        for (done, (board, played)) in game.turns().enumerate() {
            let risks = risks(&board, cancel).unwrap();
            let safest = risks.into_iter().flatten().fold(1.0, f32::min);
            if safest <= 0.2 && risks[played as usize].unwrap() - safest >= 0.5 {
                shares.add("fatal moves named", review.mistakes.iter().any(|m| m.step == done + 1));
            }
        }
        for moment in &review.moments {
            let (goal, chance) = (moment.goal, moment.chance.unwrap());
            shares.add(format!("player {strength}, goal {goal}: chance shown"), chance);
        }
        for rank in 11..=game.board().max_tile().rank() + 1 {
            let goal = Tile::of_rank(rank);
            shares.add(
                format!("player {strength}, goal {goal}: made"),
                game.board().max_tile() >= goal,
            );
        }
    }
    shares.print();
    assert_eq!(shares.of("fatal moves named"), 1.0);
    assert!(shares.of("a named mistake has a line") >= 0.8);
    assert!(shares.of("player 2, goal 8192: chance shown") >= 0.3);
    assert!(shares.of("the first mistake is in a lost game") <= 0.03);
    for goal in [2048, 4096, 8192] {
        assert!(shares.of(&format!("goal {goal}: helps")) >= 0.8, "{goal}");
        assert!(shares.of(&format!("goal {goal}: harms")) <= 0.04, "{goal}");
    }
}

#[test]
#[ignore = "a measurement"]
fn hints_are_quick_and_agree_with_their_figures() {
    let (mut shares, mut times) = (Shares::default(), Vec::new());
    let boards = games().flat_map(|(.., game)| Vec::from_iter(game.turns().step_by(50)));
    for (board, _) in boards {
        let began = Instant::now();
        let advice = hint(&board);
        let tip = Tip::of(advice.clone(), &Cancel::default());
        times.push(began.elapsed());
        shares.add("any move but one", matches!(tip.point, Point::AnyMoveBut(_)));
        let (best, moves) = (advice.moves[0], advice.moves.iter());
        let is_better = |other: &crate::coach::RatedMove| {
            other.risk <= best.risk && other.chance >= best.chance.map(|chance| chance + 0.03)
        };
        shares.add("a move no riskier shows 3 points more", moves.clone().any(is_better));
        if moves.clone().any(|rated| advice.makes_goal(rated.direction)) {
            shares.add("the hint takes the win", advice.makes_goal(best.direction));
        }
        let is_tight = board.empty_cells().count() <= 3 && board.max_tile().value() >= 256;
        for slip in moves.filter(|rated| is_tight && advice.gives_up_corner(rated.direction)) {
            let era = if board.max_tile().value() >= 4096 { "from" } else { "before" };
            let is_named = Mistake::judge(&advice, slip.direction, 1)
                .is_some_and(|mistake| mistake.is_confirmed(&Cancel::default()));
            shares.add(format!("corner slips named {era} 4096"), is_named);
        }
    }
    shares.print();
    times.sort();
    println!(
        "nine hints in ten within {:?}, all within {:?}",
        times[times.len() * 9 / 10],
        times.last()
    );
    assert_eq!(shares.of("a move no riskier shows 3 points more"), 0.0);
    assert!(
        shares.of("corner slips named from 4096")
            >= 0.8 * shares.of("corner slips named before 4096")
    );
}

#[test]
#[ignore = "a measurement"]
fn hints_on_other_shapes_do_not_pass_over_a_pulled_corner() {
    let mut shares = Shares::default();
    for (size, seed) in [Size::square(5), Size::oblong(3, 4)]
        .into_iter()
        .flat_map(|size| (0..8).map(move |seed| (size, seed)))
    {
        let mut game = Game::new(Setup::dealt(size, Setup::default_target(size), seed));
        let habit = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];
        while game.steps() < 500 && habit.into_iter().any(|way| game.play(way).is_some()) {
            let (board, corner) = (*game.board(), size.area() - size.columns());
            let holds = |board: &Board| board.tiles()[corner] == board.max_tile();
            let results = habit.iter().filter_map(|&way| board.slide(way));
            let (kept, pulled): (Vec<_>, Vec<_>) = results.partition(|(after, _)| holds(after));
            if holds(&board) && !kept.is_empty() && !pulled.is_empty() {
                let is_careless =
                    matches!(Tip::of(hint(&board), &Cancel::default()).point, Point::AnyMove);
                shares.add(format!("{size}: any move will do"), is_careless);
            }
        }
    }
    shares.print();
    assert!(
        shares.of("5x5: any move will do") <= 0.05 && shares.of("3x4: any move will do") <= 0.05
    );
}

#[test]
#[ignore = "a measurement"]
fn a_planted_habit_is_named_and_mending_it_pays() {
    let mut shares = Shares::default();
    let mut scores = Vec::new();
    for planted in HabitKind::ALL.map(Some).into_iter().chain([None]) {
        let games = (0..40)
            .map(|nth| WALL_PLAYERS[1].with(planted).at(nth % 8).game(8000 + u64::from(nth)));
        let mut total = 0;
        for game in games {
            total += game.score();
            let habits = review(&game, &Cancel::default(), |_| {}).unwrap().habits;
            for kind in
                HabitKind::ALL.into_iter().filter(|&kind| planted.is_none_or(|own| own == kind))
            {
                let name = format!(
                    "{kind:?}, {}",
                    if planted.is_some() { "planted" } else { "not planted" }
                );
                shares.add(name, habits.iter().any(|habit| habit.kind == kind));
            }
            if let Some(kind) = planted {
                shares.add(
                    format!("{kind:?}, told first"),
                    habits.first().is_some_and(|h| h.kind == kind),
                );
            }
        }
        println!("mean score with {planted:?}: {}", total / 40);
        scores.push(total);
    }
    shares.print();
    for (kind, score) in HabitKind::ALL.into_iter().zip(&scores) {
        assert!(shares.of(&format!("{kind:?}, planted")) >= 0.9, "{kind:?}");
        assert!(shares.of(&format!("{kind:?}, not planted")) <= 0.1, "{kind:?}");
        assert!(Some(score) < scores.last(), "{kind:?}");
    }
}
