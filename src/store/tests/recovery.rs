//! Recovery from killed processes, several windows at once, and damaged files.

use proptest::prelude::*;

use super::*;
use crate::game::testing::{long_game, seeded_proptest_config};
use crate::settings::Setting;
use crate::theme::Theme;

#[test]
fn a_killed_round_resumes_whole_with_its_redo_and_best_finish() {
    let (folder, mut round) = (Folder::holding([]), begun(1));
    let mut window = folder.window();
    window.serve([begin(round.clone())]);
    perform(&mut window, &mut round, moves(2000));
    perform(&mut window, &mut round, [Change::Undo, Change::Undo, Change::Hint]);
    drop(window);
    assert!(round.best_finish.is_some());
    assert_eq!(scores(folder.store().leaders().rounds()), [(1, round.listed().score())]);
    assert_eq!(resume(&mut folder.window(), 1), Some(round));
}

#[test]
fn a_journal_cut_at_any_byte_gives_the_moves_before_the_cut() {
    let (folder, round) = round_left_by_killed_window();
    let (path, journal) = (folder.journal(), fs::read(folder.journal()).unwrap());
    let head = journal.iter().position(|&byte| byte == b'\n').unwrap();
    for length in head + 1..=journal.len() {
        fs::write(&path, &journal[..length]).unwrap();
        let whole_lines = journal[..length].iter().filter(|&&byte| byte == b'\n').count();
        let loaded = folder.store().fetch_round(1).unwrap();
        assert_eq!(loaded.game.moves(), &round.game.moves()[..whole_lines]);
    }
}

/// Runs `then` while the file is replaced by a symlink to itself, which not even root can read.
#[cfg(unix)]
fn while_unreadable(path: &Path, then: impl FnOnce()) {
    let bytes = fs::read(path).unwrap();
    fs::remove_file(path).and_then(|()| std::os::unix::fs::symlink(path, path)).unwrap();
    then();
    assert!(path.is_symlink(), "{path:?} was removed or replaced");
    fs::remove_file(path).and_then(|()| fs::write(path, bytes)).unwrap();
}

#[test]
#[cfg(unix)]
fn a_journal_that_cannot_be_read_for_now_is_kept() {
    let (folder, round) = round_left_by_killed_window();
    while_unreadable(&folder.journal(), || assert_eq!(folder.scores(), []));
    assert_eq!(folder.scores(), [(1, round.score())]);
}

#[test]
#[cfg(unix)]
fn a_list_that_cannot_be_read_for_now_catches_up_later() {
    let mut round = begun(1);
    let folder = Folder::holding([round.clone()]);
    while_unreadable(&folder.folders.scores(), || {
        let mut window = folder.window();
        resume(&mut window, 1);
        perform(&mut window, &mut round, moves(20));
        window.serve([Request::Close]);
    });
    assert_eq!(folder.scores(), [(1, round.score())]);
}

#[test]
fn a_kill_during_a_rounds_first_write_uses_up_no_number() {
    let folder = Folder::holding([lost_round(1, 1)]);
    fs::write(folder.path("rounds/000002-0123456789abcdef.json.tmp"), "{").unwrap();
    folder.window().serve([begin(lost_round(2, 5))]);
    assert_eq!(folder.scores()[1], (2, lost_round(2, 5).score()));
}

#[test]
fn a_round_that_cannot_be_saved_holds_up_no_other_and_is_owned_up_to() {
    let folder = Folder::holding([]);
    fs::write(folder.path("open"), "a file where the journals should be").unwrap();
    let mut window = folder.window();
    window.serve([begin(lost_round(1, 5)), begin(begun(2))]);
    assert!(window.saver.last_save_error().is_some());
    assert_eq!(folder.scores(), [(1, lost_round(1, 5).score())]);
}

#[test]
fn a_long_journal_is_folded_into_the_round() {
    let mut round = round_of(1, long_game(1));
    let folder = Folder::holding([]);
    let mut window = folder.window();
    window.serve([begin(round.clone())]);
    for _ in 0..10 {
        perform(&mut window, &mut round, moves(1000));
    }
    let changes = fs::read_to_string(folder.journal()).unwrap().lines().count() - 1;
    assert!(changes <= 5000, "{changes}");
    assert_eq!(folder.store().fetch_round(1), Ok(round));
}

#[test]
fn a_round_file_is_a_record() {
    let folder = Folder::holding([lost_round(1, 1)]);
    let record = Record::parse(&fs::read_to_string(&folder.files("rounds")[0]).unwrap());
    assert_eq!(record.unwrap().play().unwrap(), lost_round(1, 1).game);
}

#[test]
fn two_windows_that_expect_one_number_get_two() {
    let folder = Folder::holding([]);
    let (mut first, mut second) = (folder.window(), folder.window());
    first.serve([begin(lost_round(1, 1))]);
    let replies = second.serve([begin(lost_round(1, 2))]);
    assert!(matches!(replies[0], Reply::Numbered { number: 2, .. }), "{replies:?}");
    assert_eq!(folder.scores(), [(1, lost_round(1, 1).score()), (2, lost_round(1, 2).score())]);
}

#[test]
fn a_round_is_open_in_one_window_at_a_time() {
    let folder = Folder::holding([begun(1)]);
    let (mut first, mut second) = (folder.window(), folder.window());
    assert_eq!(resume(&mut first, 1), Some(begun(1)));
    assert_eq!(
        (resume(&mut second, 1), folder.store().scores().busy),
        (None, [begun(1).id()].into())
    );
    first.serve([Request::Close]);
    assert_eq!(resume(&mut second, 1), Some(begun(1)));
}

#[test]
fn missing_lists_are_rebuilt_and_a_round_copied_in_is_found() {
    let folder = Folder::holding([lost_round(1, 1), lost_round(2, 2)]);
    let mut expected = folder.scores();
    fs::remove_file(folder.folders.scores()).unwrap();
    fs::remove_dir_all(folder.path("cache")).unwrap();
    assert_eq!(scores(folder.store().leaders().rounds()), expected);
    folder.store().write_round_file(&lost_round(7, 7), false).unwrap();
    expected.push((7, lost_round(7, 7).score()));
    assert_eq!(folder.scores(), expected);
}

#[test]
fn a_damaged_round_is_set_aside_and_keeps_its_number() {
    let folder = Folder::holding([lost_round(1, 1), begun(2)]);
    let path = folder.files("rounds").remove(1);
    fs::write(&path, "{\"format\":1,").unwrap();
    let mut window = folder.window();
    assert_eq!(round_in(window.serve([Request::Resume(begun(2).reference())])), None);
    let aside = files::with_suffix(&path, ".damaged");
    assert_eq!(fs::read_to_string(aside).unwrap(), "{\"format\":1,");
    window.serve([begin(lost_round(2, 2))]);
    assert_eq!(folder.numbers(), [1, 3]);
}

#[test]
fn files_of_a_newer_format_are_never_touched() {
    let folder = Folder::holding([lost_round(1, 1), lost_round(2, 2)]);
    let newer =
        [folder.folders.scores(), folder.folders.settings(), folder.files("rounds").remove(1)];
    for path in &newer {
        fs::write(path, r#"{"format": 99}"#).unwrap();
    }
    let requests = [begin(lost_round(3, 3)), Request::Save(Setting::Bell(true)), Request::Close];
    let replies = folder.window().serve(requests);
    let notices =
        replies.iter().filter(|reply| matches!(reply, Reply::Notice(Notice::NewerFormat(_))));
    assert_eq!(notices.count(), 3);
    assert!(newer.iter().all(|path| fs::read_to_string(path).unwrap() == r#"{"format": 99}"#));
    assert_eq!(folder.numbers(), [1, 3]);
}

#[test]
fn rounds_played_while_the_disk_refuses_are_saved_once_it_does_not() {
    let folder = Folder::holding([]);
    fs::write(folder.path("rounds"), "a file where the folder should be").unwrap();
    let mut window = folder.window();
    window.serve([begin(lost_round(1, 1)), begin(lost_round(2, 2))]);
    assert!(window.saver.last_save_error().is_some());
    fs::remove_file(folder.path("rounds")).unwrap();
    window.serve([]);
    assert_eq!(window.saver.last_save_error(), None);
    assert_eq!(folder.scores(), [(1, lost_round(1, 1).score()), (2, lost_round(1, 2).score())]);
}

#[test]
fn a_round_is_saved_while_another_window_keeps_the_folder_locked() {
    let (folder, mut round) = (Folder::holding([]), begun(1));
    let turn = folder.store().lock_for_writing().unwrap();
    let mut window = folder.window();
    window.serve([begin(round.clone())]);
    perform(&mut window, &mut round, moves(20));
    assert_eq!(window.saver.last_save_error(), None);
    drop((window, turn));
    assert_eq!(folder.scores(), [(1, round.score())]);
}

#[test]
fn asking_for_a_list_reads_no_round_where_saving_is_done() {
    let folder = Folder::holding([lost_round(1, 1)]);
    let path = folder.files("rounds").remove(0);
    fs::write(&path, "{").unwrap();
    let mut saver = Saver::new(folder.store());
    assert!(saver.serve([Request::List]).is_empty() && saver.take_listing_job().is_some());
    assert!(path.exists());
}

#[test]
fn saving_a_setting_keeps_what_the_player_wrote() {
    let folder = Folder::holding([]);
    fs::write(folder.folders.settings(), r#"{"keys": {"undo": "z"}, "note": "mine"}"#).unwrap();
    folder.window().serve([Request::Save(Setting::Bell(true))]);
    let saved: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.folders.settings()).unwrap()).unwrap();
    assert_eq!(
        saved,
        serde_json::json!({"format": 1, "bell": true, "keys": {"undo": "z"}, "note": "mine"})
    );
}

proptest! {
    #![proptest_config(seeded_proptest_config(90))]

    #[test]
    fn random_bytes_in_any_file_cost_no_other_round(
        which: prop::sample::Index,
        place: prop::sample::Index,
        noise in prop_oneof![
            prop::collection::vec(any::<u8>(), 1..40),
            "[0-9]{1,20}".prop_map(String::into_bytes),
        ],
    ) {
        let (folder, mut round) = (Folder::holding([lost_round(1, 1)]), begun(2));
        let mut window = folder.window();
        let learnt = Request::Learn(review_of(&round.summary(), 0));
        window.serve([begin(round.clone()), Request::Save(Setting::Bell(true)), learnt]);
        perform(&mut window, &mut round, moves(9));
        drop(window);
        let theme = include_bytes!("../../../assets/themes/dark.json");
        files::replace_file(&folder.path("themes/own.json"), theme, false).unwrap();
        folder.store().delete(&[Deletion::of(&begun(2000).summary())]).unwrap();
        let mut victims = list_files_recursively(folder.root.path());
        victims.retain(|path| !path.starts_with(folder.path("rounds")));
        victims.extend([cache::ROUND_CATALOG_FILE, cache::STARTUP_CACHE_FILE].map(|name| folder.folders.cache(name)));
        let path = which.get(&victims);
        let mut bytes = fs::read(path).unwrap();
        let place = place.index(bytes.len());
        bytes.splice(place..place, noise);
        fs::write(path, bytes).unwrap();

        let mut store = folder.store();
        let themes = store.load_themes();
        prop_assert!(Theme::canonical_name(&themes, &store.load_settings(&themes).theme).is_some());
        store.leaders();
        store.learning();
        let mut window = folder.window();
        window.serve([begin(lost_round(3, 3)), Request::List, Request::Close]);
        prop_assert_eq!(window.saver.last_save_error(), None);
        prop_assert_eq!(store.fetch_round(1), Ok(lost_round(1, 1)));
        prop_assert_eq!(store.scores().rounds().iter().filter(|r| r.round == 1).count(), 1);
    }
}
