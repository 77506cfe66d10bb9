//! The built-in objects, and their models.

use turnkey_files::model::stock;
use turnkey_prison::{ObjectKind, RoomType};

#[test]
fn there_are_55_kinds_of_object_and_28_of_room() {
    assert!(ObjectKind::all().count() >= 55 && RoomType::all().count() >= 28);
}

#[test]
fn what_stands_on_the_floor_fills_its_footprint_and_no_more() {
    // A tree's crown hangs over the tiles around it.
    for kind in ObjectKind::all().filter(|it| it.def().mount.is_none() && it.name() != "tree") {
        let (low, high) = stock(kind.name())
            .and_then(|it| it.bounds())
            .unwrap_or_else(|| panic!("{kind} has no model"));
        let spare = [kind.def().size.x as f32 - high.x, kind.def().size.y as f32 - high.y];
        assert!(
            low.min_element() > -0.001 && spare.iter().all(|it| (-0.001..1.0).contains(it)),
            "{kind}"
        );
    }
}
