//! The ghost of what the tool would do, and the label beside it.

use std::time::Duration;

use eframe::egui::{Color32, Ui};
use turnkey_grid::{Pos, Rect};
use turnkey_platform::Stopwatch;
use turnkey_prison::{Build, Consequences, Plan, Prison, Skip, Tile, Utility, Verdict};
use turnkey_render::{Mark, Pattern};

use super::overlay::sector_looks;
use super::question::{Moment, Question};
use super::runs::runs;
use super::{blueprints, networks, words};
use crate::canvas::mark;
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, icons};
use crate::widgets::{capital, marked, muted, plural, strong};

/// The plan for the last command that was previewed.
#[derive(Default)]
pub(crate) struct Preview {
    /// What the ghost would do to people, by the number of its plan.
    consequences: Question<u64, Consequences>,
    ghost: Option<Ghost>,
    /// The last command that was sent. The preview does not report what it built as an obstacle.
    pub(super) sent: Option<Build>,
    /// How many plans have been asked for.
    pub(crate) plans: u64,
    /// How long the last one took, with its ghost.
    pub(super) took: Duration,
}

/// A plan, made ready to draw.
#[derive(Debug)]
pub(crate) struct Ghost {
    pub(super) build: Build,
    pub(super) plan: Plan,
    was_sent: bool,
    /// For Connect, the tiles of each utility's line that it lays.
    lines: Vec<(Utility, u64)>,
    /// Runs of like tiles, so that a frame's cost does not grow with the area.
    pub(crate) tiles: Vec<(Rect, Fate)>,
}

/// How a tile of a ghost is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fate {
    pub(crate) changes: bool,
    /// Whether it is about a wall, standing or to come, and so is drawn as high as one.
    pub(super) is_tall: bool,
}

impl Fate {
    /// Walls are darker than floors, or from above they would be one sheet.
    pub(super) fn mark(self, signals: Signals) -> Mark {
        match (self.changes, self.is_tall) {
            (true, true) => {
                mark(signals.good.lerp_to_gamma(Color32::BLACK, 0.4), 190, Pattern::Fill)
            }
            (true, false) => {
                mark(signals.good.lerp_to_gamma(Color32::WHITE, 0.2), 165, Pattern::Fill)
            }
            (false, _) => mark(signals.bad, 225, Pattern::Hatch),
        }
    }
}

impl Preview {
    /// The ghost of a command. The core is asked only if the command differs from the last one, or
    /// the part of the world that it reads has changed.
    pub(super) fn ask(&mut self, build: Build, prison: &Prison) -> &Ghost {
        self.ghost.take_if(|ghost| ghost.build != build || !prison.is_current(&ghost.plan));
        self.ghost.get_or_insert_with(|| {
            let started = Stopwatch::start();
            let plan = prison.plan(&build);
            let fate = |&(pos, verdict): &(Pos, Verdict)| {
                let is_tall = match build {
                    Build::Wall { .. } => verdict.is_ok() || prison.site().tile(pos).divides(),
                    Build::Shell { area, .. } => {
                        !is_inside(area.rect, pos)
                            && (verdict.is_ok() || prison.site().tile(pos).divides())
                    }
                    Build::Demolish { .. } => verdict.is_ok() && prison.site().tile(pos).divides(),
                    _ => false,
                };
                (pos.point(), Fate { changes: verdict.is_ok(), is_tall })
            };
            let tiles = match build {
                Build::Stamp { .. } => blueprints::ghost_tiles(&plan),
                // A floor that is there already is no obstacle to the walls around it.
                Build::Shell { area, .. } => {
                    let matters = |it: &&(Pos, Verdict)| {
                        it.1 != Err(Skip::AlreadyThere) || !is_inside(area.rect, it.0)
                    };
                    runs(plan.verdicts().iter().filter(matters).map(fate))
                }
                // A run may cross levels, and a room that needs none is no fault.
                Build::Connect { at } => {
                    let shows =
                        |it: &&(Pos, Verdict)| it.0.z == at.z && it.1 != Err(Skip::NeedsNothing);
                    runs(plan.verdicts().iter().filter(shows).map(fate))
                }
                _ => runs(plan.verdicts().iter().map(fate)),
            };
            self.plans += 1;
            self.took = started.elapsed();
            let was_sent = self.sent.as_ref().is_some_and(|sent| match (sent, &build) {
                // After a row, the pointer rests on its last piece.
                (Build::PlaceMany { to, .. }, Build::PlaceMany { from, .. }) => *to == from.point(),
                _ => *sent == build,
            });
            let laid = |utility: &Utility| {
                let is_new = |(at, tile): &(Pos, Tile)| {
                    tile.carries(*utility) && !prison.site().tile(*at).carries(*utility)
                };
                (*utility, plan.results().filter(is_new).count() as u64)
            };
            let connects = matches!(build, Build::Connect { .. });
            let lines = Utility::ALL.iter().filter(|_| connects).map(laid).collect();
            Ghost { build, plan, tiles, was_sent, lines }
        })
    }

    /// Keeps the ghost's warnings fresh: once for each plan, and once a second as people move.
    pub(super) fn foresee(&mut self, moment: Moment<'_>) {
        let Some(ghost) = &self.ghost else { return };
        self.consequences.ask(moment, self.plans, 1.0, || {
            let plan = ghost.plan.clone();
            move |prison: &Prison| prison.consequences(&plan)
        });
    }

    /// What the ghost would do to people.
    pub(super) fn consequences(&self) -> Consequences {
        self.consequences.answer(|plan| *plan == self.plans).copied().unwrap_or_default()
    }

    /// The last ghost that was asked for.
    pub(crate) fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }
}

/// Whether a tile lies within a rectangle's outline.
fn is_inside(rect: Rect, pos: Pos) -> bool {
    pos.sides().iter().all(|side| rect.contains(side.point()))
}

/// What to do about a reason, where that is not plain from its words.
fn remedy(reason: Skip) -> Option<&'static str> {
    match reason {
        Skip::NoSupport => Some("Put a column or a wall under it first"),
        Skip::NotResearched => Some("Order its topic on the Research page"),
        Skip::LoadBearing => Some("Put a column beside it first, or clear the level above"),
        _ => None,
    }
}

impl Ghost {
    /// Whether the command would change anything.
    pub(super) fn changes_anything(&self) -> bool {
        self.plan.tally().changed > 0
    }

    /// Whether it has nothing to do and nothing to warn of, as over what was just built.
    pub(super) fn is_idle(&self) -> bool {
        let harmless = [Skip::AlreadyThere, Skip::NothingThere, Skip::OutsideMap];
        let mut reasons = self.plan.tally().skipped.iter();
        !self.changes_anything()
            && (self.was_sent || reasons.all(|(reason, _)| harmless.contains(reason)))
    }

    /// Describes the size and price of the plan, how much will change, why the rest will not, and
    /// whom it harms.
    pub(super) fn describe(&self, ui: &mut Ui, consequences: Consequences, signals: Signals) {
        let (tally, (title, noun, verb)) = (self.plan.tally(), self.words());
        let is_alone = tally.changed + tally.skipped.iter().map(|(_, n)| n).sum::<u64>() == 1;
        ui.horizontal(|ui| {
            ui.label(strong(title));
            match tally.cost.unwrap_or(0) {
                0 => {}
                cost @ 1.. => _ = ui.label(strong(words::money(cost)).color(colour::ACCENT)),
                cost => {
                    _ = ui
                        .label(strong(format!("{} back", words::money(-cost))).color(signals.good))
                }
            }
        });
        if matches!(self.build, Build::Connect { .. }) {
            return self.describe_connection(ui, signals);
        }
        if tally.changed > 0 && !is_alone {
            let count = plural(tally.changed, noun);
            marked(ui, icons::TICK, signals.good, format!("{count} to {verb}"));
        }
        // A stamp or a building that shares a wall is doing what it should.
        let may_share =
            matches!(self.build, Build::Stamp { .. } | Build::Shell { .. }) && tally.changed > 0;
        for (reason, count) in
            tally.skipped.iter().filter(|it| !may_share || it.0 != Skip::AlreadyThere)
        {
            let what = if is_alone { "Skipped".to_owned() } else { format!("{count} skipped") };
            marked(ui, icons::BARRED, signals.bad, format!("{what}, {reason}"));
            if let Some(remedy) = remedy(*reason) {
                marked(ui, Icon(&[]), colour::MUTED, muted(remedy));
            }
        }
        for warning in consequences.warnings() {
            marked(
                ui,
                icons::WARNING,
                colour::CAUTION,
                strong(capital(&warning)).color(colour::CAUTION),
            );
        }
    }

    /// Connect's reasons are about the whole room, so they are not counted as tiles.
    fn describe_connection(&self, ui: &mut Ui, signals: Signals) {
        for &(utility, tiles) in self.lines.iter().filter(|(_, tiles)| *tiles > 0) {
            let (icon, ink) = networks::looks(utility);
            marked(ui, icon, ink, format!("{} of {}", plural(tiles, "tile"), utility.line()));
        }
        for (reason, _) in &self.plan.tally().skipped {
            match (reason, capital(&reason.to_string())) {
                (Skip::NeedsNothing, text) => _ = ui.label(muted(text)),
                (_, text) => marked(ui, icons::BARRED, signals.bad, text),
            }
        }
    }

    /// The label's title, what it counts, and what happens to them.
    fn words(&self) -> (String, &'static str, &'static str) {
        let sized =
            |name: &str, rect: Rect| format!("{name}  {} × {}", rect.width(), rect.height());
        match &self.build {
            Build::Floor { area, material } => {
                (sized(&material.def().label, area.rect), "tile", "lay")
            }
            Build::Wall { area, material } => {
                (sized(&material.def().label, area.rect), "tile", "build")
            }
            Build::Shell { area, wall, .. } => {
                (sized(&wall.def().label, area.rect) + ", with a floor", "tile", "build")
            }
            Build::Sector { area, sector } => {
                (sized(sector_looks(*sector).0, area.rect), "tile", "set")
            }
            Build::FillSector { sector, .. } => (sector_looks(*sector).0.to_owned(), "tile", "set"),
            Build::Sketch { area, sketch } => {
                let verb = if sketch.is_some() { "mark" } else { "clear" };
                (sized(words::sketch(*sketch), area.rect), "tile", verb)
            }
            Build::Line { area, utility } => {
                (sized(&capital(utility.line()), area.rect), "tile", "lay")
            }
            Build::RemoveLine { area, utility } => {
                (sized(&format!("Take up {}", utility.line()), area.rect), "tile", "clear")
            }
            Build::Connect { .. } => ("Connect".to_owned(), "tile", "lay"),
            Build::Move { .. } => ("Move it here".to_owned(), "piece", "move"),
            Build::Door { kind, .. } => (kind.label().to_owned(), "door", "build"),
            Build::Stairs { at } => (format!("Stairs to level {}", at.z + 1), "flight", "build"),
            Build::PlaceMany { kind, .. } => (kind.def().label.clone(), "piece", "place"),
            Build::Demolish { area, .. } => (sized("Demolish", area.rect), "tile", "clear"),
            Build::Paint { area, room } => (sized(&room.def().label, area.rect), "tile", "paint"),
            Build::Fill { room, .. } => (room.def().label.clone(), "tile", "paint"),
            Build::Erase { area } => (sized("Erase", area.rect), "tile", "erase"),
            Build::Stamp { blueprint, from, to } => {
                (blueprints::stamp_title(blueprint, *to - from.point()), "piece", "build")
            }
            _ => ("Build".to_owned(), "tile", "change"),
        }
    }
}
