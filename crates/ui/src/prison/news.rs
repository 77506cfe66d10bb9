//! The messages about research, events and reform that a tick's events bring.

use turnkey_prison::{Crisis, Event, PersonId};

use super::PrisonScreen;
use super::panels::Card;
use crate::toasts::Toasts;
use crate::widgets::capital;

/// Whether the player is told of it.
pub(super) fn is_news(event: &Event) -> bool {
    use Event::{CrisisAnnounced, CrisisBegan, CrisisEnded, Paroled, Passed, Researched, Returned};
    matches!(event, CrisisAnnounced(_) | CrisisBegan(_) | CrisisEnded(_))
        || matches!(event, Researched(_) | Passed(..) | Paroled(_) | Returned(_))
}

impl PrisonScreen {
    pub(super) fn tell(&mut self, event: Event, toasts: &mut Toasts) {
        let name =
            |id: PersonId| self.prison.person(id).map_or("A prisoner".to_owned(), |it| it.name());
        match event {
            Event::Researched(topic) => {
                let def = topic.def();
                toasts.confirm(format!("Researched: {}. {}", def.label, def.purpose));
            }
            Event::CrisisAnnounced(crisis) | Event::CrisisBegan(crisis) => {
                let label = &crisis.def().label;
                toasts.warn(match event {
                    Event::CrisisBegan(_) => format!("{label}: it has begun."),
                    _ => format!("{label} ahead: {}.", crisis.def().warning),
                });
                self.events_hidden = false;
                if !self.has_card() {
                    self.column.front = Card::Events;
                }
            }
            Event::CrisisEnded(crisis) => self.tell_of_end(crisis, toasts),
            // It names nobody, so that the passes of a whole class come to one message.
            Event::Passed(_, programme) => {
                toasts.confirm(format!("A prisoner has passed {programme}."));
            }
            Event::Paroled(id) => toasts.confirm(format!("{} has been granted parole.", name(id))),
            Event::Returned(id) => {
                toasts.warn(format!("{} has offended again, and is back.", name(id)));
            }
            _ => {}
        }
    }

    fn tell_of_end(&self, crisis: Crisis, toasts: &mut Toasts) {
        let Some(ended) = self.prison.crises().iter().rfind(|it| it.crisis == crisis) else {
            return;
        };
        let outcome = capital(&self.prison.inquiry().event(*ended).cause.what);
        let text = format!("The {crisis} is over. {outcome}.");
        if ended.money < 0 { toasts.warn(text) } else { toasts.confirm(text) }
    }
}
