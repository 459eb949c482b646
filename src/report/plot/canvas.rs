//! A page that grows downwards, drawn with kuva's shapes so that SVG and PNG show the same thing.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use kuva::RasterBackend;
use kuva::backend::svg::SvgBackend;
use kuva::render::color::Color;
pub(super) use kuva::render::render::TextAnchor as Anchor;
use kuva::render::render::{PathData, Primitive, Scene, TextSpan};

use super::raster::{Colour, Raster};
use crate::report::format::wrapped;
use crate::text::phrase::printable;

pub(super) const WIDTH: f64 = 800.0;
pub(super) const MARGIN: f64 = 24.0;
/// A PNG has this many pixels to each unit of the page.
pub(super) const DENSITY: f64 = 2.0;

pub(super) const INK: Colour = [0x1f, 0x23, 0x28];
pub(super) const GREY: Colour = [0x59, 0x63, 0x6e];
pub(super) const GRID: Colour = [0xe1, 0xe5, 0xea];
pub(super) const PAPER: Colour = [0xff; 3];
pub(super) const BLUE: Colour = [0x21, 0x66, 0xac];
pub(super) const RED: Colour = [0xc0, 0x22, 0x2b];

/// Across, then down.
pub(super) type Point = (f64, f64);

#[derive(Clone, Copy)]
pub(super) struct Font {
    size: u32,
    bold: bool,
    colour: Colour,
}

impl Font {
    const TITLE: Self = Self { size: 19, bold: true, colour: INK };
    pub(super) const HEADING: Self = Self { size: 13, bold: true, colour: INK };
    pub(super) const LABEL: Self = Self { size: 13, bold: false, colour: INK };
    pub(super) const NOTE: Self = Self { colour: GREY, ..Self::LABEL };
    pub(super) const TICK: Self = Self { size: 11, ..Self::NOTE };

    /// Enough room for the widest of these texts.
    pub(super) fn room<'a>(self, texts: impl IntoIterator<Item = &'a String>) -> f64 {
        let letters = texts.into_iter().map(|text| text.chars().count()).max().unwrap_or(0);
        letters as f64 * self.letter_width()
    }

    /// A little over the average in DejaVu Sans.
    fn letter_width(self) -> f64 {
        f64::from(self.size) * if self.bold { 0.63 } else { 0.56 }
    }
}

pub(super) struct Canvas {
    scene: Scene,
    /// Each with its top left corner and the side of a cell.
    rasters: Vec<(Point, f64, Raster)>,
}

impl Canvas {
    pub(super) fn new(title: &str, subtitle: &str) -> Self {
        let mut scene = Scene::new(WIDTH, MARGIN - 6.0);
        scene.font_family = Some("DejaVu Sans, Verdana, sans-serif".into());
        let mut canvas = Self { scene, rasters: Vec::new() };
        canvas.paragraph(Font::TITLE, title);
        canvas.paragraph(Font::NOTE, subtitle);
        canvas.take(14.0);
        canvas
    }

    /// Lengthens the page, and gives the top and bottom of the new strip.
    pub(super) fn take(&mut self, height: f64) -> Range<f64> {
        let top = self.scene.height;
        self.scene.height += height;
        top..self.scene.height
    }

    /// Wrapped text, on a strip of its own.
    pub(super) fn paragraph(&mut self, font: Font, text: &str) {
        let letters = (WIDTH - 2.0 * MARGIN) / font.letter_width();
        for line in wrapped(text, letters as usize).lines() {
            let strip = self.take((f64::from(font.size) * 1.5).round());
            self.text((MARGIN, strip.start.midpoint(strip.end)), Anchor::Start, font, line);
        }
    }

    /// One line, centred on the height of `at`.
    pub(super) fn text(&mut self, (x, y): Point, anchor: Anchor, font: Font, text: &str) {
        self.scene.add(Primitive::RichText {
            x,
            y: y + f64::from(font.size) * 0.36,
            spans: vec![TextSpan { bold: font.bold, ..TextSpan::plain(printable(text)) }],
            size: font.size,
            anchor,
            color: Some(paint(font.colour)),
        });
    }

    /// The title of an upright axis, centred on `at` and read from below.
    pub(super) fn upright_text(&mut self, (x, y): Point, text: &str) {
        self.scene.add(Primitive::Text {
            x: x + 4.0,
            y,
            // kuva would take what lies between dollar signs for a formula.
            content: printable(text).replace('$', "\\$"),
            size: Font::LABEL.size,
            anchor: Anchor::Middle,
            rotate: Some(-90.0),
            bold: false,
            color: Some(paint(INK)),
        });
    }

    pub(super) fn line(&mut self, points: &[Point], colour: Colour, width: f64) {
        self.scene.add(Primitive::PolyLine {
            points: points.to_vec(),
            stroke: paint(colour),
            stroke_width: width,
            stroke_dasharray: None,
        });
    }

    pub(super) fn dot(&mut self, (cx, cy): Point, radius: f64, colour: Colour) {
        self.scene.add(Primitive::Circle {
            cx,
            cy,
            r: radius,
            fill: paint(colour),
            fill_opacity: None,
            stroke: None,
            stroke_width: None,
        });
    }

    pub(super) fn rectangle(&mut self, (x, y): Point, width: f64, height: f64, colour: Colour) {
        self.scene.add(Primitive::Rect {
            x,
            y,
            width,
            height,
            fill: paint(colour),
            stroke: None,
            stroke_width: None,
            opacity: None,
        });
    }

    /// A tint inside the outline, through which grid lines show.
    pub(super) fn shade(&mut self, outline: impl Iterator<Item = Point>, colour: Colour) {
        let corners: Vec<String> = outline.map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
        self.scene.add(Primitive::Path(Box::new(PathData {
            d: format!("M {} Z", corners.join(" L ")),
            fill: Some(paint(colour)),
            stroke: Color::None,
            stroke_width: 0.0,
            opacity: Some(0.18),
            stroke_dasharray: None,
        })));
    }

    /// Rasters lie above everything else.
    pub(super) fn raster(&mut self, corner: Point, cell: f64, raster: Raster) {
        self.rasters.push((corner, cell, raster));
    }

    pub(super) fn svg(mut self) -> String {
        let height = self.take(MARGIN - 6.0).end;
        let drawn = SvgBackend::new().render_scene(&self.scene);
        // With a view box the picture shrinks to fit a narrow screen.
        let opening = format!(r#"<svg viewBox="0 0 {WIDTH} {height}""#);
        let mut svg = drawn.trim_end().trim_end_matches("</svg>").replacen("<svg", &opening, 1);
        for ((x, y), cell, raster) in &self.rasters {
            let (width, height) = (raster.width as f64 * cell, raster.height() as f64 * cell);
            let png = BASE64_STANDARD.encode(raster.png((cell * DENSITY) as usize));
            svg += &format!(r#"<image x="{x}" y="{y}" width="{width}" height="{height}" "#);
            svg += &format!(r#"href="data:image/png;base64,{png}"/>"#);
        }
        svg + "</svg>\n"
    }

    pub(super) fn png(mut self) -> Vec<u8> {
        self.take(MARGIN - 6.0);
        for ((left, top), side, raster) in std::mem::take(&mut self.rasters) {
            for (index, &cell) in raster.cells.iter().enumerate() {
                let (row, column) = (index / raster.width, index % raster.width);
                let corner = (left + column as f64 * side, top + row as f64 * side);
                self.rectangle(corner, side, side, raster.palette[usize::from(cell)]);
            }
        }
        let backend = RasterBackend::new().with_scale(DENSITY as f32);
        backend.render_scene(&self.scene).expect("a page is never empty")
    }
}

fn paint([red, green, blue]: Colour) -> Color {
    Color::Rgb(red, green, blue)
}
