//! Prisons of awkward shapes, as the lines of a script. All keep the timetable of the blocks.

use turnkey_grid::{Point, Pos};

use super::blocks::{self, REGIME, moved};

pub(crate) const PER_WING: usize = 64;
const WING_PITCH: Point = Point::new(36, 22);
const MAZE_WIDTH: i32 = 48;

/// 64 beds and their toilets, in a room of 34 × 8 tiles with two doors in its south wall.
const DORMITORY: &str = "
    floor 0,0,0 33,7,0; wall 0,0,0 33,7,0; door 8,7,0 jail; door 25,7,0 jail
    paint 1,1,0 32,6,0 dormitory; place 1,1,0 bed to 32,1,0; place 1,4,0 bed to 32,4,0
    place 1,6,0 toilet";
const TOILETS: &str = "place 2,6,0 toilet to 7,6,0";
/// What lies south of a dormitory: a canteen with a seat for every other prisoner, a kitchen and a yard.
const SERVICES: &str = "
    wall 0,7,0 33,19,0; wall 0,7,0 16,15,0; wall 0,15,0 16,19,0; door 16,11,0; door 3,15,0 staff
    paint 1,8,0 15,14,0 canteen; paint 1,16,0 15,18,0 kitchen; paint 17,8,0 32,18,0 yard
    place 6,14,0 serving_table n; place 1,9,0 bench to 5,9,0; place 1,10,0 table to 5,10,0
    place 1,11,0 bench to 5,11,0; place 11,8,0 bench to 11,10,0; place 11,12,0 bench
    place 6,18,0 cooker n; place 9,18,0 cooker n; place 12,18,0 fridge n; place 30,17,0 weights";
/// The doors of a block's canteen and yard, as staff doors.
const STAFF_DOORS: &str = "
    door 28,8,0 staff; door 28,12,0 staff; door 28,16,0 staff; door 28,22,0 staff
    door 28,28,0 staff";
const STAFF: &str = "spawn cook 4,17,0 2; spawn guard 20,12,0 3";

/// A map's width, height and levels, the lines that build on it, and those that put people in it.
pub(crate) struct Layout {
    pub(crate) size: [i32; 3],
    pub(crate) building: Vec<String>,
    pub(crate) people: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    /// The friendly one: see `blocks.rs`.
    Blocks,
    /// The blocks, where no prisoner can reach a canteen or a yard.
    CutOff,
    /// Wings of 64 that have all that they need, each sealed by a staff door.
    Wings,
    /// Open wings with one toilet each, and all the other toilets in one block.
    CentralToilets,
    /// Dormitories on fifteen levels over one stair, with the canteens and yards on the ground.
    Tower,
    /// Dormitories on one side of a maze, and the canteens and yards on the other.
    Maze,
}

impl Shape {
    pub(crate) fn layout(self, prisoners: usize) -> Layout {
        let wings = prisoners.div_ceil(PER_WING) as i32;
        match self {
            Self::Blocks | Self::CutOff => {
                let [mut building, people] = blocks::lines(prisoners);
                let shut = blocks::corners(prisoners).filter(|_| self == Self::CutOff);
                building.extend(shut.flat_map(|corner| moved(STAFF_DOORS, corner)));
                let side = blocks::side(prisoners);
                Layout { size: [side, side, blocks::LEVELS], building, people }
            }
            Self::Wings => wings_with(wings, &format!("{TOILETS}; door 25,19,0 staff")),
            Self::CentralToilets => central_toilets(wings),
            Self::Tower => tower(wings),
            Self::Maze => maze(wings),
        }
    }
}

impl Layout {
    fn new(far: Pos) -> Self {
        let people = moved(REGIME, Point::default()).collect();
        Self { size: [far.x + 1, far.y + 1, far.z + 1], building: Vec::new(), people }
    }

    fn build(&mut self, lines: &str, corner: Pos) {
        self.building.extend(placed(lines, corner));
    }

    fn add_dormitory(&mut self, corner: Pos) {
        self.build(DORMITORY, corner);
        self.people.extend(placed(&format!("spawn prisoner 16,3,0 {PER_WING}"), corner));
    }

    fn add_services(&mut self, corner: Pos) {
        self.build(SERVICES, corner);
        self.people.extend(placed(STAFF, corner));
    }
}

fn placed(lines: &str, corner: Pos) -> Vec<String> {
    let raised = |word: &str| match word.strip_suffix(",0") {
        Some(point) => format!("{point},{}", corner.z),
        None => word.to_owned(),
    };
    let lines = moved(lines, corner.point());
    lines.map(|line| line.split(' ').map(raised).collect::<Vec<_>>().join(" ")).collect()
}

/// The corner of one of `count` wings in a square, and the square's far corner.
fn grid(count: i32) -> (impl Fn(i32) -> Point, Point) {
    let columns = (count - 1).isqrt() + 1;
    let corner =
        move |it| Point::new(2 + it % columns * WING_PITCH.x, 2 + it / columns * WING_PITCH.y);
    (corner, Point::new(2 + columns * WING_PITCH.x, corner(count - 1).y + WING_PITCH.y))
}

fn wings_with(count: i32, more: &str) -> Layout {
    let (corner, far) = grid(count);
    let mut layout = Layout::new(far.on(0));
    for corner in (0..count).map(|wing| corner(wing).on(0)) {
        layout.add_dormitory(corner);
        layout.add_services(corner);
        layout.build(more, corner);
    }
    layout
}

fn central_toilets(count: i32) -> Layout {
    let mut layout = wings_with(count, "door 25,19,0 jail");
    let (corner, rows) = (Pos::new(layout.size[0] / 2, layout.size[1], 0), count / 5 + 1);
    layout.size[1] += rows + 4;
    let [wall, last] = [rows + 1, rows];
    let block = format!(
        "wall 0,0,0 33,{wall},0; door 8,0,0; door 25,0,0; paint 1,1,0 32,{last},0 storage
         place 1,1,0 toilet to 32,{last},0"
    );
    layout.build(&block, corner);
    layout
}

fn tower(count: i32) -> Layout {
    const UPPER_LEVELS: i32 = 15;
    let (corner, far) = grid(count);
    let (x, depth) = (far.x + 2, 4 + 10 * (count + UPPER_LEVELS - 1) / UPPER_LEVELS + 10);
    let mut layout = Layout::new(Pos::new(x + 40, far.y.max(depth), UPPER_LEVELS));
    for z in 0..UPPER_LEVELS {
        let up = z + 1;
        layout.building.push(format!("floor {x},0,{up} {},{depth},{up}", x + 38));
        layout.building.push(format!("stairs {x},1,{z}"));
    }
    for wing in 0..count {
        let upstairs = Pos::new(x + 2, 2 + wing / UPPER_LEVELS * 10, 1 + wing % UPPER_LEVELS);
        layout.add_dormitory(upstairs);
        layout.build(TOILETS, upstairs);
        layout.add_services(corner(wing).on(0));
        layout.build("door 8,7,0; door 25,7,0", corner(wing).on(0));
    }
    layout
}

fn maze(count: i32) -> Layout {
    let (corner, far) = grid(count);
    let across = Point::new(far.x + MAZE_WIDTH, 0);
    let mut layout = Layout::new((far + across).on(0));
    for wing in 0..count {
        layout.add_dormitory(corner(wing).on(0));
        layout.build(TOILETS, corner(wing).on(0));
        layout.add_services((corner(wing) + across).on(0));
        layout.build("door 8,7,0; door 25,7,0", (corner(wing) + across).on(0));
    }
    // Each wall has a gap every twelve tiles, and no two gaps face each other.
    for (turn, x) in (far.x..far.x + MAZE_WIDTH).step_by(3).enumerate() {
        let tops = (-(turn as i32 % 2) * 6..=far.y).step_by(12);
        layout.building.extend(tops.map(|y| format!("wall {x},{y},0 {x},{},0", y + 10)));
    }
    layout
}
