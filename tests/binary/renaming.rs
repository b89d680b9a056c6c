//! `rename`

use crate::support::{Home, copy_folder};

fn play(home: &Home, seed: &str) {
    home.run_with_input(&["--plain", "play", "--seed", seed], b"left\nright\n");
}

fn names(home: &Home) -> Vec<String> {
    home.rounds().iter().map(|round| round["name"].as_str().unwrap().to_owned()).collect()
}
