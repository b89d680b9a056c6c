//! The promises that name a time: a move is saved within 200 ms, a closed window ends the process
//! within a second, and quitting takes two at most.

use std::fs;
use std::time::{Duration, Instant};

use crate::samples::Samples;
use crate::support::Home;
use crate::support::terminal::*;

pub fn measure() {
    let mut samples = Samples::default();
    for _ in 0..20 {
        let home = Home::new();
        let mut game =
            Terminal::spawn_detached(home.command(&["play", "--size", "8", "--seed", "1"]));
        game.wait_for("Steps 0");
        let files = ["rounds/000001.json", "open/000001.journal"].map(|name| home.file(name));
        let lengths = || files.each_ref().map(|file| fs::metadata(file).map_or(0, |m| m.len()));
        for key in [LEFT, UP, RIGHT, DOWN].repeat(5) {
            let (before, began) = (lengths(), Instant::now());
            game.send(key);
            while lengths() == before {
                game.read(Duration::from_micros(100));
            }
            samples.add_time("key to its move in a file, ms", began.elapsed());
        }
        let began = Instant::now();
        game.close_window().wait_for_exit();
        samples.add_time("closed window to exit, no SIGHUP, ms", began.elapsed());
        assert_eq!(home.rounds()[0]["steps"], 20);
    }
    for _ in 0..5 {
        let home = Home::new();
        home.write("folder.lock", "");
        let lock = fs::File::open(home.file("folder.lock")).unwrap();
        lock.lock().unwrap();
        let mut game = home.open(&["play", "--seed", "0"]);
        let began = Instant::now();
        game.send("a").quit();
        samples.add_time("quit with the folder locked, ms", began.elapsed());
    }
    samples.print_with_worst("Safety");
}
