//! Maps full of cables, and some edits near one corner of them.

/// A mesh of cables over the whole map, with a generator and a floodlight in each 32 by 32 tiles.
pub(crate) fn mesh(side: i32) -> Vec<String> {
    let last = side - 1;
    let lines = (0..side)
        .step_by(8)
        .flat_map(|it| [format!("cable {it},0 {it},{last}"), format!("cable 0,{it} {last},{it}")]);
    let cells = (8..side).step_by(32).flat_map(|x| (8..side).step_by(32).map(move |y| (x, y)));
    let objects = cells.flat_map(|(x, y)| {
        [format!("place {x},{y} generator"), format!("place {},{y} floodlight", x + 4)]
    });
    lines.chain(objects).collect()
}

/// They lay a spur, cut a cable, cut a piece off, and join it again.
pub(crate) const EDITS: [&str; 4] = [
    "cable 33,34 36,34",
    "demolish 33,32 39,32 cable",
    "demolish 20,20 44,44 cable",
    "cable 20,32 44,32",
];
