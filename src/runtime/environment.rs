//! Detects the terminal's capabilities and the player's language and name from the environment.

use std::env;
use std::io::{self, IsTerminal};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::app::{Environment, PictureSupport};
use crate::rounds::PlayerName;
use crate::text::Language;
use crate::theme::{ColorDepth, TileStyle};

/// Returns the value of an environment variable, treating an empty value as unset.
fn non_empty_env_var(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn detect(ascii: bool) -> Environment {
    Environment {
        color_depth: ColorDepth::detect(|name| env::var(name).ok()),
        wants_no_color: non_empty_env_var("NO_COLOR").is_some(),
        // Guess the background from `COLORFGBG` (7 and 15 are white) until the terminal reports its
        // actual background colour.
        has_light_background: non_empty_env_var("COLORFGBG")
            .is_some_and(|colors| colors.ends_with(";15") || colors.ends_with(";7")),
        language: detect_language(&non_empty_env_var, sys_locale::get_locale),
        is_ascii_only: ascii || !is_utf_8(&non_empty_env_var),
        tile_style: likely_tile_style(&non_empty_env_var),
        picture_support: PictureSupport::Unknown,
        can_suspend: super::system::has_job_control(),

        find_time_zone: TimeZone::system,
    }
}

type EnvLookup<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn is_linux_console() -> bool {
    non_empty_env_var("TERM").is_some_and(|term| term == "linux")
}

pub fn is_over_ssh() -> bool {
    ["SSH_CONNECTION", "SSH_TTY"].into_iter().any(|name| non_empty_env_var(name).is_some())
}

/// Guesses the tile style from environment variables. The first frame is drawn before the terminal
/// has identified itself, and a right guess saves laying out the board again.
fn likely_tile_style(variable: EnvLookup) -> TileStyle {
    // If any of these is set, the game runs in a multiplexer or a terminal without pictures, so
    // signs of kitty or Konsole may just be inherited from an outer terminal.
    let nested_terminal_vars = ["TMUX", "STY", "ZELLIJ", "XTERM_VERSION", "VTE_VERSION"];
    let is_konsole = variable("KONSOLE_VERSION").is_some() && variable("TERM_PROGRAM").is_none();
    // tmux replaces `TERM_PROGRAM`, but passes on the id of the macOS application.
    let is_apple_terminal = match variable("TERM_PROGRAM").as_deref() {
        Some("tmux") => {
            variable("__CFBundleIdentifier").is_some_and(|id| id == "com.apple.Terminal")
        }
        program => program == Some("Apple_Terminal"),
    };
    let may_be_old_windows_console = variable("OS").is_some_and(|os| os == "Windows_NT")
        && ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().all(|name| variable(name).is_none());
    match variable("TERM").unwrap_or_default().as_str() {
        // The fonts of these two consoles have no quadrant block characters.
        term if term == "linux" || may_be_old_windows_console => TileStyle::Text,
        // These two leave gaps around block characters.
        term if term.starts_with("st-") || is_apple_terminal => TileStyle::Text,
        _ if nested_terminal_vars.into_iter().any(|name| variable(name).is_some()) => {
            TileStyle::Blocks
        }
        "xterm-kitty" | "xterm-ghostty" => TileStyle::Pictures,
        _ if is_konsole => TileStyle::Pictures,
        _ => TileStyle::Blocks,
    }
}

fn locale_for(category: &str, variable: EnvLookup) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// Returns whether the locale uses UTF-8. UTF-8 is assumed if no locale is set, as in most
/// containers, or if the locale names no character set.
fn is_utf_8(variable: EnvLookup) -> bool {
    match locale_for("LC_CTYPE", variable).map(|locale| locale.to_lowercase()).as_deref() {
        Some("c" | "posix") => false,
        Some(locale) if locale.contains('.') => locale.contains("utf"),
        _ => true,
    }
}

/// Picks the language by gettext's rules: `LANGUAGE` lists the preferred languages in order, and
/// overrides the locale unless the locale is C.
fn detect_language(variable: EnvLookup, system_locale: fn() -> Option<String>) -> Language {
    let locale = locale_for("LC_MESSAGES", variable)
        .or_else(|| system_locale().filter(|_| !cfg!(target_os = "linux")));
    let Some(locale) =
        locale.filter(|locale| is_utf_8(variable) && !["C", "POSIX"].contains(&locale.as_str()))
    else {
        return Language::ENGLISH;
    };
    let preferred_locales = variable("LANGUAGE").unwrap_or(locale);
    // The Linux console has no glyphs for Chinese or Japanese.
    let can_be_shown = |language: &Language| {
        !language.has_wide_glyphs() || variable("TERM").is_none_or(|term| term != "linux")
    };
    preferred_locales
        .split(':')
        .filter_map(Language::from_locale)
        .find(can_be_shown)
        .unwrap_or(Language::ENGLISH)
}

pub fn login_name() -> PlayerName {
    let from_env = ["USER", "LOGNAME"].into_iter().find_map(non_empty_env_var);
    from_env.or_else(|| whoami::username().ok()).unwrap_or_else(|| "player".into()).into()
}

pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

/// Returns the reason why the full-screen game cannot run in this terminal, if any. If a saved game
/// was piped in (`stdin_is_consumed`), standard input need not be a terminal, since keys are then
/// read from the controlling terminal.
pub fn unusable_terminal_reason(stdin_is_consumed: bool) -> Option<&'static str> {
    if !io::stdout().is_terminal() {
        Some("standard output is not a terminal")
    } else if !stdin_is_consumed && !io::stdin().is_terminal() {
        Some("standard input is not a terminal")
    } else if lacks_console(stdin_is_consumed) {
        Some(
            "this one has no console to read keys from: in Git Bash, put winpty before the command",
        )
    } else if non_empty_env_var("TERM").is_some_and(|term| term == "dumb") {
        Some("TERM=dumb cannot draw a screen")
    } else {
        None
    }
}

/// Returns whether standard input (or output, if input was piped) is not a real Windows console.
/// Git Bash may supply pipes that only look like a terminal, so the game could read no keys.
#[cfg(windows)]
fn lacks_console(stdin_is_consumed: bool) -> bool {
    use crossterm_winapi::{ConsoleMode, Handle};

    let stream = if stdin_is_consumed { Handle::output_handle() } else { Handle::input_handle() };
    stream.and_then(|stream| ConsoleMode::from(stream).mode()).is_err()
}

#[cfg(not(windows))]
fn lacks_console(_: bool) -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Looks up a variable in a list such as `TERM=xterm LANG=C`.
    fn lookup(settings: &str, name: &str) -> Option<String> {
        settings
            .split(' ')
            .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
    }

    #[test]
    fn terminals_that_spoil_block_characters_get_text_tiles() {
        let cases = [
            ("TERM=st-256color", TileStyle::Text),
            (
                "TERM=tmux-256color TMUX=1 TERM_PROGRAM=tmux __CFBundleIdentifier=com.apple.Terminal",
                TileStyle::Text,
            ),
            (
                "TERM=tmux-256color TMUX=1 TERM_PROGRAM=tmux __CFBundleIdentifier=com.googlecode.iterm2",
                TileStyle::Blocks,
            ),
            ("OS=Windows_NT", TileStyle::Text),
            ("OS=Windows_NT WT_SESSION=1", TileStyle::Blocks),
            ("OS=Windows_NT TERM_PROGRAM=vscode", TileStyle::Blocks),
        ];
        for (settings, style) in cases {
            assert_eq!(likely_tile_style(&|name| lookup(settings, name)), style, "{settings}");
        }
    }

    #[test]
    fn every_windows_console_has_true_colour() {
        assert_eq!(ColorDepth::detect(|name| lookup("OS=Windows_NT", name)), ColorDepth::True);
    }

    #[test]
    fn time_zones_can_be_read_on_android() {
        let error = jiff::tz::TimeZoneDatabase::from_concatenated_path("missing").unwrap_err();
        assert!(!error.to_string().contains("feature"), "{error}");
    }

    #[test]
    fn the_locale_gives_the_language_and_the_character_set_as_gettext_would() {
        let cases = [
            ("", "en", true),
            ("LANG=zh_TW.UTF-8", "zh-Hant", true),
            ("LANG=de_DE.utf8 LC_MESSAGES=ru_RU", "ru", true),
            ("LANG=C", "en", false),
            ("LANG=zh_CN.GBK", "en", false),
            ("LANG=zh_CN.UTF-8 TERM=linux", "en", true),
            ("LC_ALL=C LANGUAGE=zh_CN", "en", false),
            ("LANG=en_US.UTF-8 LANGUAGE=fr:zh_CN", "fr", true),
            ("LANG=en_US.UTF-8 LANGUAGE=pt:zh_CN", "zh", true),
        ];
        for (settings, code, utf_8) in cases {
            let variable = |name: &str| lookup(settings, name);
            assert_eq!(
                (detect_language(&variable, || None).code(), is_utf_8(&variable)),
                (code, utf_8),
                "{settings}"
            );
        }
    }
}
