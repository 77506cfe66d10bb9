//! What a career sets out to do, and what it starts with.

use serde::Deserialize;
use turnkey_grid::{Point, Rect};

use super::handle::handle;
use super::{Content, Crisis, Grant, Link, Risk, Topic};

handle!(
    /// A career's goals and limits. The default is the classic career.
    Scenario, ScenarioDef, "scenario", scenarios, scenario_named
);

/// The facts about a [`Scenario`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ScenarioDef {
    pub(super) name: String,
    /// Its name for players.
    pub label: String,
    /// A few sentences on what it asks for.
    pub purpose: String,
    /// The map's tiles along x and y.
    #[serde(default = "usual_size")]
    pub size: Point,
    /// The map's levels.
    #[serde(default = "usual_levels")]
    pub levels: u8,
    /// The path of the script that builds what stands there at the start.
    pub site: Option<String>,
    /// Two opposite corners of the land that may be built on, if that is not all of it.
    pub(super) plot: Option<[Point; 2]>,
    /// The money at the start on normal, if that is not the usual sum.
    pub(crate) money: Option<i64>,
    /// The day by whose end it must be won on normal.
    pub(crate) days: Option<u16>,
    /// The number of escapes that loses it.
    #[serde(default = "usual_limit")]
    pub escapes: u32,
    /// The number of deaths that loses it.
    #[serde(default = "usual_limit")]
    pub deaths: u32,
    /// Whether it goes on after its last grant, and can only be lost.
    #[serde(default)]
    pub endless: bool,
    /// The options of the rules that are off.
    #[serde(default)]
    pub(crate) without: Vec<String>,
    /// The risks that are accepted at first, if those are not low and medium.
    pub(crate) risks: Option<Vec<Risk>>,
    /// The topics that are done from the start.
    #[serde(default)]
    pub(crate) researched: Vec<Link<Topic>>,
    /// The first day on which events are drawn by chance.
    #[serde(default)]
    pub(crate) events_from: u16,
    /// The events that come on fixed days.
    #[serde(default, rename = "event")]
    pub(crate) crises: Vec<FixedCrisis>,
    #[serde(default, rename = "grant")]
    pub(super) grants: Vec<Grant>,
}

/// An event that is announced on the morning of a day.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FixedCrisis {
    #[serde(rename = "name")]
    pub(crate) crisis: Link<Crisis>,
    pub(crate) day: u16,
}

impl Scenario {
    /// The content that it belongs to.
    pub fn content(self) -> Content {
        self.content
    }

    /// Its chain of goals.
    pub fn grants(self) -> &'static [Grant] {
        &self.def().grants
    }

    /// The land that may be built on, if that is not all of it.
    pub fn plot(self) -> Option<Rect> {
        self.def().plot.map(|[a, b]| Rect::spanning(a, b))
    }
}

impl Content {
    /// The scenario of a career that names none.
    pub(crate) fn classic_career(self) -> Scenario {
        Scenario::at(self, 0)
    }
}

fn usual_size() -> Point {
    Point::new(96, 80)
}

fn usual_levels() -> u8 {
    4
}

fn usual_limit() -> u32 {
    10
}
