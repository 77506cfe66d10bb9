//! The rows of the content tables that the routine refers to by name.

use std::sync::LazyLock;

use super::{ObjectKind, RoomType};

macro_rules! known {
    ($table:ident: $holder:ident of $id:ty { $($name:ident),* $(,)? }) => {
        pub(crate) struct $holder {
            $(pub(crate) $name: $id,)*
        }

        pub(crate) static $table: LazyLock<$holder> = LazyLock::new(|| $holder {
            $($name: <$id>::named(stringify!($name)).expect("the built-in content has this row"),)*
        });
    };
}

known!(OBJECT: KnownObjects of ObjectKind {
    bed, bench, cooker, desk, fridge, medical_bed, metal_detector, serving_table, shower, sink,
    toilet, visitor_table, weights, workbench,
});

known!(ROOM: KnownRooms of RoomType {
    canteen, cell, common_room, deliveries, dormitory, holding_cell, infirmary, kitchen, showers,
    solitary, staff_room, storage, visiting_room, workshop, yard,
});
