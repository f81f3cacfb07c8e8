//! Everything around the board that can be read or pressed.

mod counters;
mod dialog;
mod entrance;
mod fields;
mod more;
mod overlay;
mod player;
mod puzzle_fields;
mod setup;
mod toolbar;

pub(crate) use counters::counters;
pub(crate) use entrance::{Entrance, Stage};
pub(crate) use fields::{select, tool};
pub(crate) use more::MoreDialog;
pub(crate) use overlay::{notices, offers, target};
pub(crate) use player::player;
pub use puzzle_fields::{PuzzleFields, PuzzleFieldsProps};
pub(crate) use setup::SetupDialog;
pub(crate) use toolbar::toolbar;
