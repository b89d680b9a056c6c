//! The figures in `docs/coach.md` that need the coach's insides. They take minutes, so they run
//! only when asked for: `cargo test --release -- --ignored --nocapture --test-threads 1`.

use std::collections::BTreeMap;
use std::time::Instant;

use super::scripted::CornerKeeper;
use crate::coach::{Cancel, Kind, Level, advise, best_move, goal, review};
use crate::game::{Board, Game, Setup};
use crate::solver::risk::risks;

const GAMES: u64 = 64;
const ROLLOUTS: u32 = 1000;

/// Eight games in turn have each corner, with its row or its column as the full line.
fn games() -> impl Iterator<Item = (CornerKeeper, Game)> {
    (0..GAMES).map(|nth| {
        let player = CornerKeeper::at(nth as u8 % 8);
        (player, player.game(9000 + nth))
    })
}

fn share(name: &str, part: usize, whole: usize) -> f32 {
    let share = part as f32 / whole as f32;
    println!("{name}: {part} of {whole} ({:.1}%)", 100.0 * share);
    share
}

#[test]
#[ignore = "a measurement"]
fn the_review_helps_a_player_that_the_coach_has_never_met() {
    let cancel = &Cancel::default();
    let (mut gains, mut kinds) = (Vec::new(), BTreeMap::<_, usize>::new());
    let (mut with_a_mistake, mut fatal, mut fatal_named) = (0, 0, 0);
    for (player, game) in games() {
        let review = review(&game, cancel, |_| {}).unwrap();
        with_a_mistake += usize::from(!review.mistakes.is_empty());
        for mistake in &review.mistakes {
            let hint = advise(&mistake.board, mistake.goal, Level::Coach, cancel).unwrap();
            assert_eq!(hint.best(), Some(mistake.best.direction));
            let [played, best] = [mistake.played, mistake.best].map(|rated| {
                player.chance(&mistake.board, rated.direction, mistake.goal, ROLLOUTS)
            });
            gains.push((best - played, mistake.played.risk - mistake.best.risk >= 0.5));
            *kinds.entry(mistake.kind()).or_default() += 1;
        }
        for (done, (board, played)) in game.turns().enumerate() {
            let risks = risks(&board, cancel).unwrap();
            let safest = risks.into_iter().flatten().fold(1.0, f32::min);
            if safest <= 0.2 && risks[played as usize].unwrap() - safest >= 0.5 {
                fatal += 1;
                fatal_named += usize::from(review.mistakes.iter().any(|m| m.step == done + 1));
            }
        }
    }
    println!("{kinds:?}");
    let count = |holds: fn(&&(f32, bool)) -> bool| gains.iter().filter(holds).count();
    let reasoned = gains.len() - kinds.get(&Kind::Other).unwrap_or(&0);
    let passes = [
        share(
            "helps, or saves from sudden loss",
            count(|gain| gain.0 >= 0.02 || gain.1),
            gains.len(),
        ) >= 0.75,
        share("harms", count(|gain| gain.0 <= -0.02), gains.len()) <= 0.05,
        share("has a reason", reasoned, gains.len()) >= 0.8,
        share("lost games with a mistake", with_a_mistake, GAMES as usize) >= 0.8,
        share("fatal moves named", fatal_named, fatal) == 1.0,
    ];
    assert_eq!(passes, [true; 5]);
}

#[test]
#[ignore = "a measurement"]
fn hints_are_quick_and_never_much_riskier_than_the_safest_move() {
    let (cancel, target) = (&Cancel::default(), Setup::classic(0).target());
    let boards: Vec<Board> =
        games().flat_map(|(_, game)| Vec::from_iter(game.turns().map(|turn| turn.0))).collect();
    let mut times = Vec::new();
    let mut mattering = Vec::new();
    for board in &boards {
        let began = Instant::now();
        let advice = advise(board, goal(board, target), Level::Coach, cancel).unwrap();
        times.push(began.elapsed());
        let (safest, moves) = (advice.least_risk(), advice.moves);
        let risky: Vec<_> =
            moves.iter().filter(|m| m.risk - safest >= 0.2).map(|m| m.direction).collect();
        mattering.extend((!risky.is_empty()).then_some((board, risky)));
    }
    times.sort();
    println!(
        "{} hints: nine in ten within {:?}, all within {:?}",
        times.len(),
        times[times.len() * 9 / 10],
        times[times.len() - 1]
    );
    let risky_hints = [Level::Coach, Level::Fast, Level::Normal, Level::Deep].map(|level| {
        let is_risky = |(board, risky): &&(&Board, Vec<_>)| {
            risky.contains(&best_move(board, goal(board, target), level, cancel).flatten().unwrap())
        };
        share(
            &format!("{level:?} is 20 points riskier"),
            mattering.iter().filter(is_risky).count(),
            mattering.len(),
        )
    });
    assert_eq!(risky_hints[0], 0.0);
}

#[test]
#[ignore = "a measurement"]
fn the_chances_shown_match_what_then_happens() {
    // For each fifth of the scale: the boards, their summed chances, and the goals made.
    let mut bands = [(0.0, 0.0, 0.0); 5];
    for nth in 0..200 {
        let game = CornerKeeper::at(nth as u8 % 8).game(20_000 + nth);
        for moment in review(&game, &Cancel::default(), |_| {}).unwrap().moments {
            let chance = f64::from(moment.chance.unwrap());
            let band = &mut bands[((5.0 * chance) as usize).min(4)];
            let made = f64::from(game.board().max_tile() >= moment.goal);
            *band = (band.0 + 1.0, band.1 + chance, band.2 + made);
        }
    }
    for (boards, shown, made) in bands {
        println!(
            "{boards} boards: shown {:.0}%, made {:.0}%",
            100.0 * shown / boards,
            100.0 * made / boards
        );
    }
    assert!(bands.is_sorted_by_key(|band| band.2 / band.0));
}
