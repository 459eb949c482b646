//! The marks of logging, which must not be blamed on the shuffle.

use super::*;

#[test]
fn a_line_sent_twice_is_known_by_its_number_time_or_id() {
    let decks = deals(40, 52, 52);
    let id =
        |deck: &Vec<u16>| deck[..8].iter().map(|card| format!("{card:02x}")).collect::<String>();
    for pattern in ["{N},@\n", "Deck {N}\n@\n", "10:00:{T} hand={N} @\n", "id=9{ID} @\n"] {
        let line = |(time, index): (usize, usize)| {
            let pattern =
                pattern.replace("{N}", &index.to_string()).replace("{T}", &format!("{time:02}"));
            written(
                &vec![decks[index].clone()],
                card,
                &pattern.replace("{ID}", &id(&decks[index])),
                " ",
            )
        };
        let text: String = (0..=20).chain(20..40).enumerate().map(line).collect();
        assert_refused(&text, &none(), &["sent twice"]);
        assert_reads(&text, &suspect_lines(SuspectLines::Skip), &decks, 52);
    }
}

#[test]
fn a_deck_that_comes_again_under_a_new_number_is_the_games_doing() {
    let twice: Decks =
        deals(20, 52, 52).into_iter().flat_map(|deck| [deck.clone(), deck]).collect();
    let lines = written(&twice, card, "Deck {N}: @\n", " ");
    let timed = |(index, line)| format!("10:00:{:02} {line}\n", index / 2);
    assert_reads(&lines.lines().enumerate().map(timed).collect::<String>(), &none(), &twice, 52);
}

#[test]
fn a_deck_before_its_shuffle_is_noticed_without_a_label() {
    let decks = deals(30, 52, 52);
    let fresh: Decks = vec![(0..52).collect(); 30];
    for before in [&fresh, &[&fresh[..1], &decks[..29]].concat()] {
        let both = before
            .iter()
            .zip(&decks)
            .map(|(before, after)| [&before[..], after].concat())
            .collect();
        let text = laid_out(&both, card, "<0..52>\n<52..104>\n");
        assert_refused(&text, &none(), &["before its shuffle", "`suspect_lines` skip"]);
        assert_reads(&text, &suspect_lines(SuspectLines::Skip), &decks, 52);
        for spell in [card, from_1] {
            let text = laid_out(&both, spell, "{N},<0..52>,<52..104>\n");
            assert_refused(&text, &none(), &["before its shuffle", "`skip_columns` 53"]);
            assert_reads(&text, &LayoutOptions { skip_columns: Some(53), ..none() }, &decks, 52);
        }
    }
}

#[test]
fn a_seat_or_a_score_beside_numbered_cards_is_named() {
    let decks = deals(200, 52, 5);
    let with_seat =
        decks.iter().zip(0..).map(|(deck, at)| [&deck[..], &[at * at % 7]].concat()).collect();
    for (pattern, option, options) in [
        ("<5>,<0..5>\n", "`skip_columns` 1", LayoutOptions { skip_columns: Some(1), ..none() }),
        ("<0..5>,<5>\n", "`first` 5", LayoutOptions { first: Some(5), ..none() }),
    ] {
        let text = laid_out(&with_seat, from_0, pattern);
        assert_refused(&text, &none(), &["repeats a card", option]);
        assert_reads(&text, &options, &decks, 52);
    }
}
