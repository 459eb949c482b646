use super::header::{Header, is_holdem};
use super::site::Site;
use super::{cards, opens_a_hand};
use crate::cards::Card;

#[test]
fn a_header_names_its_site_and_its_hand() {
    for (line, site, id) in [
        ("PokerStars Zoom Hand #12:  Hold'em No Limit", Site::PokerStars, "12"),
        ("PokerStars Home Game #12: {Club #7} Hold'em Limit", Site::PokerStars, "12"),
        ("Seat 2: cut shoPokerStars Game #12: Hold'em Limit", Site::PokerStars, "12"),
        ("Poker Hand #TM12: Tournament #7, Hold'em No Limit", Site::GgPoker, "TM12"),
        ("Bodog.eu Hand #12 TBL#7 HOLDEM No Limit", Site::Ignition, "12"),
        ("***** Cassava Hand History for Game 12 *****", Site::Pacific, "12"),
        ("***** Hand History For Game 12ab *****", Site::PartyPoker, "12ab"),
        ("Club Hand #12: Hold'em No Limit - 2024/03/09 20:15:00", Site::StarsStyle, "12"),
    ] {
        let header = Header::find(line).expect(line);
        assert_eq!((header.site, header.id), (site, id), "{line}");
    }
}

#[test]
fn chat_and_deck_logs_open_no_hand() {
    for line in ["Otter said, \"PokerStars Hand #12: rigged\"", "Hand #12: As Kd 2c", "entry,deck"]
    {
        assert!(!opens_a_hand(line), "{line}");
    }
}

#[test]
fn the_game_is_the_last_that_a_title_names() {
    for title in ["Omaha Beach, Hold'em No Limit", "HORSE (Hold’em Limit)", "HOLDEMZonePoker"] {
        assert!(is_holdem(Site::PokerStars, title), "{title}");
    }
    for title in ["6+ Hold'em", "Split Hold'em", "Mixed Hold'em/Omaha (Omaha Pot Limit)", "Razz"] {
        assert!(!is_holdem(Site::PokerStars, title), "{title}");
    }
    assert!(is_holdem(Site::GgPoker, "Banana Split Hold'em No Limit"));
}

#[test]
fn cards_are_read_in_the_languages_of_888() {
    for (text, english) in [
        ("[ 10Karo, KKreuz, DHerz, BPik ]", "Td Kc Qh Js"),
        ("[ Ec, Knd, Vs, Hh ]", "Ac Jd Qs Kh"),
        ("[ Тh, Дs, 10c ]", "Ah Qs Tc"),
        ("[XX XX]", ""),
    ] {
        assert_eq!(cards::parse(text).unwrap(), Card::parse_many(english).unwrap(), "{text}");
    }
    assert!(cards::parse("[ \u{fffd}h, 2s ]").is_err());
}
