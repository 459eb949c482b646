//! `pokerodds fit`: a table reads the same however it is written, or is refused with its line.

use std::path::Path;

use serde_json::Value;

use crate::common::{Outcome, column, run, run_with};

/// A million five-card hands with too few straights, and the royal flushes among the straight flushes.
const ROWS: [(&str, u64); 9] = [
    ("Straight Flush", 12),
    ("4 of a Kind", 170),
    ("Full House", 1_535),
    ("Flush", 2_285),
    ("Straight", 3_104),
    ("Trips", 22_372),
    ("Two Pairs", 46_104),
    ("Pair", 417_770),
    ("Nothing", 506_648),
];

fn fit(table: &str, options: &str) -> Outcome {
    run_with(Path::new("."), &format!("fit - --format json {options}"), table.as_bytes())
}

fn counts(document: &Value) -> Vec<u64> {
    let rows = document["categories"].as_array().unwrap();
    rows.iter().map(|row| row["observed"].as_u64().unwrap()).collect()
}

/// A line for each row, by a pattern in which `N` is its name, `C` its count, `S` its share and `R` its
/// number.
fn down(pattern: &str, thousands: &str) -> String {
    let line = |((name, count), number): ((&str, u64), usize)| {
        let pattern = pattern.replace('S', &format!("{:.2}%", count as f64 / 1e4));
        let count = match count {
            ..1000 => count.to_string(),
            _ => format!("{}{thousands}{:03}", count / 1000, count % 1000),
        };
        pattern.replace('R', &number.to_string()).replace('C', &count).replace('N', name) + "\n"
    };
    ROWS.into_iter().zip(1..).map(line).collect()
}

#[test]
fn every_way_of_writing_a_table_gives_the_same_counts() {
    let (names, figures) = (ROWS.map(|row| row.0), ROWS.map(|row| row.1.to_string()));
    for table in [
        down("N,C", ""),
        down("N,C", ","),
        down("N,\"C\"", ",").to_uppercase(),
        down("N C", " "),
        down("C N", ","),
        down("R. N ..... C (S)", ","),
        down("- **N**: C times", ","),
        format!("Results after 1,000,000 deals\n\n{}Total: 1,000,000\n", down("N:   C", ",")),
        format!("Hand;Anzahl;Anteil\r\n{};;\r\n", down("N;C;S", ".").replace("0.0", "0,0")),
        format!("Hand,Count,Probability\n{}", down("N,C,R%", "")),
        format!("Hand,Mine,1 in\n{}", down("N,C,R00", "")),
        format!("Hand\t\tObserved\tExpected\n{}", down("N\tC\tR00", "").replace("sh\t", "sh\t\t")),
        down("N: C out of 1,000,000", ","),
        down("N: C (S)", ",").replace(" (0.00%)", ""),
        format!(
            "Run 7\nrank\thand\texpected\tseen\n{}\nPosted in 2019\n",
            down("R\tN\t1000\tC", "")
        ),
        format!("| Hand | Count |\n|---|--:|\n{}", down("| N | C |", ",")),
        format!("hand,{}\ncount,{}\n", names.join(","), figures.join(",")),
        format!("My table\n{}\n{}\n", names.join("\t"), figures.join("\t")),
        down("N, C, S", ","),
        down("N,C,S", ","),
        down("N: C(S)", ","),
        down("N C/1000000", ""),
        down("HandRank.N = C", "").replace("HandRank.4 of a Kind", "HandRank.FOUR_OF_A_KIND"),
        down("N;C", "\u{fffd}"),
        format!("Hand Observed Expected\n{}", down("N  C  1000", "")),
        format!("      Expected  Mine\n{}", down("N  R000  C", "")),
        format!("Hand,Ways,Number,Cumulative count\n{}", down("N,R0,C,R00", "")),
        format!("Hand,Predicted count,Result\n{}", down("N,R0,C", "")),
        format!("Seed: 42\n{}Iterations: 1000000\n\nPosted in 2019", down("N: C", "")),
        down("N\tC", "")
            .replace("\nFlush", "\nFlush (excluding royal flush and straight flush)")
            .replace("Nothing", "No pair / High card"),
        format!(
            "Counter({{{}}})",
            down("'N': C,", "").replace('\n', " ").trim_end_matches([',', ' '])
        ),
        format!("{{{}}}", down("\"N\":C,", "").replace('\n', "")),
        format!("[{}]", down("('N', C),", "").replace('\n', " ").trim_end_matches([',', ' '])),
        format!("{{{}}}", down("'N': C,", "").replace('\n', " ")),
    ] {
        let outcome = fit(&table, "");
        assert_eq!(outcome.status, Some(1), "{table}{}", outcome.stderr);
        assert_eq!(counts(&outcome.json()), ROWS.map(|row| row.1), "{table}");
        assert_eq!(outcome.json()["categories"][0]["exact_probability"], 40.0 / 2_598_960.0);
    }
}

#[test]
fn our_own_csv_gets_the_verdict_that_it_was_written_with() {
    for settings in [
        "450k",
        "450k --game holdem --players 9 --decimal-comma",
        "450k --shuffle naive --by-seat",
        "20 --game holdem --by-seat",
    ] {
        let simulate = format!("--seed 1 --hands {settings}");
        let own = run(&format!("{simulate} --format json")).json();
        let fitted = fit(&run(&format!("{simulate} --format csv")).ok(), "").json();
        let p_values = [&own["fit"], &fitted].map(|fit| fit["p_value"].as_f64().unwrap());
        assert!((p_values[0] / p_values[1] - 1.0).abs() < 1e-9, "{settings}: {p_values:?}");
        assert_eq!((counts(&fitted), &fitted["verdict"]), (counts(&own), &own["fit"]["verdict"]));
        let keys = |document: &Value| {
            Vec::from_iter(document["categories"][0].as_object().unwrap().keys().cloned())
        };
        assert_eq!(keys(&fitted), keys(&own));
    }
}

#[test]
fn the_hands_that_are_not_listed_are_one_row() {
    for (table, options) in [
        ("flush: 200\nquads: 24\nother: 99776", ""),
        ("flush: 200\nquads: 24\nTotal: 100000", ""),
        ("Hands: 100,000\nflush: 200\nquads: 24", ""),
        ("My 100k hands\n\nflush: 200\nquads: 24", ""),
        ("100000 hands\nflush: 200\nquads: 24", ""),
        ("# 100000 hands\nflush: 200\nquads: 24", ""),
        ("hand,ways,observed\nflush,5108,0.200%\nquads,624,0.024%", "--hands 100k"),
        ("Deals: 20,000\nflush: 200\nquads: 24", "--hands 100k --players 5"),
        ("flush: 200\nquads: 24", "--hands 100k"),
        ("flush: 200 out of 100,000\nquads: 24 out of 100,000", ""),
        ("flush: 200 (0.2%, expected 0.197%)\nquads: 24 (0.024%, expected 0.024%)", "--hands 100k"),
        (
            "Game outcome,Run,Frequency,Probability\nflush,1,200,0.197%\nquads,1,24,0.03%",
            "--hands 100k",
        ),
        ("hand\t100k\t1M\nflush\t200\t1970\nquads\t24\t250", "--hands 100k --column 100k"),
        (
            "Game: Omaha, Players: 2-9\nflush: 200\nquads: 24",
            "--hands 100k --game five-card --players 1",
        ),
        ("flush: 0.200 percent\nquads: 0.024 percent", "--hands 100k"),
        ("flush: 0.200%\nquads: 0.024%", "--hands 100k"),
    ] {
        let outcome = fit(table, options);
        assert_eq!(
            (outcome.status, counts(&outcome.json())),
            (Some(0), vec![24, 200, 99_776]),
            "{table}"
        );
    }
}

#[test]
fn royal_flushes_count_once() {
    for (rows, expected) in [
        ("royal: 2\nstraight flush: 14", &[2, 14][..]),
        ("royal: 2\nstraight flush (incl. royal): 16", &[2, 14]),
        ("straight flush (excluding royals): 14", &[14]),
    ] {
        let document = fit(rows, "--hands 1M").json();
        assert_eq!(counts(&document)[..expected.len()], *expected);
        let chance = &document["categories"][expected.len() - 1]["exact_probability"];
        assert_eq!(*chance, 36.0 / 2_598_960.0, "{rows}");
    }
}

#[test]
fn rounding_a_percentage_never_makes_a_table_biased() {
    let table = "pair 42.3%\ntwo pair 4.8%\nroyal 0.0%\nother 53.0%";
    assert_eq!(fit(table, "--hands 1B").json()["verdict"], "no bias found");
    assert_eq!(fit("pair 42.1%\nother 57.9%", "--hands 1B").json()["verdict"], "biased");
}

#[test]
fn starting_hands_have_their_share_of_the_1326() {
    let document = fit("hand,count\nAA,45\n99,47\n\"AKs,AQs\",60\nother,9848\n", "").json();
    let chances = [0, 1, 2, 3].map(|row| document["categories"][row]["exact_probability"].clone());
    assert_eq!(chances, [6.0, 6.0, 8.0, 1306.0].map(|combos| combos / 1326.0));
    assert_eq!(
        (counts(&document), &document["verdict"]),
        (vec![45, 47, 60, 9848], &"no bias found".into())
    );
}

#[test]
fn it_says_when_the_players_or_the_game_matter() {
    let csv = run("--seed 1 --game holdem --players 9 --hands 90k --format csv").ok();
    let rows = column(&csv, "category").into_iter().zip(column(&csv, "observed"));
    let table: String = rows.map(|(name, count)| format!("{name}: {count}\n")).collect();
    let warnings = |options| fit(&table, options).json()["warnings"].to_string();
    assert!(warnings("").contains("nearer to the odds of 7 cards"));
    assert!(warnings("--game holdem").contains("give the number of players"));
    assert_eq!(warnings("--game holdem --players 9"), "[]");
}

#[test]
fn a_table_may_name_its_game_and_players() {
    for (notes, game, players) in [
        ("Game: holdem", "holdem", 1),
        ("Players: 9\nGame: No-Limit Texas Hold'em", "holdem", 9),
        ("Game: 7 card stud  Players: 5  Seed: 3", "stud", 5),
        ("Game: 12", "five-card", 1),
        ("game=holdem players=9 seed=1", "holdem", 9),
        ("Game type: Hold 'em | Number of players: 6-max", "holdem", 6),
        ("Texas Hold'em for 6 players, 100000 hands", "holdem", 1),
        ("Five card stud", "five-card", 1),
        ("# Hold'em\nPlayers: 6-max", "holdem", 6),
    ] {
        let rows = "Flush: 3025\nStraight: 4619\nTotal: 100000";
        let typed = format!("{notes}\n{rows}");
        let mixed = format!("{notes}\n\nHand,Players\n{}", rows.replace(": ", ","));
        for table in
            [typed.replace("  ", ",").replace(": ", ",").replace("Number of p", "P"), typed, mixed]
        {
            let document = fit(&table, "").json();
            assert!(document["game"] == game && document["players"] == players, "{table}");
        }
    }
}

#[test]
fn a_table_across_the_page_may_have_columns_for_its_settings() {
    let document = fit("Game,Players,Flush,Straight,Total\nholdem,6,3025,4619,100000", "").json();
    assert!(document["game"] == "holdem" && document["players"] == 6, "{document}");
}

#[test]
fn it_doubts_counts_that_are_the_expected_ones() {
    let doubts = |table| fit(table, "--hands 100k").json()["warnings"].to_string();
    assert!(doubts("flush: 197\nstraight: 392\npair: 42257").contains("not worked out"));
    assert_eq!(doubts("flush: 197\nstraight: 392\npair: 42260"), "[]");
    assert_eq!(doubts("flush: 197"), "[]");
}

#[test]
fn a_table_that_cannot_be_trusted_is_refused_with_its_line() {
    let table = down("N: C", ",");
    for (text, words) in [
        (format!("Five of a kind: 1\n{table}"), ["line 1", "'Five of a kind' is not"]),
        (table.replace("Trips", "Tripz"), ["line 6", "'Tripz' is not"]),
        (table.replace("Pair:", "Pair (jacks or better):"), ["line 8", "is not the name"]),
        (format!("{table}Flush draw: 12"), ["line 10", "'Flush draw' is not"]),
        (format!("{table}Three of a kind: 5"), ["line 10", "'Trips' has counted already"]),
        (format!("{table}Total: 1,000,001"), ["line 10", "add up to 1,000,000, not 1,000,001"]),
        (format!("{table}Other: 3"), ["line 10", "none is left"]),
        (table.replace("3,104", "3.1E+03"), ["line 5", "whole number in full"]),
        (table.replace("3,104", ""), ["line 5", "'' for its count"]),
        (table.replace("Nothing: 506,648\n", ""), ["line 8", "no count of high card"]),
        ("pair,42.3%\nother,57.7%".into(), ["line 1", "--hands"]),
        ("hand,me,you\npair,420,431\nother,580,569".into(), ["line 2", "--column"]),
        ("hand,frequency,mine\npair,420,431\nother,580,569".into(), ["line 2", "--column"]),
        ("pair,4,226,4,225\nflush,20,19\nother,5,754".into(), ["line 1", "the thousands"]),
        ("pair: 42.257\ntwo pair: 4.754".into(), ["line 1", "a count or a percentage"]),
        ("pair: 420\nother: 520\nFlush 60!!".into(), ["line 3", "'Flush 60!!' is neither"]),
        ("Roayl: 60\n\npair: 420\nother: 520".into(), ["line 1", "'Roayl: 60' is neither"]),
        (format!("{table}\nFive of a kind: 3 (wild)"), ["line 11", "is neither"]),
        (format!("{table}\nTotal: 20,000 hands"), ["line 11", "not 20,000"]),
        ("10 500 hands\n\nflush: 20\nquads: 2".into(), ["line 4", "--hands"]),
        ("Players: 5\nDeals: 2000\nflush: 20\nquads: 2".into(), ["line 4", "--hands"]),
        ("pair: 420  flush:\nother: 580".into(), ["line 1", "a line of its own"]),
        (
            run("compare --seed 1..2 --hands 500 --by-seat --format csv").ok(),
            ["line 52", "already"],
        ),
        ("pairs: 590\nother: 9410".into(), ["line 1", "'pocket pairs'"]),
        ("AA,157\n99,167\nKK,\nother,35000".into(), ["line 3", "'' for its count"]),
        ("QQ+,140\nAA,45\nother,9815".into(), ["line 2", "counted already"]),
        ("AA,45\nflush,20\nother,9935".into(), ["line 2", "among starting hands"]),
        ("Hand Observed Expected\nquads  -  24\nboat  9  14".into(), ["line 2", "0 for none"]),
        ("1M hands\nquads  -  24\nflush  190  197".into(), ["line 3", "the thousands"]),
        ("Hand Observed Expected\nquads - 24\nflush 190 197".into(), ["line 3", "the thousands"]),
        ("flush: 0.20% (ideal 197)\nstraight: 1.39% (ideal 392)".into(), ["line 1", "--column"]),
        ("hand,mine %,math\nflush,0.20,197\nstraight,1.39,392".into(), ["line 2", "--column"]),
        (
            "hand,frequency,chance,mine\nflush,5108,0.197%,0.2%\nboat,3744,0.144%,0.9%".into(),
            ["line 2", "column 4, 'mine'"],
        ),
        ("100k hands\nstraight: 1.39% (ideal 392)".into(), ["line 2", "--column"]),
        ("1M hands\nflush,2k,1965\nstraight,9k,3925".into(), ["line 2", "--column"]),
        ("100k hands\nflush: 1 in 509\nstraight: 1 in 255".into(), ["line 2", "odds"]),
        ("100k hands\nflush: 508:1\nstraight: 254:1".into(), ["line 2", "odds"]),
        ("100k hands\nflush: 1/509\nstraight: 1/255".into(), ["line 2", "odds"]),
        (table.replace("417,770", "418 k"), ["line 8", "'418 k' for its count"]),
        (table.replace("506,648", "1 million"), ["line 9", "'1 million' for its count"]),
        (format!("Game: Omaha\n{table}"), ["line 1", "'omaha' poker"]),
        (format!("Players: 2 to 9\n{table}"), ["line 1", "--players"]),
        (format!("Five-card\nGame: stud\n{table}"), ["line 2", "--game"]),
        ("flush: 20 per 10,000\nquads: 2 per 10,000".into(), ["line 1", "rates"]),
        ("1M hands\nflush: 20 in 10,000\nquads: 2 in 10,000".into(), ["line 2", "rates"]),
        (
            "Hand\tSeen\tIdeal\tNote\nquads\t\t24\tcheck\nboat\t139\t144\nflush\t205\t197".into(),
            ["line 2", "'' for its count"],
        ),
        (table.replace("170", "170 (2 in a row)"), ["line 2", "the same figures"]),
        ("As Kd 2c 3h 9s\n".into(), ["standard input", "no table of counts"]),
    ] {
        fit(&text, "").refused(&words);
    }
    assert_eq!(
        counts(&fit("hand,me,you\npair,420,431\nother,580,569", "--column you").json()),
        [431, 569]
    );
}
