//! Grids of coloured cells, which SVG holds far more compactly as a PNG than as rectangles.

use super::Bitmap;

/// Red, green and blue.
pub(super) type Colour = [u8; 3];

pub(super) struct Raster {
    pub(super) width: usize,
    /// At most 256 colours.
    pub(super) palette: Vec<Colour>,
    /// Places in the palette, row after row.
    pub(super) cells: Vec<u8>,
}

impl Raster {
    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// With `zoom` by `zoom` pixels for each cell.
    pub(super) fn png(&self, zoom: usize) -> Vec<u8> {
        let zoomed = |row: &[u8]| -> Vec<u8> {
            row.iter().flat_map(|&cell| std::iter::repeat_n(cell, zoom)).collect()
        };
        let rows = self.cells.chunks(self.width).map(|row| zoomed(row).repeat(zoom));
        let pixels = rows.collect::<Vec<_>>().concat();

        let mut bytes = Vec::new();
        let (width, height) = ((self.width * zoom) as u32, (self.height() * zoom) as u32);
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&pixels))
            .expect("whole rows, written to memory");
        bytes
    }
}

impl From<&Bitmap> for Raster {
    fn from(bitmap: &Bitmap) -> Self {
        let cells = bitmap.pixels.iter().map(|&black| u8::from(black)).collect();
        Self { width: bitmap.width, palette: vec![[255; 3], [0; 3]], cells }
    }
}
