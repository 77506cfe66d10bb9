//! Power and water on the cards of objects and rooms, and the choices of the Connect tool.

use eframe::egui::Ui;
use turnkey_grid::Pos;
use turnkey_prison::{
    Build, Cause, Content, Object, ObjectKind, Prison, RuleOption, Skip, Tally, Topic, Unlock,
    Utility,
};

use super::looks;
use super::picker::picker;
use crate::prison::overlay::Theme;
use crate::prison::question::Moment;
use crate::prison::{PrisonScreen, Tool, icons as own, networks, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{Row, marked, muted, plural, segments};

const TOOLS: [(Tool, &str); 3] = [
    (Tool::Connect, "By room"),
    (Tool::Line(Utility::Power), "Cable"),
    (Tool::Line(Utility::Water), "Pipe"),
];

/// What a room or an object goes without, and what connecting it would do.
#[derive(Clone, Default)]
pub(in crate::prison) struct SupplyFacts {
    /// For each utility that is lacking, how many objects go without it, and why the first does.
    outages: Vec<(Utility, u64, Cause)>,
    connection: Tally,
}

impl SupplyFacts {
    /// Of one object, or else of the room at a tile.
    fn of(prison: &Prison, at: Pos, object: Option<Object>) -> Self {
        let (site, rooms, mut inquiry) = (prison.site(), prison.rooms(), prison.inquiry());
        let mut objects = Vec::from_iter(object);
        if let Some(room) = rooms.at(at).filter(|_| object.is_none()) {
            let on = |at| {
                site.object_at(at).filter(|it| it.at == at).into_iter().chain(site.fitting_at(at))
            };
            objects.extend(rooms.tiles(&room).flat_map(on));
        }
        let outage = |utility: &Utility| {
            let lacking = || objects.iter().filter(|it| site.lacks(**it, *utility));
            let first = lacking().min_by_key(|it| it.kind.demand(*utility).map(|it| it.circuit))?;
            Some((*utility, lacking().count() as u64, inquiry.no_supply(*first, *utility)?))
        };
        let outages: Vec<_> = Utility::ALL.iter().filter_map(outage).collect();
        let plan = (!outages.is_empty()).then(|| prison.plan(&Build::Connect { at }));
        Self { outages, connection: plan.map(|it| it.tally().clone()).unwrap_or_default() }
    }
}

/// The first kind of object that feeds a utility in ordinary times.
fn source_of(content: Content, utility: Utility) -> Option<ObjectKind> {
    content
        .objects()
        .find(|it| it.def().supplies.is_some_and(|it| it.utility == utility && it.capacity > 0))
}

impl PrisonScreen {
    /// Why an object, or else the room at a tile, goes without, and the buttons that mend it.
    pub(super) fn outages(&mut self, ui: &mut Ui, at: Pos, object: Option<Object>) {
        if !self.prison.rules().has(RuleOption::Utilities) {
            return;
        }
        let moment = Moment { ctx: ui.ctx(), prison: &self.prison, version: self.revision };
        self.supply.ask(moment, (at, object, self.prison.site().revision()), 1.0, || {
            move |prison: &Prison| SupplyFacts::of(prison, at, object)
        });
        let Some(facts) = self.supply.answer(|key| (key.0, key.1) == (at, object)).cloned() else {
            return;
        };
        if facts.outages.is_empty() {
            return;
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (utility, count, cause) in &facts.outages {
                let headline = match count {
                    1 => format!("No {}", utility.name()),
                    _ => format!("No {} for {count} objects", utility.name()),
                };
                if self.obstacle(ui, &headline, cause) {
                    self.overlay.show(Theme::Supply(Some(*utility)));
                }
            }
            self.connect_row(ui, at, &facts.connection);
            for (utility, ..) in &facts.outages {
                self.source_row(ui, *utility, &facts.connection);
            }
        });
    }

    /// The button that connects the object which a cause blames, if a line would help it.
    pub(super) fn offer_connection(&mut self, ui: &mut Ui, cause: &Cause) {
        let Some((at, report)) = cause.unsupplied.zip(self.report.latest()) else { return };
        if let Some(tally) = report.connections.get(&at).cloned() {
            self.connect_row(ui, at, &tally);
        }
    }

    fn connect_row(&mut self, ui: &mut Ui, at: Pos, tally: &Tally) {
        let price = tally.cost.map(|cost| format!(", {}", words::money(cost))).unwrap_or_default();
        let remark = match tally.changed {
            0 if tally.skipped.iter().any(|(it, _)| *it == Skip::NoMoney) => {
                "Not enough money".to_owned()
            }
            0 => return,
            tiles => plural(tiles, "tile") + &price,
        };
        let row = Row::new(own::PLUG, "Connect it").tint(colour::ACCENT).remark(&remark);
        if ui.add_enabled(tally.changed > 0, row).clicked() {
            self.send_build(Build::Connect { at });
            self.pin = None;
        }
    }

    /// Hands over a generator or a pump, if connecting would not do without one.
    fn source_row(&mut self, ui: &mut Ui, utility: Utility, tally: &Tally) {
        let missing = if utility == Utility::Power { Skip::NoGenerator } else { Skip::NoPump };
        let is_needed = tally.skipped.iter().any(|(it, _)| *it == missing);
        let Some(kind) = source_of(self.prison.content(), utility).filter(|_| is_needed) else {
            return;
        };
        let (name, icon) = (format!("Place {}", kind.with_article()), networks::looks(utility).0);
        if ui.add(Row::new(icon, &name).tint(colour::ACCENT)).clicked() {
            self.hand_over(Unlock::Object(kind));
        }
    }

    /// What an object draws and gets, and the load on the network that it feeds.
    pub(super) fn object_supply(&self, ui: &mut Ui, object: Object, signals: Signals) {
        for &utility in
            Utility::ALL.iter().filter(|_| self.prison.rules().has(RuleOption::Utilities))
        {
            let ((icon, ink), name) = (networks::looks(utility), utility.name());
            let is_supplied = self.prison.is_supplied(object, utility) == Some(true);
            if let Some(demand) = object.kind.demand(utility).filter(|_| is_supplied) {
                marked(
                    ui,
                    icon,
                    ink,
                    format!("Has {name}, and draws {}", plural(demand.draw, "unit")),
                );
            }
            if object.kind.def().supplies.is_none_or(|feed| feed.utility != utility) {
                continue;
            }
            let mut tiles = object.footprint().points();
            match tiles.find_map(|at| self.prison.network_at(utility, at.on(object.at.z))) {
                Some(it) => {
                    let text =
                        format!("Its network is asked for {} of {} units", it.load, it.capacity);
                    let sign = if it.load > it.capacity {
                        (icons::WARNING, signals.bad)
                    } else {
                        (icon, ink)
                    };
                    marked(ui, sign.0, sign.1, text);
                }
                None => marked(
                    ui,
                    icon,
                    colour::FAINT,
                    format!("No {} runs under it yet", utility.line()),
                ),
            }
        }
    }

    /// Returns the topic of a locked source that was clicked.
    pub(super) fn utility_choices(&mut self, ui: &mut Ui) -> Option<Topic> {
        let (prison, before) = (self.prison.clone(), self.tools.tool());
        let is_priced = prison.career().is_some();
        if let Tool::Line(utility) = before {
            let price = format!("It costs {} a tile. ", words::money(utility.price()));
            let text = format!(
                "{}It supplies every room that it runs in or beside, and outdoors 3 tiles around. Demolish takes it up.",
                if is_priced { &price } else { "" }
            );
            ui.label(muted(text).font(font::small()));
        }
        let sources = prison.content().objects().filter(|it| it.def().supplies.is_some()).map(Some);
        let mut chosen = None;
        let wanted = picker(ui, is_priced, &mut chosen, sources, |it| {
            looks::object(it.unwrap_or_default(), &prison)
        });
        chosen.into_iter().for_each(|kind| self.hand_over(Unlock::Object(kind)));
        let mut tool = before;
        segments(ui, &mut tool, &TOOLS);
        if tool != before {
            self.tools.take(tool);
        }
        wanted
    }
}
