//! The models of what a plan would build.

use turnkey_prison::{Build, Plan, Site, Structure};

use super::fixtures;
use crate::{Instance, PrisonView, Scene, Shape};

impl PrisonView {
    /// Shows the door, stairs or furniture of a plan as ghosts: in the first colour where they will
    /// be built, and in the second where they will be skipped.
    pub fn ghost(
        scene: &mut Scene,
        site: &Site,
        build: &Build,
        plan: &Plan,
        colours: [[u8; 3]; 2],
    ) {
        let near = scene.still.camera.visible_tiles().grown(6);
        let mut add = |(shape, instance): (Shape, Instance), fits: bool| {
            let ([r, g, b], strength) = if fits { (colours[0], 100) } else { (colours[1], 170) };
            scene.ghosts.add(&shape, instance.washed([r, g, b, strength]));
        };
        let fits = plan.tally().changed > 0;
        match *build {
            Build::Door { at, kind, axis } => {
                let axis = axis.unwrap_or_else(|| site.natural_axis(at));
                add((fixtures::door_shape(kind), fixtures::door(at, axis)), fits);
            }
            Build::Stairs { at } => add(fixtures::stairs(at), fits),
            Build::Stamp { .. } => {
                for (at, tile) in plan.results().filter(|(at, _)| near.contains(at.point())) {
                    if let Some(door) = tile.door() {
                        add((fixtures::door_shape(door.kind), fixtures::door(at, door.axis)), true);
                    } else if tile.structure == Some(Structure::Stairs) {
                        add(fixtures::stairs(at), true);
                    }
                }
            }
            _ => {}
        }
        for (object, verdict) in
            plan.objects().iter().filter(|(it, _)| near.contains(it.at.point()))
        {
            add(fixtures::object(*object), verdict.is_ok());
        }
    }
}
