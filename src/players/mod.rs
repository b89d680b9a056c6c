//! Who is playing on this machine, and how players are added, switched and renamed.

mod rename;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::rounds::{Naming, Player, PlayerId, PlayerName, Scores};
use crate::settings::{SavedName, Settings};
pub use rename::{Merge, Rename};

/// The player that one login is playing as. Each machine remembers this for itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CurrentPlayer {
    login: PlayerName,
    /// `None` until the name is found in the history, or something is stored under it.
    id: Option<PlayerId>,
    name: PlayerName,
    source: NameSource,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum NameSource {
    /// The login name, or the name that the game once saved in the settings for this login.
    Default,
    /// This name was typed into `settings.json`.
    Typed(PlayerName),
    /// The game set the name, and so it also saves it in the settings.
    Game,
}

impl CurrentPlayer {
    /// Returns the player that the settings or else the login name ask for. A name that the game
    /// saved for another login does not count, since logins and machines can share the settings.
    pub fn from_settings(settings: &Settings, login: PlayerName) -> Self {
        let name = settings.name.clone();
        let (name, source) = match settings.saved_name.as_ref().filter(|saved| saved.name == name) {
            Some(saved) if saved.login == login => (name, NameSource::Default),
            None if !name.as_str().is_empty() => (name.clone(), NameSource::Typed(name)),
            _ => (login.clone(), NameSource::Default),
        };
        Self { login, id: None, name, source }
    }

    /// Returns `remembered`, unless someone has edited the name in the settings since.
    pub fn unless_remembered(self, remembered: Self) -> Self {
        if self.typed_name() == remembered.typed_name() { remembered } else { self }
    }

    pub fn with_name(self, name: PlayerName) -> Self {
        Self { name, ..self }
    }

    pub fn login(&self) -> &PlayerName {
        &self.login
    }

    pub fn name(&self) -> &PlayerName {
        &self.name
    }

    /// Returns what to save in the settings, if the game has set the name.
    pub fn name_to_save(&self) -> Option<SavedName> {
        let saved = SavedName { name: self.name.clone(), login: self.login.clone() };
        (self.source == NameSource::Game).then_some(saved)
    }

    /// Finds the player's id in `scores`, or follows a rename of it. Returns whether anything
    /// changed.
    #[must_use = "a change must be saved"]
    pub fn update_from(&mut self, scores: &Scores) -> bool {
        match self.id {
            None if let Some(known) = scores.find_player(&self.name) => {
                (self.id, self.name) = (Some(known.id), known.name);
            }
            Some(id)
                if let Some(name) = scores.namings().name_of(id)
                    && name.as_str() != self.name.as_str() =>
            {
                (self.name, self.source) = (name.clone(), NameSource::Game);
            }
            _ => return false,
        }
        true
    }

    /// Returns the player to store something under. A new player gets an id from `random`.
    pub fn get_or_create(&mut self, random: u64) -> Player {
        Player {
            id: *self.id.get_or_insert(PlayerId::from_random(random)),
            name: self.name.clone(),
        }
    }

    /// Switches to the player called `name`. If there is none, adds one with an id from `random`,
    /// and returns the naming that keeps them listed.
    pub fn switch_to(&mut self, name: PlayerName, scores: &Scores, random: u64) -> Option<Naming> {
        let known = scores.find_player(&name);
        let Player { id, name } =
            known.clone().unwrap_or(Player { id: PlayerId::from_random(random), name });
        let naming = scores.namings().new_naming(&name, [id].into(), Some(id));
        (self.id, self.name, self.source) = (Some(id), name, NameSource::Game);
        known.is_none().then_some(naming)
    }

    fn typed_name(&self) -> Option<&PlayerName> {
        if let NameSource::Typed(name) = &self.source { Some(name) } else { None }
    }
}
