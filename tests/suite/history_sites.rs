//! Each site's hands are read for what they are. Every file in `tests/histories` tells the same two: the
//! player folds 8d 3d, and then loses with aces to kings, all in on the turn.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use pokerodds::history::{SkipReason, Street, Summary};
use pokerodds::input::Input;
use pokerodds::input::histories::Histories;
use pokerodds::{Error, unmonitored};

/// Each file, its site, and the player's equity. Ignition shows that a king was folded.
const SITES: [(&str, &str, f64); 9] = [
    ("pokerstars.txt", "PokerStars", 42.0 / 44.0),
    ("ggpoker.txt", "GGPoker", 42.0 / 44.0),
    ("winamax.txt", "Winamax", 42.0 / 44.0),
    ("acr.txt", "ACR", 42.0 / 44.0),
    ("acr-before-2019.txt", "ACR", 42.0 / 44.0),
    ("ignition.txt", "Ignition", 41.0 / 42.0),
    ("888.txt", "888", 42.0 / 44.0),
    ("partypoker.txt", "PartyPoker", 42.0 / 44.0),
    ("pokernow.csv", "PokerNow", 42.0 / 44.0),
];

pub fn sample(file: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/histories").join(file);
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<Summary, Error> {
    let input = Input::stream("hands", Cursor::new(bytes.into()));
    Histories::new(vec![input]).test(&Default::default(), unmonitored)
}

/// PokerStars' sample, with some text changed.
#[track_caller]
fn edited(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(sample("pokerstars.txt"), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

#[track_caller]
fn assert_tells_the_story(bytes: impl Into<Vec<u8>>, equity: f64) -> Summary {
    let summary = read(bytes).unwrap();
    let (cards, pots) = (&summary.hole_cards, &summary.all_ins);
    assert_eq!((&summary.read.skipped[..], &summary.read.skipped_files[..]), (&[][..], &[][..]));
    assert_eq!((summary.hands, cards.pocket_aces.observed, cards.suited.observed), (2, 1, 1));
    assert_eq!((pots.count, pots.unscored, pots.won, pots.expected), (1, 0, 0.0, equity));
    assert_eq!(pots.hands[0].street, Street::Turn);
    summary
}

#[test]
fn every_site_tells_the_same_story() {
    for (file, site, equity) in SITES {
        let summary = assert_tells_the_story(sample(file), equity);
        let player = if ["GGPoker", "Ignition"].contains(&site) { "Hero" } else { "Heron" };
        assert_eq!((summary.read.sites[0].site, &summary.read.player[..]), (site, player));
        let time = summary.all_ins.hands[0].time.map(|time| time.to_string());
        assert_eq!(time.as_deref(), (!file.contains("2019")).then_some("2024-03-09 20:16:30"));
    }
}

#[test]
fn encodings_line_endings_and_spaces_change_nothing() {
    for (file, _, equity) in SITES {
        let text = sample(file);
        for ending in ["\r\n", "\r", " \n", "\n\n", "\r\n\0", "\n \0\0"] {
            assert_tells_the_story(text.replace('\n', ending), equity);
        }
        assert_tells_the_story(text.replace(' ', "\u{a0}"), equity);
        let marked = format!("\u{feff}{text}");
        let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        assert_tells_the_story(wide, equity);
        assert_tells_the_story(marked, equity);
    }
    let latin = edited(&[("Otter", "Ott\u{e9}r")]);
    assert_tells_the_story(Vec::from_iter(latin.chars().map(|letter| letter as u8)), 42.0 / 44.0);
}

#[test]
fn a_poker_now_log_may_be_sorted_either_way() {
    let text = sample("pokernow.csv");
    let mut lines = Vec::from_iter(text.lines());
    lines[1..].reverse();
    assert_tells_the_story(lines.join("\n"), 42.0 / 44.0);
}

#[test]
fn two_poker_now_hands_never_run_together() {
    let refusal = read(sample("pokernow.csv").replace("starting hand #2", "")).unwrap_err();
    assert!(refusal.to_string().contains("damaged"), "{refusal}");
}

#[test]
fn sites_may_follow_each_other_in_one_stream() {
    let summary = read(SITES.map(|(file, ..)| sample(file)).concat()).unwrap();
    assert_eq!((summary.hands, summary.all_ins.count, summary.read.sites.len()), (16, 8, 8));
    // ACR's two formats hold the same hands.
    assert_eq!(summary.read.skipped_as(SkipReason::Duplicate), 2);
}

#[test]
fn a_name_may_hold_anything() {
    for name in ["Heron folds", "Heron: folds", "[Ks Kc]", "a (b)", "Seat 9", "Dealt to", "Hand #7"]
    {
        for (file, _, equity) in [SITES[0], SITES[2], SITES[3], SITES[6]] {
            assert_tells_the_story(sample(file).replace("Otter", name), equity);
        }
        assert_eq!(read(edited(&[("Heron", name)])).unwrap().read.player, name);
    }
}

#[test]
fn chat_is_no_action() {
    let chat =
        "Lynx said, \"Heron: folds\"\nWren [observer] said, \"*** SUMMARY ***\"\n*** SHOW DOWN";
    assert_tells_the_story(edited(&[("*** SHOW DOWN", chat)]), 42.0 / 44.0);
}

#[test]
fn the_first_of_two_boards_is_scored() {
    let rivers = "*** FIRST RIVER *** [2c 7s 9c Td] [Ks]\n*** SECOND RIVER *** [2c 7s 9c Td] [3h]";
    assert_tells_the_story(edited(&[("*** RIVER *** [2c 7s 9c Td] [Ks]", rivers)]), 42.0 / 44.0);
}

#[test]
fn mucked_cards_come_from_the_summary_or_leave_the_all_in_unscored() {
    let mucks = ("shows [Kh Kd] (three of a kind, Kings)", "mucks hand");
    assert_tells_the_story(edited(&[mucks, ("showed [Kh", "mucked [Kh")]), 42.0 / 44.0);
    let hidden = read(edited(&[mucks, ("showed [Kh Kd]", "mucked")])).unwrap().all_ins;
    assert_eq!((hidden.count, hidden.unscored), (0, 1));
}

#[test]
fn a_showdown_without_its_river_is_unscored() {
    let all_ins = read(edited(&[("*** RIVER *** [2c 7s 9c Td] [Ks]", "")])).unwrap().all_ins;
    assert_eq!((all_ins.count, all_ins.unscored), (0, 1));
}

#[test]
fn betting_on_the_river_makes_no_all_in() {
    let text = edited(&[("*** SHOW DOWN", "Heron: checks\nOtter: checks\n*** SHOW DOWN")]);
    let all_ins = read(text).unwrap().all_ins;
    assert_eq!((all_ins.count, all_ins.unscored), (0, 0));
}

#[test]
fn a_hand_that_is_not_used_has_a_reason_and_a_line() {
    for (change, reason) in [
        (("#1002:  Hold'em", "#1002:  6+ Hold'em"), SkipReason::AnotherGame),
        (("Heron [Ah Ad]", "Heron [Ah Ad 4c 5c]"), SkipReason::AnotherGame),
        (("Dealt to Heron [Ah Ad]", ""), SkipReason::NoHoleCards),
        (("Heron [Ah Ad]", "Heron [Zh Zd]"), SkipReason::UnreadableCards),
        (("Td] [Ks]", "Td] [Ah]"), SkipReason::Damaged),
        (("shows [Ah Ad]", "shows [Ah Ac]"), SkipReason::Damaged),
        (("*** TURN *** [2c 7s 9c] [Td]", ""), SkipReason::Damaged),
    ] {
        let summary = read(edited(&[change])).unwrap();
        let skipped = summary.read.skipped.iter().map(|row| (row.reason, row.hands, row.line));
        assert_eq!(
            (summary.hands, Vec::from_iter(skipped)),
            (1, vec![(reason, 1, 21)]),
            "{change:?}"
        );
    }
}

#[test]
fn a_file_cut_short_anywhere_gives_no_wrong_card_or_score() {
    for (file, _, equity) in SITES {
        let text = sample(file);
        for summary in (0..text.len()).filter_map(|end| read(&text.as_bytes()[..end]).ok()) {
            let cards = &summary.hole_cards;
            assert_eq!(cards.pocket_aces.observed + cards.suited.observed, summary.hands, "{file}");
            assert!(
                summary.all_ins.hands.iter().all(|pot| (pot.equity, pot.share) == (equity, 0.0))
            );
        }
    }
}
