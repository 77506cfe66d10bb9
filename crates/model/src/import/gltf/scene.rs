//! Walking a glTF scene's tree of nodes.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::{Mat4, Quat, Vec3, Vec4};
use gltf::json::{Index, Node, Skin};

use super::{Document, Import};
use crate::Model;
use crate::budget::check_triangles;

/// Each node's transform in the scene, by its index.
type Transforms = BTreeMap<Index<Node>, Mat4>;

/// All that the default scene shows, as one still model.
pub(super) fn build(document: &Document, import: &mut Import) -> Result<Model, String> {
    let transforms = document.transforms()?;
    let mut surfaces = BTreeMap::new();
    let mut model = Model::default();
    for (&index, &transform) in &transforms {
        let node = document.get(index)?;
        let Some(mesh) = node.mesh else { continue };
        let joints =
            node.skin.map(|skin| document.joints(skin, &transforms, import)).transpose()?;
        for primitive in &document.get(mesh)?.primitives {
            import.budget.spend(1)?;
            let surface = match surfaces.entry(primitive.material) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(document.surface(primitive.material, import)?),
            };
            let mut mesh = document.primitive(primitive, surface, joints.as_deref(), import)?;
            // A skinned mesh is placed by its joints alone.
            if joints.is_none() {
                mesh.transform(transform);
            }
            model.add_mesh(mesh);
            check_triangles(model.triangles())?;
        }
    }
    Ok(model)
}

impl Document {
    fn transforms(&self) -> Result<Transforms, String> {
        let scene = self.get(self.root.scene.unwrap_or(Index::new(0)))?;
        let mut waiting: Vec<_> = scene.nodes.iter().map(|&node| (node, Mat4::IDENTITY)).collect();
        let mut transforms = Transforms::new();
        while let Some((index, parent)) = waiting.pop() {
            let node = self.get(index)?;
            let transform = parent * local_transform(node);
            if transforms.insert(index, transform).is_some() {
                return Err(format!("node {index} is inside itself, or has two parents"));
            }
            waiting.extend(node.children.iter().flatten().map(|&child| (child, transform)));
        }
        Ok(transforms)
    }

    /// The matrix by which each of a skin's joints carries its vertices to the rest pose.
    fn joints(
        &self,
        skin: Index<Skin>,
        transforms: &Transforms,
        import: &mut Import,
    ) -> Result<Vec<Mat4>, String> {
        let skin = self.get(skin)?;
        let binds = skin.inverse_bind_matrices.map_or(Ok(Vec::new()), |binds| self.read(binds))?;
        import.budget.spend(skin.joints.len().max(binds.len()))?;
        let joint = |(i, node)| {
            let bind = binds.get(i).map_or(Mat4::IDENTITY, Mat4::from_cols_array);
            Ok(*transforms.get(node).ok_or("a skin has a joint outside the scene")? * bind)
        };
        skin.joints.iter().enumerate().map(joint).collect()
    }
}

fn local_transform(node: &Node) -> Mat4 {
    if let Some(matrix) = &node.matrix {
        return Mat4::from_cols_array(matrix);
    }
    let turn = node.rotation.map_or(Vec4::W, |turn| Vec4::from(turn.0).normalize_or(Vec4::W));
    Mat4::from_scale_rotation_translation(
        node.scale.map_or(Vec3::ONE, Vec3::from),
        Quat::from_vec4(turn),
        node.translation.map_or(Vec3::ZERO, Vec3::from),
    )
}
