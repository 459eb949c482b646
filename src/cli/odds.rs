//! `pokerodds odds`: the exact odds, and what luck makes of them in so many hands.

use serde_json::json;

use super::output::{self, Offer};
use super::settings::{self, ThreadArgs};
use super::{Exit, Failure};
use crate::engine::{Hands, Rounds};
use crate::error::Error;
use crate::poker::{ByCategory, Category, Game, RoundOdds, Seating, combinations, enumerate};
use crate::report::plot::{Chance, Chart};
use crate::report::{Column, Document, Plot, Records, Report, Table, Tone, View};
use crate::stats::Alpha;
use crate::text::phrase::{counted, decimal, grouped, one_in, plain_percent, three_digits};

const CATEGORIES: &str = "categories";

const EXAMPLES: &str = "\
Examples:
  pokerodds odds
  pokerodds odds --game holdem --enumerate
  pokerodds odds --hands 200       are two full houses in 200 hands strange?";

/// Show the exact odds of each hand, and what luck can make of them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// five-card, holdem or stud
    #[arg(long, default_value_t)]
    game: Game,

    /// Recount every possible hand with the evaluator
    #[arg(long)]
    enumerate: bool,

    /// Say what this many hands should show
    #[arg(long, value_name = "N")]
    hands: Option<Hands>,

    /// How many seats those hands are shared among. One player's own hands are the default
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = settings::players)]
    players: usize,

    /// The chance that a fair count falls outside its usual range
    #[arg(long, value_name = "CHANCE", default_value_t)]
    alpha: Alpha,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    output: output::Args,
}

/// What a number of hands should show of one category.
struct Luck {
    expected: f64,
    usual: [u64; 2],
    at_least_once: f64,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let outputs = args.output.prepare(&[Offer::both(CATEGORIES)])?;
    let (game, seating) = (args.game, Seating::new(args.game, args.players)?);
    let counts = combinations(game.hand_size());
    if args.enumerate && args.threads.pool()?.install(|| enumerate(game.hand_size())) != counts {
        let cause = "the evaluator's counts differ from the derived ones";
        return Err(Error::new(cause, "please report this as a bug").into());
    }
    let rounds = args.hands.map(|hands| settings::whole_rounds(hands, seating));
    let luck = rounds.map(|rounds| (rounds.hands(seating), luck(seating, rounds, args.alpha)));

    let records = records(game, &counts, luck.as_ref());
    let mut body = json!({"game": game.to_string(), "combinations": counts.total(), "enumerated": args.enumerate});
    if let Some((hands, _)) = luck {
        (body["hands"], body["players"], body["alpha"]) =
            (json!(hands), json!(args.players), json!(args.alpha.get()));
    }
    body[CATEGORIES] = records.to_json();

    let title = format!("Exact odds in {game}");
    let all = format!("all {} hands of {} cards", grouped(counts.total()), game.hand_size());
    let mut report = Report::new(format_args!("{title}, over {all}"), Document::new("odds", body));
    report.table(odds_table(&counts));
    if args.enumerate {
        report
            .verdict(Tone::Good, format_args!("The counts agree. The evaluator recounted {all}."));
    }
    if let Some((hands, luck)) = &luck {
        let caption = format!(
            "In {} dealt to {}",
            counted(*hands, "hand"),
            counted(args.players as u64, "player")
        );
        report.table(luck_table(luck).with_caption(caption)).paragraph(format_args!(
            "A fair deal keeps a count in its usual range at least {} of the time.",
            plain_percent(1.0 - args.alpha.get())
        ));
    }
    let chance = |category: Category| Chance {
        label: category.to_string(),
        probability: counts.share(category),
        note: one_in(counts.share(category)),
    };
    let chart = Chart::Odds(Category::ALL.map(chance).into());
    let plot = Plot { title, subtitle: format!("Over {all}."), chart };
    outputs.write(report.view(View::new(CATEGORIES).with_records(records).with_plot(plot)))?;
    Ok(Exit::Done)
}

fn luck(seating: Seating, rounds: Rounds, alpha: Alpha) -> ByCategory<Luck> {
    let odds = RoundOdds::new(seating);
    ByCategory::from_fn(|category| {
        let count = odds.count(category, rounds.0);
        let (low, high) = count.usual_range(alpha).into_inner();
        let expected = rounds.hands(seating) as f64 * odds.probability(category);
        Luck { expected, usual: [low, high], at_least_once: count.at_least(1) }
    })
}

fn records(
    game: Game,
    counts: &ByCategory<u64>,
    luck: Option<&(u64, ByCategory<Luck>)>,
) -> Records {
    let more = luck.map(|_| ["hands", "expected", "usual_low", "usual_high", "at_least_once"]);
    let header = ["category", "count", "exact_probability", "one_in"].into_iter();
    let mut records = Records::new(header.chain(more.into_iter().flatten()).chain(["game"]));
    for category in Category::ALL {
        let one_in = counts.total() as f64 / counts[category] as f64;
        let odds = [
            category.to_string().into(),
            counts[category].into(),
            counts.share(category).into(),
            one_in.into(),
        ];
        let more = luck.map(|(hands, luck)| {
            let Luck { expected, usual: [low, high], at_least_once } = luck[category];
            [(*hands).into(), expected.into(), low.into(), high.into(), at_least_once.into()]
        });
        records.row(
            odds.into_iter().chain(more.into_iter().flatten()).chain([game.to_string().into()]),
        );
    }
    records
}

fn odds_table(counts: &ByCategory<u64>) -> Table {
    let mut table = table_of(["Combinations", "Probability", "Odds"]);
    for category in Category::ALL {
        let chance = counts.share(category);
        table.row([
            category.to_string(),
            grouped(counts[category]),
            decimal(100.0 * chance, 6) + "%",
            one_in(chance),
        ]);
    }
    table
}

fn luck_table(luck: &ByCategory<Luck>) -> Table {
    let mut table = table_of(["Expected", "Usual range", "At least once"]);
    for category in Category::ALL {
        let Luck { expected, usual: [low, high], at_least_once } = luck[category];
        let once = if at_least_once > 0.999 {
            "over 99.9".to_owned()
        } else {
            three_digits(100.0 * at_least_once)
        };
        let usual = if low == high {
            grouped(low)
        } else {
            format!("{} to {}", grouped(low), grouped(high))
        };
        table.row([category.to_string(), three_digits(expected), usual, once + "%"]);
    }
    table
}

fn table_of(figures: [&str; 3]) -> Table {
    Table::new([Column::left("Hand")].into_iter().chain(figures.map(Column::right)))
}
