//! Tests for the win screen, and for keeping a win ranked when play continues.

use super::drawing::screen_text;
use crate::app::Launch;
use crate::app::screens::{PlayScreen, WinScreen};
use crate::app::testing::{ONE_MOVE_FROM_A_WIN, Rig};
use crate::game::{Direction, Setup, Size, Tile};

fn launch_with_target_64() -> Launch {
    Launch::NewRound(Setup::with_random_start(Size::CLASSIC, Tile::from_rank(6), 0))
}

fn play_until_won(rig: &mut Rig, ms_per_key: u64) -> &mut Rig {
    let mut directions = Direction::ALL.into_iter().cycle();
    while !rig.round().metadata.won {
        rig.advance_ms(ms_per_key).press(directions.next().unwrap().name());
    }
    rig.advance_ms(2000)
}

#[test]
fn a_win_by_hand_stays_ranked_and_only_what_autoplay_adds_is_practice() {
    let mut rig = Rig::new(launch_with_target_64(), []);
    let earned = play_until_won(&mut rig, 1000).round().game.clone();
    rig.press("y p y")
        .run_pending_coach_job()
        .advance_ms(200)
        .run_pending_coach_job()
        .advance_ms(200)
        .relaunch(Launch::Menu);
    let scores = rig.open_store().load_scores();
    let [row] = scores.high_scores(Size::CLASSIC) else { panic!("{scores:?}") };
    assert_eq!((row.score, row.won, row.is_unassisted()), (earned.score(), true, true));
    let rest = rig.stored_round(2);
    assert!(rest.kind().is_practice() && rest.game.steps() > earned.steps());
    assert!(rest.game.moves().starts_with(earned.moves()));
}

#[test]
fn u_at_the_win_takes_the_move_back_and_the_win_comes_again() {
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    rig.press("left u").screen::<PlayScreen>();
    assert_eq!((rig.round().game.steps(), rig.round().metadata.undos), (0, 1));
    rig.press("right").screen::<WinScreen>();
}

#[test]
fn the_panel_gives_the_goal_unless_it_is_2048() {
    assert!(screen_text(&Rig::new(launch_with_target_64(), [])).contains("Goal 64"));
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    assert!(!screen_text(&rig).contains("Goal"));
    assert!(screen_text(rig.press("left y")).contains("Goal 4096"));
}

#[test]
fn a_win_is_called_the_fastest_only_if_it_beats_an_earlier_one() {
    let mut rig = Rig::new(launch_with_target_64(), []);
    let shown = [1000, 500, 700]
        .map(|pace| screen_text(play_until_won(rig.relaunch(launch_with_target_64()), pace)));
    assert_eq!(shown.map(|screen| screen.contains("Your fastest")), [false, true, false]);
}

#[test]
fn past_the_best_the_panel_says_so() {
    let mut earlier = Rig::with_seed(0).play_steps(20).round().clone();
    earlier.metadata.ended = true;
    let best = earlier.score();
    let mut rig = Rig::new(Launch::NewRound(Setup::classic(1)), [earlier]);
    while rig.round().score() <= best {
        assert!(!screen_text(&rig).to_lowercase().contains("new best"));
        rig.play_steps(1);
    }
    let figures = ["Score", "Best"].map(|label| format!("{label} {}", rig.round().score()));
    assert!(figures.iter().all(|figure| screen_text(&rig).contains(figure)));
    assert!(
        screen_text(&rig).contains("A new best!")
            && screen_text(rig.play_steps(1)).contains("A new best!")
    );
}
