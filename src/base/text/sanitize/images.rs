//! Replaces each image with its description, since an image sends its address to its host unasked.
//! <https://docs.github.com/articles/about-anonymized-image-urls>

use pulldown_cmark::{Event, Tag};

use super::{Parsed, Ranges, Replacement};
use crate::base::text::markdown::{escape, plain};

pub(super) fn edits(parsed: &Parsed) -> Vec<Replacement> {
    let Ranges(images) = parsed.ranges_of(|event| matches!(event, Event::Start(Tag::Image { .. })));
    if images.is_empty() {
        return escape_undefined_references(parsed);
    }
    images
        .into_iter()
        .map(|image| {
            let description = plain(parsed.source(&image));
            Replacement::replace(image, escape(&description))
        })
        .collect()
}

/// `![name]` is no image while `name` is undefined, but another text in the body may define it.
fn escape_undefined_references(parsed: &Parsed) -> Vec<Replacement> {
    parsed
        .find_outside_code("![")
        .map(|offset| Replacement::insert(offset + "!".len(), "\\"))
        .collect()
}
