//! Small pictures of models. They are drawn once, on the processor, so that they need no
//! turn at the renderer and have a clear background.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Id, Rect, TextureHandle, TextureId, TextureOptions, Ui, pos2,
};
use glam::{Vec2, Vec3};
use turnkey_files::model::{self, Finish, Model, Texture, Vertex};
use turnkey_prison::ObjectKind;
use turnkey_render::Camera;

const TO_SUN: Vec3 = Vec3::new(0.2, 0.5, 0.84);
/// The tint of the parts that take one, which in a picker are a prisoner's clothes.
const OVERALLS: Vec3 = Vec3::new(0.96, 0.53, 0.16);

/// Paints the stock model of this name into a square.
pub(crate) fn thumbnail(ui: &Ui, name: &str, square: Rect) {
    model::stock(name).iter().for_each(|model| paint(ui, model, square));
}

/// A thumbnail of an object, whose model may come from a mod.
pub(crate) fn object_thumbnail(ui: &Ui, kind: ObjectKind, square: Rect) {
    paint(ui, &model::of_object(kind), square);
}

/// A thumbnail of any model. The cache keeps a weak handle to the model, so that no other model can
/// take its address.
pub(crate) fn model_thumbnail(ui: &Ui, model: &Arc<Model>, square: Rect) {
    let id = Id::unique(("thumbnail's model", Arc::as_ptr(model).addr()));
    ui.data_mut(|data| data.insert_temp(id, Arc::downgrade(model)));
    paint(ui, model, square);
}

/// A picture so many points wide, which lasts as long as its handle.
pub(crate) fn model_picture(ui: &Ui, model: &Model, width: f32) -> TextureHandle {
    // Twice the size, so that scaling down smooths the edges.
    let side = 2 * (width * ui.pixels_per_point()).round() as usize;
    let image = ColorImage::new([side; 2], draw(model, side));
    ui.load_texture("thumbnail", image, TextureOptions::LINEAR)
}

/// The model must be one that is kept until the program ends, as it is known by its address.
fn paint(ui: &Ui, model: &Model, square: Rect) {
    if model.triangles() == 0 {
        return;
    }
    let side = (square.width() * ui.pixels_per_point()).round() as usize;
    let id = Id::unique(("thumbnail", std::ptr::from_ref(model).addr(), side));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let texture = model_picture(ui, model, square.width());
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
        spot + side as f32 / 2.0
    };
    let mut image = vec![Color32::TRANSPARENT; side * side];
    // The camera looks down, so at any pixel the highest point is the nearest.
    let mut heights = vec![f32::MIN; side * side];
    for mesh in model.meshes() {
        for triangle in mesh.indices.chunks_exact(3) {
            let corners = [0, 1, 2].map(|corner| mesh.vertices[triangle[corner] as usize]);
            // The two sides of a face are equally near, and must not differ in light.
            let normal = corners[0].normal * corners[0].normal.dot(Vec3::ONE).signum();
            let light = 0.62 + 0.5 * normal.dot(TO_SUN).max(0.0);
            let tint = if corners[0].finish == Finish::Tinted { OVERALLS } else { Vec3::ONE };
            let colour = Vec3::from(corners[0].colour.map(f32::from)) * tint * light;
            fill(corners.map(place), side, |pixel, shares| {
                let height = shares.dot(corners.map(|corner| corner.position.z).into());
                let uv = [0, 1].map(|axis| shares.dot(corners.map(|it| it.uv[axis]).into()));
                let shade = mesh.texture.as_ref().map_or(Some(Vec3::ONE), |it| sample(it, uv));
                if let Some(shade) = shade.filter(|_| height > heights[pixel]) {
                    let [red, green, blue] = (colour * shade).to_array().map(|part| part as u8);
                    heights[pixel] = height;
                    image[pixel] = Color32::from_rgb(red, green, blue);
                }
            });
        }
    }
    image
}

/// What a texture multiplies the colour by, unless it leaves a hole there.
fn sample(texture: &Texture, [u, v]: [f32; 2]) -> Option<Vec3> {
    let place =
        |at: f32, side: u32| ((at.rem_euclid(1.0) * side as f32) as u32).min(side.max(1) - 1);
    let texel = place(v, texture.height) * texture.width + place(u, texture.width);
    let &[red, green, blue, alpha] = texture.rgba.as_chunks().0.get(texel as usize)?;
    (alpha >= 128).then(|| Vec3::from([red, green, blue].map(f32::from)) / 255.0)
}

/// Visits each pixel of a triangle, with the share that each corner has in it.
fn fill([a, b, c]: [Vec2; 3], side: usize, mut plot: impl FnMut(usize, Vec3)) {
    let (low, high, area) = (a.min(b).min(c), a.max(b).max(c), (b - a).perp_dot(c - a));
    let span = |low: f32, high: f32| low as usize..(high.ceil() as usize).min(side);
    for y in span(low.y, high.y) {
        for x in span(low.x, high.x) {
            let at = Vec2::new(x as f32, y as f32) + 0.5;
            let share = |from: Vec2, to: Vec2| (to - from).perp_dot(at - from) / area;
            let shares = Vec3::new(share(b, c), share(c, a), share(a, b));
            if shares.min_element() >= 0.0 {
                plot(y * side + x, shares);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use turnkey_prison::{DoorKind, Role};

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
