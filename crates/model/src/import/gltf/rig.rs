//! Reading the bones and the points that a file's animations move.

use std::collections::BTreeMap;

use glam::{Mat4, Vec3};

use super::scene::rotation;
use super::schema::{Attributes, Node, Primitive, Whole};
use super::{Document, get};
use crate::animation::{Bone, Geometry, Morph, Piece, Rig, Unplayable};
use crate::budget::Budget;

/// The most vertices that a frame of one file may move. Each joint of a skin counts as one too, and
/// a vertex counts again for each morph target and each set of joints.
const MAX_POINTS: usize = 500_000;

/// A primitive that the model shows. The vertices' anchors count their points in the same order.
pub(super) struct Shown<'a> {
    pub node: Whole,
    pub primitive: &'a Primitive,
    pub points: usize,
    pub instances: Vec<Mat4>,
}

/// The index among a rig's bones of each node in the scene.
pub(super) type BoneIndices = BTreeMap<Whole, usize>;

impl Document {
    /// A rig with no animations yet. The scene has been built, so its tree of nodes is sound.
    pub(super) fn rig(
        &self,
        shown: Vec<Shown>,
        budget: &mut Budget,
    ) -> Result<(Rig, BoneIndices), Unplayable> {
        let (mut rig, mut indices) = (Rig::default(), BoneIndices::new());
        let mut waiting: Vec<_> = self.root_nodes()?.into_iter().map(|it| (it, None)).collect();
        while let Some((index, parent)) = waiting.pop() {
            let node = get(&self.root.nodes, index, "node")?;
            let weights = self.weights(node)?;
            budget.spend_animation(size_of::<Bone>() / 4 + weights.len())?;
            indices.insert(index, rig.bones.len());
            waiting.extend(node.children.iter().flatten().map(|&it| (it, Some(rig.bones.len()))));
            rig.bones.push(bone(node, parent, weights));
        }
        let mut size = 0_usize;
        for shown in shown {
            let skin = self.skin(get(&self.root.nodes, shown.node, "node")?, &indices, budget)?;
            let geometry = self.geometry(shown.primitive, budget)?;
            let passes = shown.instances.len() + geometry.morphs.len() + geometry.influences.len();
            size = size.saturating_add(shown.points.saturating_mul(passes));
            size = size.saturating_add(skin.as_ref().map_or(0, Vec::len));
            if size > MAX_POINTS {
                let why = format!("a frame would move more than {MAX_POINTS} vertices");
                return Err(Unplayable::TooLarge(why));
            }
            budget.spend_animation(size_of::<Piece>() / 4 + 16 * shown.instances.len())?;
            let (bone, instances) = (indices[&shown.node], shown.instances);
            rig.pieces.push(Piece { bone, instances, skin, geometry });
        }
        Ok((rig, indices))
    }

    /// The shares of the morph targets of a node's mesh, at rest.
    pub(super) fn weights<'a>(&'a self, node: &'a Node) -> Result<&'a [f32], String> {
        let Some(mesh) = node.mesh else { return Ok(&[]) };
        let mesh = get(&self.root.meshes, mesh, "mesh")?;
        Ok(node.weights.as_deref().or(mesh.weights.as_deref()).unwrap_or_default())
    }

    /// As [`Self::read`], for numbers that an animation keeps.
    pub(super) fn keep<const N: usize>(
        &self,
        accessor: Whole,
        budget: &mut Budget,
    ) -> Result<Vec<[f32; N]>, Unplayable> {
        budget.spend_animation(self.accessor(accessor)?.count.0.saturating_mul(N))?;
        Ok(self.read(accessor)?)
    }

    fn skin(
        &self,
        node: &Node,
        indices: &BoneIndices,
        budget: &mut Budget,
    ) -> Result<Option<Vec<(usize, Mat4)>>, Unplayable> {
        let Some(skin) = node.skin else { return Ok(None) };
        let skin = get(&self.root.skins, skin, "skin")?;
        let binds = skin.inverse_bind_matrices;
        let binds = binds.map_or(Ok(Vec::new()), |binds| self.keep(binds, budget))?;
        budget.spend_animation(20 * skin.joints.len())?;
        let joint = |(i, node)| {
            let bone = *indices.get(node).ok_or("a skin has a joint outside the scene")?;
            Ok((bone, binds.get(i).map_or(Mat4::IDENTITY, Mat4::from_cols_array)))
        };
        Ok(Some(skin.joints.iter().enumerate().map(joint).collect::<Result<_, String>>()?))
    }

    fn geometry(&self, primitive: &Primitive, budget: &mut Budget) -> Result<Geometry, Unplayable> {
        let own = &primitive.attributes;
        let mut geometry = Geometry {
            positions: self.attribute(own, "POSITION", budget)?,
            normals: self.attribute(own, "NORMAL", budget)?,
            morphs: Vec::new(),
            influences: Vec::new(),
        };
        for target in primitive.targets.iter().flatten() {
            budget.spend_animation(size_of::<Morph>() / 4)?;
            let positions = self.attribute(target, "POSITION", budget)?;
            let normals = self.attribute(target, "NORMAL", budget)?;
            geometry.morphs.push(Morph { positions, normals });
        }
        for set in 0.. {
            let joints = self.attribute(own, &format!("JOINTS_{set}"), budget)?;
            if joints.is_empty() {
                break;
            }
            let weights = self.attribute(own, &format!("WEIGHTS_{set}"), budget)?;
            geometry.influences.push(joints.into_iter().zip(weights).collect());
        }
        Ok(geometry)
    }

    /// An attribute's values, if it is there. Those that are not numbers count as 0, as at rest.
    fn attribute<const N: usize>(
        &self,
        attributes: &Attributes,
        name: &str,
        budget: &mut Budget,
    ) -> Result<Vec<[f32; N]>, Unplayable> {
        let Some(&accessor) = attributes.get(name) else { return Ok(Vec::new()) };
        budget.spend_animation(self.accessor(accessor)?.count.0.saturating_mul(N))?;
        let mut values = self.read_any(accessor)?;
        for value in values.iter_mut().filter(|value| !value.iter().all(|it| it.is_finite())) {
            *value = [0.0; N];
        }
        Ok(values)
    }
}

fn bone(node: &Node, parent: Option<usize>, weights: &[f32]) -> Bone {
    Bone {
        parent,
        matrix: node.matrix.as_ref().map(Mat4::from_cols_array),
        scale: node.scale.map_or(Vec3::ONE, Vec3::from),
        rotation: rotation(node.rotation),
        translation: node.translation.map_or(Vec3::ZERO, Vec3::from),
        weights: weights.to_vec(),
    }
}
