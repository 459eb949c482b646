//! The whole job on one thread, beside the peers.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use harness::Race;
use pokerodds::Kernel;
use pokerodds::internals::{Stage, run_kernel};
use pokerodds::{Experiment, ExperimentBuilder, Game};

fn main() {
    let peers = &build_peers();
    let five = Race::new("Five-card, 5 players", "hands")
        .self_timed("pokers 0.10.0, tuned dealer", |length| peer(peers, "pokers-five", length))
        .self_timed("rand and rs_poker 5.0.0", |length| peer(peers, "plain-five", length));
    run(five, Experiment::builder());

    let holdem = Race::new("Hold'em, 9 players", "hands")
        .self_timed("pokers 0.10.0, tuned dealer", |length| peer(peers, "pokers-holdem", length));
    run(holdem, Experiment::builder().game(Game::Holdem).players(9));
}

fn run(mut race: Race, settings: ExperimentBuilder) {
    let experiment = settings.seed(1).build().unwrap();
    for kernel in Kernel::available() {
        race = race.entry(format!("pokerodds, {}", kernel.name()), move || {
            run_kernel(&experiment, kernel, Stage::Classify, 100)
        });
    }
    race.in_long_turns().run();
}

/// The peers get every instruction that this CPU has.
fn build_peers() -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("native");
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "--bin", "peers", "--target-dir"])
        .arg(&target)
        .env("RUSTFLAGS", "-C target-cpu=native")
        .status();
    assert!(built.unwrap().success());
    target.join("release/peers")
}

fn peer(program: &Path, name: &str, length: Duration) -> f64 {
    let output =
        Command::new(program).args([name, &length.as_secs_f64().to_string()]).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}
