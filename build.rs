//! Lists the files in `assets/languages`, so that adding a language is adding one file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/languages");
    let mut codes = Vec::new();
    for entry in fs::read_dir("assets/languages")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        codes.extend(name.strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort();
    let entries = codes.iter().map(|code| {
        let path =
            format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages/{code}.ftl")"#);
        format!("({code:?}, include_str!({path})),")
    });
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("languages.rs"), format!("&[{}]", entries.collect::<String>()))
}
