//! Reading a file's animations. No fault in them keeps the model from loading.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::rig::{BoneIndices, Shown};
use super::schema::Whole;
use super::{Document, Import, NOT_VALID, get, parse};
use crate::animation::{
    Animate, Animation, Interpolation, Property, Puppet, Rig, Track, Unplayable,
};
use crate::budget::Budget;

/// The most letters of a name that are kept.
const MAX_NAME: usize = 100;
/// The latest that a key may be, in seconds.
const MAX_SECONDS: f32 = 3600.0;

/// Each animation is parsed by itself, so that a broken one does not spoil the others.
#[derive(Deserialize)]
struct Listed {
    animations: Vec<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    channels: Vec<Channel>,
    samplers: Vec<Sampler>,
}

#[derive(Deserialize)]
struct Channel {
    sampler: Whole,
    target: Target,
}

#[derive(Deserialize)]
struct Target {
    node: Option<Whole>,
    path: String,
}

#[derive(Deserialize)]
struct Sampler {
    input: Whole,
    output: Whole,
    interpolation: Option<String>,
}

struct Reader<'a> {
    document: &'a Document,
    bones: BoneIndices,
    /// By accessor, as most tracks of an animation share their times.
    times: BTreeMap<Whole, Arc<[f32]>>,
}

/// The puppet of a file that has animations. It keeps the names of those that it cannot play.
pub(super) fn read(
    json: &[u8],
    document: &Document,
    shown: Vec<Shown>,
    import: &mut Import,
) -> Puppet {
    let mut rig = Rig::default();
    rig.animations.resize_with(document.root.animations.len(), Default::default);
    if let Err(why) = fill(&mut rig, json, document, shown, import) {
        warn("the animations are", why, import);
    }
    let puppet = Puppet::new(rig);
    if import.animate == Animate::ByUsualNames && puppet.clips.iter().all(Option::is_none) {
        let hint = format!(
            "give a tile file `animations = {{ idle = … }}` with one of these, or \
             `animations = false`: {}",
            puppet.rig.listing()
        );
        import.warnings.warn("no animation has a usual name, so none is played", hint);
    }
    puppet
}

fn fill(
    rig: &mut Rig,
    json: &[u8],
    document: &Document,
    shown: Vec<Shown>,
    import: &mut Import,
) -> Result<(), Unplayable> {
    let Listed { animations } = parse(json)?;
    for ((name, _), written) in rig.animations.iter_mut().zip(&animations) {
        *name = written["name"].as_str().unwrap_or_default().chars().take(MAX_NAME).collect();
    }
    let (Rig { bones, pieces, .. }, indices) = document.rig(shown, import.budget)?;
    (rig.bones, rig.pieces) = (bones, pieces);
    let mut reader = Reader { document, bones: indices, times: BTreeMap::new() };
    for (index, ((name, animation), written)) in
        rig.animations.iter_mut().zip(animations).enumerate()
    {
        match reader.animation(written, import) {
            Ok(read) => *animation = Some(read),
            Err(why) => {
                let name = if name.is_empty() { index.to_string() } else { format!("{name:?}") };
                warn(&format!("animation {name} is"), why, import);
            }
        }
    }
    Ok(())
}

fn warn(subject: &str, why: Unplayable, import: &mut Import) {
    let (why, hint) = match why {
        Unplayable::Broken(why) => (why, NOT_VALID),
        Unplayable::TooLarge(why) => (why, "export fewer animations, keyframes or vertices"),
    };
    import.warnings.warn(format!("{subject} left out: {why:.200}"), hint);
}

impl Reader<'_> {
    fn animation(&mut self, written: Value, import: &mut Import) -> Result<Animation, Unplayable> {
        let written = Written::deserialize(written).map_err(|error| error.to_string())?;
        let mut tracks = Vec::new();
        for Channel { sampler, target } in &written.channels {
            let (Some(node), Some(property)) = (target.node, property(&target.path)) else {
                import.warnings.leave_out("animations of anything but nodes");
                continue;
            };
            let width = self.width(node, property)?;
            // A node of another scene is not drawn, and a mesh with no morph targets has no weights.
            let Some(&bone) = self.bones.get(&node).filter(|_| width > 0) else { continue };
            let sampler = get(&written.samplers, *sampler, "sampler")?;
            tracks.push(self.track(sampler, bone, property, width, import.budget)?);
        }
        Animation::new(tracks)
            .ok_or_else(|| Unplayable::Broken("it moves no node of the scene".into()))
    }

    /// How many numbers make one value of a node's property.
    fn width(&self, index: Whole, property: Property) -> Result<usize, String> {
        let root = &self.document.root;
        let node = get(&root.nodes, index, "node")?;
        Ok(match (property, node.mesh) {
            (Property::Weights, None) => 0,
            (Property::Weights, Some(mesh)) => {
                let first = get(&root.meshes, mesh, "mesh")?.primitives.first();
                first.and_then(|it| it.targets.as_ref()).map_or(0, Vec::len)
            }
            _ if node.matrix.is_some_and(|it| it != glam::Mat4::IDENTITY.to_cols_array()) => {
                return Err(format!("it moves node {index}, which is placed by a `matrix`"));
            }
            (Property::Rotation, _) => 4,
            (Property::Translation | Property::Scale, _) => 3,
        })
    }

    fn track(
        &mut self,
        sampler: &Sampler,
        bone: usize,
        property: Property,
        width: usize,
        budget: &mut Budget,
    ) -> Result<Track, Unplayable> {
        budget.spend_animation(size_of::<Track>() / 4)?;
        let (interpolation, elements) = match sampler.interpolation.as_deref() {
            None | Some("LINEAR") => (Interpolation::Linear, 1),
            Some("STEP") => (Interpolation::Step, 1),
            Some("CUBICSPLINE") => (Interpolation::CubicSpline, 3),
            Some(other) => {
                return Err(format!("it has an unknown interpolation, `{other:.20}`").into());
            }
        };
        let (times, document) = (self.times(sampler.input, budget)?, self.document);
        let values = match property {
            Property::Weights => document.keep::<1>(sampler.output, budget)?.into_flattened(),
            Property::Rotation => document.keep::<4>(sampler.output, budget)?.into_flattened(),
            _ => document.keep::<3>(sampler.output, budget)?.into_flattened(),
        };
        let needed = (times.len() * elements).saturating_mul(width);
        if values.len() != needed {
            let (accessor, found) = (sampler.output, values.len());
            return Err(format!(
                "accessor {accessor} has {found} numbers, and its keys need {needed}"
            )
            .into());
        }
        Ok(Track { bone, property, interpolation, times, width, values })
    }

    fn times(&mut self, accessor: Whole, budget: &mut Budget) -> Result<Arc<[f32]>, Unplayable> {
        if let Some(known) = self.times.get(&accessor) {
            return Ok(known.clone());
        }
        let times: Arc<[f32]> = self.document.keep::<1>(accessor, budget)?.into_flattened().into();
        if times.is_empty() || !times.is_sorted() {
            return Err(
                format!("the times in accessor {accessor} are missing or out of order").into()
            );
        }
        if times.iter().any(|time| time.abs() > MAX_SECONDS) {
            return Err(
                format!("accessor {accessor} has a time beyond {MAX_SECONDS} seconds").into()
            );
        }
        self.times.insert(accessor, times.clone());
        Ok(times)
    }
}

fn property(path: &str) -> Option<Property> {
    match path {
        "translation" => Some(Property::Translation),
        "rotation" => Some(Property::Rotation),
        "scale" => Some(Property::Scale),
        "weights" => Some(Property::Weights),
        _ => None,
    }
}
