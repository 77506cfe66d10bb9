//! The whole map in small, turned as the view is, with the alerts on it.

use eframe::egui::epaint::{Mesh, Vertex};
use eframe::egui::{
    Align2, Color32, Id, Order, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, Ui,
    Vec2, WidgetInfo, pos2, vec2,
};
use glam::{Affine2, Mat2};
use turnkey_grid::Pos;
use turnkey_prison::{Alert, Severity};
use turnkey_render::Camera;

use super::alerts::sign;
use crate::canvas::{to_camera, to_screen};
use crate::prison::{PrisonScreen, words};
use crate::theme::colour::{self, Signals};
use crate::widgets::panel;

const NAME: &str = "minimap";
const SIZE: Vec2 = vec2(164.0, 104.0);
/// The panel's margin, and with its edge.
const MARGIN: i8 = 4;
const TRIMMINGS: f32 = 2.0 * (MARGIN as f32 + 1.0);
/// In a window of less height, the scene needs the room more.
const SHORT: f32 = 600.0;
/// The radius of an alert's sign.
const SIGN: f32 = 8.0;
const MOST_SIGNS: usize = 8;

/// An alert, and where it is drawn.
struct Sign {
    spot: Pos2,
    at: Pos,
    severity: Severity,
    headline: String,
}

impl PrisonScreen {
    /// Draws it with its lower left corner at the first of these places that no other panel needs.
    pub(super) fn minimap_panel(&mut self, ui: &Ui, places: [Pos2; 2], signals: Signals) {
        let Some(corner) = places.into_iter().find(|it| is_free(ui, *it)) else { return };
        panel(ui, NAME, (Align2::LEFT_BOTTOM, corner), MARGIN, |ui| {
            let (rect, response) = ui.allocate_exact_size(SIZE, Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Minimap"));
            let (site, painter) = (self.prison.site(), ui.painter_at(rect));
            let size = glam::vec2(site.extent().width() as f32, site.extent().height() as f32);
            let to_map = placing(&self.view.camera, size, rect.shrink(2.0));
            let place = |spot| to_screen(to_map.transform_point2(spot));
            let (texture, span) = self.minimap.update(ui.ctx(), site, self.view.level());
            let corners = [glam::Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)];
            let mut mesh = Mesh::with_texture(texture);
            mesh.vertices.extend(corners.map(|corner| {
                let uv = pos2(corner.x / span[0], corner.y / span[1]);
                Vertex { pos: place(corner), uv, color: Color32::WHITE }
            }));
            mesh.indices.extend([0, 1, 2, 0, 2, 3]);
            painter.add(mesh);
            // The outline also smooths the mesh's edges.
            painter
                .add(Shape::closed_line(corners.map(place).into(), Stroke::new(1.0, colour::EDGE)));
            paint_view(&painter, &self.view.camera, to_map, rect);
            let signs = self.minimap_signs(place, rect);
            signs.iter().rev().for_each(|it| it.paint(&painter, self.view.level(), signals));
            self.steer_by_minimap(response, &signs, to_map);
        });
    }

    /// The gravest alerts that have a place. Of those that would cover one another, the gravest shows.
    fn minimap_signs(&self, place: impl Fn(glam::Vec2) -> Pos2, rect: Rect) -> Vec<Sign> {
        let events = self.report.latest().into_iter().flat_map(|it| &it.events).map(|(_, it)| it);
        let located = |it: &'_ Alert| Some((it.severity, it.cause.at?, it.headline.clone()));
        let rooms = self.rooms.complaints().iter();
        let rooms =
            rooms.filter_map(|it| Some((Severity::Warning, *it.rooms.first()?, it.text.clone())));
        let mut all: Vec<_> =
            events.chain(self.all_alerts()).filter_map(located).chain(rooms).collect();
        all.sort_by_key(|(severity, ..)| *severity);
        let mut signs = Vec::<Sign>::new();
        for (severity, at, headline) in all {
            let spot = rect.shrink(SIGN).clamp(place(glam::vec2(at.x as f32, at.y as f32) + 0.5));
            if signs.len() < MOST_SIGNS
                && signs.iter().all(|it| it.spot.distance(spot) > 1.5 * SIGN)
            {
                signs.push(Sign { spot, at, severity, headline });
            }
        }
        signs
    }

    /// A click on a sign goes to its alert. Any other press or drag moves the view there.
    fn steer_by_minimap(&mut self, response: Response, signs: &[Sign], to_map: Affine2) {
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let sign = pointer.and_then(|at| signs.iter().find(|it| it.spot.distance(at) <= SIGN));
        match (sign, response.interact_pointer_pos()) {
            (Some(sign), _) if response.clicked() => self.view.go_to(sign.at),
            (_, Some(pointer)) if sign.is_none() || response.dragged() => {
                self.view.centre_on(to_map.inverse().transform_point2(to_camera(pointer)));
            }
            _ => {
                response.on_hover_text(match sign {
                    Some(it) => format!("{} ({})", it.headline, words::level(it.at.z)),
                    None => "Click or drag to move the view.".to_owned(),
                });
                return;
            }
        }
        response.ctx.request_repaint();
    }
}

impl Sign {
    /// One on another level is only outlined.
    fn paint(&self, painter: &Painter, level: i32, signals: Signals) {
        let (icon, tint) = sign(self.severity, signals);
        let (fill, ink) =
            if self.at.z == level { (tint, colour::INK) } else { (colour::PANEL, tint) };
        painter.circle(self.spot, SIGN - 0.5, fill, Stroke::new(1.0, ink));
        icon.paint(painter, self.spot, 11.0, ink);
    }
}

fn is_free(ui: &Ui, corner: Pos2) -> bool {
    let wanted = Align2::LEFT_BOTTOM.anchor_size(corner, SIZE + Vec2::splat(TRIMMINGS));
    let (own, window) = (Id::unique(("panel", NAME)), ui.content_rect());
    let is_covered = ui.memory(|memory| {
        let panels = memory.layer_ids().filter(|it| it.order == Order::Middle && it.id != own);
        let shown = panels.filter(|layer| memory.areas().is_visible(layer));
        shown.filter_map(|layer| memory.area_rect(layer.id)).any(|it| it.intersects(wanted))
    });
    window.height() >= SHORT && window.contains_rect(wanted) && !is_covered
}

/// From metres on a map of some size to points, so that it lies as in the camera's picture.
fn placing(camera: &Camera, size: glam::Vec2, rect: Rect) -> Affine2 {
    let axes = axes(camera);
    let reach = axes.x_axis.abs() * size.x + axes.y_axis.abs() * size.y;
    let turned = axes * (to_camera(rect.size()) / reach).min_element();
    Affine2::from_mat2_translation(turned, to_camera(rect.center()) - turned * size / 2.0)
}

/// The points that a metre east and a metre south take in the camera's picture.
fn axes(camera: &Camera) -> Mat2 {
    let middle = camera.focus().extend(0.0);
    let step = |way| camera.project(middle + way) - camera.project(middle);
    Mat2::from_cols(step(glam::Vec3::X), step(glam::Vec3::Y))
}

/// A frame round what the window shows.
fn paint_view(painter: &Painter, camera: &Camera, to_map: Affine2, rect: Rect) {
    let shrunk = to_map.matrix2.x_axis.length() / axes(camera).x_axis.length();
    let size = to_screen(camera.viewport() * shrunk).to_vec2().max(Vec2::splat(5.0));
    let frame = Rect::from_center_size(to_screen(to_map.transform_point2(camera.focus())), size);
    let (stroke, inside) = (Stroke::new(1.5, colour::TEXT), eframe::egui::StrokeKind::Inside);
    painter.rect_stroke(frame.intersect(rect), 2, stroke, inside);
}
