//! Small pictures of stock models. They are drawn once, on the processor, so that they need no
//! turn at the renderer and have a clear background.

use eframe::egui::{
    Color32, ColorImage, Id, Rect, TextureHandle, TextureId, TextureOptions, Ui, pos2,
};
use glam::{Vec2, Vec3};
use turnkey_files::model::{self, Finish, Model, Vertex};
use turnkey_render::Camera;

const TO_SUN: Vec3 = Vec3::new(0.2, 0.5, 0.84);
/// The tint of the parts that take one, which in a picker are a prisoner's clothes.
const OVERALLS: Vec3 = Vec3::new(0.96, 0.53, 0.16);

/// Paints the stock model of this name into a square.
pub(crate) fn thumbnail(ui: &Ui, name: &str, square: Rect) {
    // Twice the size, so that scaling down smooths the edges.
    let side = 2 * (square.width() * ui.pixels_per_point()).round() as usize;
    let id = Id::unique(("thumbnail", name, side));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let image = ColorImage::new([side; 2], draw(&model::stock(name).unwrap_or_default(), side));
        let texture = ui.load_texture(name, image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    picture(ui, texture.id(), square);
}

/// Paints a whole texture into a rectangle.
pub(crate) fn picture(ui: &Ui, texture: TextureId, rect: Rect) {
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture, rect, whole, Color32::WHITE);
}

fn draw(model: &Model, side: usize) -> Vec<Color32> {
    let camera = Camera::default();
    let vertices = model.meshes().flat_map(|mesh| &mesh.vertices);
    let spots = vertices.map(|vertex| camera.project(vertex.position));
    let (low, high) =
        spots.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let scale = side as f32 / (high - low).max_element();
    let place = |vertex: Vertex| {
        let spot = (camera.project(vertex.position) - low.midpoint(high)) * scale;
        (spot + side as f32 / 2.0).extend(vertex.position.z)
    };
    let mut image = vec![Color32::TRANSPARENT; side * side];
    // The camera looks down, so at any pixel the highest point is the nearest.
    let mut heights = vec![f32::MIN; side * side];
    for mesh in model.meshes() {
        for triangle in mesh.indices.chunks_exact(3) {
            let corners = [0, 1, 2].map(|corner| mesh.vertices[triangle[corner] as usize]);
            let light = 0.62 + 0.5 * corners[0].normal.dot(TO_SUN).max(0.0);
            let tint = if corners[0].finish == Finish::Tinted { OVERALLS } else { Vec3::ONE };
            let colour = Vec3::from(corners[0].colour.map(f32::from)) * tint * light;
            let [red, green, blue] = colour.to_array().map(|part| part as u8);
            fill(corners.map(place), side, |pixel, height| {
                if height > heights[pixel] {
                    heights[pixel] = height;
                    image[pixel] = Color32::from_rgb(red, green, blue);
                }
            });
        }
    }
    image
}

/// Visits each pixel of a triangle, with the z that it has there.
fn fill(corners: [Vec3; 3], side: usize, mut plot: impl FnMut(usize, f32)) {
    let [a, b, c] = corners.map(Vec3::truncate);
    let (low, high, area) = (a.min(b).min(c), a.max(b).max(c), (b - a).perp_dot(c - a));
    let span = |low: f32, high: f32| low as usize..(high.ceil() as usize).min(side);
    for y in span(low.y, high.y) {
        for x in span(low.x, high.x) {
            let at = Vec2::new(x as f32, y as f32) + 0.5;
            let share = |from: Vec2, to: Vec2| (to - from).perp_dot(at - from) / area;
            let shares = Vec3::new(share(b, c), share(c, a), share(a, b));
            if shares.min_element() >= 0.0 {
                plot(y * side + x, shares.dot(corners.map(|corner| corner.z).into()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use turnkey_prison::{DoorKind, ObjectKind, Role};

    use super::*;

    #[test]
    fn every_object_role_and_door_has_a_model_and_a_picture_on_a_clear_background() {
        let objects = ObjectKind::all().map(|kind| kind.name().to_owned());
        let roles = Role::ALL.iter().map(|role| role.name().to_owned());
        let doors = DoorKind::ALL.iter().map(|kind| format!("{}_door", kind.name()));
        for kind in objects.chain(roles).chain(doors) {
            let image = draw(&model::stock(&kind).expect(&kind), 20);
            let covered = image.iter().filter(|pixel| pixel.is_opaque()).count();
            assert!((20..380).contains(&covered), "{kind:?} covers {covered} pixels");
        }
    }
}
