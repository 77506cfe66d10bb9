//! Tile layers, in each of Tiled's encodings.

use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use turnkey_dungeon::Room;
use turnkey_grid::{Dir, Point, Rect};
use turnkey_source::{Diagnostic, quoted};

use super::library::Library;
use super::node::{Document, Node, Span};
use crate::grid::Grid;

/// How far from its origin an infinite map may reach.
const MAX_REACH: i32 = 1 << 20;

/// A tile's number among all a map's tilesets, with how it is flipped. 0 is no tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gid(pub(super) u32);

pub(super) struct TileLayer {
    pub(super) name: String,
    pub(super) role: Role,
    pub(super) span: Span,
    /// How far its offset moves it.
    shift: Point,
    /// One, unless the map is infinite.
    chunks: Vec<Grid<Gid>>,
}

/// What a layer's tiles do if they have no class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Its tiles can be walked on.
    Ground,
    /// Its tiles block the way.
    Solid,
    /// Nothing, though the layer's name suggests that they are solid.
    PassedOver,
    Other,
}

impl Gid {
    /// The flips that make a quarter turn.
    pub(super) const CLOCKWISE: Self = Self(0xa000_0000);

    pub(super) fn number(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    /// Where an edge of the tile's picture lies once it is flipped.
    pub(super) fn turn(self, edge: Dir) -> Dir {
        let Point { x, y } = edge.offset();
        let [across, down, diagonal] = [31, 30, 29].map(|bit| self.0 >> bit & 1 == 1);
        let (x, y) = if diagonal { (y, x) } else { (x, y) };
        let turned = Point::new(if across { -x } else { x }, if down { -y } else { y });
        Dir::ALL.into_iter().find(|dir| dir.offset() == turned).unwrap_or(edge)
    }
}

impl TileLayer {
    pub(super) fn read(
        file: &Document,
        layer: &Node,
        role: Role,
        shift: Point,
        library: &mut Library,
    ) -> Result<Self, Diagnostic> {
        let name = layer.get("name").unwrap_or_default().to_owned();
        let mut chunks = Vec::new();
        if let Some(data) = layer.all("data").next() {
            let is_bare = data.text.trim().is_empty() && data.children.is_empty();
            let has_chunks = data.child("chunk").is_some() || (is_bare && file.is_infinite());
            let pieces = if has_chunks { data.all("chunk").collect() } else { vec![data] };
            for piece in pieces {
                let rect = extent(file, if has_chunks { piece } else { layer })?;
                let fault =
                    |cause| file.fault(piece, format!("the layer {} {cause}", quoted(&name)));
                library.spend_tiles(rect.area()).map_err(fault)?;
                let mut gids =
                    decode(data, piece, rect.area() as usize).map_err(fault)?.into_iter();
                chunks.push(Grid::from_fn(rect, |_| Gid(gids.next().unwrap_or(0))));
            }
        }
        Ok(Self { name, role, span: layer.span.clone(), shift, chunks })
    }

    /// Every tile that is not empty.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (Point, Gid)> {
        let all =
            self.chunks.iter().flat_map(|one| one.rect().points().map(|at| (at, one.get(at))));
        all.filter(|(_, gid)| gid.number() != 0).map(|(at, gid)| (at + self.shift, gid))
    }
}

/// The tiles that a map, a layer or a chunk spans.
pub(super) fn extent(file: &Document, node: &Node) -> Result<Rect, Diagnostic> {
    let sized = if node.get("width").is_some() { node } else { &file.root };
    let (width, height): (i64, i64) =
        (file.required_number(sized, "width")?, file.required_number(sized, "height")?);
    let most = Room::MAX_SIDE;
    if ![width, height].iter().all(|side| (1..=most.into()).contains(side)) {
        let message =
            format!("this is {width} by {height} tiles, and a room has 1 to {most} a side");
        return Err(file.fault(sized, message).with_hint("split it into the maps of a world"));
    }
    let corner = match node.name.as_str() {
        "chunk" => Point::new(file.required_number(node, "x")?, file.required_number(node, "y")?),
        _ => Point::new(0, 0),
    };
    if ![corner.x, corner.y].iter().all(|at| (-MAX_REACH..MAX_REACH).contains(at)) {
        return Err(file.fault(node, format!("this is over {MAX_REACH} tiles from the origin")));
    }
    Ok(Rect::spanning(corner, corner + Point::new(width as i32 - 1, height as i32 - 1)))
}

/// Exactly `count` tiles. An error is the end of a sentence about the layer.
fn decode(data: &Node, piece: &Node, count: usize) -> Result<Vec<u32>, String> {
    let number = |word: &str| word.parse().map_err(|_| format!("has {} for a tile", quoted(word)));
    let gids: Vec<u32> = match data.get("encoding") {
        None => {
            let words = piece.all("tile").map(|tile| tile.get("gid").unwrap_or("0"));
            words.map(number).collect::<Result<_, _>>()?
        }
        Some("csv") => {
            let words = piece.text.split(|one: char| one == ',' || one.is_whitespace());
            words
                .filter(|word| !word.is_empty())
                .take(count + 1)
                .map(number)
                .collect::<Result<_, _>>()?
        }
        Some("base64") => {
            let bytes = unpack(&piece.text, data.get("compression"), 4 * (count as u64 + 1));
            let bytes = bytes.map_err(|error| format!("cannot be unpacked: {error}"))?;
            bytes.as_chunks().0.iter().map(|gid| u32::from_le_bytes(*gid)).collect()
        }
        Some(other) => return Err(format!("has the unknown encoding {}", quoted(other))),
    };
    match gids.len() {
        found if found < count => Err(format!("has {found} tiles, and its size needs {count}")),
        found if found > count => Err(format!("has more tiles than the {count} of its size")),
        _ => Ok(gids),
    }
}

/// No more than `limit` bytes, however many the text would give.
fn unpack(text: &str, compression: Option<&str>, limit: u64) -> io::Result<Vec<u8>> {
    let text: String = text.split_whitespace().collect();
    let packed = BASE64_STANDARD.decode(text).map_err(io::Error::other)?;
    let reader: Box<dyn Read> = match compression {
        None => Box::new(&packed[..]),
        Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(StreamingDecoder::new(&packed[..]).map_err(io::Error::other)?),
        Some(other) => return Err(io::Error::other(format!("{} is unknown", quoted(other)))),
    };
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes).map(|_| bytes)
}
