//! The attributes of a primitive at rest: with its morph targets mixed in, and posed by its skin.

use glam::{Mat4, Vec4};

use super::schema::{Primitive, Whole};
use super::{Document, Import, NOT_VALID};
use crate::Vertex;
use crate::build::normal_matrix;

/// A primitive as one node shows it.
#[derive(Clone, Copy)]
pub(super) struct Posed<'a> {
    pub document: &'a Document,
    pub primitive: &'a Primitive,
    /// The share of each morph target.
    pub weights: &'a [f32],
    /// The matrices of the node's skin, if it has one.
    pub joints: Option<&'a [Mat4]>,
    /// Whether each vertex is to be anchored to the point of its own index.
    pub is_anchored: bool,
}

impl Posed<'_> {
    /// The values of an attribute, or none if the primitive lacks it.
    pub(super) fn attribute<const N: usize>(
        self,
        name: &str,
        import: &mut Import,
    ) -> Result<Vec<[f32; N]>, String> {
        let Some(&accessor) = self.primitive.attributes.get(name) else { return Ok(Vec::new()) };
        let mut values = self.values::<N>(name, accessor, import)?;
        for (target, &weight) in self.primitive.targets.iter().flatten().zip(self.weights) {
            import.budget.spend(1)?;
            let Some(&accessor) = target.get(name).filter(|_| weight != 0.0) else { continue };
            // A colour's displacement may leave out the alpha.
            if N == 4 && self.document.accessor(accessor)?.kind == "VEC3" {
                displace(&mut values, &self.values::<3>(name, accessor, import)?, weight);
            } else {
                displace(&mut values, &self.values::<N>(name, accessor, import)?, weight);
            }
        }
        Ok(values)
    }

    /// How many vertices the primitive lists, whether or not its faces use them.
    pub(super) fn vertex_count(self) -> Result<usize, String> {
        let positions = self.primitive.attributes.get("POSITION");
        positions.map_or(Ok(0), |&it| Ok(self.document.accessor(it)?.count.0))
    }

    /// Whether the vertices' colours have an alpha.
    pub(super) fn has_vertex_alpha(self) -> bool {
        let colours = self.primitive.attributes.get("COLOR_0");
        colours.is_some_and(|&it| self.document.accessor(it).is_ok_and(|it| it.kind == "VEC4"))
    }

    /// The colour of each vertex, or none if the primitive has no colours.
    pub(super) fn colours(self, import: &mut Import) -> Result<Vec<Vec4>, String> {
        let colours: Vec<Vec4> = if self.has_vertex_alpha() {
            self.attribute("COLOR_0", import)?.into_iter().map(Vec4::from_array).collect()
        } else {
            let opaque = |[red, green, blue]: [f32; 3]| Vec4::new(red, green, blue, 1.0);
            self.attribute("COLOR_0", import)?.into_iter().map(opaque).collect()
        };
        if colours.iter().any(|colour| colour.max_element() > 2.0) {
            import.warnings.warn("`COLOR_0` has values above 1, which count as 1", NOT_VALID);
        }
        Ok(colours)
    }

    /// Moves each vertex by the blend of the joints that carry it.
    pub(super) fn skin(self, vertices: &mut [Vertex], import: &mut Import) -> Result<(), String> {
        let Some(joints) = self.joints else { return Ok(()) };
        let mut blends = vec![(Mat4::ZERO, 0.0); vertices.len()];
        for set in 0.. {
            let carriers = self.attribute::<4>(&format!("JOINTS_{set}"), import)?;
            let weights = self.attribute::<4>(&format!("WEIGHTS_{set}"), import)?;
            if carriers.is_empty() {
                break;
            }
            for (((blend, total), carriers), weights) in
                blends.iter_mut().zip(carriers).zip(weights)
            {
                for (joint, weight) in carriers.into_iter().zip(weights).filter(|pair| pair.1 > 0.0)
                {
                    let joint =
                        joints.get(joint as usize).ok_or("a skin lacks a joint that it uses")?;
                    *blend += *joint * weight;
                    *total += weight;
                }
            }
        }
        for (vertex, (blend, total)) in vertices.iter_mut().zip(blends).filter(|it| it.1.1 > 0.0) {
            let blend = blend * (1.0 / total);
            vertex.position = (blend * vertex.position.extend(1.0)).truncate();
            vertex.normal = (normal_matrix(blend) * vertex.normal).normalize_or_zero();
        }
        Ok(())
    }

    /// An accessor's values. Only a position has to be finite, as a face can do without the rest.
    fn values<const N: usize>(
        self,
        name: &str,
        accessor: Whole,
        import: &mut Import,
    ) -> Result<Vec<[f32; N]>, String> {
        let mut values = match name {
            "POSITION" => self.document.read(accessor)?,
            _ => self.document.read_any(accessor)?,
        };
        import.budget.spend(1 + values.len() / 24)?;
        let is_faulty = |value: &&mut [f32; N]| !value.iter().all(|number| number.is_finite());
        let mut faulty = values.iter_mut().filter(is_faulty).peekable();
        if faulty.peek().is_some() {
            faulty.for_each(|value| *value = [0.0; N]);
            let message = format!("`{name}` has values that are not numbers, which count as 0");
            import.warnings.warn(message, NOT_VALID);
        }
        if let Some(&positions) = self.primitive.attributes.get("POSITION")
            && self.document.accessor(positions)?.count.0 != values.len()
        {
            import.warnings.warn(format!("`{name}` and `POSITION` differ in length"), NOT_VALID);
        }
        Ok(values)
    }
}

fn displace<const N: usize, const M: usize>(values: &mut [[f32; N]], by: &[[f32; M]], weight: f32) {
    for (value, displacement) in values.iter_mut().zip(by) {
        value.iter_mut().zip(displacement).for_each(|(number, by)| *number += by * weight);
    }
}
