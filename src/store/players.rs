//! The `players/` folder, which holds one file for each naming, and this machine's memory of who
//! is playing.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{
    DATA_FORMAT_VERSION, FileError, read_json, write_atomically, write_hash_named_file,
};
use super::folders::PLAYERS_FOLDER;
use super::scan::FileRole;
use super::snapshot::FolderSnapshot;
use crate::players::CurrentPlayer;
use crate::rounds::{Naming, PlayerName, stable_hash};
use crate::settings::{Setting, Settings};

#[derive(Serialize, Deserialize)]
struct VersionedFile<T> {
    format: u64,
    #[serde(flatten)]
    contents: T,
}

impl Store {
    pub fn save_namings(&self, namings: &[Naming]) -> io::Result<()> {
        let folder = self.folders.data_path(PLAYERS_FOLDER);
        namings.iter().try_for_each(|naming| {
            write_hash_named_file(&folder, "named", &to_bytes(naming)?, true).map(drop)
        })
    }

    /// Returns who `login` is playing as. Their name is outdated if they have been renamed on
    /// another machine, so pass them to [`CurrentPlayer::update_from`].
    pub fn load_current_player(&self, settings: &Settings, login: PlayerName) -> CurrentPlayer {
        let remembered = read(&self.current_player_file(&login));
        let requested = CurrentPlayer::from_settings(settings, login);
        match remembered {
            Ok(remembered) => requested.unless_remembered(remembered),
            // Format 4 remembered no player, and followed the renames from the requested name.
            Err(_) if self.folders.data_path(PLAYERS_FOLDER).exists() => {
                let snapshot = FolderSnapshot::take(&self.folders, Vec::new(), |file| {
                    file.role == FileRole::OldRename
                });
                let name = snapshot.old_names().latest_name(requested.name());
                requested.with_name(name)
            }
            Err(_) => requested,
        }
    }

    pub fn save_current_player(&mut self, player: &CurrentPlayer) -> io::Result<()> {
        // An error is ignored, since without this file the player is found again by name.
        let _ =
            write_atomically(&self.current_player_file(player.login()), &to_bytes(player)?, false);
        let Some(saved) = player.name_to_save() else { return Ok(()) };
        self.save_settings(&[Setting::Name(saved.name.clone()), Setting::SavedName(saved)])
    }

    /// Returns a file in the cache folder, which is the only one that machines never share.
    fn current_player_file(&self, login: &PlayerName) -> PathBuf {
        let login_hash = stable_hash(login.as_str().as_bytes());
        self.folders.cache_path(&format!("player-{login_hash:016x}.json"))
    }
}

pub fn read<T: for<'de> Deserialize<'de>>(path: &Path) -> Result<T, FileError> {
    read_json(path).map(|file: VersionedFile<T>| file.contents)
}

fn to_bytes(contents: impl Serialize) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&VersionedFile { format: DATA_FORMAT_VERSION, contents })
}
