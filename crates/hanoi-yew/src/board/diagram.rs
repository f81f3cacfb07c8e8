//! A position as a picture.

use hanoi_play::Look;
use hanoi_rules::{Position, Puzzle};
use yew::prelude::*;

use super::{Board, Scene, Subject};

/// What [`Diagram`] takes.
#[derive(Properties, PartialEq)]
pub struct DiagramProps {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// One of its positions.
    pub position: Position,
    /// How to draw the pieces; the puzzle's usual way by default.
    #[prop_or_default]
    pub look: Option<Look>,
}

/// A board that cannot be played, with a text alternative. It fills its parent, which must have a
/// height.
#[component]
pub fn Diagram(props: &DiagramProps) -> Html {
    let look = props.look.unwrap_or_else(|| Look::usual(&props.puzzle));
    let scene = Scene::still(&props.puzzle, look, &props.position);
    html! { <Board subject={Subject::Picture(scene.into())} /> }
}
