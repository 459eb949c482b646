//! A grid of values, coloured by how far each is from fair.

use std::ops::Range;

use super::canvas::{Anchor, Canvas, DENSITY, Font, GREY, MARGIN, Point, WIDTH};
use super::raster::{Colour, Raster};
use super::scale::{decimal, project, ten_to};
use super::{Axis, HeatMap};

/// The most that the grid measures each way, and that one cell does.
const GRID_SIDE: f64 = 624.0;
const CELL_SIDE: f64 = 96.0;
const LEGEND_HEIGHT: f64 = 14.0;
/// The shades on each side of fair.
const SHADES: u8 = 100;
/// From far below fair to far above: blue and red, which most colour-blind eyes can tell apart.
const RAMP: [Colour; 7] = [
    [0x12, 0x45, 0x82],
    [0x3f, 0x8b, 0xc0],
    [0xa9, 0xcf, 0xe5],
    [0xf7, 0xf7, 0xf7],
    [0xf6, 0xb9, 0x9c],
    [0xd6, 0x5c, 0x4a],
    [0x8c, 0x10, 0x25],
];

pub(super) fn draw(canvas: &mut Canvas, map: &HeatMap) {
    let (rows, columns) = (map.rows.labels.len(), map.columns.labels.len());
    let ticks = Font::TICK.room(&map.rows.labels).min(80.0);
    let cell = ((GRID_SIDE / rows.max(columns) as f64).min(CELL_SIDE) * DENSITY).floor() / DENSITY;
    let (width, height) = (cell * columns as f64, cell * rows as f64);
    let left = ((WIDTH - width + ticks) / 2.0).max(MARGIN + 24.0 + ticks).round();
    let down = canvas.take(height.ceil());
    let (top, bottom, right) = (down.start, down.start + height, left + width);

    let colours = Colours::of(map);
    let cells = map.values.iter().map(|&value| colours.shade(value)).collect();
    let palette = (0..=2 * SHADES).map(colour).collect();
    let frame = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
    canvas.line(&frame, GREY, 1.5);
    canvas.raster((left, top), cell, Raster { width: columns, palette, cells });

    for (offset, label) in spaced(&map.rows, cell, 11.5) {
        canvas.text((left - 6.0, top + offset), Anchor::End, Font::TICK, label);
    }
    for (offset, label) in spaced(&map.columns, cell, Font::TICK.room(&map.columns.labels) + 10.0) {
        canvas.text((left + offset, bottom + 12.0), Anchor::Middle, Font::TICK, label);
    }
    canvas.upright_text((left - ticks - 24.0, top.midpoint(bottom)), &map.rows.title);
    let middle = left.midpoint(right);
    let title = canvas.take(56.0).start + 34.0;
    canvas.text((middle, title), Anchor::Middle, Font::LABEL, &map.columns.title);

    let strip = canvas.take(LEGEND_HEIGHT + 42.0);
    legend(canvas, &colours, (middle, strip.start));
    canvas.text((middle, strip.end - 8.0), Anchor::Middle, Font::LABEL, &map.legend);
}

/// The first label and every so many after it, at least `gap` apart, with the middle of its cell.
fn spaced(axis: &Axis, cell: f64, gap: f64) -> impl Iterator<Item = (f64, &String)> {
    let strides = [1, 2, 4, 13, 26, 52];
    let stride = strides.into_iter().find(|&stride| stride as f64 * cell >= gap).unwrap_or(104);
    let labels = axis.labels.iter().enumerate().step_by(stride);
    labels.map(move |(index, label)| ((index as f64 + 0.5) * cell, label))
}

/// Which values take the deepest blue and the deepest red.
struct Colours {
    fair: f64,
    ends: Range<f64>,
    /// Whether the values are of a kind that cannot be negative.
    floored: bool,
    /// Whether some values lie beyond the deepest red.
    capped: bool,
}

impl Colours {
    /// Both ends are as far from fair, except for what cannot be negative. There the blues stop at 0,
    /// and the reds at four times fair, so that a few peaks do not leave all the rest white.
    fn of(map: &HeatMap) -> Self {
        let distances = map.values.iter().map(|value| (value - map.fair).abs());
        let reach =
            distances.filter(|distance| distance.is_finite()).fold(map.least_reach, f64::max);
        let reach = if reach > 0.0 { reach } else { 1.0 };
        let floored = map.fair > 0.0 && !map.values.iter().any(|&value| value < 0.0);
        let within =
            |limit: f64| if floored { reach.min(limit.max(map.least_reach)) } else { reach };
        let (below, above) = (within(map.fair), within(3.0 * map.fair));
        Self {
            fair: map.fair,
            ends: map.fair - below..map.fair + above,
            floored,
            capped: above < reach,
        }
    }

    /// From −1 for the deepest blue to 1 for the deepest red.
    fn depth(&self, value: f64) -> f64 {
        let end = if value < self.fair { self.ends.start } else { self.ends.end };
        (value - self.fair) / (end - self.fair).abs()
    }

    fn shade(&self, value: f64) -> u8 {
        let steps = (self.depth(value).clamp(-1.0, 1.0) * f64::from(SHADES)).round();
        SHADES.saturating_add_signed(steps as i8)
    }

    /// Round values on the way from fair to one end.
    fn ticks(&self, end: f64) -> impl Iterator<Item = (f64, String)> {
        let (fair, reach) = (self.fair, (end - self.fair).abs());
        let power = libm::log10(reach / 5.5).floor() as i32;
        let steps = [(1.0, power), (2.0, power), (5.0, power), (1.0, power + 1)];
        let size = |(digit, power): (f64, i32)| digit * ten_to(power);
        let step = steps.into_iter().find(|&step| size(step) >= reach / 5.5).unwrap_or(steps[3]);
        (1..=(reach / size(step) + 1e-9) as u32).map(move |count| {
            let value = fair + (size(step) * f64::from(count)).copysign(end - fair);
            // Far above fair, 10 and 20 read better than 11 and 21.
            let value = if size(step) > fair.abs() { value - fair } else { value };
            let sign = if value < 0.0 {
                "−"
            } else if fair == 0.0 {
                "+"
            } else {
                ""
            };
            let digits = match step.1 {
                ..-4 if fair == 0.0 => format!("{:.1e}", value.abs()).replace(".0e", "e"),
                power => decimal(value.abs(), power),
            };
            (value, format!("{sign}{digits}"))
        })
    }
}

fn colour(shade: u8) -> Colour {
    let along = f64::from(shade) / f64::from(2 * SHADES) * (RAMP.len() - 1) as f64;
    let stop = (along as usize).min(RAMP.len() - 2);
    std::array::from_fn(|channel| {
        let ends = f64::from(RAMP[stop][channel])..f64::from(RAMP[stop + 1][channel]);
        project(along - stop as f64, &(0.0..1.0), &ends).round() as u8
    })
}

/// A strip of every shade, hanging from `(middle, top)`.
fn legend(canvas: &mut Canvas, colours: &Colours, (middle, top): Point) {
    const STEP: f64 = 2.5;
    let half = STEP * (f64::from(SHADES) + 0.5);
    let left = (middle - half).round();
    for shade in 0..=2 * SHADES {
        // Each runs on under the next, so that no seam shows.
        let start = STEP * f64::from(shade);
        let width = (2.0 * half - start).min(2.0 * STEP);
        canvas.rectangle((left + start, top), width, LEGEND_HEIGHT, colour(shade));
    }
    if colours.capped {
        let beyond = (left + 2.0 * half + 16.0, top + LEGEND_HEIGHT + 12.0);
        canvas.text(beyond, Anchor::Start, Font::TICK, "or more");
    }
    let sides = colours.ticks(colours.ends.start).chain(colours.ticks(colours.ends.end));
    let possible = sides.filter(|&(value, _)| !colours.floored || value >= 0.0);
    for (value, label) in possible.chain([(colours.fair, "fair".to_owned())]) {
        let (x, y) = (left + half * (1.0 + colours.depth(value)), top + LEGEND_HEIGHT);
        canvas.line(&[(x, y), (x, y + 4.0)], GREY, 1.0);
        canvas.text((x, y + 12.0), Anchor::Middle, Font::TICK, &label);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shades(fair: f64, values: [f64; 3]) -> [u8; 3] {
        let (rows, columns) = (Axis::numbered("", 1), Axis::numbered("", 3));
        let legend = String::new();
        let map = HeatMap { rows, columns, values: values.into(), fair, least_reach: 0.0, legend };
        values.map(|value| Colours::of(&map).shade(value))
    }

    #[test]
    fn fair_is_at_the_centre_of_the_colours_however_lopsided_the_values() {
        assert_eq!(colour(SHADES), RAMP[3]);
        assert_eq!(shades(1.0, [0.9, 1.0, 1.4]), [75, 100, 200]);
        assert_eq!(shades(1.0, [0.0, 2.5, 26.0]), [0, 150, 200]);
        assert_eq!(shades(0.0, [-2e-90, 0.0, 1e-90]), [0, 100, 150]);
        assert_eq!(shades(1.0, [1.0, 1.0, f64::NAN]), [100; 3]);
    }
}
