//! A canvas as PNG. Its text is set in DejaVu Sans, which is built in, so it needs no system font.

use ttf_parser::{Face, OutlineBuilder};
use zeno::{Command, Fill, Join, Mask, PathBuilder, PathData, Stroke, Style, Transform};

use super::canvas::{Anchor, Canvas, DENSITY, PAPER, Paint, Point, Shape, Text, WIDTH};
use super::raster::{Colour, Raster, encode_png};

const PIXELS_ACROSS: usize = (WIDTH * DENSITY) as usize;

/// Row after row.
struct Pixels(Vec<Colour>);

pub(super) fn render(canvas: &Canvas) -> Vec<u8> {
    let mut pixels = Pixels(vec![PAPER; PIXELS_ACROSS * (canvas.height() * DENSITY) as usize]);
    for shape in &canvas.shapes {
        match *shape {
            Shape::Path { ref outline, colour, paint: Paint::Fill { opacity } } => {
                pixels.paint(outline.as_str(), Fill::NonZero.into(), colour, opacity);
            }
            Shape::Path { ref outline, colour, paint: Paint::Stroke { width } } => {
                let stroke = *Stroke::new(width as f32).join(Join::Round);
                pixels.paint(outline.as_str(), stroke.into(), colour, 1.0);
            }
            Shape::Text(ref text) => {
                pixels.paint(&glyphs(text), Fill::NonZero.into(), text.font.colour, 1.0);
            }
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

    fn paint(&mut self, outline: impl PathData, style: Style, colour: Colour, opacity: f64) {
        let zoom = Transform::scale(DENSITY as f32, DENSITY as f32);
        let (mask, place) = Mask::new(outline).style(style).transform(Some(zoom)).render();
        for (row, y) in mask.chunks(place.width.max(1) as usize).zip(place.top..) {
            for (&cover, x) in row.iter().zip(place.left..).filter(|(cover, _)| **cover > 0) {
                let Some(pixel) = self.at(x.into(), y.into()) else { continue };
                let share = opacity * f64::from(cover) / 255.0;
                for (old, new) in pixel.iter_mut().zip(colour) {
                    *old = (f64::from(*old) * (1.0 - share) + f64::from(new) * share + 0.5) as u8;
                }
            }
        }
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

/// The outlines of a line of text, where it stands on the page.
fn glyphs(text: &Text) -> Vec<Command> {
    let font = if text.font.bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
    let face = Face::parse(font, 0).expect("the built-in fonts are sound");
    let mut pen = Pen { commands: Vec::new(), advance: 0.0 };
    for glyph in text.words.chars().map(|letter| face.glyph_index(letter).unwrap_or_default()) {
        face.outline_glyph(glyph, &mut pen);
        pen.advance += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let before = match text.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => pen.advance / 2.0,
        Anchor::End => pen.advance,
    };
    // A font measures upwards, and the page downwards.
    let (size, (x, y)) = (text.font.size as f32 / f32::from(face.units_per_em()), text.at);
    let onto_page = match text.is_upright {
        false => Transform::new(size, 0.0, 0.0, -size, x as f32 - before * size, y as f32),
        true => Transform::new(0.0, -size, -size, 0.0, x as f32, y as f32 + before * size),
    };
    pen.commands.iter().map(|command| command.transform(&onto_page)).collect()
}

/// Collects one glyph after another, in the font's own units.
struct Pen {
    commands: Vec<Command>,
    advance: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.commands.move_to((self.advance + x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.commands.line_to((self.advance + x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.commands.quad_to((self.advance + x1, y1), (self.advance + x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let left = self.advance;
        self.commands.curve_to((left + x1, y1), (left + x2, y2), (left + x, y));
    }

    fn close(&mut self) {
        self.commands.close();
    }
}
