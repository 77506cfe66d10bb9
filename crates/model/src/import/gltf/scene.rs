//! Walking a glTF scene's tree of nodes.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use glam::{Mat4, Quat, Vec3, Vec4};

use super::deform::Posed;
use super::rig::Shown;
use super::schema::{Attributes, Material, Node, Whole};
use super::{Document, Import, NOT_VALID, get};
use crate::Model;
use crate::import::surface::Surface;

/// Where each node of the scene is, and whether it is visible, by its index.
type Placements = BTreeMap<Whole, (Mat4, bool)>;

struct Builder<'a, 'b> {
    document: &'a Document,
    placements: &'b Placements,
    /// By the material, and by whether the vertices have an alpha.
    surfaces: BTreeMap<(Option<Whole>, bool), Surface>,
    model: Model,
    is_animated: bool,
    /// What an animation may move, and how many points that has in all.
    shown: Vec<Shown<'a>>,
    points: usize,
}

/// All that the default scene shows, as one model at rest. If it is animated, its vertices are
/// anchored to the points of the primitives that are listed with it.
pub(super) fn build<'a>(
    document: &'a Document,
    is_animated: bool,
    import: &mut Import,
) -> Result<(Model, Vec<Shown<'a>>), String> {
    let (root, placements) = (&document.root, &document.placements(import)?);
    let (surfaces, model, shown) = Default::default();
    let mut builder =
        Builder { document, placements, surfaces, model, is_animated, shown, points: 0 };
    for (&index, &(transform, is_visible)) in placements {
        if is_visible {
            builder.add(get(&root.nodes, index, "node")?, Some(index), transform, import)?;
        }
    }
    // A file may be a library of meshes that nothing places.
    if root.scenes.is_empty() && root.nodes.is_empty() {
        for index in 0..root.meshes.len() {
            let node = Node { mesh: Some(Whole(index)), ..Node::default() };
            builder.add(&node, None, Mat4::IDENTITY, import)?;
        }
    }
    Ok((builder.model, builder.shown))
}

impl Builder<'_, '_> {
    fn add(
        &mut self,
        node: &Node,
        index: Option<Whole>,
        transform: Mat4,
        import: &mut Import,
    ) -> Result<(), String> {
        let (document, no_material) = (self.document, Material::default());
        if node.camera.is_some() {
            import.warnings.leave_out("cameras");
        }
        let Some(mesh) = node.mesh else { return Ok(()) };
        let mesh = get(&document.root.meshes, mesh, "mesh")?;
        let (weights, animated) = (document.weights(node)?, index.filter(|_| self.is_animated));
        let joints = node.skin.map(|skin| self.joints(skin, import)).transpose()?;
        let instances = match node.extensions.as_ref().and_then(|all| all.instancing.as_ref()) {
            Some(instancing) => document.instances(&instancing.attributes, import)?,
            None => vec![Mat4::IDENTITY],
        };
        for primitive in &mesh.primitives {
            import.budget.spend(1)?;
            let posed = Posed {
                document,
                primitive,
                weights,
                joints: joints.as_deref(),
                is_anchored: animated.is_some(),
            };
            let material = match primitive.material {
                Some(index) => get(&document.root.materials, index, "material")?,
                None => &no_material,
            };
            let has_alpha = posed.has_vertex_alpha();
            let surface = match self.surfaces.entry((primitive.material, has_alpha)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(document.surface(material, has_alpha, import)?),
            };
            let mut mesh = posed.mesh(surface, import)?;
            if material.double_sided {
                mesh.add_backs();
            }
            import
                .budget
                .spend((instances.len() - 1).saturating_mul(1 + mesh.indices.len() / 3))?;
            let mut points = 0;
            if let Some(node) = animated.filter(|_| !mesh.indices.is_empty()) {
                points = posed.vertex_count()?;
                self.shown.push(Shown { node, primitive, points, instances: instances.clone() });
            }
            for instance in &instances {
                let mut mesh = mesh.clone();
                // A number that saturates is never used, as a rig of that size is refused.
                let first = u32::try_from(self.points).unwrap_or(u32::MAX);
                for anchor in mesh.vertices.iter_mut().filter_map(|it| it.anchor.as_mut()) {
                    anchor.point = anchor.point.saturating_add(first);
                }
                self.points = self.points.saturating_add(points);
                // A skinned mesh is placed by its joints alone.
                if joints.is_none() {
                    mesh.transform(transform * *instance);
                }
                import.add(&mut self.model, mesh)?;
            }
        }
        Ok(())
    }

    /// The matrix by which each of a skin's joints carries its vertices to the rest pose.
    fn joints(&self, skin: Whole, import: &mut Import) -> Result<Vec<Mat4>, String> {
        let skin = get(&self.document.root.skins, skin, "skin")?;
        let binds = skin.inverse_bind_matrices;
        let binds = binds.map_or(Ok(Vec::new()), |binds| self.document.read(binds))?;
        import.budget.spend(skin.joints.len().max(binds.len()))?;
        let joint = |(i, node)| {
            let bind = binds.get(i).map_or(Mat4::IDENTITY, Mat4::from_cols_array);
            Ok(self.placements.get(node).ok_or("a skin has a joint outside the scene")?.0 * bind)
        };
        skin.joints.iter().enumerate().map(joint).collect()
    }
}

impl Document {
    /// The nodes of the default scene, or else of the first. With no scene, they are all the nodes
    /// that have no parent.
    pub(super) fn root_nodes(&self) -> Result<Vec<Whole>, String> {
        let root = &self.root;
        if root.scene.is_some() || !root.scenes.is_empty() {
            return Ok(get(&root.scenes, root.scene.unwrap_or_default(), "scene")?.nodes.clone());
        }
        let children: BTreeSet<_> =
            root.nodes.iter().flat_map(|it| &it.children).flatten().collect();
        Ok((0..root.nodes.len()).map(Whole).filter(|node| !children.contains(node)).collect())
    }

    fn placements(&self, import: &mut Import) -> Result<Placements, String> {
        let top = (Mat4::IDENTITY, true);
        let mut waiting: Vec<_> = self.root_nodes()?.into_iter().map(|node| (node, top)).collect();
        let mut placements = Placements::new();
        while let Some((index, (parent, is_parent_visible))) = waiting.pop() {
            let node = get(&self.root.nodes, index, "node")?;
            let visibility = node.extensions.as_ref().and_then(|all| all.visibility.as_ref());
            let is_visible =
                is_parent_visible && visibility.and_then(|it| it.visible) != Some(false);
            let placement = (parent * local_transform(node, import), is_visible);
            if placements.insert(index, placement).is_some() {
                return Err(format!("node {index} is inside itself, or has two parents"));
            }
            waiting.extend(node.children.iter().flatten().map(|&child| (child, placement)));
        }
        Ok(placements)
    }

    /// Where each copy of a mesh lies within its node. There is at least one.
    fn instances(&self, attributes: &Attributes, import: &mut Import) -> Result<Vec<Mat4>, String> {
        let vectors =
            |name: &str| attributes.get(name).map_or(Ok(Vec::new()), |&it| self.read::<3>(it));
        let (moves, scales) = (vectors("TRANSLATION")?, vectors("SCALE")?);
        let turns = attributes.get("ROTATION").map_or(Ok(Vec::new()), |&it| self.read::<4>(it))?;
        let count = moves.len().max(scales.len()).max(turns.len()).max(1);
        import.budget.spend(count)?;
        let instance = |i: usize| {
            compose(moves.get(i).copied(), turns.get(i).copied(), scales.get(i).copied())
        };
        Ok((0..count).map(instance).collect())
    }
}

fn local_transform(node: &Node, import: &mut Import) -> Mat4 {
    let composed = compose(node.translation, node.rotation, node.scale);
    let Some(matrix) = &node.matrix else { return composed };
    if composed != Mat4::IDENTITY {
        let message = "a node has a `matrix`, so its translation, rotation and scale are ignored";
        import.warnings.warn(message, NOT_VALID);
    }
    Mat4::from_cols_array(matrix)
}

pub(super) fn rotation(turn: Option<[f32; 4]>) -> Quat {
    Quat::from_vec4(turn.map_or(Vec4::W, |turn| Vec4::from(turn).normalize_or(Vec4::W)))
}

fn compose(translation: Option<[f32; 3]>, turn: Option<[f32; 4]>, scale: Option<[f32; 3]>) -> Mat4 {
    Mat4::from_scale_rotation_translation(
        scale.map_or(Vec3::ONE, Vec3::from),
        rotation(turn),
        translation.map_or(Vec3::ZERO, Vec3::from),
    )
}
