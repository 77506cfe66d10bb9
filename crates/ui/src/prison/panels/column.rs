//! Shares the right side's height among the events, the alerts, the grant and the inspector.
//!
//! The card that the player asked for last takes all that it needs, and scrolls if even that is too
//! little. Each other card is shown whole if it still fits, and otherwise folds to its title.

use eframe::egui::{Rect, Ui};

use super::STEP;
use crate::keys::Keys;
use crate::prison::PrisonScreen;
use crate::theme::colour::Signals;

/// The height of a card with its title alone.
pub(super) const FOLDED: f32 = 44.0;

/// The height that it takes to explain an event.
const ONE_EVENT: f32 = 150.0;

/// The cards, from the top down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::prison) enum Card {
    Events,
    Alerts,
    Grant,
    #[default]
    Inspector,
}

const CARDS: [Card; 4] = [Card::Events, Card::Alerts, Card::Grant, Card::Inspector];

/// What the column remembers from one frame to the next.
#[derive(Debug, Default)]
pub(in crate::prison) struct Column {
    /// The card that the player asked for last.
    pub(in crate::prison) front: Card,
    /// What each card held when it was last open, and the height that all of that takes.
    measured: [(Contents, f32); CARDS.len()],
}

/// Two numbers that change when a card shows something else, so that its old height is forgotten.
pub(super) type Contents = [usize; 2];

/// The part of the column that a card may use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) space: Rect,
    /// Whether it must fold to its title.
    pub(super) gives_way: bool,
}

/// A card as it was drawn.
pub(super) struct Drawn {
    pub(super) rect: Rect,
    /// The height of what lies out of sight in its scroll area.
    pub(super) overflow: f32,
}

impl Column {
    /// The height for each card that is there, or `None` for one that must fold. The first `firm`
    /// cards of `order` never fold.
    fn share(
        &self,
        height: f32,
        cards: [Option<Contents>; CARDS.len()],
        (order, firm): (Vec<Card>, usize),
    ) -> [Option<f32>; CARDS.len()] {
        let count = cards.iter().flatten().count() as f32;
        let mut spare = height + STEP.y - count * (FOLDED + STEP.y);
        let mut heights = [None; CARDS.len()];
        for (rank, card) in order.into_iter().enumerate() {
            let Some(contents) = cards[card as usize] else { continue };
            let (measured, whole) = self.measured[card as usize];
            let body = if measured == contents { (whole - FOLDED).max(0.0) } else { 0.0 };
            // Several events may never fit whole, and the gravest comes first on their card.
            let may_scroll = card == Card::Events && spare >= ONE_EVENT;
            if rank < firm || body <= spare || may_scroll {
                heights[card as usize] = Some(FOLDED + body.min(spare));
                spare -= body.min(spare);
            }
        }
        heights
    }
}

impl PrisonScreen {
    pub(super) fn side_column(&mut self, ui: &Ui, side: Rect, keys: Keys<'_>, signals: Signals) {
        let inspector = self.has_card().then_some([0; 2]);
        let cards =
            [self.event_contents(), Some(self.alert_contents()), self.grant_contents(), inspector];
        let heights = self.column.share(side.height(), cards, self.precedence());
        let mut top = side.top();
        for card in CARDS {
            let index = card as usize;
            let Some(contents) = cards[index] else { continue };
            let below = (index + 1..cards.len()).filter(|other| cards[*other].is_some());
            let kept: f32 = below.map(|other| heights[other].unwrap_or(FOLDED) + STEP.y).sum();
            let space = side.with_min_y(top).with_max_y(side.bottom() - kept);
            let slot = Slot { space, gives_way: heights[index].is_none() };
            let drawn = match card {
                Card::Events => self.event_card(ui, slot, signals),
                Card::Alerts => Some(self.alerts(ui, slot, signals)),
                Card::Grant => self.grant_card(ui, slot, signals),
                Card::Inspector => self.inspector(ui, slot, keys, signals),
            };
            let Some(Drawn { rect, overflow }) = drawn else { continue };
            top = rect.bottom() + STEP.y;
            let measured = (contents, (rect.height() + overflow).round());
            if !slot.gives_way && self.column.measured[index] != measured {
                self.column.measured[index] = measured;
                ui.request_repaint();
            }
        }
    }

    /// The order in which the cards get their height, and how many of the first never fold.
    fn precedence(&self) -> (Vec<Card>, usize) {
        let (others, firm) = self.precedence_without_events();
        let is_asked_for = self.column.front == Card::Events && self.event_contents().is_some();
        // An emergency among the alerts stays in sight beside the events too.
        let place = if is_asked_for { usize::from(self.shows_emergency()) } else { firm };
        let mut order = others.to_vec();
        order.insert(place, Card::Events);
        (order, if is_asked_for { place + 1 } else { firm })
    }

    fn precedence_without_events(&self) -> ([Card; 3], usize) {
        use Card::{Alerts, Events, Grant, Inspector};
        match (self.column.front, self.has_card(), self.shows_emergency()) {
            (Alerts, ..) | (Inspector | Events, false, true) => ([Alerts, Inspector, Grant], 1),
            (Inspector | Events, true, true) => ([Alerts, Inspector, Grant], 2),
            // The grant folds before the alerts above it do, so that its buttons do not move.
            (Inspector | Events, true, false) => ([Inspector, Alerts, Grant], 1),
            (Grant, ..) | (Inspector | Events, false, false) => {
                let first = if self.grant_contents().is_some() { Grant } else { Alerts };
                ([first, Inspector, if first == Grant { Alerts } else { Grant }], 1)
            }
        }
    }
}
