//! Selecting people, and what is drawn over them.

use eframe::egui::{self, Align2, Color32, Painter, Pos2, Shape, Stroke, StrokeKind, vec2};
use turnkey_grid::Pos;
use turnkey_prison::{Cause, Command, PersonId, Prison, Who};

use super::PrisonScreen;
use super::panels::Card;
use super::question::{Moment, Question};
use super::viewpoint::Viewpoint;
use crate::canvas::to_screen;
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};

const MOST_RINGS: usize = 300;
const MOST_MARKERS: usize = 40;
/// Points between two markers of one kind. A heap of them would hide the riot that they mark.
const MARKER_GAP: f32 = 64.0;
/// Metres from someone's feet to just over their head.
const HEADROOM: f32 = 2.1;

/// The people who are selected.
#[derive(Default)]
pub(crate) struct Selection {
    pub(crate) people: Vec<PersonId>,
    /// Whether the camera stays on the one who is.
    pub(super) follows: bool,
    troubles: Question<(PersonId, u64), Vec<(&'static str, Cause)>>,
    /// By who walks it, from where, and to where.
    route: Question<(PersonId, Pos, Option<Pos>), Vec<Pos>>,
}

impl Selection {
    /// The selected person, if there is just one.
    pub(super) fn one(&self) -> Option<PersonId> {
        self.people.first().copied().filter(|_| self.people.len() == 1)
    }

    pub(super) fn who(&self) -> Who {
        Who::These(self.people.clone())
    }

    /// Keeps the reasons for one person's troubles fresh.
    pub(super) fn update(&mut self, moment: Moment<'_>, commands: u64) {
        let Some(person) = self.one().and_then(|id| moment.prison.person(id)) else { return };
        let id = person.id();
        self.troubles.ask(moment, (id, commands), 1.0, || move |it: &Prison| troubles(it, id));
        let trip = (id, person.at(), person.goal());
        self.route.ask(moment, trip, 1.0, || move |it: &Prison| route(it, id).unwrap_or_default());
    }

    /// The tiles that the one selected person will walk.
    pub(crate) fn route(&self) -> &[Pos] {
        self.route.answer(|(id, ..)| Some(*id) == self.one()).map_or(&[], Vec::as_slice)
    }

    /// How the one selected person feels, and why.
    pub(super) fn troubles(&self) -> &[(&'static str, Cause)] {
        self.troubles.answer(|(id, _)| Some(*id) == self.one()).map_or(&[], Vec::as_slice)
    }
}

/// Someone who has just been sent has no route of their own until the next tick.
fn route(prison: &Prison, id: PersonId) -> Option<Vec<Pos>> {
    let (walker, ahead) = (prison.crowd().walker(id.0)?, prison.person(id)?.route());
    if ahead.last() == Some(&walker.goal()?) {
        return Some(ahead);
    }
    Some(prison.map().route(walker.at(), walker.goal()?, walker.class())?.steps)
}

fn troubles(prison: &Prison, id: PersonId) -> Vec<(&'static str, Cause)> {
    let (Some(person), mut inquiry) = (prison.person(id), prison.inquiry()) else {
        return Vec::new();
    };
    let stuck = inquiry.stuck(person).map(|cause| ("stuck", cause));
    let others = inquiry.troubles(person).into_iter().map(|it| (it.feeling, it.cause));
    stuck.into_iter().chain(others).collect()
}

impl PrisonScreen {
    pub(super) fn deselect(&mut self) {
        self.select(Vec::new());
    }

    pub(super) fn select(&mut self, people: Vec<PersonId>) {
        (self.selected, self.selection.people, self.selection.follows) = (None, people, false);
        (self.object, self.pin, self.column.front) = (None, None, Card::Inspector);
    }

    /// Selects someone, and takes the camera to them.
    pub(super) fn visit_person(&mut self, id: PersonId) {
        if let Some(at) = self.prison.person(id).map(|person| person.at()) {
            self.select(vec![id]);
            self.view.go_to(at);
        }
    }

    /// Selects everyone on this level who is drawn in a box.
    pub(super) fn select_box(&mut self, rect: egui::Rect) {
        let rect = rect.expand(self.view.camera.scale() * 0.3);
        let near = self.view.camera.visible_tiles().grown(1);
        let is_inside = |at: Pos| {
            at.z == self.view.level()
                && near.contains(at.point())
                && rect.contains(self.view.locate(at.point()))
        };
        let inside = self.prison.crowd().walkers().filter(|(_, walker)| is_inside(walker.at()));
        self.select(inside.map(|(id, _)| PersonId(id)).collect());
    }

    pub(super) fn send_selection(&mut self, to: Pos) {
        self.outbox.push(Command::Send(self.selection.who(), to));
    }

    /// Keeps the camera on the person who is followed, across levels.
    pub(super) fn follow_selection(&mut self) {
        let followed = self.selection.one().filter(|_| self.selection.follows);
        let Some(person) = followed.and_then(|id| self.prison.person(id)) else { return };
        self.view.set_level(person.at().z);
        match self.meshes.locate(&self.prison, &self.view.camera, person.id()) {
            Some(feet) => self.view.camera.set_focus(feet.truncate()),
            None => self.view.camera.look_at(person.at().point()),
        }
    }

    /// Where someone on this level is drawn, so many metres above their feet.
    fn place_of(&self, id: PersonId, height: f32) -> Option<Pos2> {
        self.prison.person(id).filter(|person| person.at().z == self.view.level())?;
        let feet = self.meshes.locate(&self.prison, &self.view.camera, id)?;
        Some(to_screen(self.view.camera.project(feet + glam::Vec3::Z * height)))
    }

    /// Rings, the route, markers, and the name of whoever is pointed at.
    pub(super) fn mark_people(
        &self,
        painter: &Painter,
        signals: Signals,
        hovered: Option<PersonId>,
    ) {
        paint_route(painter, &self.view, self.selection.route(), colour::ACCENT);
        for id in self.selection.people.iter().take(MOST_RINGS) {
            self.ring(painter, *id, colour::ACCENT);
        }
        self.markers(painter, signals);
        if let Some(person) = hovered.and_then(|id| self.prison.person(id)) {
            self.ring(painter, person.id(), colour::TEXT);
            if let Some(head) = self.place_of(person.id(), HEADROOM) {
                let name = painter.layout_no_wrap(person.name(), font::tag(), colour::TEXT);
                let size = name.size() + vec2(12.0, 6.0);
                let plate = Align2::CENTER_BOTTOM.anchor_size(head - vec2(0.0, 4.0), size);
                painter.rect_filled(plate, 5, colour::SUNKEN);
                painter.galley(plate.min + vec2(6.0, 3.0), name, colour::TEXT);
            }
        }
        if let Some(rect) = self.pointer.selection_box(painter.ctx()) {
            let (fill, edge) = (colour::ACCENT.gamma_multiply(0.15), (1.5, colour::ACCENT));
            painter.rect(rect, 2, fill, edge, StrokeKind::Inside);
        }
    }

    fn ring(&self, painter: &Painter, id: PersonId, colour: Color32) {
        let Some(feet) = self.place_of(id, 0.0) else { return };
        let squash = if self.view.camera.is_top_down() { 1.0 } else { 0.62 };
        let radius = vec2(1.0, squash) * (self.view.camera.scale() * 0.55).max(5.0);
        let edge = Stroke::new(4.0, colour::INK.gamma_multiply(0.55));
        painter.add(Shape::ellipse_stroke(feet, radius, edge));
        painter.add(Shape::ellipse_stroke(feet, radius, Stroke::new(2.0, colour)));
    }

    /// A question mark over those who are stuck, and an exclamation mark over the unruly.
    /// Those who stand together share one.
    fn markers(&self, painter: &Painter, signals: Signals) {
        let Some(report) = self.report.latest() else { return };
        let in_view = report.marked_in(self.view.camera.visible_tiles(), self.view.level());
        let mut drawn = Vec::<(&str, Pos2)>::new();
        for person in in_view.take(MOST_MARKERS).filter_map(|id| self.prison.person(id)) {
            let (sign, fill) = match (person.is_unruly(), person.is_stuck()) {
                (true, _) => ("!", signals.bad),
                (_, true) => ("?", colour::CAUTION),
                _ => continue,
            };
            let is_clear = |head: &Pos2| {
                drawn.iter().all(|(other, at)| *other != sign || at.distance(*head) > MARKER_GAP)
            };
            if let Some(head) = self.place_of(person.id(), HEADROOM).filter(is_clear) {
                drawn.push((sign, head));
                let centre = head - vec2(0.0, 7.0);
                painter.circle(centre, 8.0, fill, Stroke::new(1.5, colour::INK));
                painter.text(centre, Align2::CENTER_CENTER, sign, font::display(12.0), colour::INK);
            }
        }
    }
}

/// Draws the parts of a route that are on the level in view.
pub(super) fn paint_dashes(painter: &Painter, view: &Viewpoint, route: &[Pos], colour: Color32) {
    for leg in route.chunk_by(|a, b| a.z == b.z).filter(|leg| leg[0].z == view.level()) {
        let points: Vec<_> = leg.iter().map(|tile| view.locate(tile.point())).collect();
        painter.line(points.clone(), Stroke::new(4.5, colour::INK.gamma_multiply(0.55)));
        painter.extend(Shape::dashed_line(&points, Stroke::new(2.5, colour), 9.0, 5.0));
    }
}

/// Draws a route, and a target at its end.
pub(super) fn paint_route(painter: &Painter, view: &Viewpoint, route: &[Pos], colour: Color32) {
    paint_dashes(painter, view, route, colour);
    if let Some(end) = route.last().filter(|end| route.len() > 1 && end.z == view.level()) {
        let centre = view.locate(end.point());
        painter.circle_filled(centre, 10.0, colour::SUNKEN.gamma_multiply(0.8));
        icons::TARGET.paint(painter, centre, 17.0, colour);
    }
}
