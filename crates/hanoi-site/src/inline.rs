//! What the game's page holds within itself, so that its first paint waits for no other file.

use anyhow::{Result, ensure};

use crate::assets::Assets;
use crate::files::digest;

/// Holds the sources by which a content security policy can allow the [`tags`].
pub(crate) const HASHES_FILE: &str = "inline-hashes.txt";

/// Each element, and the asset that it copies.
const COPIES: [(&str, &str); 2] = [("script", "first-look.js"), ("style", "game.css")];

pub(crate) fn tags(assets: &Assets) -> Result<String> {
    let mut tags = String::new();
    for (element, name) in COPIES {
        let text = assets.text(name)?;
        ensure!(!text.contains("</"), "{name} could end its <{element}>");
        tags += &format!("<{element}>{text}</{element}>\n");
    }
    Ok(tags)
}

pub(crate) fn hashes(assets: &Assets) -> Result<String> {
    let source = |(_, name)| Ok(format!("'{}'", digest(assets.text(name)?.as_bytes())));
    let sources: Result<Vec<_>> = COPIES.into_iter().map(source).collect();
    Ok(sources?.join(" ") + "\n")
}
