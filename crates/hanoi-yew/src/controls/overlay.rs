//! What lies over or beside the board: notices, offers and a target to match.

use hanoi_play::{Chance, Control, Game, Intent, Panel};
use hanoi_rules::Layout;
use yew::prelude::*;

use super::fields::{button, tool};
use crate::board::{Board, Scene, Subject};
use crate::{Controller, chance, icon, text};

pub(crate) fn notices(controller: &Controller) -> Html {
    let session = controller.session();
    html! {
        if !session.notices().is_empty() {
            <div class="hanoi-notices" data-notice="">
                <div role="alert" tabindex="0">{ for session.notices().iter().map(|notice| html! { <p>{ notice }</p> }) }</div>
                { tool(text::DISMISS, icon::CLOSE, true, controller.sender(Intent::DismissNotices)) }
            </div>
        }
    }
}

/// What to do next: after a win, or after a game was set aside.
pub(crate) fn offers(controller: &Controller, offers_panels: bool) -> Html {
    let session = controller.session();
    let (options, game) = (session.options(), session.game());
    let mut offers = Vec::new();
    if game.is_solved() && session.hand().is_none() {
        if options.requires_optimal && !session.has_passed() {
            offers.push(button(
                text::TRY_AGAIN,
                true,
                controller.sender(Intent::Restart),
            ));
        } else if options.shows(Control::Setup) && game.sequel(Chance::default()).is_some() {
            let label = match game.puzzle().variant().layout {
                Layout::Deal => text::NEW_DEAL.into(),
                Layout::Target => text::NEXT_PROBLEM.into(),
                _ => format!("{} {}", text::ONE_MORE, game.words().noun()),
            };
            let controller = controller.clone();
            let start = move |()| {
                let sequel = controller.session().game().sequel(chance());
                sequel.map(|game| controller.send(Intent::Start(game.into())));
            };
            offers.push(button(&label, true, start.into()));
        }
        if offers_panels
            && options.shows(Control::Minimum)
            && options.panel != Some(Panel::Review)
            && game.puzzle().is_exact()
            && game.line().count() > 0
        {
            offers.push(button(
                text::REVIEW,
                false,
                controller.sender(Intent::ShowPanel(Some(Panel::Review))),
            ));
        }
    }
    let is_at_rest = session.hand().is_none() && !session.is_playing();
    if is_at_rest
        && session
            .game_set_aside()
            .is_some_and(|game| !game.is_solved())
    {
        offers.push(button(
            text::BRING_BACK,
            false,
            controller.sender(Intent::BringBack),
        ));
    }
    html! { <div class="hanoi-offers">{ for offers }</div> }
}

pub(crate) fn target(game: &Game) -> Html {
    let puzzle = game.puzzle();
    html! {
        if let Some(target) = puzzle.target().filter(|_| puzzle.variant().layout == Layout::Target) {
            <figure class="hanoi-target">
                <figcaption>{ text::TARGET }</figcaption>
                <Board subject={Subject::Picture(Scene::still(puzzle, game.look(), target).into())} />
            </figure>
        }
    }
}
