//! A model as plain data, ready to be drawn.

use std::sync::Arc;

use glam::{Mat4, Quat, Vec3};

use super::Material;
use super::animation::{Anchor, Puppet};

/// A 3D model.
///
/// x runs east, y south and z up, one unit to a tile. The tile spans 0 to 1 in x and y, its
/// walking surface is at z = 0, and things face south.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// The parts, each with a name of its own. What never moves is in [`Part::BODY`].
    pub parts: Vec<Part>,
    /// The animated files in it.
    pub(crate) puppets: Vec<Puppet>,
}

impl Model {
    /// The part of that name.
    pub fn part(&self, name: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.name == name)
    }

    /// The meshes of every part.
    pub fn meshes(&self) -> impl Iterator<Item = &Mesh> {
        self.parts.iter().flat_map(|part| &part.meshes)
    }

    /// How many triangles it has.
    pub fn triangles(&self) -> usize {
        self.meshes().map(|mesh| mesh.indices.len() / 3).sum()
    }

    /// The least and greatest corners of the box around it at rest, unless it is empty.
    pub fn bounds(&self) -> Option<(Vec3, Vec3)> {
        let points = self.meshes().flat_map(|mesh| &mesh.vertices).map(|v| v.position);
        points.map(|p| (p, p)).reduce(|(low, high), (p, _)| (low.min(p), high.max(p)))
    }
}

/// A piece of a model that moves as one, such as a door's leaf or a leg.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// What the game knows it by: `leaf`, `lid`, `left_leg` and so on.
    pub name: String,
    /// The point that it turns about, in the model's space.
    pub pivot: Vec3,
    /// Its full turn: the axis, scaled by the angle in radians.
    pub turn: Vec3,
    /// Its full slide.
    pub slide: Vec3,
    /// Its surfaces at rest, in the model's space: one mesh for each texture and material.
    pub meshes: Vec<Mesh>,
}

impl Part {
    /// The name of the part that stays still.
    pub const BODY: &str = "body";

    /// Where the part is when it has made `amount` of its movement. At 0 it rests; at 1 a door
    /// is open and a lever pulled; limbs walk by swinging between -1 and 1.
    pub fn pose(&self, amount: f32) -> Mat4 {
        let turn = Quat::from_scaled_axis(self.turn * amount);
        Mat4::from_rotation_translation(turn, self.pivot + self.slide * amount)
            * Mat4::from_translation(-self.pivot)
    }
}

/// Triangles that share a material, and a texture if they have one.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three for each triangle. `(b - a).cross(c - a)` points outwards, which in this left-handed
    /// frame looks clockwise from outside. Backs may be culled: a two-sided face is here twice.
    pub indices: Vec<u32>,
    /// Multiplies the vertices' colours. Unless the material says otherwise, it repeats, and is cut
    /// away where less than half opaque.
    pub texture: Option<Arc<Texture>>,
    /// Its translucency, its emission, and how its textures are read.
    pub material: Material,
}

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// Of unit length, pointing outwards.
    pub normal: Vec3,
    /// Its place in the texture, from 0,0 at the top left.
    pub uv: [f32; 2],
    /// Red, green and blue, in sRGB.
    pub colour: [u8; 3],
    /// How the colour is used.
    pub finish: Finish,
    /// How opaque it is, from 0 to 255. The mesh's [`Material`] says what that does.
    pub alpha: u8,
    /// The light that it gives off on top of what it reflects, in sRGB.
    pub emission: [u8; 3],
    /// Its place in the material's emission texture.
    pub emission_uv: [f32; 2],
    /// What it follows, if it came from an animated file.
    pub(crate) anchor: Option<Anchor>,
}

/// How a surface's colour is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// Lit as it is.
    #[default]
    Plain,
    /// Multiplied by the tint of whoever wears it, like a uniform.
    Tinted,
    /// At full brightness whatever the light, like a flame.
    Glowing,
    /// At full brightness whatever the light, but it lights nothing around it.
    Unlit,
}

/// A picture wrapped round a mesh. It is only pixels: how to sample them is for the [`Mesh`] to say.
#[derive(Clone, PartialEq, Eq)]
pub struct Texture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Rows from the top, four bytes a pixel: sRGB colour and straight alpha.
    pub rgba: Vec<u8>,
}

impl std::fmt::Debug for Texture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Texture({}×{})", self.width, self.height)
    }
}
