//! The command describes itself.

use crate::common::run;

/// The commands that `--help` lists.
fn commands() -> Vec<String> {
    let help = run("--help").ok();
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<String> =
        names.filter(|name| !["", "help"].contains(name)).map(Into::into).collect();
    assert!(commands.len() >= 9, "{help}");
    commands
}

#[test]
fn every_help_has_examples_and_fits_100_columns() {
    for command in commands().into_iter().chain([String::new()]) {
        let help = run(&format!("{command} --help")).ok();
        assert!(help.contains("Examples:"), "{help}");
        assert!(help.lines().all(|line| line.chars().count() <= 100), "{help}");
    }
}

#[test]
fn the_man_page_and_the_completions_cover_every_command() {
    let (page, script) = (run("man").ok(), run("completions bash").ok());
    for command in commands() {
        assert!(page.contains(&format!("POKERODDS {}", command.to_uppercase())), "{command}");
        assert!(script.contains(&format!("pokerodds,{command})")), "{command}");
    }
}

#[test]
fn a_guessed_option_is_answered_with_the_real_one() {
    run("equity AK QQ --flop Jh7h2c").refused(&["'--flop'", "--board Jh7h2c"]);
    run("history . --hero me").refused(&["'--hero'", "--player"]);
    run("equity AK QQ --colour red").refused(&["'--colour'", "see --help"]);
    run("compare --seed 1-5").refused(&["1..5"]);
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(run("--version").ok(), concat!("pokerodds ", env!("CARGO_PKG_VERSION"), "\n"));
}
