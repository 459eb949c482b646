//! Equity from Rust.

use std::ops::ControlFlow;

use pokerodds::equity::{Calculator, Equity, Method, Precision, Range, Spot, SpotBuilder};
use pokerodds::{Card, Error, ErrorKind, Kernel, Progress, unmonitored};

fn try_spot(players: &str, board: &str) -> Result<Spot, Error> {
    let ranges = players.split(' ').map(|range| range.parse::<Range>().unwrap());
    ranges.fold(Spot::builder().board(&Card::parse_many(board)?), SpotBuilder::player).build()
}

fn spot(players: &str, board: &str) -> Spot {
    try_spot(players, board).unwrap()
}

fn run(spot: &Spot, precision: Precision) -> Equity {
    Calculator::default().precision(precision).seed(1).run(spot, unmonitored).unwrap()
}

/// What the work first tells its monitor, which then cancels it.
fn first_progress(spot: &Spot, precision: Precision) -> Progress {
    let mut told = Vec::new();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let outcome = pool.install(|| {
        Calculator::default().precision(precision).seed(1).run(spot, |progress| {
            told.push(progress);
            ControlFlow::Break(())
        })
    });
    assert_eq!((outcome.unwrap_err().kind(), told.len()), (ErrorKind::Cancelled, 1));
    told[0]
}

#[test]
#[ignore = "slow; CI runs it"]
fn any_two_cards_against_any_two_have_the_known_counts() {
    let equity = run(&spot("random random", ""), Precision::Auto);
    assert_eq!((equity.method, equity.showdowns), (Method::Exact, 2_781_381_002_400));
    let count = |share: f64| (share * equity.showdowns as f64).round() as u64;
    for player in &equity.players {
        assert_eq!((count(player.win), count(player.tie)), (1_334_125_369_292, 113_130_263_816));
    }
}

#[test]
fn the_work_decides_between_counting_and_sampling() {
    for (players, board, unit) in [
        ("random random", "", "steps"),
        ("16% 21% 30%", "2h7h9c", "steps"),
        ("16% 21% 30%", "", "trials"),
        ("AsAh random random random", "", "trials"),
    ] {
        assert_eq!(first_progress(&spot(players, board), Precision::Auto).unit, unit, "{players}");
    }
}

#[test]
fn long_work_can_be_cancelled_early() {
    // All the deals of the first have the same ranks, and it is still taken in small parts.
    let one_matchup = spot("AK AK QJ QJ T9 T9 87 65", "2c3d4h");
    for (spot, precision) in
        [(one_matchup, Precision::Exact), (spot("AsAh random", ""), Precision::StdError(1e-6))]
    {
        let Progress { done, total, .. } = first_progress(&spot, precision);
        assert!(done * 20 < total.unwrap(), "{done} of {total:?}");
    }
}

#[test]
fn threads_and_kernels_change_no_digit() {
    let spot = spot("AA:0.3,KK,AKs:0.7 QQ+,AQs:0.1 12%", "Kh8h5c");
    for precision in [Precision::Exact, Precision::StdError(8e-4)] {
        let calculator = Calculator::default().precision(precision).seed(7).breakdown(true);
        let kernels = Vec::from_iter(Kernel::available());
        let mut results = kernels.iter().cycle().zip([1, 3, 8]).map(|(&kernel, threads)| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| calculator.kernel(kernel).run(&spot, unmonitored)).unwrap()
        });
        let first = results.next().unwrap();
        assert!(results.all(|other| other == first), "{precision:?}");
    }
}

#[test]
fn a_sample_is_as_long_or_as_good_as_was_asked() {
    let spot = spot("15% 20% AhKh", "");
    for trials in [1, 63, 65_537] {
        assert_eq!(run(&spot, Precision::Trials(trials)).showdowns, trials);
    }
    let players = run(&spot, Precision::StdError(5e-4)).players;
    let worst = players.iter().map(|player| player.std_error).fold(0.0, f64::max);
    assert!((4.5e-4..=5e-4).contains(&worst), "{worst}");
}

#[test]
fn a_sample_in_which_nothing_varied_does_not_pass_for_exact() {
    let equity = run(&spot("AhKh random", "QhJhTh"), Precision::Trials(1_000));
    assert_eq!((equity.players[0].equity, equity.players[0].std_error), (1.0, 0.001));
}

#[test]
fn ranges_that_cannot_be_dealt_are_refused() {
    for (players, board, words) in [
        ("AA AA AA", "", "cannot all be dealt"),
        ("KK+,AK KK+,AK KK+,AK KK+,AK KK+,AK", "", "cannot all be dealt"),
        ("AA KK", "AsAhAd", "leave no hand in player 1's range"),
        ("AhKh AhQh,KhQh", "", "leave no hand in player 2's range"),
    ] {
        let error = try_spot(players, board).unwrap_err().to_string();
        assert!(error.contains(words), "{players}: {error}");
    }
}

#[test]
fn a_precision_out_of_reach_is_refused_without_naming_a_flag() {
    let spot = spot("AA random random random random random", "");
    for precision in [Precision::Exact, Precision::Trials(0), Precision::StdError(f64::NAN)] {
        let error = Calculator::default().precision(precision).run(&spot, unmonitored).unwrap_err();
        assert!(
            error.kind() != ErrorKind::Cancelled && !error.to_string().contains("--"),
            "{error}"
        );
    }
}
