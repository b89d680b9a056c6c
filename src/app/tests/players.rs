//! Two players on one machine.

use super::drawing::text;
use crate::app::Launch;
use crate::app::screens::Menu;
use crate::app::testing::{Rig, TO_SETTINGS, TO_THE_DAILY};
use crate::rounds::testing::lost_round;

/// From the menu, and back to it.
fn become_bob(rig: &mut Rig) -> &mut Rig {
    rig.press(TO_SETTINGS).press("down down down down down enter b o b enter esc down")
}

#[test]
fn someone_who_plays_alone_sees_no_name() {
    let mut rig = Rig::dealt(0);
    assert!(!text(rig.lose()).contains("ada"));
    assert!(!text(rig.press("n")).contains("ada"));
    rig.press("p").screen::<Menu>();
}

#[test]
fn one_key_switches_to_a_known_name_or_types_a_new_one() {
    let mut rig = Rig::dealt(0);
    become_bob(rig.play(50).press("esc"));
    assert!(text(&rig).contains("Playing as bob · P switch") && rig.on_offer().is_none());
    assert_eq!(rig.press("y").play(5).relaunch(Launch::Menu).on_offer(), Some(2));
    assert_eq!(rig.press("p enter").on_offer(), Some(1));
    assert!(text(rig.press("p q y enter").resize(40, 12)).contains("Playing as qy"));
    assert!(text(rig.press("p down enter")).contains("Playing as bob"));
    assert!(text(rig.press("p x esc")).contains("Playing as bob"));
    assert_eq!([1, 2].map(|number| rig.stored(number).details.name.to_string()), ["ada", "bob"]);
}

#[test]
fn the_best_is_each_players_own_and_the_result_names_them() {
    let mut rounds: Vec<_> = (1..=20).map(|number| lost_round(number, number)).collect();
    rounds.sort_by_key(|round| round.score());
    for (nth, round) in rounds.iter_mut().enumerate() {
        round.details.name = if nth == 0 { "bob" } else { "ada" }.into();
    }
    let [bobs, adas] = [0, 19].map(|nth| format!("Best {}", rounds[nth].score()));
    let to_beat = rounds[0].score();
    let mut rig = Rig::new(Launch::Menu, rounds);
    assert!(text(&rig).contains(&adas));
    assert!(text(rig.press("p enter")).contains(&bobs));
    let leaders = rig.store().leaders();
    assert!(leaders.tops().count() == 10 && leaders.names().len() == 2);
    assert!(text(rig.press("y")).contains(&bobs));
    while rig.lose().round().score() <= to_beat {
        assert!(!text(&rig).contains("A new best!"));
        rig.press("y");
    }
    let result = text(&rig);
    assert!(["bob", "ada", "A new best!"].iter().all(|words| result.contains(words)), "{result}");
}

#[test]
fn each_player_has_their_own_daily_and_streak() {
    let mut rig = Rig::new(Launch::Daily, []);
    let menu = text(become_bob(rig.lose().press("n")));
    assert!(menu.contains("new today") && !menu.contains("Streak"), "{menu}");
    rig.press(TO_THE_DAILY).lose().relaunch(Launch::Menu);
    assert!(text(&rig).contains("played · Streak 1"));
    assert!(rig.store().scores().rounds().iter().all(|round| round.is_ranked()));
}

#[test]
fn the_board_names_its_player_and_the_totals_are_theirs() {
    let mut rig = Rig::dealt(0);
    assert!(text(become_bob(rig.lose().press("n")).press("y")).contains("bob"));
    assert!(text(rig.press("left right esc p A D A enter")).contains("Playing as ada"));
    assert!(
        text(rig.press("h")).contains("P everyone") && text(rig.press("tab tab")).contains("P ada")
    );
}
