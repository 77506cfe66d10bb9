//! Overlays: traffic, access and security, painted on the floor.

use eframe::egui::{Align2, Color32, Painter, Shape, Stroke, vec2};
use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Access, Prison, Tunnel};
use turnkey_render::{Mark, Pattern, PrisonView, Scene};

use super::question::{Moment, Question};
use super::runs::runs;
use super::viewpoint::Viewpoint;
use crate::canvas::mark;
use crate::theme::colour::{self, Signals};
use crate::theme::font;

/// The least traffic for each step of the legend.
const TRAFFIC_STEPS: [u8; 3] = [2, 16, 64];
/// Dark enough for pale floors, and bright enough for a road.
const LIGHT_TRAFFIC: Color32 = Color32::from_rgb(48, 104, 245);

/// What an overlay shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Theme {
    #[default]
    Security,
    Access,
    Traffic,
}

/// The overlay's settings, and its latest survey.
#[derive(Default)]
pub(crate) struct Overlay {
    pub(super) shown: bool,
    pub(super) theme: Theme,
    /// Whose access, as an index into [`Access::ALL`], and from where.
    pub(super) access: usize,
    pub(super) spot: Option<Pos>,
    survey: Question<Subject, Survey>,
}

#[derive(Clone, Copy, PartialEq)]
struct Subject {
    theme: Theme,
    level: i32,
    site_revision: u64,
    access: Access,
    from: Option<Pos>,
}

/// One level, sorted by a legend.
#[derive(Default)]
pub(crate) struct Survey {
    /// Runs of tiles, each with its line of the legend.
    pub(crate) runs: Vec<(Rect, usize)>,
    /// A way that a runaway could take off the map.
    pub(crate) way_out: Vec<Pos>,
}

impl Theme {
    /// Each kind of tile's name, colour and pattern. No two have the same pattern.
    pub(super) fn legend(self, signals: Signals) -> Vec<(&'static str, Color32, Pattern)> {
        // Green would be lost on grass.
        let pair = |good, bad| {
            vec![
                (good, Signals::COLOUR_BLIND.good, Pattern::Fill),
                (bad, signals.bad, Pattern::Hatch),
            ]
        };
        match self {
            Self::Security => pair("Secure", "Open to the map's edge"),
            Self::Access => pair("Within reach", "Out of reach"),
            Self::Traffic => vec![
                ("Light", LIGHT_TRAFFIC, Pattern::Dot),
                ("Busy", colour::CAUTION, Pattern::Hatch),
                ("Crowded", signals.bad, Pattern::Fill),
            ],
        }
    }
}

impl Overlay {
    pub(super) fn show(&mut self, theme: Theme) {
        (self.shown, self.theme) = (true, theme);
    }

    pub(super) fn is(&self, theme: Theme) -> bool {
        self.shown && self.theme == theme
    }

    pub(super) fn forget(&mut self) {
        self.survey = Question::default();
    }

    pub(super) fn update(&mut self, moment: Moment<'_>, level: i32) {
        if !self.shown {
            return;
        }
        let (prison, theme) = (moment.prison, self.theme);
        self.spot = self.spot.or_else(|| prison.people().next().map(|person| person.at()));
        let from = self.spot.filter(|_| theme == Theme::Access);
        let (site_revision, access) = (prison.site().revision(), Access::ALL[self.access]);
        let subject = Subject { theme, level, site_revision, access, from };
        // Only traffic changes by itself.
        let moment = if theme == Theme::Traffic { moment } else { Moment { version: 0, ..moment } };
        self.survey.ask(moment, subject, 1.0, || move |prison: &Prison| subject.survey(prison));
    }

    /// What is shown on a level.
    pub(crate) fn survey(&self, level: i32) -> Option<&Survey> {
        self.survey.answer(|subject| self.is(subject.theme) && subject.level == level)
    }

    pub(super) fn mark(&self, scene: &mut Scene, near: Rect, level: i32, signals: Signals) {
        let Some(survey) = self.survey(level) else { return };
        let legend = self.theme.legend(signals);
        for (run, line) in survey.runs.iter().filter(|(run, _)| run.intersection(near).is_some()) {
            let (_, colour, pattern) = legend[*line];
            let alpha = match pattern {
                Pattern::Fill => 130,
                Pattern::Dot => 240,
                _ => 170,
            };
            let look = mark(colour, alpha, pattern).underfoot();
            scene.mark_area(*run, level, look);
        }
        if let Some(spot) = self.spot.filter(|spot| self.is(Theme::Access) && spot.z == level) {
            scene.mark(spot, Mark::new([255, 255, 255, 220], Pattern::Fill).raised(2.5));
        }
    }
}

/// A dotted line from the bed to the tunnel's mouth, with its name there.
pub(super) fn paint_tunnel(painter: &Painter, view: &Viewpoint, tunnel: &Tunnel, signals: Signals) {
    if view.level() != tunnel.from.z {
        return;
    }
    let ends = [tunnel.from, tunnel.to].map(|end| view.locate(end.point()));
    let (name, ink) = match tunnel.is_finished {
        true => ("Tunnel", signals.bad),
        false => ("Tunnel being dug", colour::CAUTION),
    };
    painter.line_segment(ends, Stroke::new(9.0, colour::INK.gamma_multiply(0.7)));
    painter.extend(Shape::dotted_line(&ends, ink, 9.0, 2.8));
    for end in ends {
        painter.circle(end, 7.0, colour::INK, Stroke::new(2.5, ink));
    }
    let text = painter.layout_no_wrap(name.to_owned(), font::small(), colour::TEXT);
    let label = Align2::CENTER_BOTTOM.anchor_size(ends[1] - vec2(0.0, 14.0), text.size());
    painter.rect_filled(label.expand2(vec2(6.0, 2.0)), 4, colour::SUNKEN.gamma_multiply(0.9));
    painter.galley(label.min, text, colour::TEXT);
}

impl Subject {
    fn survey(self, prison: &Prison) -> Survey {
        let (map, whole) = (prison.map(), prison.site().extent().rect());
        let (class, runaway) = (self.access.class(), Access::Runaway.class());
        let line = |pos: Pos| match self.theme {
            Theme::Traffic => TRAFFIC_STEPS.iter().rposition(|it| prison.wear(pos).traffic >= *it),
            Theme::Access => {
                let from = self.from.filter(|_| map.passable(pos, class))?;
                Some(usize::from(!map.reachable(from, pos, class)))
            }
            Theme::Security => map.passable(pos, runaway).then(|| (!prison.is_secure(pos)).into()),
        };
        let area = PrisonView::built_area(prison).grown(3).intersection(whole).unwrap_or(whole);
        let tiles = area.points().filter_map(|tile| Some((tile, line(tile.on(self.level))?)));
        let way_out = (self.theme == Theme::Security).then(|| prison.way_out());
        Survey { runs: runs(tiles), way_out: way_out.flatten().unwrap_or_default() }
    }
}
