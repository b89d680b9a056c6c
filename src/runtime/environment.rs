//! What the environment says about the terminal and the player.

use std::cell::LazyCell;
use std::env;
use std::io::{self, IsTerminal};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::app::Environment;
use crate::rounds::Name;
use crate::text::Language;
use crate::theme::ColorDepth;

pub fn detect(ascii: bool) -> Environment {
    let language = sys_locale::get_locale().and_then(|locale| Language::of_locale(&locale));
    Environment {
        colors: ColorDepth::detect(|name| env::var(name).ok()),
        language: language.unwrap_or(Language::ENGLISH),
        ascii,
        login: login_name(),
        time_zone: LazyCell::new(TimeZone::system),
    }
}

pub fn login_name() -> Name {
    let named = ["USER", "LOGNAME"]
        .into_iter()
        .filter_map(|name| env::var(name).ok())
        .find(|n| !n.is_empty());
    named.or_else(|| whoami::username().ok()).unwrap_or_else(|| "player".into()).into()
}

pub fn wants_no_color() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

/// Why the game cannot take over this terminal. If standard input has been used up for a record,
/// keys come from the controlling terminal instead.
pub fn terminal_fault(stdin_is_spent: bool) -> Option<&'static str> {
    if !io::stdout().is_terminal() {
        Some("standard output is not a terminal")
    } else if !stdin_is_spent && !io::stdin().is_terminal() {
        Some("standard input is not a terminal")
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Some("TERM=dumb cannot draw a screen")
    } else {
        None
    }
}
