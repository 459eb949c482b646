//! `pokerodds eval`, as people type it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use crate::common::{Outcome, command, run, run_with};

fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with(Path::new("."), arguments, input.as_ref())
}

#[test]
fn names_a_hand_with_or_without_quotes() {
    let expected = "hand,category,strength,best_five,description,result\n\
        5s Kh Ah 5c Kd,two pair,4786,Kh Kd 5s 5c Ah,\"two pair, kings and fives, ace kicker\",\n";
    for hand in ["'5s Kh Ah 5c Kd'", "5s Kh Ah 5c Kd", "5SKHAH5CKD", "'[5♠, K♥, A♥, 5♣, K♦]'"]
    {
        assert_eq!(run(&format!("eval {hand} --format csv")).ok(), expected);
    }
}

#[test]
fn says_which_hands_win_on_a_shared_board() {
    let on_board = |holes: &[&str]| {
        let hands: Vec<String> = holes.iter().map(|hole| format!("{hole}AhKd7c7s2h")).collect();
        format!("eval {}", hands.join(" "))
    };
    let text = run(&on_board(&["AsQc", "KsKc"])).ok();
    assert!(text.contains("Hand 2 wins with full house, kings full of sevens."), "{text}");

    let split = on_board(&["As3c", "Qs3d", "Ad4c"]);
    assert!(run(&split).ok().contains("Hands 1 and 3 tie with two pair, aces and sevens"));
    let document = run(&format!("{split} --format json")).json();
    assert_eq!(document["winners"], serde_json::json!([1, 3]));
    assert_eq!(document["hands"][1]["result"], "loses");
}

#[test]
fn refuses_a_bad_hand_by_card_and_place() {
    run("eval 'As Kd Qh Jc As'").refused(&["As is repeated"]);
    run("eval AsKdQhJcTc 'As Kd Qh Jc 1c'").refused(&["hand 2", "'1c' is not a card"]);
    run("eval 'As Kd Qh Jc'").refused(&["4 cards"]);
    run("eval AsKdQhJc2c3c4c5c").refused(&["8 cards"]);
    run("eval ''").refused(&["0 cards"]);
    run("eval Cargo.toml").refused(&["is a file", "standard input"]);
    piped("eval", "# hands\n\nAs Kd Qh Jc Kd\n").refused(&["line 3", "Kd is repeated"]);
    piped("eval", b"\x89PNG\0\0\0\0\0\0\0\0\0\0").refused(&["binary data"]);
    piped("eval", "As ".repeat(30_000)).refused(&["line 1", "longer than"]);
}

#[test]
fn streams_a_hand_a_line_however_the_file_was_saved() {
    let text = "\u{feff}# best and worst\r\nA♠ K♠ Q♠ J♠ 10♠\r\n\r\n7c,5d,4h,3s,2c";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        let hands = &piped("eval - --format json", input).json()["hands"];
        assert_eq!([&hands[0]["strength"], &hands[1]["strength"]], [7462, 1]);
    }
    assert_eq!(piped("eval --format csv", "").ok().lines().count(), 1);
}

#[test]
fn rows_before_a_bad_line_are_printed_but_no_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = run_with(folder.path(), "eval --format csv -o out.csv", b"AsKdQhJcTc\nAsKd\n");
    assert_eq!((outcome.status, outcome.stdout.lines().count()), (Some(2), 2));
    assert!(outcome.stderr.contains("line 2: 'As Kd' has 2 cards"), "{}", outcome.stderr);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn answers_each_line_before_the_next_is_sent() {
    let mut child = command(Path::new("."), "eval").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().skip(1);
    for (hand, words) in [("AsKdQhJcTc\r\n", "straight"), ("7c7d7hQs8c3d2h\n", "three of a kind")] {
        input.write_all(hand.as_bytes()).unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert!(answer.contains(words) && answer.len() <= 100, "{answer}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
