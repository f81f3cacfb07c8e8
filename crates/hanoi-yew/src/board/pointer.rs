//! Turns the events of a mouse, a finger or a pen into taps and drags.

use hanoi_play::Intent;
use hanoi_rules::{Peg, Piece};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};
use yew::TargetCast;

use super::surface::{self, Point, Surface};
use super::{Scene, flight};

pub(super) const EVENTS: [&str; 8] = [
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "lostpointercapture",
    "click",
    "contextmenu",
    "dragstart",
];

/// A press that wanders less than this many pixels is a tap.
const MOUSE_SLOP: f64 = 4.0;
const FINGER_SLOP: f64 = 10.0;
/// A click this soon after a press has ended belongs to that press.
const CLICK_DELAY_MS: f64 = 700.0;

#[derive(Default)]
pub(super) struct Pointer {
    press: Option<Press>,
    /// The piece whose drag has ended, until the next drawing takes it from there.
    released: Option<Piece>,
    clicks_ignored_until: f64,
}

/// The one pointer that the board is following.
struct Press {
    id: i32,
    peg: Peg,
    /// The piece under the pointer, which need not be the top one.
    named: Option<Piece>,
    start: Point,
    now: Point,
    /// From the piece's centre to the pointer.
    grip: Point,
    /// The press may yet turn out to be the browser's scrolling.
    may_scroll: bool,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Tapping,
    Dragging(Option<Piece>),
}

/// A long press on a piece must not open a menu, nor a drag carry off a picture.
pub(super) fn has_unwanted_default(event: &Event) -> bool {
    let is_on_piece = || {
        event
            .target_dyn_into()
            .and_then(|target| surface::piece_around(&target))
            .is_some()
    };
    matches!(event.type_().as_str(), "contextmenu" | "dragstart") && is_on_piece()
}

impl Pointer {
    pub(super) fn handle(
        &mut self,
        event: &Event,
        surface: &Surface,
        scene: &Scene,
    ) -> Option<Intent> {
        let kind = event.type_();
        let pointer: &PointerEvent = event.unchecked_ref();
        if kind == "pointerup" {
            self.clicks_ignored_until = event.time_stamp() + CLICK_DELAY_MS;
        }
        match kind.as_str() {
            "click" => return self.click(event),
            "blur" | "contextmenu" if !event.default_prevented() => return self.cancel(),
            "pointerdown" => return self.begin(pointer, surface, scene),
            _ if self.press.as_ref()?.id != pointer.pointer_id() => return None,
            // No button is down, so its release was missed.
            "pointermove" if pointer.buttons() != 0 => return self.travel(pointer, surface, scene),
            "pointerup" => {}
            "pointermove" | "pointercancel" | "lostpointercapture" => return self.cancel(),
            _ => return None,
        }
        let peg = surface.peg_at(place(pointer));
        match self.end()? {
            Stage::Tapping => peg.map(Intent::Press),
            Stage::Dragging(_) => Some(peg.map_or(Intent::PutBack, Intent::Drop)),
        }
    }

    /// The next click comes from a key.
    pub(super) fn expect_click(&mut self) {
        self.clicks_ignored_until = 0.0;
    }

    pub(super) fn dragged(&self) -> Option<Piece> {
        match self.press.as_ref()?.stage {
            Stage::Dragging(piece) => piece,
            Stage::Tapping => None,
        }
    }

    /// Ends a drag whose piece the game has taken back, as undo, restart and a refusal do. Returns
    /// the piece that is no longer being dragged, for that or any other reason.
    pub(super) fn let_go_unless_held(&mut self, scene: &Scene) -> Option<Piece> {
        if let Some(Press {
            stage: Stage::Dragging(piece),
            peg,
            ..
        }) = &mut self.press
            && (scene.hand != Some(*peg) || scene.held() != *piece)
        {
            // The press lives on without a piece, so that its release is no tap.
            self.released = piece.take().or(self.released);
        }
        self.released.take()
    }

    /// Keeps the dragged piece under the pointer.
    pub(super) fn follow(&self, surface: &Surface) {
        if let (Some(piece), Some(press)) = (self.dragged(), &self.press) {
            surface.carry(piece, press.now - press.grip);
        }
    }

    /// Keys and screen readers click without pressing.
    fn click(&mut self, event: &Event) -> Option<Intent> {
        let is_fresh = event.time_stamp() > std::mem::take(&mut self.clicks_ignored_until);
        surface::peg_around(&event.target_dyn_into()?)
            .filter(|_| is_fresh && self.press.is_none())
            .map(Intent::Press)
    }

    fn begin(&mut self, event: &PointerEvent, surface: &Surface, scene: &Scene) -> Option<Intent> {
        // A second finger changes nothing. A new first one means that the old one was lost.
        if event.button() != 0 || (self.press.is_some() && !event.is_primary()) {
            return None;
        }
        let cancelled = self.cancel();
        let target: Element = event.target_dyn_into()?;
        let (start, named) = (place(event), surface::piece_around(&target));
        // A piece that playback has slid is still inside another peg's element.
        let peg = named
            .and_then(|piece| scene.position.peg_of(piece))
            .or_else(|| surface::peg_around(&target));
        let Some(peg) = peg.or_else(|| surface.peg_at(start)) else {
            return cancelled;
        };
        let grip = named
            .and_then(|piece| surface.piece(piece))
            .map(|piece| start - surface::centre(&piece))
            .unwrap_or_default();
        let is_on_stack = target.closest(".hanoi-stack").ok().flatten().is_some()
            && scene.position.top(peg).is_some();
        let may_scroll = event.pointer_type() != "mouse" && !is_on_stack;
        // The column stays in the page whatever happens to its pieces.
        surface
            .column(peg)
            .map(|column| column.set_pointer_capture(event.pointer_id()));
        surface.focus(peg, false);
        self.press = Some(Press {
            id: event.pointer_id(),
            peg,
            named,
            start,
            now: start,
            grip,
            may_scroll,
            stage: Stage::Tapping,
        });
        // Playback must not move the piece from under the finger.
        cancelled.or((!may_scroll).then_some(Intent::Pause))
    }

    fn travel(&mut self, event: &PointerEvent, surface: &Surface, scene: &Scene) -> Option<Intent> {
        let press = self.press.as_mut()?;
        press.now = place(event);
        if press.stage != Stage::Tapping {
            self.follow(surface);
            return None;
        }
        let way = press.now - press.start;
        let slop = if event.pointer_type() == "mouse" {
            MOUSE_SLOP
        } else {
            FINGER_SLOP
        };
        // With a piece in hand, a shaky tap on another column is still a tap.
        let is_aiming = scene.hand.is_some_and(|hand| hand != press.peg)
            && surface.peg_at(press.now) == Some(press.peg)
            && way.length() < 3.0 * FINGER_SLOP;
        if way.length() < slop || is_aiming || (press.may_scroll && way.y.abs() > way.x.abs()) {
            return None;
        }
        let piece = scene
            .puzzle
            .check_lift(&scene.position, press.peg, press.named)
            .ok();
        press.stage = Stage::Dragging(piece);
        piece
            .and_then(|piece| surface.piece(piece))
            .inspect(|element| flight::ground(element));
        Some(Intent::Lift(press.peg, press.named))
    }

    fn cancel(&mut self) -> Option<Intent> {
        (self.end()? != Stage::Tapping).then_some(Intent::PutBack)
    }

    /// `None` if there was no press, or it had lost its piece.
    fn end(&mut self) -> Option<Stage> {
        self.released = self.dragged().or(self.released);
        Some(self.press.take()?.stage).filter(|stage| *stage != Stage::Dragging(None))
    }
}

fn place(event: &PointerEvent) -> Point {
    Point {
        x: event.client_x().into(),
        y: event.client_y().into(),
    }
}
