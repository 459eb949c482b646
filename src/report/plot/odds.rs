//! Exact odds as bars on a log axis.

use super::Chance;
use super::canvas::{Anchor, BLUE, Canvas, Font, GRID, MARGIN, PAPER, WIDTH};
use super::scale::{decimal, project, ten_to};

const ROW: f64 = 30.0;
const BAR: f64 = 16.0;

pub(super) fn draw(canvas: &mut Canvas, chances: &[Chance]) {
    let labels = MARGIN + Font::LABEL.room(chances.iter().map(|row| &row.label));
    let notes = Font::LABEL.room(chances.iter().map(|row| &row.note));
    let across = labels + 14.0..WIDTH - MARGIN - notes - 14.0;
    let rarest = chances.iter().map(|row| row.probability).fold(0.1, f64::min).max(1e-12);
    let powers = (libm::log10(rarest) - 0.1).floor()..0.0;

    let rows = canvas.take(ROW * chances.len() as f64);
    for power in powers.start as i32..=0 {
        let x = project(power.into(), &powers, &across);
        canvas.line(&[(x, rows.start), (x, rows.end)], GRID, 1.0);
        let label = decimal(ten_to(power + 2), power + 2) + "%";
        canvas.text((x, rows.end + 12.0), Anchor::Middle, Font::TICK, &label);
    }
    for (index, row) in chances.iter().enumerate() {
        let y = rows.start + ROW * (index as f64 + 0.5);
        let end = project(libm::log10(row.probability.max(rarest)), &powers, &across);
        canvas.text((labels, y), Anchor::End, Font::LABEL, &row.label);
        // The note is kept clear of the grid lines.
        canvas.rectangle((end, y - BAR / 2.0), Font::LABEL.room([&row.note]) + 10.0, BAR, PAPER);
        canvas.rectangle((across.start, y - BAR / 2.0), end - across.start, BAR, BLUE);
        canvas.text((end + 8.0, y), Anchor::Start, Font::LABEL, &row.note);
    }
    let title = (across.start.midpoint(across.end), canvas.take(44.0).end - 8.0);
    canvas.text(title, Anchor::Middle, Font::LABEL, "Chance in one hand (log scale)");
}
