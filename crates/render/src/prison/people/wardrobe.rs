//! The shapes of people and of their gear, each made of stock art when it is first needed.

use std::sync::{Arc, LazyLock, OnceLock};

use turnkey_model::{Model, Part, stock};
use turnkey_prison::Role;

use super::looks::HEADS;
use crate::Shape;
use crate::rig::RigBuilder;
use crate::shape::Piece;

/// The length by which a figure's need of detail is judged, in metres.
const SIZE: f32 = 0.9;
/// The same for a prisoner. There are many, and no hat to lose, so they and their shadows give way sooner.
const PRISONER_SIZE: f32 = 0.65;

/// What someone wears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dress {
    /// Their role's clothes, and whatever it carries about.
    Equipped,
    /// The same with empty hands.
    Unburdened,
    Bathing,
}

/// Something that is posed along with whoever has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gear {
    Barbell,
    Book,
    Club,
    Crate,
    Cue,
    Cuffs,
    Extinguisher,
    Hammer,
    Handset,
    Mop,
    Pan,
    Pencil,
    Shield,
    Spoon,
    Tray,
}

impl Gear {
    /// The names of their pieces, in the order of the variants.
    const NAMES: [&str; Self::Tray as usize + 1] = [
        "barbell",
        "book",
        "club",
        "crate",
        "cue",
        "cuffs",
        "extinguisher",
        "hammer",
        "handset",
        "mop",
        "pan",
        "pencil",
        "shield",
        "spoon",
        "tray",
    ];

    pub(super) fn shape(self) -> &'static Shape {
        static MADE: LazyLock<[Shape; Gear::NAMES.len()]> = LazyLock::new(|| {
            Gear::NAMES.map(|name| Shape::new(vec![rigged(&format!("gear_{name}"))]))
        });
        &MADE[self as usize]
    }
}

/// The figure of a role, with one of [`HEADS`].
pub(super) fn figure(role: Role, dress: Dress, head: usize) -> &'static Shape {
    type ShapesOfRole = [[OnceLock<Shape>; HEADS.len()]; 3];
    static MADE: LazyLock<Vec<ShapesOfRole>> =
        LazyLock::new(|| Role::ALL.iter().map(|_| ShapesOfRole::default()).collect());
    MADE[role as usize][dress as usize][head].get_or_init(|| {
        let model = if dress == Dress::Bathing { piece("bather") } else { of_role(role) };
        let whole = vec![dressed(&model, dress, HEADS[head])];
        if role == Role::Prisoner && dress != Dress::Bathing {
            Shape::with_stand_ins(whole, vec![rigged("doll"), rigged("pawn")], PRISONER_SIZE)
        } else {
            Shape::with_stand_ins(whole, vec![rigged("pawn")], SIZE)
        }
    })
}

/// A handler's dog, which keeps to its own feet whatever the handler does.
pub(super) fn dog() -> &'static Shape {
    static MADE: LazyLock<Shape> = LazyLock::new(|| {
        let mut model = Model::clone(&of_role(Role::DogHandler));
        model.parts.retain(is_dog);
        Shape::of(&model)
    });
    &MADE
}

fn dressed(model: &Model, dress: Dress, (hair, face): (&str, Option<&str>)) -> Piece {
    let first_colour = |part: &Part| Some(part.meshes.first()?.vertices.first()?.colour);
    let (mut rig, skin) = (RigBuilder::default(), model.part("head").and_then(first_colour));
    let is_left_off = |part: &Part| {
        is_dog(part)
            || part.name == "hair"
            || part.name.ends_with("_hand") && dress != Dress::Equipped
    };
    model.parts.iter().filter(|part| !is_left_off(part)).for_each(|part| rig.add(part, skin));
    // A model with no hair has a hat, which a style would poke through.
    for name in model.part("hair").map(|_| hair).into_iter().chain(face) {
        piece(name).parts.iter().for_each(|part| rig.add(part, None));
    }
    rig.into_piece()
}

fn rigged(name: &str) -> Piece {
    let mut rig = RigBuilder::default();
    piece(name).parts.iter().for_each(|part| rig.add(part, None));
    rig.into_piece()
}

fn is_dog(part: &Part) -> bool {
    part.name.starts_with("dog")
}

fn of_role(role: Role) -> Arc<Model> {
    stock(role.name()).unwrap_or_default()
}

fn piece(name: &str) -> Arc<Model> {
    stock(&format!("pieces/{name}")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_head_and_all_gear_have_art() {
        let heads = HEADS.iter().flat_map(|(hair, face)| face.iter().chain([hair]));
        let gear = Gear::NAMES.map(|name| format!("gear_{name}"));
        for name in
            heads.copied().chain(gear.iter().map(String::as_str)).chain(["bather", "doll", "pawn"])
        {
            assert!(piece(name).triangles() > 0, "{name}");
        }
    }

    #[test]
    fn a_figure_is_one_light_piece_whatever_its_head() {
        for (role, head) in Role::ALL.iter().flat_map(|it| (0..HEADS.len()).map(move |n| (*it, n)))
        {
            let shape = figure(role, Dress::Equipped, head);
            assert_eq!(shape.detail(0.0).len(), 1);
            assert!(shape.triangles() <= 200, "{role:?} with {head}: {}", shape.triangles());
        }
    }
}
