//! The prison's screen, and all that it keeps from frame to frame. `frame.rs` runs a frame.

pub(crate) mod actions;
mod beat_marks;
mod beats;
pub(crate) mod blueprints;
mod contraband;
mod debug;
pub(crate) mod engine;
mod frame;
mod free_space;
mod hanging;
mod hearing;
mod icons;
mod input;
mod labels;
mod listing;
mod minimap;
mod nav_layers;
mod networks;
mod news;
mod objects;
mod overlay;
mod pace;
mod panels;
mod people;
mod picture;
mod plot;
mod pointer;
mod preview;
mod question;
mod report;
mod room_list;
mod runs;
mod selected;
mod showcase;
mod simulation;
mod strokes;
mod supply_marks;
mod survey;
mod tool;
mod toolbox;
mod viewpoint;
mod words;

use std::sync::Arc;

use eframe::egui::Pos2;
use turnkey_grid::{Pos, Rect};
use turnkey_prison::{
    Activity, AlertKind, Command, Need, Object, PersonId, Prison, Risk, Tick, Topic,
};
use turnkey_render::PrisonView;

use beats::Beats;
use debug::Diagnostics;
use engine::Engine;
use listing::Listing;
use minimap::Minimap;
use overlay::Overlay;
use pace::Pace;
use panels::{Catalogues, Column, ImportNotes, Page, ReformTab, RoomFacts, SupplyFacts};
use people::Selection;
use pointer::Pointer;
use preview::Preview;
use question::Question;
use report::Report;
use room_list::RoomList;
pub(crate) use showcase::Showcase;
use strokes::Strokes;
pub(crate) use tool::Tool;
use toolbox::Toolbox;
use viewpoint::Viewpoint;

/// A prison, and the player's view of it.
pub(crate) struct PrisonScreen {
    /// Shared with the threads that question or save it.
    pub(crate) prison: Arc<Prison>,
    pub(crate) engine: Engine,
    /// Commands for the start of the next frame.
    outbox: Vec<Command>,
    /// The moment to go back to, after those.
    rewind: Option<Tick>,
    /// Counts the turns in which the prison changed.
    revision: u64,
    /// Whether it is a career, or anyone or any event has been here. Until then, passing time is nothing to lose.
    has_lived: bool,
    /// Whether it is the sample, and has only been watched. That too is nothing to lose.
    is_on_show: bool,
    /// Counts those that call for a new report at once.
    commands_obeyed: u64,
    report: Question<u64, Report>,
    pace: Pace,
    hearing: hearing::Hearing,
    pub(crate) view: Viewpoint,
    pub(crate) meshes: PrisonView,
    /// Whether it has yet to be drawn.
    is_new: bool,
    tools: Toolbox,
    shelf: blueprints::Shelf,
    pointer: Pointer,
    pub(crate) preview: Preview,
    rooms: RoomList,
    /// A tile of the room or door in the inspector. Rooms come and go, and tiles stay.
    selected: Option<Pos>,
    /// The object on that tile, if the inspector is about it and not about its room.
    object: Option<Object>,
    /// The selected room's figures, by its first tile and the count of commands.
    room_stats: Question<(Pos, u64), RoomFacts>,
    /// What the selected room or object goes without, by the same and the site's revision.
    supply: Question<(Pos, Option<Object>, u64), SupplyFacts>,
    /// The tiles that the lamp or camera in hand, or the selected one, reaches.
    reach: Question<(Object, u64), Vec<(Rect, ())>>,
    /// The spot that an explanation has led to.
    pin: Option<Pos>,
    import: Option<ImportNotes>,
    catalogues: Catalogues,
    /// The topic whose details the Research page shows, once the player has chosen one.
    topic: Option<Topic>,
    reform_tab: ReformTab,
    events_hidden: bool,
    /// Whether the grant's card lists the parts of the score.
    shows_score: bool,
    beats: Beats,
    listing: Listing,
    /// When the riot began whose report is open, unless that is the latest.
    riot_shown: Option<Tick>,
    pub(crate) selection: Selection,
    pub(crate) overlay: Overlay,
    pub(crate) minimap: Minimap,
    page: Option<Page>,
    /// The activity that the timetable is painted with.
    brush: Activity,
    /// The risk, unless it is for all, and the first and latest hour of an open stroke.
    stroke: Option<(Option<Risk>, u8, u8)>,
    strokes: Strokes,
    /// The need that stands out in the plot.
    plotted: Need,
    column: Column,
    grants_announced: usize,
    /// The places in the chain of the forfeited grants that the player has been told of.
    forfeits_announced: Vec<usize>,
    grant_hidden: bool,
    ending_seen: bool,
    room_names: bool,
    /// Whether the alerts have been opened or closed from how they start.
    alerts_toggled: bool,
    /// The kinds of alert that warn of what the last rewind took back. They are listed early.
    omens: &'static [AlertKind],
    diagnostics: Diagnostics,
}

/// Where the pointer is on the map in this frame.
#[derive(Clone, Copy, Debug)]
struct Hover {
    pointer: Pos2,
    tile: Pos,
    person: Option<PersonId>,
    /// Whether the preview's ghost belongs to it, and is worth showing.
    has_ghost: bool,
}

impl PrisonScreen {
    /// Shows a prison from the ground level, with all that is built in view.
    pub(crate) fn new(prison: Prison) -> Self {
        Self {
            outbox: Vec::new(),
            rewind: None,
            revision: 0,
            has_lived: prison.career().is_some(),
            is_on_show: false,
            commands_obeyed: 0,
            report: Question::default(),
            engine: Engine::default(),
            pace: Pace::default(),
            hearing: hearing::Hearing::default(),
            view: Viewpoint::new(&prison),
            meshes: PrisonView::new(),
            is_new: true,
            tools: Toolbox::default(),
            shelf: blueprints::Shelf::default(),
            pointer: Pointer::default(),
            preview: Preview::default(),
            rooms: RoomList::default(),
            selected: None,
            object: None,
            room_stats: Question::default(),
            supply: Question::default(),
            reach: Question::default(),
            pin: None,
            catalogues: Catalogues::default(),
            import: None,
            topic: None,
            reform_tab: ReformTab::default(),
            events_hidden: false,
            shows_score: false,
            beats: Beats::default(),
            listing: Listing::default(),
            riot_shown: None,
            selection: Selection::default(),
            overlay: Overlay::default(),
            minimap: Minimap::default(),
            page: None,
            brush: Activity::Free,
            stroke: None,
            strokes: Strokes::default(),
            plotted: Need::Food,
            column: Column::default(),
            grants_announced: prison.career().map_or(0, |career| career.grants_met()),
            forfeits_announced: simulation::forfeited(&prison),
            grant_hidden: false,
            ending_seen: prison.career().is_some_and(|career| career.ending().is_some()),
            room_names: true,
            alerts_toggled: false,
            omens: &[],
            diagnostics: Diagnostics::default(),
            prison: Arc::new(prison),
        }
    }

    /// Shows the sample prison.
    pub(crate) fn sample() -> Self {
        Self { is_on_show: true, ..Self::new(turnkey_files::sample_prison()) }
    }

    /// Shows a prison that was saved. It waits, so that the player can look round first.
    pub(crate) fn paused(prison: Prison) -> Self {
        let mut screen = Self::new(prison);
        screen.pace.paused = true;
        screen
    }
}

#[cfg(test)]
impl PrisonScreen {
    /// The index of the speed, unless it is paused.
    pub(crate) fn speed(&self) -> Option<usize> {
        self.pace.speed()
    }

    /// How many times a list has been gathered and sorted.
    pub(crate) fn listings(&self) -> u64 {
        self.listing.rows.count
    }

    /// How many times everyone has been looked at.
    pub(crate) fn reports(&self) -> u64 {
        self.report.count
    }
}
