//! Imports run one way, in the order that `lib.rs` lists the modules.

use std::fs;
use std::path::Path;

/// The text of a module's file, or of every file in its folder.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path)
            .or_else(|_| fs::read_to_string(path.with_extension("rs")))
            .unwrap(),
    }
}

#[test]
fn no_module_imports_from_a_later_one() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = source(&src.join("lib"));
    let modules: Vec<&str> = root
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert_eq!(modules.first(), Some(&"error"));
    for (rank, module) in modules.iter().enumerate() {
        let text = source(&src.join(module));
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for (line, path) in
            code.flat_map(|line| line.split("crate::").skip(1).map(move |path| (line, path)))
        {
            let used = path.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
            assert!(modules[..=rank].contains(&used), "{module} has {line}");
        }
    }
}

#[test]
fn results_can_be_shared_between_threads() {
    fn shared<T: Send + Sync>(value: T) -> T {
        value
    }
    let verdict = pokerodds::Audit::new(3).unwrap().run(50, |deck| deck.reverse()).map(shared);
    assert!(shared(verdict).unwrap().is_biased());
}
