//! Recovery from killed processes, several instances running at once, and damaged files.

use proptest::prelude::*;

use super::*;
use crate::game::testing::{long_game, seeded_proptest_config};
use crate::settings::Setting;
use crate::theme::Theme;

#[test]
fn a_killed_round_resumes_whole_with_its_redo_and_best_finish() {
    let (folder, mut round) = (TestFolder::with_rounds([]), round_with_one_step(1));
    let mut window = folder.open_window();
    window.process_requests([begin_request(round.clone())]);
    apply_and_save(&mut window, &mut round, cycling_moves(2000));
    apply_and_save(&mut window, &mut round, [Change::Undo, Change::Undo, Change::Hint]);
    drop(window);
    assert!(round.best_finish.is_some());
    assert_eq!(
        numbers_and_scores(folder.open_store().load_leaders().0.rounds()),
        [(1, round.state_for_score_lists().score())]
    );
    assert_eq!(resume_round(&mut folder.open_window(), 1), Some(round));
}

#[test]
fn a_journal_cut_at_any_byte_gives_the_moves_before_the_cut() {
    let (folder, round) = round_left_by_killed_window();
    let (path, journal) =
        (folder.only_journal_path(), fs::read(folder.only_journal_path()).unwrap());
    let head = journal.iter().position(|&byte| byte == b'\n').unwrap();
    for length in head + 1..=journal.len() {
        fs::write(&path, &journal[..length]).unwrap();
        let whole_lines = journal[..length].iter().filter(|&&byte| byte == b'\n').count();
        let loaded = folder.open_store().load_round_by_number(1).unwrap();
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
    while_unreadable(&folder.only_journal_path(), || assert_eq!(folder.numbers_and_scores(), []));
    assert_eq!(folder.numbers_and_scores(), [(1, round.score())]);
}

#[test]
#[cfg(unix)]
fn a_list_that_cannot_be_read_for_now_catches_up_later() {
    let mut round = round_with_one_step(1);
    let folder = TestFolder::with_rounds([round.clone()]);
    while_unreadable(&folder.folders.scores_file(), || {
        let mut window = folder.open_window();
        resume_round(&mut window, 1);
        apply_and_save(&mut window, &mut round, cycling_moves(20));
        window.process_requests([Request::CloseRound]);
    });
    assert_eq!(folder.numbers_and_scores(), [(1, round.score())]);
}

#[test]
fn a_kill_during_a_rounds_first_write_uses_up_no_number() {
    let folder = TestFolder::with_rounds([lost_round(1, 1)]);
    fs::write(folder.path("rounds/000002-0123456789abcdef.json.tmp"), "{").unwrap();
    folder.open_window().process_requests([begin_request(lost_round(2, 5))]);
    assert_eq!(folder.numbers_and_scores()[1], (2, lost_round(2, 5).score()));
}

#[test]
fn a_round_that_cannot_be_saved_holds_up_no_other_and_is_owned_up_to() {
    let folder = TestFolder::with_rounds([]);
    fs::write(folder.path("open"), "a file where the journals should be").unwrap();
    let mut window = folder.open_window();
    window
        .process_requests([begin_request(lost_round(1, 5)), begin_request(round_with_one_step(2))]);
    assert!(window.saver.last_save_error().is_some());
    assert_eq!(folder.numbers_and_scores(), [(1, lost_round(1, 5).score())]);
}

#[test]
fn a_long_journal_is_folded_into_the_round() {
    let mut round = round_from_game(1, long_game(1));
    let folder = TestFolder::with_rounds([]);
    let mut window = folder.open_window();
    window.process_requests([begin_request(round.clone())]);
    for _ in 0..10 {
        apply_and_save(&mut window, &mut round, cycling_moves(1000));
    }
    let changes = fs::read_to_string(folder.only_journal_path()).unwrap().lines().count() - 1;
    assert!(changes <= 5000, "{changes}");
    assert_eq!(folder.open_store().load_round_by_number(1), Ok(round));
}

#[test]
fn a_round_file_is_a_record() {
    let folder = TestFolder::with_rounds([lost_round(1, 1)]);
    let record = Record::parse(&fs::read_to_string(&folder.files_in("rounds")[0]).unwrap());
    assert_eq!(record.unwrap().to_game().unwrap(), lost_round(1, 1).game);
}

#[test]
fn two_windows_that_expect_one_number_get_two() {
    let folder = TestFolder::with_rounds([]);
    let (mut first, mut second) = (folder.open_window(), folder.open_window());
    first.process_requests([begin_request(lost_round(1, 1))]);
    let replies = second.process_requests([begin_request(lost_round(1, 2))]);
    assert!(matches!(replies[0], Reply::NumberAssigned { number: 2, .. }), "{replies:?}");
    assert_eq!(
        folder.numbers_and_scores(),
        [(1, lost_round(1, 1).score()), (2, lost_round(1, 2).score())]
    );
}

#[test]
fn a_round_is_open_in_one_window_at_a_time() {
    let folder = TestFolder::with_rounds([round_with_one_step(1)]);
    let (mut first, mut second) = (folder.open_window(), folder.open_window());
    assert_eq!(resume_round(&mut first, 1), Some(round_with_one_step(1)));
    assert_eq!(
        (resume_round(&mut second, 1), folder.open_store().load_scores().open_elsewhere_ids),
        (None, [round_with_one_step(1).id()].into())
    );
    first.process_requests([Request::CloseRound]);
    assert_eq!(resume_round(&mut second, 1), Some(round_with_one_step(1)));
}

#[test]
fn missing_lists_are_rebuilt_and_a_round_copied_in_is_found() {
    let folder = TestFolder::with_rounds([lost_round(1, 1), lost_round(2, 2)]);
    let mut expected = folder.numbers_and_scores();
    fs::remove_file(folder.folders.scores_file()).unwrap();
    fs::remove_dir_all(folder.path("cache")).unwrap();
    assert_eq!(numbers_and_scores(folder.open_store().load_leaders().0.rounds()), expected);
    folder.open_store().write_round_file(&lost_round(7, 7), false).unwrap();
    expected.push((7, lost_round(7, 7).score()));
    assert_eq!(folder.numbers_and_scores(), expected);
}

#[test]
fn a_damaged_round_is_set_aside_and_keeps_its_number() {
    let folder = TestFolder::with_rounds([lost_round(1, 1), round_with_one_step(2)]);
    let path = folder.files_in("rounds").remove(1);
    fs::write(&path, "{\"format\":1,").unwrap();
    let mut window = folder.open_window();
    assert_eq!(
        round_from_replies(
            window.process_requests([Request::ResumeRound(round_with_one_step(2).reference())])
        ),
        None
    );
    let aside = files::with_suffix(&path, ".damaged");
    assert_eq!(fs::read_to_string(aside).unwrap(), "{\"format\":1,");
    window.process_requests([begin_request(lost_round(2, 2))]);
    assert_eq!(folder.round_numbers(), [1, 3]);
}

#[test]
fn files_of_a_newer_format_are_never_touched() {
    let folder = TestFolder::with_rounds([lost_round(1, 1), lost_round(2, 2)]);
    let newer = [
        folder.folders.scores_file(),
        folder.folders.settings_file(),
        folder.files_in("rounds").remove(1),
    ];
    for path in &newer {
        fs::write(path, r#"{"format": 99}"#).unwrap();
    }
    let requests = [
        begin_request(lost_round(3, 3)),
        Request::SaveSetting(Setting::Bell(true)),
        Request::CloseRound,
    ];
    let replies = folder.open_window().process_requests(requests);
    let notices =
        replies.iter().filter(|reply| matches!(reply, Reply::Notice(Notice::NewerFormat(_))));
    assert_eq!(notices.count(), 3);
    assert!(newer.iter().all(|path| fs::read_to_string(path).unwrap() == r#"{"format": 99}"#));
    assert_eq!(folder.round_numbers(), [1, 3]);
}

#[test]
fn rounds_played_while_the_disk_refuses_are_saved_once_it_does_not() {
    let folder = TestFolder::with_rounds([]);
    fs::write(folder.path("rounds"), "a file where the folder should be").unwrap();
    let mut window = folder.open_window();
    window.process_requests([begin_request(lost_round(1, 1)), begin_request(lost_round(2, 2))]);
    assert!(window.saver.last_save_error().is_some());
    fs::remove_file(folder.path("rounds")).unwrap();
    window.process_requests([]);
    assert_eq!(window.saver.last_save_error(), None);
    assert_eq!(
        folder.numbers_and_scores(),
        [(1, lost_round(1, 1).score()), (2, lost_round(1, 2).score())]
    );
}

#[test]
fn a_round_is_saved_while_another_window_keeps_the_folder_locked() {
    let (folder, mut round) = (TestFolder::with_rounds([]), round_with_one_step(1));
    let lock = folder.open_store().lock_for_writing().unwrap();
    let mut window = folder.open_window();
    window.process_requests([begin_request(round.clone())]);
    apply_and_save(&mut window, &mut round, cycling_moves(20));
    assert_eq!(window.saver.last_save_error(), None);
    drop((window, lock));
    assert_eq!(folder.numbers_and_scores(), [(1, round.score())]);
}

#[test]
fn asking_for_a_list_reads_no_round_where_saving_is_done() {
    let folder = TestFolder::with_rounds([lost_round(1, 1)]);
    let path = folder.files_in("rounds").remove(0);
    fs::write(&path, "{").unwrap();
    let mut saver = Saver::new(folder.open_store());
    assert!(
        saver.process_requests([Request::ListRounds]).is_empty()
            && saver.take_listing_job().is_some()
    );
    assert!(path.exists());
}

#[test]
fn saving_a_setting_keeps_what_the_player_wrote() {
    let folder = TestFolder::with_rounds([]);
    fs::write(folder.folders.settings_file(), r#"{"keys": {"undo": "z"}, "note": "mine"}"#)
        .unwrap();
    folder.open_window().process_requests([Request::SaveSetting(Setting::Bell(true))]);
    let saved: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.folders.settings_file()).unwrap()).unwrap();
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
        let (folder, mut round) = (TestFolder::with_rounds([lost_round(1, 1)]), round_with_one_step(2));
        let mut window = folder.open_window();
        let learnt = Request::SaveLearningUpdate(review_with_drill(&round.summary(), 0));
        window.process_requests([begin_request(round.clone()), Request::SaveSetting(Setting::Bell(true)), learnt]);
        apply_and_save(&mut window, &mut round, cycling_moves(9));
        drop(window);
        let theme = include_bytes!("../../../assets/themes/dark.json");
        files::write_atomically(&folder.path("themes/own.json"), theme, false).unwrap();
        folder.open_store().record_deletions(&[Deletion::from_summary(&round_with_one_step(2000).summary())]).unwrap();
        let mut victims = list_files_recursively(folder.root.path());
        victims.retain(|path| !path.starts_with(folder.path("rounds")));
        victims.extend([cache::ROUND_CATALOG_FILE, cache::STARTUP_CACHE_FILE].map(|name| folder.folders.cache_path(name)));
        let path = which.get(&victims);
        let mut bytes = fs::read(path).unwrap();
        let place = place.index(bytes.len());
        bytes.splice(place..place, noise);
        fs::write(path, bytes).unwrap();

        let mut store = folder.open_store();
        let themes = store.load_themes();
        prop_assert!(Theme::canonical_name(&themes, &store.load_settings(&themes).theme).is_some());
        store.load_leaders();
        store.load_learning_updates();
        let mut window = folder.open_window();
        window.process_requests([begin_request(lost_round(3, 3)), Request::ListRounds, Request::CloseRound]);
        prop_assert_eq!(window.saver.last_save_error(), None);
        prop_assert_eq!(store.load_round_by_number(1), Ok(lost_round(1, 1)));
        prop_assert_eq!(store.load_scores().rounds().iter().filter(|r| r.round == 1).count(), 1);
    }
}
