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

impl Folder {
    pub(super) fn write_unrelated_file(&self, name: &str) {
        files::replace_file(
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
    let folder = Folder::holding([]);
    UNRELATED_FILE_NAMES.iter().for_each(|name| folder.write_unrelated_file(name));
    let learnt = Request::Learn(review_of(&lost_round(1, 1).summary(), 0));
    let replies = folder.window().serve([begin(lost_round(1, 1)), learnt, Request::Close]);
    assert!(!replies.iter().any(|reply| matches!(reply, Reply::Notice(_))), "{replies:?}");
    let mut store = folder.store();
    store.load_themes();
    assert_eq!((store.scores().last_number, folder.numbers(), store.notices), (1, vec![1], vec![]));
    assert_eq!(
        UNRELATED_FILE_NAMES.iter().find(|name| !folder.is_unrelated_file_intact(name)),
        None
    );
}

#[test]
fn a_round_under_a_name_of_the_players_own_is_neither_read_nor_removed() {
    let (folder, other) =
        (Folder::holding([lost_round(1, 1)]), Folder::holding([lost_round(2, 2)]));
    fs::copy(&other.files("rounds")[0], folder.path("rounds/my best.json")).unwrap();
    assert_eq!((folder.numbers(), folder.files("rounds").len()), (vec![1], 2));
}

#[test]
fn a_round_that_icloud_has_replaced_with_a_stub_brings_a_notice_and_keeps_its_number() {
    let folder = Folder::holding([]);
    folder.write_unrelated_file("rounds/.000007-0123456789abcdef.json.icloud");
    let mut store = folder.store();
    assert_eq!(store.scores().last_number, 7);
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
    first.serve([begin(begun(1))]);
    assert_eq!(resume(&mut second, 1), None);
}

#[test]
fn a_players_own_copies_stay_and_only_a_sync_tools_conflict_copies_go() {
    let folder = Folder::holding([lost_round(1, 1)]);
    folder.store().add_learning(vec![review_of(&lost_round(1, 1).summary(), 0)]).unwrap();
    let originals = [
        folder.folders.scores(),
        folder.files("rounds").remove(0),
        folder.files("learning").remove(0),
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
        assert_eq!((folder.numbers(), folder.own_drill_round_numbers()), (vec![1], vec![1]));
        assert_eq!(copy.exists(), stays, "{copy:?}");
    }
}
