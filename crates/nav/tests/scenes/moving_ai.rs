//! The Moving AI maps (N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", 2012).

use std::path::{Path, PathBuf};

use turnkey_grid::{Extent, Pos};
use turnkey_nav::{NavMap, Tile};

/// A map with its published trips and their optimal lengths.
pub(crate) struct Scenario {
    pub(crate) name: String,
    pub(crate) map: NavMap,
    pub(crate) trips: Vec<(Pos, Pos, f64)>,
}

/// Every scenario in the public test data, by folder and then by name.
pub(crate) fn all() -> Vec<Scenario> {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let default =
        || folders.find(|root| root.join("crates").is_dir()).unwrap().join("../shared/data");
    let data = std::env::var_os("TURNKEY_DATA").map_or_else(default, PathBuf::from);
    let list = |folder| {
        let files = data.join(folder).read_dir();
        files.unwrap_or_else(|error| panic!("TURNKEY_DATA should hold {folder}/: {error}"))
    };
    let files = ["movingai", "movingai-open"].into_iter().flat_map(list);
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "scen"));
    paths.sort();
    paths.iter().map(|path| scenario(path)).collect()
}

fn scenario(path: &Path) -> Scenario {
    let text = read(path);
    let rows: Vec<Vec<_>> =
        text.lines().skip(1).map(|row| row.split_whitespace().collect()).collect();
    let file = rows[0][1].rsplit('/').next().unwrap();
    let pos = |x: &str, y: &str| Pos::new(x.parse().unwrap(), y.parse().unwrap(), 0);
    let trip =
        |row: &Vec<&str>| (pos(row[4], row[5]), pos(row[6], row[7]), row[8].parse().unwrap());
    Scenario {
        name: file.trim_end_matches(".map").to_owned(),
        map: map(&read(&path.with_file_name(file))),
        trips: rows.iter().filter(|row| row.len() == 9).map(trip).collect(),
    }
}

fn map(text: &str) -> NavMap {
    let rows: Vec<_> = text.lines().skip(4).collect();
    let mut map = NavMap::new(Extent::new(rows[0].len() as i32, rows.len() as i32, 1).unwrap());
    for (y, row) in (0..).zip(rows) {
        for (x, _) in (0..).zip(row.chars()).filter(|(_, tile)| matches!(tile, '.' | 'G')) {
            map.set(Pos::new(x, y, 0), Tile::Open);
        }
    }
    map
}

#[expect(clippy::disallowed_methods, reason = "test data comes from files")]
fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}
