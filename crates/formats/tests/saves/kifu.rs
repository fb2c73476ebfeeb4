//! The caption under a diagram.

use montano_formats::{Record, Tag, kifu};

use crate::support::*;

fn named(black: &str, white: &str) -> Record {
    let mut record = Record::from(game(WIPE_OUT));
    record.tags.extend([(Tag::Black, black.into()), (Tag::White, white.into())]);
    record
}

#[test]
fn long_names_get_a_line_each() {
    assert!(kifu::svg(&named("North", "South")).contains(">● North\u{2003}○ South<"));
    let long = "The North Western Society of Reversi";
    let svg = kifu::svg(&named(long, "South Eastern Club"));
    assert!(
        svg.contains(&format!(">● {long}<")) && svg.contains(">○ South Eastern Club<"),
        "{svg}"
    );
}

#[cfg(feature = "png")]
#[test]
fn no_caption_reaches_the_edge_of_its_picture() {
    for letter in ["W", "m", "O", "n", "8", "@", "i", "Ж", "é", "北", "😀"] {
        let mut record = named(&letter.repeat(100), &letter.repeat(20));
        record.tags.insert(Tag::Event, letter.repeat(47));
        let image = resvg::tiny_skia::Pixmap::decode_png(&kifu::png(&record)).unwrap();
        let is_blank = |x| (0..image.height()).all(|y| image.pixel(x, y).unwrap().red() == 255);
        assert!((0..6).chain(image.width() - 6..image.width()).all(is_blank), "{letter}");
    }
}
