//! The store touches only its own files.

use super::*;

/// Names of unrelated files that resemble the game's own.
pub(super) const UNRELATED_FILE_NAMES: [&str; 17] = [
    "history.json",
    "history-of-the-conflict.json",
    "scores-conflict-cup.json",
    "scores (conflicted copy).json",
    "learning.json",
    "learning-spanish.json",
    "learning/notes.json",
    "spare/parts.json",
    "spare/999999-ab-1.json",
    "open/project.lock",
    "open/999999.lock",
    "open/999999.journal",
    "rounds/20261226-backup.zip",
    "rounds/20261226.json",
    "rounds/copy.json",
    "deleted/20261226.json",
    "themes/._dark.json",
];

impl TestFolder {
    pub(super) fn write_unrelated_file(&self, name: &str) {
        files::write_atomically(
            &self.path(name),
            Self::unrelated_file_contents(name).as_bytes(),
            false,
        )
        .unwrap();
    }

    pub(super) fn is_unrelated_file_intact(&self, name: &str) -> bool {
        fs::read_to_string(self.path(name)).ok() == Some(Self::unrelated_file_contents(name))
    }

    fn unrelated_file_contents(name: &str) -> String {
        format!("{{\"mine\": \"{name}\"}}\n")
    }
}

#[test]
fn foreign_files_stay_as_they_are_bring_no_notice_and_take_no_number() {
    let folder = TestFolder::with_rounds([]);
    UNRELATED_FILE_NAMES.iter().for_each(|name| folder.write_unrelated_file(name));
    let save_review =
        Request::SaveLearningUpdate(review_with_drill(&lost_round(1, 1).summary(), 0));
    let replies = folder.open_window().process_requests([
        begin_request(lost_round(1, 1)),
        save_review,
        Request::CloseRound,
    ]);
    assert!(!replies.iter().any(|reply| matches!(reply, Reply::Notice(_))), "{replies:?}");
    let mut store = folder.open_store();
    store.load_themes();
    assert_eq!(
        (store.load_scores().last_number, folder.round_numbers(), store.notices),
        (1, vec![1], vec![])
    );
    assert_eq!(
        UNRELATED_FILE_NAMES.iter().find(|name| !folder.is_unrelated_file_intact(name)),
        None
    );
}

#[test]
fn a_round_under_a_name_of_the_players_own_is_neither_read_nor_removed() {
    let (folder, other) =
        (TestFolder::with_rounds([lost_round(1, 1)]), TestFolder::with_rounds([lost_round(2, 2)]));
    fs::copy(&other.files_in("rounds")[0], folder.path("rounds/my best.json")).unwrap();
    assert_eq!((folder.round_numbers(), folder.files_in("rounds").len()), (vec![1], 2));
}

#[test]
fn a_round_that_icloud_has_replaced_with_a_stub_brings_a_notice_and_keeps_its_number() {
    let folder = TestFolder::with_rounds([]);
    folder.write_unrelated_file("rounds/.000007-0123456789abcdef.json.icloud");
    let mut store = folder.open_store();
    assert_eq!(store.load_scores().last_number, 7);
    assert!(
        matches!(&store.notices[..], [Notice::Unusable { cause, .. }] if cause.contains("iCloud"))
    );
    assert!(folder.is_unrelated_file_intact("rounds/.000007-0123456789abcdef.json.icloud"));
}

#[test]
#[cfg(unix)]
fn two_paths_to_one_folder_share_their_locks_even_before_it_is_made() {
    let root = TempDir::new().unwrap();
    fs::create_dir(root.path().join("real")).unwrap();
    std::os::unix::fs::symlink("real", root.path().join("link")).unwrap();
    let [mut first, mut second] = ["real/data", "link/data"].map(|path| {
        SimulatedWindow::new(Store::new(Folders::under_one_folder(&root.path().join(path))))
    });
    first.process_requests([begin_request(round_with_one_step(1))]);
    assert_eq!(resume_round(&mut second, 1), None);
}

#[test]
fn a_players_own_copies_stay_and_only_a_sync_tools_conflict_copies_go() {
    let folder = TestFolder::with_rounds([lost_round(1, 1)]);
    folder
        .open_store()
        .save_learning_updates(vec![review_with_drill(&lost_round(1, 1).summary(), 0)])
        .unwrap();
    let originals = [
        folder.folders.scores_file(),
        folder.files_in("rounds").remove(0),
        folder.files_in("learning").remove(0),
    ];
    let marks = [
        (" (copy)", true),
        (" 2", true),
        (" (1)", true),
        (" (Ada's conflicted copy 2026-12-25)", false),
        (" (conflicted copy 2026-12-25 120000)", false),
        (".sync-conflict-20261225-120000-ABCDEFG", false),
        ("_conflict-20261225-120000", false),
    ];
    for (original, (mark, stays)) in originals.iter().flat_map(|path| marks.map(|m| (path, m))) {
        let copy = files::with_suffix(&original.with_extension(""), &format!("{mark}.json"));
        fs::copy(original, &copy).unwrap();
        assert_eq!((folder.round_numbers(), folder.own_drill_round_numbers()), (vec![1], vec![1]));
        assert_eq!(copy.exists(), stays, "{copy:?}");
    }
}
