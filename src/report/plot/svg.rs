//! A canvas as SVG. Its text stays text, in the viewer's own font.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::canvas::{Anchor, Canvas, DENSITY, Point, Shape, Text, WIDTH};
use super::raster::Colour;
use crate::report::format::html::escaped;

pub(super) fn render(canvas: &Canvas) -> String {
    let height = canvas.height();
    let shapes: String = canvas.shapes.iter().map(|shape| element(shape) + "\n").collect();
    // With a view box the picture shrinks to fit a narrow screen.
    format!(
        r##"<svg viewBox="0 0 {WIDTH} {height}" xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="DejaVu Sans, Verdana, sans-serif">
<rect width="100%" height="100%" fill="#fff"/>
{shapes}</svg>
"##
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Polygon { corners, colour, opacity } => {
            format!(
                r#"<polygon points="{}" fill="{}" opacity="{opacity}"/>"#,
                listed(corners),
                hex(*colour)
            )
        }
        Shape::Line { points, colour, width } => format!(
            r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width}" stroke-linejoin="round"/>"#,
            listed(points),
            hex(*colour)
        ),
        Shape::Dot { centre: (x, y), radius, colour } => {
            format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius}" fill="{}"/>"#, hex(*colour))
        }
        Shape::Text(Text { at: (x, y), anchor, font, is_upright, words }) => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let weight = if font.bold { r#" font-weight="bold""# } else { "" };
            let turn = is_upright.then(|| format!(r#" transform="rotate(-90 {x:.2} {y:.2})""#));
            format!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{}" text-anchor="{anchor}" fill="{}"{weight}{}>{}</text>"#,
                font.size,
                hex(font.colour),
                turn.unwrap_or_default(),
                escaped(words)
            )
        }
        Shape::Raster { corner: (x, y), cell, raster } => {
            let (width, height) = (raster.width as f64 * cell, raster.height() as f64 * cell);
            let png = BASE64_STANDARD.encode(raster.png((cell * DENSITY) as usize));
            format!(
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{png}"/>"#
            )
        }
    }
}

fn listed(points: &[Point]) -> String {
    Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.2},{y:.2}"))).join(" ")
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
