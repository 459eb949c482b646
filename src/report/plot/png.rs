//! A canvas as PNG. Its text is set in DejaVu Sans, which is built in, so it needs no system font.

use std::f64::consts::TAU;

use ab_glyph_rasterizer::{Rasterizer, point};
use ttf_parser::{Face, OutlineBuilder};

use super::canvas::{Anchor, Canvas, DENSITY, PAPER, Point, Shape, Text, WIDTH};
use super::raster::{Colour, Raster, encode_png};

/// The corners of a closed shape.
type Outline = Vec<Point>;

const PIXELS_ACROSS: usize = (WIDTH * DENSITY) as usize;

/// Row after row.
struct Pixels(Vec<Colour>);

pub(super) fn render(canvas: &Canvas) -> Vec<u8> {
    let mut pixels = Pixels(vec![PAPER; PIXELS_ACROSS * (canvas.height() * DENSITY) as usize]);
    for shape in &canvas.shapes {
        match *shape {
            Shape::Polygon { ref corners, colour, opacity } => {
                pixels.fill(std::slice::from_ref(corners), colour, opacity);
            }
            Shape::Line { ref points, colour, width } => {
                pixels.fill(&stroke(points, width), colour, 1.0)
            }
            Shape::Dot { centre, radius, colour } => {
                pixels.fill(&[circle(centre, radius)], colour, 1.0)
            }
            Shape::Text(ref text) => pixels.fill(&glyphs(text), text.font.colour, 1.0),
            Shape::Raster { corner, cell, ref raster } => pixels.copy(corner, cell, raster),
        }
    }
    encode_png(PIXELS_ACROSS, None, pixels.0.as_flattened())
}

impl Pixels {
    fn at(&mut self, x: i64, y: i64) -> Option<&mut Colour> {
        let x = usize::try_from(x).ok().filter(|&x| x < PIXELS_ACROSS)?;
        self.0.get_mut(usize::try_from(y).ok()? * PIXELS_ACROSS + x)
    }

    fn fill(&mut self, outlines: &[Outline], colour: Colour, opacity: f64) {
        let corners = || outlines.iter().flatten();
        if corners().next().is_none() || !corners().all(|&(x, y)| x.abs() + y.abs() < 1e5) {
            return;
        }
        // The pixels that the corners span on one axis, and one more at each end.
        let span = |along: fn(&Point) -> f64| {
            let pixels = || corners().map(|corner| (along(corner) * DENSITY).floor() as i64);
            pixels().min().unwrap_or(0) - 1..pixels().max().unwrap_or(0) + 2
        };
        let (across, down) = (span(|corner| corner.0), span(|corner| corner.1));
        let mut mask = Rasterizer::new(across.clone().count(), down.clone().count());
        let in_mask = |&(x, y): &Point| {
            point(
                (x * DENSITY - across.start as f64) as f32,
                (y * DENSITY - down.start as f64) as f32,
            )
        };
        for outline in outlines {
            for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                mask.draw_line(in_mask(from), in_mask(to));
            }
        }
        mask.for_each_pixel_2d(|x, y, cover| {
            let share = opacity * f64::from(cover.min(1.0));
            let pixel = self.at(across.start + i64::from(x), down.start + i64::from(y));
            for (old, new) in pixel.filter(|_| share > 0.002).into_iter().flatten().zip(colour) {
                *old = (f64::from(*old) * (1.0 - share) + f64::from(new) * share + 0.5) as u8;
            }
        });
    }

    fn copy(&mut self, (left, top): Point, cell: f64, raster: &Raster) {
        let zoom = (cell * DENSITY) as usize;
        for (row, y) in
            raster.zoomed(zoom).chunks(raster.width * zoom).zip((top * DENSITY) as i64..)
        {
            for (&cell, x) in row.iter().zip((left * DENSITY) as i64..) {
                if let Some(pixel) = self.at(x, y) {
                    *pixel = raster.palette[usize::from(cell)];
                }
            }
        }
    }
}

fn circle((x, y): Point, radius: f64) -> Outline {
    let corner = |step: u8| libm::sincos(TAU * f64::from(step) / 24.0);
    (0..24).map(corner).map(|(sine, cosine)| (x + radius * cosine, y + radius * sine)).collect()
}

/// A strip along each step of a line, and a disc at each bend. All turn the same way, so none cancels another.
fn stroke(points: &[Point], width: f64) -> Vec<Outline> {
    let strip = |&[(x, y), (to_x, to_y)]: &[Point; 2]| {
        let scale = width / 2.0 / libm::hypot(to_x - x, to_y - y).max(1e-9);
        let (dx, dy) = ((to_y - y) * scale, (x - to_x) * scale);
        vec![(x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy), (x - dx, y - dy)]
    };
    let bends = points.array_windows().map(|&[_, bend, _]| circle(bend, width / 2.0));
    points.array_windows().map(strip).chain(bends).collect()
}

/// The outlines of a line of text, where it stands on the page.
fn glyphs(text: &Text) -> Vec<Outline> {
    let font = if text.font.bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
    let face = Face::parse(font, 0).expect("the built-in fonts are sound");
    let mut pen = Pen { outlines: Vec::new(), advance: 0.0 };
    for glyph in text.words.chars().map(|letter| face.glyph_index(letter).unwrap_or_default()) {
        face.outline_glyph(glyph, &mut pen);
        pen.advance += f64::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let before = match text.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => pen.advance / 2.0,
        Anchor::End => pen.advance,
    };
    // A font measures upwards, and the page downwards.
    let (size, (x, y)) = (f64::from(text.font.size) / f64::from(face.units_per_em()), text.at);
    for (along, up) in pen.outlines.iter_mut().flatten() {
        let (onward, rise) = ((*along - before) * size, *up * size);
        (*along, *up) =
            if text.is_upright { (x - rise, y - onward) } else { (x + onward, y - rise) };
    }
    pen.outlines
}

/// Collects one glyph after another, in the font's own units. A curve becomes four straight steps.
struct Pen {
    outlines: Vec<Outline>,
    advance: f64,
}

impl Pen {
    /// The Bézier curve from the last corner through these control points.
    fn extend(&mut self, controls: &[(f32, f32)]) {
        let Some(outline) = self.outlines.last_mut() else { return };
        let controls = controls.iter().map(|&(x, y)| (self.advance + f64::from(x), f64::from(y)));
        let controls = Vec::from_iter(outline.last().copied().into_iter().chain(controls));
        let steps: &[f64] = if controls.len() > 2 { &[0.25, 0.5, 0.75, 1.0] } else { &[1.0] };
        for &part in steps {
            let between = |&[(x, y), (to_x, to_y)]: &[Point; 2]| {
                (x + part * (to_x - x), y + part * (to_y - y))
            };
            let mut points = controls.clone();
            while points.len() > 1 {
                points = points.array_windows().map(between).collect();
            }
            outline.extend(points);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outlines.push(Vec::new());
        self.extend(&[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.extend(&[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.extend(&[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.extend(&[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {}
}
