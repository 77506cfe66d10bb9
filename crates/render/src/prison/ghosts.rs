//! The models of what a plan would build.

use std::collections::BTreeMap;

use turnkey_prison::{Build, Plan, Site, Structure, Tile, Utility};

use super::{fixtures, lines};
use crate::{Instance, PrisonView, Scene, Shape};

impl PrisonView {
    /// Shows the door, stairs, furniture or lines of a plan as ghosts: in the first colour where they will
    /// be built, and in the second where they will be skipped.
    pub fn ghost(
        scene: &mut Scene,
        site: &Site,
        build: &Build,
        plan: &Plan,
        colours: [[u8; 3]; 2],
    ) {
        let (near, level) =
            (scene.still.camera.visible_tiles().grown(6), scene.still.camera.level());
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
        if matches!(build, Build::Stamp { .. } | Build::Line { .. } | Build::Connect { .. }) {
            let is_laid = |tile: &Tile| Utility::ALL.iter().any(|it| tile.carries(*it));
            let laid: BTreeMap<_, _> = plan
                .results()
                .filter(|(at, tile)| near.contains(at.point()) && at.z <= level && is_laid(tile))
                .collect();
            let tile = |at| laid.get(&at).copied().unwrap_or_else(|| site.tile(at));
            for &utility in Utility::ALL {
                let is_new =
                    |at: &&_| tile(**at).carries(utility) && !site.tile(**at).carries(utility);
                for at in laid.keys().filter(is_new) {
                    lines::pieces(*at, utility, tile)
                        .for_each(|(shape, instance)| add((shape.clone(), instance), true));
                }
            }
        }
        for (object, verdict) in
            plan.objects().iter().filter(|(it, _)| near.contains(it.at.point()))
        {
            add(fixtures::object(*object), verdict.is_ok());
        }
    }
}
