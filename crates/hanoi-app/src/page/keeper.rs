//! Keeps the player's game in storage and in the address bar.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use hanoi_play::link::option_params;
use hanoi_play::stored::{Shelf, Trouble};
use hanoi_play::{Event, Intent, Link, Millis, Options};
use hanoi_rules::Layout;
use hanoi_yew::{Controller, Subscription, chance, now};

use super::address;
use crate::local_store::LocalStore;

/// Saving takes time in proportion to the game, so a long or fast one is saved this often at most.
const SAVE_INTERVAL_MS: u32 = 1_000;
const LONGEST_GAME_SAVED_AT_ONCE: u128 = 500;

pub(super) struct Keeper {
    controller: Controller,
    shelf: RefCell<Shelf<LocalStore>>,
    /// The game is someone's replay that the player has not made their own yet.
    is_guest: Cell<bool>,
    is_deaf: Cell<bool>,
    /// The game's clock when it was last saved.
    saved_clock_ms: Cell<u32>,
    /// When the game on the board earned its record, which may still lack the minimum.
    finished_at: Cell<Option<Millis>>,
    next_save: RefCell<Option<Timeout>>,
    told: RefCell<Vec<Trouble>>,
    _events: Subscription,
    _leaving: [EventListener; 2],
}

impl Keeper {
    pub(super) fn new(controller: &Controller) -> Rc<Keeper> {
        Rc::new_cyclic(|keeper: &Weak<Keeper>| {
            let on_leaving = |target: &web_sys::EventTarget, kind| {
                let keeper = keeper.clone();
                EventListener::new(target, kind, move |_| {
                    _ = keeper.upgrade().map(|keeper| keeper.flush())
                })
            };
            let listener = keeper.clone();
            Keeper {
                controller: controller.clone(),
                shelf: RefCell::new(Shelf::new(LocalStore::open())),
                is_guest: Cell::default(),
                is_deaf: Cell::default(),
                saved_clock_ms: Cell::default(),
                finished_at: Cell::default(),
                next_save: RefCell::default(),
                told: RefCell::default(),
                _events: controller.subscribe(move |events| {
                    _ = listener.upgrade().map(|keeper| keeper.hear(events))
                }),
                _leaving: [
                    on_leaving(&window(), "pagehide"),
                    on_leaving(&document(), "visibilitychange"),
                ],
            }
        })
    }

    /// Opens a link, or the stored game that it stands for.
    pub(super) fn open(&self, address: &str) {
        // The address is the next game's already, and must not be written over.
        if self.is_behind() {
            self.store();
        }
        let mut link = Link::read(address, self.settings(), chance());
        self.is_guest.set(link.is_replay());
        let is_stored = self
            .shelf
            .borrow_mut()
            .follow(&mut link, address::bookmark().as_deref());
        let is_dealt = link.game.puzzle().variant().layout == Layout::Deal;
        self.unheard(|| drop(self.controller.send(Intent::Open(link.into()))));
        // So that a reload returns to this very game or deal.
        if (is_stored || is_dealt) && !self.is_guest.get() {
            self.save();
        }
        self.report();
    }

    /// Makes changes that are not the player's, and so are not saved.
    pub(super) fn unheard(&self, change: impl FnOnce()) {
        self.is_deaf.set(true);
        change();
        self.is_deaf.set(false);
        self.saved_clock_ms.set(self.clock_ms());
    }

    /// Saves for the last time.
    pub(super) fn close(&self) {
        self.flush();
        self.is_deaf.set(true);
    }

    fn hear(self: Rc<Keeper>, events: &[Event]) {
        if self.is_deaf.get() {
            return;
        }
        let mut has_changed = false;
        for event in events {
            let session = self.controller.session();
            // A move by hand closes the playback controls.
            if *event == Event::Started || (*event == Event::Moved && !session.is_player_open()) {
                self.is_guest.set(false);
            }
            match event {
                Event::Chose(setting) => self.shelf.borrow_mut().remember(*setting),
                Event::Started | Event::Moved => self.finished_at.set(None),
                Event::Finished if !self.is_guest.get() => self.finished_at.set(Some(now())),
                _ => {}
            }
            if let (Event::Finished | Event::MinimumFound, Some(at)) =
                (event, self.finished_at.get())
            {
                let mut shelf = self.shelf.borrow_mut();
                shelf.record(session.game(), session.minimum(), at);
            }
            has_changed |= matches!(
                event,
                Event::Started
                    | Event::Moved
                    | Event::Changed
                    | Event::Refused(_)
                    | Event::PanelChosen
                    | Event::Chose(_)
            );
        }
        if has_changed && !self.is_guest.get() {
            self.clone().save_soon();
        }
        self.report();
    }

    fn save_soon(self: Rc<Keeper>) {
        let can_wait = {
            let session = self.controller.session();
            session.is_playing() || session.game().line().length() > LONGEST_GAME_SAVED_AT_ONCE
        };
        if !can_wait {
            return self.save();
        }
        let keeper = Rc::downgrade(&self);
        let save = move || _ = keeper.upgrade().map(|keeper| keeper.flush());
        self.next_save
            .borrow_mut()
            .get_or_insert_with(|| Timeout::new(SAVE_INTERVAL_MS, save));
    }

    /// Saves what is not saved yet.
    fn flush(&self) {
        if self.is_behind() {
            self.save();
            self.report();
        }
    }

    fn is_behind(&self) -> bool {
        let has_news =
            self.next_save.borrow().is_some() || self.saved_clock_ms.get() != self.clock_ms();
        has_news && !self.is_guest.get()
    }

    /// Stores the game, and makes the address lead back to it.
    fn save(&self) {
        let session = self.controller.session();
        let options = option_params(session.options(), &self.settings());
        let query = session.game().params() + if options.is_empty() { "" } else { "&" } + &options;
        address::write(&query, &self.store());
    }

    /// Returns the game's bookmark.
    fn store(&self) -> String {
        self.next_save.take();
        self.saved_clock_ms.set(self.clock_ms());
        let (session, mut shelf) = (self.controller.session(), self.shelf.borrow_mut());
        shelf.save(session.game(), now(), chance().seed)
    }

    /// Tells the player of each kind of trouble once.
    fn report(&self) {
        let troubles = self.shelf.borrow_mut().take_troubles();
        for trouble in troubles {
            if !self.told.borrow().contains(&trouble) {
                self.told.borrow_mut().push(trouble);
                self.controller
                    .send(Intent::Notify(trouble.message().into()));
            }
        }
    }

    fn settings(&self) -> Options {
        self.shelf.borrow_mut().settings()
    }

    fn clock_ms(&self) -> u32 {
        self.controller.session().game().clock().elapsed_ms(now())
    }
}
