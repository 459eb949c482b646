//! `pokerodds bias`, held to figures that were computed apart from it.

use crate::common::run;
use serde_json::{Value, json};

fn bias(arguments: &str) -> Value {
    run(&format!("bias {arguments} --format json")).json()
}

#[track_caller]
fn assert_near(found: &Value, known: f64) {
    assert!((found.as_f64().unwrap() - known).abs() < 1e-6, "{found} is not {known}");
}

#[test]
fn three_cards_and_the_naive_loop_put_b_first_ten_times_in_27() {
    let document = bias("--shuffle naive --cards 3");
    assert_eq!((&document["format_version"], &document["kind"]), (&json!(1), &json!("bias")));
    assert_near(&document["position"][1][0], 10.0 / 27.0);
    let known = [("ABC", 4), ("ACB", 5), ("BAC", 5), ("BCA", 5), ("CAB", 4), ("CBA", 4)];
    let orders = known.map(|(order, paths)| {
        json!({"order": order, "probability": f64::from(paths) / 27.0, "fraction": format!("{paths}/27")})
    });
    assert_eq!(document["permutations"], json!(orders));
    assert!(run("bias --shuffle naive --cards 3").ok().contains("10/27 = 37.0%"));
}

#[test]
fn tens_come_early_or_late_by_the_starting_order() {
    for (order, tens, aces) in [("kings-first", 0.366547, 0.058850), ("by-suit", 0.2965, 0.076865)]
    {
        let shares = &bias(&format!("--shuffle naive --deck-order {order}"))["first_cards"];
        assert_near(&shares[3]["tens"], tens);
        assert_near(&shares[3]["aces"], aces);
        assert_near(&shares[51]["tens"], 16.0 / 52.0);
    }
}

#[test]
fn total_variation_is_given_just_where_it_is_known() {
    assert_near(&bias("--shuffle riffle:7")["total_variation"], 0.334061);
    assert_near(&bias("--shuffle sattolo")["total_variation"], 51.0 / 52.0);
    assert_near(&bias("--shuffle naive --cards 3")["total_variation"], 1.0 / 18.0);
    assert_eq!(bias("--shuffle naive").get("total_variation"), None);
}

#[test]
fn every_card_of_the_largest_shoe_ends_somewhere() {
    for shuffle in ["naive:100", "riffle:1"] {
        let document = bias(&format!("--shuffle {shuffle} --cards 416"));
        let rows = document["position"].as_array().unwrap();
        assert_eq!(rows.len(), 416);
        for row in rows {
            let chances = row.as_array().unwrap().iter().map(|chance| chance.as_f64().unwrap());
            assert!(chances.clone().all(|chance| chance >= 0.0));
            assert!((chances.sum::<f64>() - 1.0).abs() < 1e-12, "{shuffle}");
        }
    }
}

#[test]
fn the_verdict_tells_fair_from_slight_from_biased_within_100_columns() {
    for (arguments, verdict) in [
        ("fisher-yates", "Fair."),
        ("naive --cards 2", "Fair."),
        ("allinplay", "Biased, but too slightly to matter."),
        ("naive:100 --cards 4", "Biased, but too slightly to matter."),
        ("naive --cards 8", "Biased. At worst"),
        ("sattolo", "place 1 never"),
        ("riffle:7 --cards 104", "Biased. At worst"),
    ] {
        let text = run(&format!("bias --shuffle {arguments}")).ok();
        assert!(text.contains(verdict), "{text}");
        assert!(text.lines().all(|line| line.chars().count() <= 100), "{text}");
    }
}

#[test]
fn refuses_what_it_cannot_work_out() {
    run("bias --cards 9 --view permutations").refused(&["9 cards", "2 to 8"]);
    run("bias --cards 10 --deck-order by-suit").refused(&["10 cards", "multiple of 52"]);
    run("bias --cards 100000").refused(&["100000", "2 to 416"]);
    run("bias --cards 1").refused(&["2 to 416"]);
    run("bias --shuffle naive:1e9").refused(&["1 to 100"]);
}
