//! Colours for how far each value is from fair.

use std::ops::Range;

use super::canvas::{Anchor, Canvas, Font, GREY};
use super::raster::Colour;
use super::scale::{decimal, project, round_step};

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

/// Which values take the deepest blue and the deepest red.
pub(super) struct ColourScale {
    fair: f64,
    ends: Range<f64>,
    /// Whether the values are of a kind that cannot be negative.
    floored: bool,
    /// Whether some values lie beyond the deepest red.
    capped: bool,
}

impl ColourScale {
    /// Both ends are as far from fair, except for what cannot be negative. There the blues stop at 0,
    /// and the reds at four times fair, so that a few peaks do not leave all the rest white.
    pub(super) fn new(values: &[f64], fair: f64, least_reach: f64) -> Self {
        let distances = values.iter().map(|value| (value - fair).abs());
        let reach = distances.filter(|distance| distance.is_finite()).fold(least_reach, f64::max);
        let reach = if reach > 0.0 { reach } else { 1.0 };
        let floored = fair > 0.0 && !values.iter().any(|&value| value < 0.0);
        let within = |limit: f64| if floored { reach.min(limit.max(least_reach)) } else { reach };
        let (below, above) = (within(fair), within(3.0 * fair));
        Self { fair, ends: fair - below..fair + above, floored, capped: above < reach }
    }

    /// From −1 for the deepest blue to 1 for the deepest red.
    pub(super) fn depth(&self, value: f64) -> f64 {
        let end = if value < self.fair { self.ends.start } else { self.ends.end };
        (value - self.fair) / (end - self.fair).abs()
    }

    pub(super) fn shade(&self, value: f64) -> u8 {
        let steps = (self.depth(value).clamp(-1.0, 1.0) * f64::from(SHADES)).round();
        SHADES.saturating_add_signed(steps as i8)
    }

    /// Every shade, by its number.
    pub(super) fn palette() -> Vec<Colour> {
        (0..=2 * SHADES).map(colour).collect()
    }

    /// A strip of every shade, centred on `middle`. `centre` is what the fair value is called.
    pub(super) fn draw_legend(&self, canvas: &mut Canvas, middle: f64, centre: &str, title: &str) {
        let Range { start: top, end: bottom } = canvas.take(LEGEND_HEIGHT + 42.0);
        canvas.text((middle, bottom - 8.0), Anchor::Middle, Font::LABEL, title);
        const STEP: f64 = 2.5;
        let half = STEP * (f64::from(SHADES) + 0.5);
        let left = (middle - half).round();
        let lowest = if self.floored { self.shade(0.0) } else { 0 };
        for shade in lowest..=2 * SHADES {
            // Each runs on under the next, so that no seam shows.
            let start = STEP * f64::from(shade);
            let width = (2.0 * half - start).min(2.0 * STEP);
            canvas.rectangle((left + start, top), width, LEGEND_HEIGHT, colour(shade));
        }
        if self.capped {
            let beyond = (left + 2.0 * half + 16.0, top + LEGEND_HEIGHT + 12.0);
            canvas.text(beyond, Anchor::Start, Font::TICK, "or more");
        }
        let sides = self.ticks(self.ends.start).chain(self.ticks(self.ends.end));
        let possible = sides.filter(|&(value, _)| !self.floored || value >= 0.0);
        for (value, label) in possible.chain([(self.fair, centre.to_owned())]) {
            let (x, y) = (left + half * (1.0 + self.depth(value)), top + LEGEND_HEIGHT);
            canvas.line(&[(x, y), (x, y + 4.0)], GREY, 1.0);
            canvas.text((x, y + 12.0), Anchor::Middle, Font::TICK, &label);
        }
    }

    /// Round values on the way from fair to one end.
    fn ticks(&self, end: f64) -> impl Iterator<Item = (f64, String)> {
        let (fair, reach) = (self.fair, (end - self.fair).abs());
        let (step, power) = round_step(reach / 5.5);
        (1..=(reach / step + 1e-9) as u32).map(move |count| {
            let value = fair + (step * f64::from(count)).copysign(end - fair);
            // Far above fair, 10 and 20 read better than 11 and 21.
            let value = if step > fair.abs() { value - fair } else { value };
            let sign = if value < 0.0 {
                "−"
            } else if fair == 0.0 {
                "+"
            } else {
                ""
            };
            let digits = match power {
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

#[cfg(test)]
mod tests {
    use super::*;

    pub(super) fn shades(fair: f64, values: [f64; 3]) -> [u8; 3] {
        values.map(|value| ColourScale::new(&values, fair, 0.0).shade(value))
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
