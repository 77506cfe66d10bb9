//! A furnished and staffed prison of any size, as the lines of a script.
//!
//! Each block has six levels around a stair hall: a canteen, kitchen and yard on the ground;
//! showers, a workshop and a common room above; and then four levels of cells for two. Streets join
//! the blocks, so any prisoner can walk to any of them.

use turnkey_grid::Point;

pub(crate) const LEVELS: i32 = 6;
/// From one block's corner to the next. Blocks are 33 tiles wide, so they straddle chunks.
pub(crate) const PITCH: i32 = 36;
/// Around the blocks.
pub(crate) const MARGIN: i32 = 4;
pub(crate) const PRISONERS_PER_BLOCK: usize = 280;
/// Each row of cells' north wall, the wall with its doors, and the row of its toilets.
const CELL_ROWS: [[i32; 3]; 5] = [[0, 4, 1], [8, 8, 11], [12, 16, 13], [20, 20, 23], [24, 28, 25]];

const GROUND: &str = "
    door 32,16,0 jail; wall 28,0,0 28,32,0; wall 0,0,0 20,5,0; wall 20,0,0 28,5,0; wall 0,19,0 28,19,0
    door 20,3,0 staff; door 28,3,0 staff; door 6,5,0 staff; door 18,5,0 staff
    door 28,8,0; door 28,12,0; door 28,16,0; door 28,22,0; door 28,28,0; door 6,19,0; door 21,19,0
    paint 1,1,0 19,4,0 kitchen; paint 21,1,0 27,4,0 storage
    paint 1,6,0 27,18,0 canteen; paint 1,20,0 27,31,0 yard
    place 1,1,0 cooker; place 3,1,0 cooker; place 5,1,0 cooker; place 7,1,0 cooker
    place 9,1,0 cooker; place 11,1,0 cooker; place 13,1,0 fridge; place 16,1,0 sink
    place 1,6,0 serving_table; place 7,6,0 serving_table
    place 13,6,0 serving_table; place 19,6,0 serving_table";
const FIRST_FLOOR: &str = "
    wall 0,0,1 28,8,1; wall 0,8,1 28,20,1; wall 0,20,1 28,28,1; wall 14,28,1 28,32,1
    door 28,3,1; door 28,5,1; door 28,11,1; door 28,17,1; door 28,24,1; door 28,30,1
    door 7,28,1 staff; paint 1,1,1 27,7,1 showers; paint 1,9,1 27,19,1 workshop
    paint 1,21,1 27,27,1 common_room; paint 15,29,1 27,31,1 infirmary; paint 1,29,1 13,31,1 staff_room
    place 15,29,1 medical_bed; place 18,29,1 medical_bed; place 21,29,1 medical_bed";
const STAFF: &str = "
    spawn cook 10,3,0 6; spawn guard 30,16,0 12; spawn doctor 25,30,1; spawn janitor 30,16,1 2";
/// An hour for the cooks to stock up in, and then the two periods that move everyone furthest.
pub(crate) const REGIME: &str = "regime 8-9 lockup; regime 9-10 eat; regime 10-11 yard";

/// The length of the map's sides: 512 for 50,000 prisoners.
pub(crate) fn side(prisoners: usize) -> i32 {
    columns(prisoners) * PITCH + 2 * MARGIN
}

/// The lines that build it, and those that put people in it.
pub(crate) fn lines(prisoners: usize) -> [Vec<String>; 2] {
    let (mut building, mut people) =
        (Vec::new(), moved(REGIME, Point::new(0, 0)).collect::<Vec<_>>());
    let block = block();
    for (corner, first) in corners(prisoners).zip((0..prisoners).step_by(PRISONERS_PER_BLOCK)) {
        building.extend(moved(&block, corner));
        let places = cells().flat_map(|(x, [y, ..], z)| [1, 3].map(|bed| (x + bed, y + 1, z)));
        let spawns =
            places.take(prisoners - first).map(|(x, y, z)| format!("spawn prisoner {x},{y},{z};"));
        people.extend(moved(&(spawns.collect::<String>() + STAFF), corner));
    }
    [building, people]
}

pub(crate) fn corners(prisoners: usize) -> impl Iterator<Item = Point> {
    let (count, columns) = (prisoners.div_ceil(PRISONERS_PER_BLOCK) as i32, columns(prisoners));
    (0..count)
        .map(move |it| Point::new(MARGIN + it % columns * PITCH, MARGIN + it / columns * PITCH))
}

fn columns(prisoners: usize) -> i32 {
    (prisoners.div_ceil(PRISONERS_PER_BLOCK).saturating_sub(1).isqrt() + 1) as i32
}

fn cells() -> impl Iterator<Item = (i32, [i32; 3], i32)> {
    let level =
        |z| CELL_ROWS.into_iter().flat_map(move |row| (0..28).step_by(4).map(move |x| (x, row, z)));
    (2..LEVELS).flat_map(level)
}

fn block() -> String {
    let mut lines = Vec::new();
    for z in 0..LEVELS {
        lines.push(format!("floor 0,0,{z} 32,32,{z}; wall 0,0,{z} 32,32,{z}"));
    }
    for z in 0..LEVELS - 1 {
        lines.extend([6, 13, 19, 26].map(|y| format!("stairs 31,{y},{z}")));
    }
    lines.extend([GROUND, FIRST_FLOOR].map(String::from));
    for x in (2..27).step_by(5) {
        for y in [9, 13, 16] {
            let rows = [(y, "bench"), (y + 1, "table"), (y + 2, "bench")];
            lines.extend(rows.map(|(y, object)| format!("place {x},{y},0 {object}")));
        }
        lines.extend([9, 12, 15, 18].map(|y| format!("place {x},{y},1 workbench")));
        lines.push(format!("place {x},21,1 tv; place {x},31,0 weights"));
    }
    for x in 1..27 {
        lines.extend([1, 4, 7].map(|y| format!("place {x},{y},1 shower")));
    }
    lines.extend((8..20).map(|x| format!("place {x},20,0 toilet")));
    lines.extend((8..27).map(|x| format!("place {x},27,1 phone")));
    for (x, [y, door, toilet], z) in cells() {
        let (middle, east, bed) = (x + 2, x + 3, y + 1);
        lines.push(format!(
            "wall {x},{y},{z} {},{},{z}; door {middle},{door},{z} jail; paint {},{bed},{z} {east},{},{z} cell",
            x + 4, y + 4, x + 1, y + 3
        ));
        lines.extend([x + 1, east].map(|x| format!("place {x},{bed},{z} bed")));
        lines.push(format!("place {middle},{toilet},{z} toilet"));
    }
    lines.join("\n")
}

/// The lines that give a block power, water, light and cameras.
#[allow(dead_code, reason = "the example's script is in rule set 1")]
pub(crate) fn mains() -> String {
    let mut lines = vec![
        "place 2,24,0 generator to 8,24,0; place 17,24,0 pump to 23,24,0; place 1,29,1 monitor_desk
         paint 1,29,1 13,31,1 security_room; place 3,6,0 camera; place 3,20,0 camera; place 24,20,0 camera
         place 3,9,1 camera; place 5,21,1 camera; place 10,5,2 camera; place 10,17,3 camera"
            .to_owned(),
    ];
    for z in 0..LEVELS {
        for line in ["cable", "pipe"] {
            lines.extend((0..32).step_by(8).map(|y| format!("{line} 0,{y},{z} 32,{},{z}", y + 4)));
            lines.push(format!("{line} 0,0,{z} 32,32,{z}"));
        }
        let spots = [6, 18, 30].into_iter().flat_map(|y| [5, 14, 23, 30].map(|x| (x, y)));
        lines.extend(spots.map(|(x, y)| format!("place {x},{y},{z} lamp")));
    }
    lines.join("\n")
}

/// Each line of a text, with its tiles counted from a corner.
pub(crate) fn moved(text: &str, corner: Point) -> impl Iterator<Item = String> {
    let word = move |word: &str| {
        let numbers: Vec<i32> = word.split(',').filter_map(|number| number.parse().ok()).collect();
        match numbers[..] {
            [x, y, z] => format!("{},{},{z}", corner.x + x, corner.y + y),
            _ => word.to_owned(),
        }
    };
    let lines = text.split([';', '\n']).filter(|line| !line.trim().is_empty());
    lines.map(move |line| line.split_whitespace().map(word).collect::<Vec<_>>().join(" "))
}
