//! Overlays, which are painted on the floor.

use eframe::egui::{Align2, Color32, Painter, Shape, Stroke, vec2};
use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Access, Prison, RuleOption, RuleSet, Rules, Sector, Tunnel, Utility};
use turnkey_render::{Mark, Pattern, Scene};

use super::question::{Moment, Question};
use super::survey::{Subject, Survey};
use super::tool::Tool;
use super::toolbox::{Demolition, Toolbox};
use super::viewpoint::Viewpoint;
use crate::canvas::mark;
use crate::theme::colour::{self, Signals};
use crate::theme::font;

/// Dark enough for pale floors, and bright enough for a road.
const LIGHT_TRAFFIC: Color32 = Color32::from_rgb(48, 104, 245);
const ON_CAMERA: Color32 = Color32::from_rgb(40, 220, 210);
const DARK: Color32 = Color32::from_rgb(44, 30, 104);
/// The sectors that are painted, in the order of their legend.
pub(super) const SECTORS: [Sector; 4] = [Sector::Staff, Sector::Low, Sector::Medium, Sector::High];

/// What an overlay shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Theme {
    #[default]
    Security,
    Access,
    Sectors,
    Sight,
    Traffic,
    /// The networks of one utility, or of all.
    Supply(Option<Utility>),
    Contraband,
}

/// The overlay's settings, and its latest survey.
#[derive(Default)]
pub(crate) struct Overlay {
    pub(super) shown: bool,
    pub(super) theme: Theme,
    /// What the tool in hand needs to have shown. It takes the place of the player's choice.
    pub(super) for_tool: Option<Theme>,
    /// Whose access, as an index into [`Access::ALL`], and from where.
    pub(super) access: usize,
    pub(super) spot: Option<Pos>,
    survey: Question<Subject, Survey>,
}

/// A sector's name, colour and pattern. Those of the risks are coloured like their overalls.
pub(super) fn sector_looks(sector: Sector) -> (&'static str, Color32, Pattern) {
    match sector {
        Sector::Staff => ("Staff only", Color32::from_rgb(74, 128, 235), Pattern::Fill),
        Sector::Low => ("Low risk", Color32::from_rgb(250, 214, 60), Pattern::Dot),
        Sector::Medium => ("Medium risk", Color32::from_rgb(244, 132, 32), Pattern::Checks),
        Sector::High => ("High risk", Color32::from_rgb(222, 48, 48), Pattern::Hatch),
        _ => ("Anyone", colour::TEXT, Pattern::Outline),
    }
}

impl Theme {
    /// Those that a game with these rules offers, with their names.
    pub(super) fn all(rules: Rules) -> Vec<(Self, &'static str)> {
        let mut all = vec![
            (Self::Security, "Security"),
            (Self::Access, "Access"),
            (Self::Sectors, "Sectors"),
            (Self::Sight, "Sight"),
            (Self::Traffic, "Traffic"),
        ];
        all.extend((rules.set() != RuleSet::One).then_some((Self::Contraband, "Contraband")));
        if rules.has(RuleOption::Utilities) {
            all.push((Self::Supply(Some(Utility::Power)), "Power"));
            all.push((Self::Supply(Some(Utility::Water)), "Water"));
        }
        all
    }

    /// The utilities that it shows.
    pub(super) fn utilities(self) -> impl Iterator<Item = Utility> {
        let shows =
            move |it: &Utility| self == Self::Supply(None) || self == Self::Supply(Some(*it));
        Utility::ALL.iter().copied().filter(shows)
    }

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
            Self::Sectors => SECTORS.map(sector_looks).into(),
            Self::Sight => {
                let more =
                    [("On camera", ON_CAMERA, Pattern::Dot), ("Dark", DARK, Pattern::Checks)];
                [pair("Watched", "Out of sight"), more.into()].concat()
            }
            Self::Supply(_) => {
                let source = ("Source", colour::CAUTION, Pattern::Checks);
                [pair("Supplied", "Goes without"), vec![source]].concat()
            }
            Self::Contraband => Vec::new(),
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
        self.on_show() == Some(theme)
    }

    pub(super) fn on_show(&self) -> Option<Theme> {
        self.for_tool.or(self.shown.then_some(self.theme))
    }

    pub(super) fn follow_tool(&mut self, tools: &Toolbox) {
        self.for_tool = match (tools.tool(), tools.demolition) {
            (Tool::Sector, _) => Some(Theme::Sectors),
            (Tool::Guards, _) => Some(Theme::Sight),
            (Tool::Connect, _) => Some(Theme::Supply(None)),
            (Tool::Line(utility), _) | (Tool::Demolish, Demolition::Line(utility)) => {
                Some(Theme::Supply(Some(utility)))
            }
            _ => None,
        };
    }

    pub(super) fn forget(&mut self) {
        self.survey = Question::default();
    }

    pub(super) fn update(&mut self, moment: Moment<'_>, level: i32) {
        let (prison, Some(theme)) = (moment.prison, self.on_show()) else { return };
        self.spot = self.spot.or_else(|| prison.people().next().map(|person| person.at()));
        let from = self.spot.filter(|_| theme == Theme::Access);
        let (site_revision, access) = (prison.site().revision(), Access::ALL[self.access]);
        let subject = Subject { theme, level, site_revision, access, from };
        // Only these two change by themselves.
        let is_live = matches!(theme, Theme::Traffic | Theme::Sight);
        let moment = if is_live { moment } else { Moment { version: 0, ..moment } };
        self.survey.ask(moment, subject, 1.0, || move |prison: &Prison| subject.survey(prison));
    }

    /// What is shown on a level.
    pub(crate) fn survey(&self, level: i32) -> Option<&Survey> {
        self.survey.answer(|subject| self.is(subject.theme) && subject.level == level)
    }

    pub(super) fn mark(&self, scene: &mut Scene, near: Rect, level: i32, signals: Signals) {
        let Some((survey, theme)) = self.survey(level).zip(self.on_show()) else { return };
        let legend = theme.legend(signals);
        for (run, line) in survey.runs.iter().filter(|(run, _)| run.intersection(near).is_some()) {
            let (_, colour, pattern) = legend[*line];
            if theme != Theme::Traffic && pattern == Pattern::Dot {
                // Dots alone would not show where an area ends.
                scene.mark_area(*run, level, mark(colour, 80, Pattern::Fill).underfoot());
            }
            let alpha = match pattern {
                // Most of a prison is out of sight, and that must not drown what is built.
                Pattern::Hatch if theme == Theme::Sight => 100,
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
