//! Lays out the heading, the board, the message and the controls.

use hanoi_play::{Control, Event, Millis, Named, Session, Status};
use yew::prelude::*;

use crate::board::{Board, Subject, is_too_fast_to_fly};
use crate::controls::{self, Entrance, MoreDialog, SetupDialog, Stage};
use crate::sound::Speaker;
use crate::{Controller, Subscription, icon, keys, now, text};

/// In fast playback the counters and the scrubber are brought up to date this often.
const FAST_RENDER_INTERVAL_MS: Millis = 250;

/// What [`Table`] takes.
#[derive(Properties, PartialEq)]
pub struct TableProps {
    /// The game to draw.
    pub controller: Controller,
    /// What stands beside the board while a panel is open. Without it, none is offered.
    #[prop_or_default]
    pub panels: Option<Html>,
    /// More for the "More" dialog.
    #[prop_or_default]
    pub more: Html,
}

/// A [`Controller`]'s game: board, message and controls.
pub struct Table {
    root: NodeRef,
    dialog: Option<Dialog>,
    speaker: Speaker,
    rendered_at: Millis,
    player: Entrance,
    _subscription: Subscription,
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Setup,
    More,
}

#[doc(hidden)]
pub struct Message(Change);

enum Change {
    Game(Vec<Event>),
    Dialog(Option<Dialog>),
    PlayerDue,
}

impl Component for Table {
    type Message = Message;
    type Properties = TableProps;

    fn create(context: &Context<Table>) -> Table {
        Table {
            root: NodeRef::default(),
            dialog: None,
            speaker: Speaker::default(),
            rendered_at: 0,
            player: Entrance::settled(context.props().controller.session().is_player_open()),
            _subscription: subscribe(context),
        }
    }

    fn changed(&mut self, context: &Context<Table>, _: &TableProps) -> bool {
        self._subscription = subscribe(context);
        self.player = Entrance::settled(context.props().controller.session().is_player_open());
        true
    }

    fn update(&mut self, context: &Context<Table>, Message(change): Message) -> bool {
        let session = context.props().controller.session();
        let mut can_wait = false;
        match change {
            Change::Game(events) => {
                for event in &events {
                    self.speaker.hear(event, &session);
                }
                can_wait = matches!(events[..], [] | [Event::Moved])
                    && is_too_fast_to_fly(&session)
                    && now().abs_diff(self.rendered_at) < FAST_RENDER_INTERVAL_MS;
            }
            Change::Dialog(dialog) => self.dialog = dialog,
            Change::PlayerDue => self.player.step(),
        }
        let on_due = context.link().callback(|()| Message(Change::PlayerDue));
        self.player.follow(session.is_player_open(), on_due);
        let awaits_player = session.is_player_open() && self.player.stage() == Stage::Absent;
        !(can_wait || awaits_player)
    }

    fn view(&self, context: &Context<Table>) -> Html {
        let TableProps {
            controller,
            panels,
            more,
        } = context.props();
        let session = controller.session();
        let options = session.options();
        let show = |dialog| {
            context
                .link()
                .callback(move |()| Message(Change::Dialog(dialog)))
        };
        let offers_panels = panels.is_some() && options.shows(Control::Panels);
        let panel = panels.clone().filter(|_| options.panel.is_some());
        let dialog = match self.dialog {
            Some(Dialog::Setup) => {
                html! { <SetupDialog controller={controller.clone()} on_close={show(None)} /> }
            }
            Some(Dialog::More) => {
                html! { <MoreDialog controller={controller.clone()} on_close={show(None)} root={self.root.clone()} more={more.clone()} /> }
            }
            None => Html::default(),
        };
        let game = session.game();
        html! {
            <div class="hanoi" ref={&self.root} data-theme={options.theme.map(Named::name)}>
                <div class="hanoi-play" onkeydown={keys::handler(controller)}>
                    <div class="hanoi-head">
                        { heading(&session) }
                        { controls::counters(controller) }
                        <div class="hanoi-menus">
                            if options.shows(Control::Setup) {
                                { controls::tool(text::SET_UP, icon::SET_UP, true, show(Some(Dialog::Setup))) }
                            }
                            { controls::tool(text::MORE, icon::MORE, true, show(Some(Dialog::More))) }
                        </div>
                    </div>
                    <div class="hanoi-field">
                        <Board subject={Subject::Live(controller.clone())} />
                        { controls::target(game) }
                        <div class="hanoi-overlay">
                            { controls::notices(controller) }
                            { controls::offers(controller, offers_panels) }
                        </div>
                    </div>
                    { message(&session) }
                    { controls::player(controller, self.player.stage()) }
                    { controls::toolbar(controller, offers_panels) }
                </div>
                if let Some(panel) = panel {
                    <div class="hanoi-side">{ panel }</div>
                }
                { dialog }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Table>, _: bool) {
        self.rendered_at = now();
        self.player.after_render(&self.root);
    }
}

fn subscribe(context: &Context<Table>) -> Subscription {
    let link = context.link().clone();
    context
        .props()
        .controller
        .subscribe(move |events| link.send_message(Message(Change::Game(events.to_vec()))))
}

fn heading(session: &Session) -> Html {
    let (puzzle, words) = (session.game().puzzle(), session.game().words());
    html! {
        <div class="hanoi-heading">
            <p class="hanoi-title">{ format!("{} · {}", puzzle.variant().title, words.size()) }</p>
            <p class="hanoi-goal">{ words.goal() }</p>
            <p class="hanoi-rule">{ words.rule() }</p>
        </div>
    }
}

fn message(session: &Session) -> Html {
    let (class, refusal) = match session.status() {
        Status::Refused(refusal) => ("hanoi-bad", Some(refusal.code())),
        Status::Unsolvable | Status::SolverFailed => ("hanoi-bad", None),
        Status::Solved => ("hanoi-good", None),
        _ => ("", None),
    };
    // A new element, so that the same words twice are spoken twice.
    let sentence = html! { <span key={session.status_serial()} {class} data-refusal={refusal}>{ session.message() }</span> };
    html! {
        <div class="hanoi-message">
            <p role="status">{ for [sentence] }</p>
            if let Some(percent) = session.search_progress() {
                <progress aria-label={text::SEARCHING} max="100" value={percent.to_string()} />
            }
        </div>
    }
}
