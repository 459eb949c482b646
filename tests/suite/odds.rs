//! `odds`, as people type it.

use crate::common::{column, run};

#[test]
fn enumerating_confirms_the_derived_counts() {
    let document = run("odds --enumerate --format json").json();
    assert_eq!(
        (&document["enumerated"], &document["combinations"]),
        (&true.into(), &2_598_960.into())
    );
    assert_eq!(document["categories"][3]["count"], 3744);
}

#[test]
#[ignore = "slow; CI runs it"]
fn enumerating_confirms_the_seven_card_counts() {
    assert!(run("odds --game holdem --enumerate").ok().contains("recounted all 133,784,560 hands"));
}

#[test]
fn two_full_houses_in_200_hands_are_within_luck() {
    let csv = run("odds --hands 200 --format csv").ok();
    let full_house = |name| column(&csv, name)[3].parse::<f64>().unwrap();
    assert_eq!((full_house("usual_low"), full_house("usual_high")), (0.0, 2.0));
    let chance = 3744.0 / 2_598_960f64;
    assert!((full_house("expected") - 200.0 * chance).abs() < 1e-12);
    assert!((full_house("at_least_once") - (1.0 - (1.0 - chance).powi(200))).abs() < 1e-9);
}

#[test]
fn a_shared_board_widens_the_usual_range() {
    let width = |players| {
        let csv =
            run(&format!("odds --game holdem --hands 9M --players {players} --format csv")).ok();
        let high_card = |name| column(&csv, name)[9].parse::<f64>().unwrap();
        high_card("usual_high") - high_card("usual_low")
    };
    assert!(((width(9) / width(1)).powi(2) - 2.61).abs() < 0.02);
}
