//! `settings.json` and the player's own themes. People edit these by hand.

use std::path::Path;
use std::{fs, io};

use serde_json::{Map, Value};

use super::Store;
use super::files::{
    FileError, SETTINGS_FORMAT_VERSION, file_name, read_regular_file, reject_newer_format,
    write_atomically,
};
use crate::settings::{Setting, Settings};
use crate::store::Notice;
use crate::text::strip_unprintable;
use crate::theme::Theme;

const MAX_SETTINGS_OR_THEME_BYTES: u64 = 64 * 1024;

impl Store {
    pub fn load_settings(&mut self, themes: &[Theme]) -> Settings {
        let (settings, invalid_names) =
            Settings::parse(&self.read_settings_file().unwrap_or_default(), themes);
        if !invalid_names.is_empty() {
            self.notify(Notice::InvalidSettings(invalid_names));
        }
        settings
    }

    /// Writes only the changed settings, keeping everything else that the player put in the file.
    pub fn save_settings(&mut self, changes: &[Setting]) -> io::Result<()> {
        // If another running instance does not release the lock in time, save without the lock.
        let _lock = self.lock_for_writing();
        let Some(mut file) = self.read_settings_file() else { return Ok(()) };
        file.insert("format".into(), SETTINGS_FORMAT_VERSION.into());
        for change in changes {
            change.write_into(&mut file);
        }
        let text = serde_json::to_string_pretty(&file)? + "\n";
        write_atomically(&self.folders.settings_file(), text.as_bytes(), true)
    }

    /// Reads `settings.json`. Returns `None` if the file exists but must not be overwritten.
    fn read_settings_file(&mut self) -> Option<Map<String, Value>> {
        let path = self.folders.settings_file();
        read_preferences_file(&path)
            .and_then(|text| serde_json::from_str(&text).map_err(FileError::damaged))
            .map_or_else(|error| self.quarantine_if_damaged(&path, &error).then(Map::new), Some)
    }

    /// Returns the built-in themes, then the player's. A player's theme replaces a built-in theme
    /// of the same name.
    pub fn load_themes(&mut self) -> Vec<Theme> {
        let entries = fs::read_dir(self.folders.themes_folder()).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        // Editors and macOS leave hidden files beside the real ones.
        paths.retain(|path| {
            file_name(path).ends_with(".json") && !file_name(path).starts_with(['.', '~'])
        });
        paths.sort();
        let mut themes = Theme::built_in();
        for path in paths {
            match read_theme(&path) {
                Ok(theme) => {
                    match themes.iter_mut().find(|old| old.name.eq_ignore_ascii_case(&theme.name)) {
                        Some(old) => *old = theme,
                        None => themes.push(theme),
                    }
                }
                // The game never overwrites a theme file, so an invalid one is left in place.
                Err(error) => self
                    .notify(Notice::Unusable { file: file_name(&path), cause: error.to_string() }),
            }
        }
        themes
    }
}

fn read_theme(path: &Path) -> Result<Theme, FileError> {
    let text = read_preferences_file(path)?;
    let name = strip_unprintable(&path.file_stem().unwrap_or_default().to_string_lossy());
    Theme::parse(&name, &text).map_err(FileError::damaged)
}

fn read_preferences_file(path: &Path) -> Result<String, FileError> {
    let text = read_regular_file(path, MAX_SETTINGS_OR_THEME_BYTES)?;
    reject_newer_format(&text, SETTINGS_FORMAT_VERSION)?;
    Ok(text)
}
