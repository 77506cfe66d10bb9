//! Figures that are one mesh, whose limbs the shader bends. A software driver spends far more on an
//! instance than on a triangle, so this is much cheaper than a piece for each limb.

use std::f32::consts::PI;

use glam::Vec3;
use turnkey_model::{self as model, Finish, Part};

use crate::Paint;
use crate::mesh::Vertex;
use crate::shape::{Look, Piece};

/// The heights of a stock person's joints, in metres, as in `movers.wgsl`.
pub(crate) const HIP: f32 = 0.75;
const KNEE: f32 = 0.4;
const ELBOW: f32 = 0.94;
/// A corner this near to a knee or an elbow takes half of its bend, so that no gap opens there.
const JOINT_REACH: f32 = 0.04;

/// A [`Vertex`] as `Limbed` in `movers.wgsl` reads it.
pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 5] = wgpu::vertex_attr_array![
    0 => Float32x3, 1 => Snorm8x4, 2 => Uint8x4, 3 => Unorm8x4, 4 => Unorm8x4
];

/// How a figure holds itself. Angles are in radians, positive forward, and the left side is first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Joints {
    pub(crate) legs: [f32; 2],
    pub(crate) knees: [f32; 2],
    pub(crate) arms: [f32; 2],
    pub(crate) elbows: [f32; 2],
    pub(crate) lean: f32,
    /// Positive brings the left shoulder forward.
    pub(crate) twist: f32,
    /// How far the hands are held out to the sides, up to 1. At -0.4 they meet.
    pub(crate) spread: f32,
}

/// What tells one figure from another of the same shape. Colours are in sRGB.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Complexion {
    pub(crate) skin: [u8; 3],
    pub(crate) hair: [u8; 3],
    /// The share by which the body is wider than the model's.
    pub(crate) girth: f32,
}

impl Joints {
    /// The swings, the bends, and the trunk with its girth, each as four signed bytes.
    pub(crate) fn packed(self, girth: f32) -> [[u8; 4]; 3] {
        let byte = |share: f32| (share * 127.0) as i8 as u8;
        let angles = |[a, b]: [f32; 2], [c, d]: [f32; 2]| [a, b, c, d].map(|it| byte(it / PI));
        let trunk = [self.lean / PI, self.twist, self.spread, girth].map(byte);
        [angles(self.legs, self.arms), angles(self.knees, self.elbows), trunk]
    }
}

/// Collects the parts of models into one rigged piece. What each follows goes by its name.
#[derive(Debug, Default)]
pub(crate) struct RigBuilder {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

/// Whose colour a surface takes.
#[derive(Clone, Copy, PartialEq)]
enum Dye {
    Own,
    Clothes,
    Skin,
    Hair,
}

impl RigBuilder {
    /// Adds a part. Whatever in it has the colour `skin` takes each figure's own.
    pub(crate) fn add(&mut self, part: &Part, skin: Option<[u8; 3]>) {
        let is_hair = matches!(part.name.as_str(), "hair" | "fringe");
        for mesh in &part.meshes {
            let first = self.vertices.len() as u32;
            self.indices.extend(mesh.indices.iter().map(|index| first + index));
            for &model::Vertex { position, normal, colour, finish, .. } in &mesh.vertices {
                let dye = match finish {
                    _ if is_hair => Dye::Hair,
                    _ if part.name == "head" || Some(colour) == skin => Dye::Skin,
                    Finish::Tinted => Dye::Clothes,
                    _ => Dye::Own,
                };
                let colour = if matches!(dye, Dye::Skin | Dye::Hair) { [255; 3] } else { colour };
                let flags = if dye == Dye::Own { 0 } else { Paint::TINTED };
                let vertex = Vertex::new(position, normal, Paint::plain(colour).with(flags));
                self.vertices.push(rigged(vertex, &part.name, dye));
            }
        }
    }

    pub(crate) fn into_piece(self) -> Piece {
        let (vertices, indices) = (self.vertices.into(), self.indices.into());
        Piece { vertices, indices, look: Look::Rigged, ..Piece::default() }
    }
}

/// Tells a corner which limb it is on, and how much of that limb's bend and of the lean it takes.
fn rigged(vertex: Vertex, part: &str, dye: Dye) -> Vertex {
    let height = Vec3::from(vertex.position).z;
    let below = |joint: f32| match height - joint {
        gap if gap.abs() < JOINT_REACH => 128,
        gap => all_if(gap < 0.0),
    };
    let (limb, bend, lean) = match part {
        "left_leg" => (Some(0), below(KNEE), 0),
        "right_leg" => (Some(1), below(KNEE), 0),
        "left_arm" => (Some(2), below(ELBOW), u8::MAX),
        "right_arm" => (Some(3), below(ELBOW), u8::MAX),
        "left_hand" => (Some(2), u8::MAX, u8::MAX),
        "right_hand" => (Some(3), u8::MAX, u8::MAX),
        "floor" => (None, 0, 0),
        _ => (None, 0, all_if(height > HIP + JOINT_REACH)),
    };
    let limbs = [0, 1, 2, 3].map(|it| all_if(limb == Some(it)));
    vertex.with_detail([limbs, [bend, lean, all_if(dye == Dye::Skin), all_if(dye == Dye::Hair)]])
}

fn all_if(holds: bool) -> u8 {
    u8::MAX * u8::from(holds)
}
