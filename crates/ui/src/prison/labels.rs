//! Names over rooms. Each says as much as its room has space for, and none covers another.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align2, Color32, Id, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use glam::Vec3;
use turnkey_prison::{PersonId, Prison, Room};

use super::room_list::{Entry, RoomList};
use super::viewpoint::Viewpoint;
use crate::canvas::to_screen;
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, font, icons};
use crate::widgets::outline;

/// The side in points that a room needs, were it square, to get a warning sign.
const SIGN_SIDE: f32 = 14.0;
/// The same for its name.
const NAME_SIDE: f32 = 58.0;
/// The same for its problems.
const DETAIL_SIDE: f32 = 96.0;
const MOST_LABELS: usize = 120;
/// With fewer points to a metre, people are specks and labels take no notice of them.
const PEOPLE_SCALE: f32 = 10.0;
/// Nor do they in a larger crowd than this, which nobody is picked out of.
const MOST_PEOPLE: usize = 500;

/// Paints labels, keeping each clear of those before it.
pub(super) struct Labels<'a> {
    painter: &'a Painter,
    signals: Signals,
    taken: Vec<Rect>,
    /// Where people are drawn.
    bodies: Vec<Rect>,
    /// Small marks that the name of a room steps aside for, if it can.
    marks: Vec<Rect>,
    /// Points from the foot of a sign to its plate, which clear most furniture.
    post: f32,
}

impl<'a> Labels<'a> {
    pub(super) fn new(
        painter: &'a Painter,
        signals: Signals,
        scale: f32,
        marks: Vec<Rect>,
    ) -> Self {
        let post = (14.0 + 2.0 * scale).clamp(30.0, 90.0);
        Self { painter, signals, taken: Vec::new(), bodies: Vec::new(), marks, post }
    }

    /// Keeps labels away from where something is being placed.
    pub(super) fn keep_clear(&mut self, centre: Pos2, reach: f32) {
        self.taken.push(Rect::from_pos(centre).expand(reach));
    }

    /// Points at a hole in a room's walls.
    pub(super) fn gap(&mut self, at: Pos2) {
        let text = self.painter.layout_no_wrap("Gap".to_owned(), font::tag(), colour::INK);
        let tip = at - vec2(0.0, 8.0);
        let plate =
            Align2::CENTER_BOTTOM.anchor_size(tip - vec2(0.0, 8.0), text.size() + vec2(14.0, 6.0));
        if self.claim(plate) {
            let arrow = vec![tip, tip + vec2(-6.0, -9.0), tip + vec2(6.0, -9.0)];
            self.painter.add(Shape::convex_polygon(arrow, colour::ACCENT, Stroke::NONE));
            self.painter.rect_filled(plate, 5, colour::ACCENT);
            self.painter.galley(plate.center() - text.size() / 2.0, text, colour::INK);
        }
    }

    /// A plate with an icon and a few words, on a short post. It hangs below if the space above is taken.
    pub(super) fn sign(&mut self, foot: Pos2, (icon, ink): (Icon, Color32), words: &str) {
        if !self.painter.clip_rect().contains(foot) || self.taken.len() >= MOST_LABELS {
            return;
        }
        let text = self.painter.layout_no_wrap(words.to_owned(), font::tag(), colour::TEXT);
        let plate = |rise: f32| {
            Rect::from_center_size(foot - vec2(0.0, rise), text.size() + vec2(30.0, 8.0))
        };
        let Some(plate) =
            [self.post, -26.0, self.post + 26.0].map(plate).into_iter().find(|it| self.claim(*it))
        else {
            return;
        };
        self.painter.line_segment([foot, plate.center()], Stroke::new(1.5, ink));
        self.painter.rect(plate, 5, colour::SUNKEN, Stroke::new(1.0, ink), StrokeKind::Inside);
        icon.paint(self.painter, plate.left_center() + vec2(12.0, 0.0), 13.0, ink);
        self.painter.galley(plate.min + vec2(23.0, 4.0), text, colour::TEXT);
    }

    /// Lets labels fade over these people.
    pub(super) fn mind(&mut self, people: &[PersonId], prison: &Prison, view: &Viewpoint) {
        let camera = &view.camera;
        if camera.scale() < PEOPLE_SCALE || people.len() > MOST_PEOPLE {
            return;
        }
        let metre = to_screen(camera.project(Vec3::Z)) - to_screen(camera.project(Vec3::ZERO));
        let waist_to_head = |feet: Pos2| {
            Rect::from_two_pos(feet + metre * 0.5, feet + metre * 1.5).expand(camera.scale() * 0.15)
        };
        let places = people.iter().filter_map(|id| Some(prison.person(*id)?.at()));
        let here = places.filter(|at| at.z == view.level());
        self.bodies = here.map(|at| waist_to_head(view.locate(at.point()))).collect();
    }

    /// Labels the rooms in view, the most pressing first.
    pub(super) fn rooms(&mut self, rooms: &RoomList, prison: &Prison, view: &Viewpoint) {
        for entry in rooms.near(view.camera.visible_tiles(), view.level()) {
            let side = (entry.room.tiles as f32).sqrt() * view.camera.scale();
            if self.taken.len() >= MOST_LABELS {
                break;
            }
            if side >= if entry.is_valid { NAME_SIDE } else { SIGN_SIDE } {
                self.room(entry, view.locate(entry.centre(prison).point()), side);
            }
        }
    }

    fn room(&mut self, entry: &Entry, at: Pos2, side: f32) {
        if !self.painter.clip_rect().expand(60.0).contains(at) {
            return;
        }
        let detailed = !entry.is_valid && side >= DETAIL_SIDE && self.plate(entry, at, true);
        let named = detailed || (side >= NAME_SIDE && self.plate(entry, at, false));
        let sign = Rect::from_center_size(at, vec2(20.0, 20.0));
        if !named && !entry.is_valid && self.claim(sign) {
            let opacity = 1.0 - 0.8 * self.faded(entry, sign);
            self.painter.circle_filled(at, 10.0, colour::SUNKEN.gamma_multiply(opacity));
            icons::WARNING.paint(self.painter, at - vec2(0.0, 1.0), 13.0, self.signals.bad);
        }
    }

    /// Returns whether there was space for it.
    fn plate(&mut self, entry: &Entry, at: Pos2, detailed: bool) -> bool {
        let (ink, indent) =
            if entry.is_valid { (colour::TEXT, 0.0) } else { (self.signals.bad, 16.0) };
        let text = self.painter.layout_job(words(&entry.room, ink, indent, detailed));
        let moved =
            |down: f32| Rect::from_center_size(at + vec2(0.0, down), text.size() + vec2(12.0, 6.0));
        let is_clear = |plate: &Rect| !self.marks.iter().any(|mark| mark.intersects(*plate));
        let plate = [0.0, 12.0, -12.0, 24.0, -24.0]
            .map(moved)
            .into_iter()
            .find(is_clear)
            .unwrap_or(moved(0.0));
        let fits = self.claim(plate);
        if fits {
            let (faded, corner) = (self.faded(entry, plate), plate.min + vec2(6.0, 3.0));
            // Red words on red stripes need their plate.
            let opacity = if entry.is_valid { 0.66 - 0.36 * faded } else { 0.88 - 0.12 * faded };
            self.painter.rect_filled(plate, 5, colour::SUNKEN.gamma_multiply(opacity));
            if !entry.is_valid {
                icons::WARNING.paint(self.painter, plate.min + vec2(12.0, 9.5), 12.0, ink);
            }
            if faded > 0.0 {
                outline(self.painter, corner, &text, (faded * 200.0) as u8);
            }
            self.painter.galley(corner, text, ink);
        }
        fits
    }

    /// How far a label's plate has faded, from 0 to 1. It does while someone is behind it.
    fn faded(&self, entry: &Entry, rect: Rect) -> f32 {
        let hides = self.bodies.iter().any(|body| body.intersects(rect));
        let id = Id::unique(("room label", entry.room.at));
        self.painter.ctx().animate_bool_with_time(id, hides, 0.3)
    }

    fn claim(&mut self, rect: Rect) -> bool {
        let is_free = !self.taken.iter().any(|other| other.intersects(rect));
        if is_free {
            self.taken.push(rect.expand(2.0));
        }
        is_free
    }
}

fn words(room: &Room, ink: Color32, indent: f32, detailed: bool) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.append(&room.kind.def().label, indent, TextFormat::simple(font::tag(), ink));
    for problem in room.problems().filter(|_| detailed) {
        let line = format!("\n{}", room.complaint(problem));
        job.append(&line, 0.0, TextFormat::simple(font::small(), colour::TEXT));
    }
    job
}
