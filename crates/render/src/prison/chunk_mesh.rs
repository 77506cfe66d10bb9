//! The floors and walls of one chunk as a list of faces.
//!
//! Sides are dropped where floors or walls touch inside the chunk, and always kept on its border,
//! so the list never depends on the chunks beside it. Tiles of one material are joined into
//! rectangles.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{Vec3, vec3};
use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Dir, Point, Rect};
use turnkey_prison::{FloorMaterial, Site, Structure, WallDef, WallMaterial};

use super::exposure::Cover;
use crate::camera::{corner, heading, span};
use crate::{MeshBuilder, Paint, SLAB, STOREY};

/// Joined faces meet in mid-edge, where rounding would open hairline cracks without an overlap.
pub(super) const OVERLAP: Vec3 = vec3(0.002, 0.002, 0.0);

/// A chunk's tiles, sorted by what is drawn on them.
#[derive(Default)]
struct Layout {
    floors: BTreeMap<FloorMaterial, ChunkMask>,
    walls: BTreeMap<WallMaterial, ChunkMask>,
    stairwells: ChunkMask,
}

/// The faces of one chunk. They take a quarter of the memory of a mesh.
#[derive(Debug)]
pub(super) struct Masonry {
    faces: Vec<Face>,
    /// The chunk's corner.
    origin: Vec3,
    pub(super) cover: Cover,
}

/// The top of a box, or one of its sides.
#[derive(Debug)]
struct Face {
    min: Vec3,
    max: Vec3,
    side: Option<Dir>,
    paint: Paint,
    /// The rows of its tiles, and a bit for each of their columns.
    rows: Range<u8>,
    columns: u16,
}

impl Layout {
    fn of(site: &Site, chunk: ChunkId) -> Self {
        let mut layout = Self::default();
        for (index, tile) in (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten()) {
            let tiles = match (tile.structure, tile.floor) {
                (Some(Structure::Wall(wall)), _) if !wall.def().fence => {
                    layout.walls.entry(wall).or_default()
                }
                (None, Some(_)) if site.is_landing(site.extent().pos(chunk, index)) => {
                    &mut layout.stairwells
                }
                (_, Some(floor)) => layout.floors.entry(floor).or_default(),
                (_, None) => continue,
            };
            tiles.set(index, true);
        }
        layout
    }
}

impl Masonry {
    pub(super) fn of(site: &Site, chunk: ChunkId) -> Self {
        let (layout, origin) = (Layout::of(site, chunk), site.extent().origin(chunk));
        let walls = layout.walls.values().fold(ChunkMask::EMPTY, |all, &tiles| all | tiles);
        let mut filled = layout.floors.values().fold(walls, |all, &tiles| all | tiles);
        // Those who climb to a landing show there, even if further stairs stand on it.
        let landings = filled.tiles().filter(|it| site.is_landing(site.extent().pos(chunk, *it)));
        landings.for_each(|index| filled.set(index, false));
        let origin = corner(origin.point()).extend(origin.z as f32 * STOREY);
        let mut masonry = Self { faces: Vec::new(), origin, cover: Cover { filled, walls } };
        for (material, &tiles) in &layout.walls {
            let wall = material.def();
            let top = Paint::plain(wall_top(wall)).with(Paint::SQUASHED);
            let side = Paint::patterned(wall.colour.0, wall.pattern).with(Paint::SQUASHED);
            masonry.extrude(tiles, walls, STOREY, [top, side]);
        }
        for (material, &tiles) in &layout.floors {
            let floor = material.def();
            let top = Paint::patterned(floor.colour.0, floor.pattern).with(Paint::FLOOR);
            masonry.extrude(tiles, filled, SLAB, [top, Paint::plain(floor.colour.0)]);
        }
        rectangles(layout.stairwells).for_each(|well| masonry.rim(well));
        masonry.faces.shrink_to_fit();
        masonry
    }

    /// One mesh of some chunks' faces, leaving out those that have no tile among the shown ones.
    pub(super) fn mesh<'a>(chunks: impl Iterator<Item = (&'a Self, ChunkMask)>) -> MeshBuilder {
        let faces = chunks.flat_map(|(masonry, ChunkMask(shown))| {
            let shows = move |face: &&Face| {
                face.rows.clone().any(|y| shown[usize::from(y)] & face.columns != 0)
            };
            masonry.faces.iter().filter(shows)
        });
        let faces: Vec<_> = faces.collect();
        let mut mesh = MeshBuilder::for_quads(faces.len());
        for face in faces {
            match face.side {
                Some(side) => mesh.side(face.min, face.max, side, face.paint),
                None => mesh.top(face.min, face.max, face.paint),
            }
        }
        mesh
    }

    fn push(&mut self, tiles: Rect, (min, max): (Vec3, Vec3), side: Option<Dir>, paint: Paint) {
        let rows = tiles.min().y as u8..tiles.max().y as u8 + 1;
        let columns = u16::MAX >> (CHUNK - tiles.width()) << tiles.min().x;
        self.faces.push(Face { min, max, side, paint, rows, columns });
    }

    /// Raises tiles from the level's base, without the sides that face a tile of `cover`.
    fn extrude(&mut self, tiles: ChunkMask, cover: ChunkMask, height: f32, paints: [Paint; 2]) {
        for area in rectangles(tiles) {
            let (min, max) = self.bounds(area, height);
            self.push(area, (min - OVERLAP, max + OVERLAP), None, paints[0]);
        }
        for side in Dir::ALL {
            for run in rectangles(tiles & !with_neighbour(cover, side)) {
                let (min, max) = self.bounds(run, height);
                let [before, after] = overhangs(run, side, cover);
                self.push(run, (min - before, max + after), Some(side), paints[1]);
            }
        }
    }

    /// A yellow edge round an opening in the floor.
    fn rim(&mut self, well: Rect) {
        let (min, max) = self.bounds(well, SLAB + 0.04);
        let (paint, width) = (Paint::plain([236, 190, 72]), 0.08);
        for bar in [
            (min, max.with_x(min.x + width)),
            (min, max.with_y(min.y + width)),
            (min.with_x(max.x - width), max),
            (min.with_y(max.y - width), max),
        ] {
            for side in [None].into_iter().chain(Dir::ALL.map(Some)) {
                self.push(well, bar, side, paint);
            }
        }
    }

    fn bounds(&self, tiles: Rect, height: f32) -> (Vec3, Vec3) {
        let (min, max) = span(tiles);
        (self.origin + min.extend(0.0), self.origin + max.extend(height))
    }
}

/// A wall's top is a whole tile wide, so a pale one would outshine the rooms and a dark one would
/// cage them. It is toned toward a middling grey, and keeps enough colour to tell the material by.
fn wall_top(wall: &WallDef) -> [u8; 3] {
    const STONE: [f32; 3] = [120.0, 126.0, 134.0];
    let [top, side] = [wall.top_colour.0, wall.colour.0].map(|it| it.map(f32::from));
    std::array::from_fn(|part| {
        (0.6 * STONE[part] + 0.14 * top[part] + 0.16 * side[part]).min(top[part]) as u8
    })
}

/// How far a side reaches past the low and the high end of its run.
///
/// Where a wall carries on into the next chunk, the side kept on the border lies inside it, and its
/// edges would show through as hairlines. So it stops short, and the sides that it meets run on.
fn overhangs(run: Rect, side: Dir, cover: ChunkMask) -> [Vec3; 2] {
    let chunk = Rect::spanning(Point::new(0, 0), Point::new(CHUNK - 1, CHUNK - 1));
    let on_border = !chunk.contains(run.min().step(side));
    let along = if matches!(side, Dir::North | Dir::South) { Dir::East } else { Dir::South };
    [run.min().step(along.opposite()), run.max().step(along)].map(|beyond| {
        let share = if chunk.contains(beyond) {
            let is_joined = cover.get((beyond.y * CHUNK + beyond.x) as u8);
            if on_border && !is_joined { -0.5 } else { 0.0 }
        } else if on_border && run.area() == 1 {
            -0.5
        } else {
            1.0
        };
        heading(along).extend(0.0) * OVERLAP * share
    })
}

/// The tiles whose neighbour on one side, in the same chunk, is among these.
pub(super) fn with_neighbour(tiles: ChunkMask, side: Dir) -> ChunkMask {
    let row = |y: usize| tiles.0.get(y).copied().unwrap_or(0);
    ChunkMask(std::array::from_fn(|y| match side {
        Dir::North => row(y.wrapping_sub(1)),
        Dir::East => row(y) >> 1,
        Dir::South => row(y + 1),
        Dir::West => row(y) << 1,
    }))
}

/// Covers the tiles with few rectangles, none of which overlap.
pub(super) fn rectangles(ChunkMask(mut rows): ChunkMask) -> impl Iterator<Item = Rect> {
    std::iter::from_fn(move || {
        let top = rows.iter().position(|&row| row != 0)?;
        let left = rows[top].trailing_zeros();
        let width = (rows[top] >> left).trailing_ones();
        let columns = u16::MAX >> (16 - width) << left;
        let height = rows[top..].iter().take_while(|&&row| row & columns == columns).count();
        rows[top..top + height].iter_mut().for_each(|row| *row &= !columns);
        let min = Point::new(left as i32, top as i32);
        Some(Rect::spanning(min, min + Point::new(width as i32 - 1, height as i32 - 1)))
    })
}

#[cfg(test)]
mod tests {
    use turnkey_grid::Pos;
    use turnkey_prison::{Area, Build, Prison, Setup};

    use super::*;

    /// The triangles of the first chunk of level 1, with floors and walls on stretches of a row.
    fn triangles(floor: [i32; 2], wall: Option<[i32; 2]>) -> Vec<[Vec3; 3]> {
        let mut prison = Prison::new(Setup::new(32, 32)).unwrap();
        let row =
            |[a, b]: [i32; 2]| Area::new(Rect::spanning(Point::new(a, 3), Point::new(b, 3)), 1);
        let floor = Build::Floor { area: row(floor), material: FloorMaterial::default() };
        let wall =
            wall.map(|wall| Build::Wall { area: row(wall), material: WallMaterial::default() });
        for build in [floor].into_iter().chain(wall) {
            prison.execute(build.into()).unwrap();
        }
        let (chunk, _) = prison.site().extent().locate(Pos::new(0, 0, 1));
        let masonry = Masonry::of(prison.site(), chunk);
        let piece = Masonry::mesh([(&masonry, !ChunkMask::EMPTY)].into_iter()).into_piece();
        let corner = |index: u32| Vec3::from(piece.vertices[index as usize].position);
        piece.indices.as_chunks().0.iter().map(|triangle| triangle.map(corner)).collect()
    }

    /// The area of the faces that look east, in square decimetres.
    fn east_area(triangles: &[[Vec3; 3]]) -> f32 {
        let areas = triangles.iter().map(|[a, b, c]| (b - a).cross(c - a).x.max(0.0) * 50.0);
        areas.sum::<f32>().round()
    }

    #[test]
    fn a_floor_is_a_slab_from_its_levels_base_to_ten_centimetres() {
        let heights = triangles([2, 5], None).concat().into_iter().map(|corner| corner.z);
        let range = heights.fold((f32::MAX, f32::MIN), |(min, max), z| (min.min(z), max.max(z)));
        assert_eq!(range, (3.0, 3.1));
    }

    #[test]
    fn sides_are_dropped_where_floors_or_walls_touch() {
        assert_eq!(east_area(&triangles([2, 9], None)), 10.0);
        assert_eq!(east_area(&triangles([2, 9], Some([5, 9]))), 300.0);
        assert_eq!(east_area(&triangles([2, 9], Some([5, 7]))), 310.0);
    }

    #[test]
    fn sides_are_kept_on_the_border_whatever_lies_beyond() {
        assert_eq!(east_area(&triangles([2, 20], None)), 10.0);
        assert_eq!(triangles([2, 20], Some([9, 20])), triangles([2, 15], Some([9, 15])));
    }

    #[test]
    fn the_side_on_a_border_stays_inside_a_wall_that_carries_on() {
        let all = triangles([9, 20], Some([9, 20]));
        let (end, rest): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|corners| corners.iter().all(|at| at.x == 16.0));
        assert_eq!(end.len(), 2);
        assert!(end.into_iter().flatten().all(|at| 3.0 < at.y && at.y < 4.0));
        assert!(rest.into_iter().flatten().all(|at| at.x < 9.1 || at.x > 16.0));
    }

    #[test]
    fn rectangles_cover_each_tile_once() {
        let mut rng = turnkey_grid::Rng::new(3);
        for _ in 0..50 {
            let tiles =
                ChunkMask(std::array::from_fn(|_| (rng.next_u32() | rng.next_u32()) as u16));
            let covered = rectangles(tiles).flat_map(Rect::points);
            let mut covered: Vec<_> = covered.map(|tile| (tile.y * 16 + tile.x) as u8).collect();
            covered.sort();
            assert_eq!(covered, tiles.tiles().collect::<Vec<_>>());
        }
    }
}
