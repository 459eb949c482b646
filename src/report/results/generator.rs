//! The picture test of a generator.

use crate::document::Document;
use crate::error::Result;
use crate::random::{Generator, Seed};
use crate::report::plot::{Bitmap, Chart};
use crate::report::{Plot, Report, View};

pub(crate) const PICTURE: &str = "picture";
const PICTURE_SIDE: usize = 512;

pub(crate) fn picture(generator: Generator, seed: Seed, head: Document) -> Result<Report<'static>> {
    let numbers = generator.numbers(seed.get())?.take(PICTURE_SIDE * PICTURE_SIDE);
    let pixels: Vec<bool> = numbers.map(|number| number & 1 == 1).collect();
    let mut report =
        Report::with_document(format_args!("The picture test of {generator}"), move || {
            head.clone()
        });
    report.setting("Generator", generator).setting("Seed", seed);
    report
        .paragraph("A pattern shows a weak generator. The lack of one does not show a strong one.");
    report.view(View::new(PICTURE).with_plot(move || Plot {
        title: format!("The lowest bit of {generator}, from seed {seed}"),
        subtitle: format!(
            "A pixel for each number, {PICTURE_SIDE} to a row. Odd numbers are black."
        ),
        chart: Chart::Bitmap(Bitmap { width: PICTURE_SIDE, pixels: pixels.clone() }),
    }));
    Ok(report)
}
