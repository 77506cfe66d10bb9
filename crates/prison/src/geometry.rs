//! Distances and neighbourhoods.

use turnkey_grid::{CHUNK, ChunkId, Extent, Point, Pos, Rect};

/// The tiles that a walk would take with nothing in the way, rounded down.
pub(crate) fn straight_distance(a: Pos, b: Pos) -> i32 {
    let (x, y) = ((a.x - b.x).abs(), (a.y - b.y).abs());
    x.max(y) + x.min(y) * 2 / 5 + 3 * (a.z - b.z).abs()
}

/// The least that [`straight_distance`] gives for any tile of a chunk.
pub(crate) fn distance_to_chunk(extent: Extent, from: Pos, chunk: ChunkId) -> i32 {
    let corner = extent.origin(chunk);
    let nearest = |from: i32, first: i32| from.clamp(first, first + CHUNK - 1);
    straight_distance(
        from,
        Pos::new(nearest(from.x, corner.x), nearest(from.y, corner.y), corner.z),
    )
}

/// Rings of chunks around a tile, on all levels, from the nearest outward. Each comes with the least
/// distance to any of its tiles.
pub(crate) fn rings(
    extent: Extent,
    from: Pos,
) -> impl Iterator<Item = (i32, impl Iterator<Item = ChunkId>)> {
    let (columns, rows) = (extent.chunk_columns() as i32, extent.chunk_rows() as i32);
    let middle = Point::new(from.x / CHUNK, from.y / CHUNK);
    let widest = middle.x.max(columns - 1 - middle.x).max(middle.y).max(rows - 1 - middle.y);
    let (x, y) = (from.x % CHUNK, from.y % CHUNK);
    let to_border = 1 + x.min(y).min(CHUNK - 1 - x).min(CHUNK - 1 - y);
    (0..=widest).map(move |ring| {
        let on_map =
            move |chunk: &Point| (0..columns).contains(&chunk.x) && (0..rows).contains(&chunk.y);
        let chunks =
            Rect::at(middle).grown(ring as u16).outline().filter(on_map).flat_map(move |chunk| {
                let levels = (from.z..extent.levels()).chain(0..from.z);
                levels.map(move |level| {
                    ChunkId(((level * rows + chunk.y) * columns + chunk.x) as u32)
                })
            });
        (((ring - 1) * CHUNK + to_border).max(0), chunks)
    })
}
