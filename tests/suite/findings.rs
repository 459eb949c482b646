//! docs/findings.md says what the command says today. `scripts/findings.sh` brings it up to date.

use std::fs;
use std::path::Path;

const REMEDY: &str = "is stale; run scripts/findings.sh PATH_TO_POKERODDS results/findings";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The name and the text of each table in a folder.
fn tables(folder: &Path) -> Vec<(String, String)> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(".md"));
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let tables: Vec<_> = names.map(|name| (name.clone(), read(&name))).collect();
    assert!(!tables.is_empty(), "no tables in {folder:?}");
    tables
}

#[cfg(unix)]
#[test]
fn the_quick_tables_are_what_the_command_gives() {
    let fresh = tempfile::tempdir().unwrap();
    let mut script = std::process::Command::new("bash");
    script.arg(root().join("scripts/findings.sh")).arg(env!("CARGO_BIN_EXE_pokerodds"));
    assert!(script.arg(fresh.path()).arg("--quick").status().unwrap().success());
    for (name, table) in tables(fresh.path()) {
        let kept = fs::read_to_string(root().join("results/findings").join(&name)).unwrap();
        assert_eq!(kept, table, "{name} {REMEDY}");
    }
}

#[test]
fn the_page_holds_every_table_as_it_is_kept() {
    let page = fs::read_to_string(root().join("docs/findings.md")).unwrap();
    for (name, table) in tables(&root().join("results/findings")) {
        assert!(
            page.contains(&format!("<!-- {name} -->\n{table}\n")),
            "{name} in the page {REMEDY}"
        );
    }
}
