use std::sync::Arc;

use resvg::{tiny_skia, usvg};

use super::svg;
use crate::Record;

/// The pixels of a PNG for each unit of the SVG.
const PNG_SCALE: u32 = 2;

/// The diagram as a PNG file. Scripts that the built-in font lacks use the system's fonts.
pub fn png(record: &Record) -> Vec<u8> {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    if !record.tags.values().all(|text| text.is_ascii()) {
        fonts.load_system_fonts();
    }
    let options = usvg::Options { fontdb: Arc::new(fonts), ..Default::default() };
    let tree =
        usvg::Tree::from_str(&svg(record), &options).expect("all text in the diagram is escaped");
    let size = tree.size().to_int_size();
    let mut image = tiny_skia::Pixmap::new(PNG_SCALE * size.width(), PNG_SCALE * size.height())
        .expect("the size is fixed");
    let scale = tiny_skia::Transform::from_scale(PNG_SCALE as f32, PNG_SCALE as f32);
    resvg::render(&tree, scale, &mut image.as_mut());
    image.encode_png().expect("encoding into memory cannot fail")
}
