//! The scripted players' architecture: rooms on a grid of plots inside one fence.

use turnkey_grid::{Point, Pos};

/// The map that it is laid out for.
pub(super) const SIZE: (i32, i32) = (104, 76);
pub(super) const GATE: Pos = Pos::new(52, 72, 0);
const TOP_LEVEL: i32 = 3;
const PLOTS_A_SIDE: i32 = 6;
const PLOT: Point = Point::new(16, 11);
const HEART: Point = Point::new(44, 38);

/// The plots that are free, and the dormitories that could take an upper floor.
pub(super) struct Estate {
    free: Vec<Point>,
    /// The corner of each one's top floor.
    bungalows: Vec<Pos>,
    /// Whether rooms with beds get a floor, windows and enough toilets.
    is_decent: bool,
    built: Vec<String>,
}

impl Estate {
    pub(super) fn new(is_decent: bool) -> Self {
        let plot = |index| {
            Point::new(5 + index % PLOTS_A_SIDE * PLOT.x, 5 + index / PLOTS_A_SIDE * PLOT.y)
        };
        let mut free: Vec<_> = (0..PLOTS_A_SIDE * PLOTS_A_SIDE).map(plot).collect();
        free.sort_by_key(|plot| -(plot.x - HEART.x).pow(2) - (plot.y - HEART.y).pow(2));
        Self { free, bungalows: Vec::new(), is_decent, built: Vec::new() }
    }

    /// The lines that build a room on the free plot nearest the middle. None, once all are taken.
    pub(super) fn room(&mut self, name: &str) -> Vec<String> {
        let Some(plot) = self.free.pop() else { return Vec::new() };
        self.built.push(name.to_owned());
        self.bungalows.extend((name == "dormitory").then_some(plot.on(0)));
        // A barn is wider than a plot.
        self.free.retain(|other| name != "barn" || *other != plot + Point::new(PLOT.x, 0));
        lines(&self.design(name), plot.on(0))
    }

    /// The plots that have been given to one kind of room.
    pub(super) fn count(&self, name: &str) -> usize {
        self.built.iter().filter(|it| *it == name).count()
    }

    /// A dormitory on top of another, or a new one to put it on. A decent estate builds up to the top
    /// level, with half as many beds on each upper floor.
    pub(super) fn upper_floor(&mut self) -> Vec<String> {
        let Some(below) = self.bungalows.pop() else { return self.room("dormitory") };
        let mut upstairs = self.design("dormitory").replace("door 6,8 jail; ", "");
        if self.is_decent {
            upstairs = upstairs.replace("place 1,4 bed to 10,4", "place 2,7 wall_tv n to 4,7");
            self.bungalows.extend(Some(below.above()).filter(|at| at.z < TOP_LEVEL));
        }
        [lines("stairs 12,7", below), lines(&format!("floor 0,0 13,8; {upstairs}"), below.above())]
            .concat()
    }

    fn design(&self, name: &str) -> String {
        let finish = match name {
            "dormitory" => "floor 1,1 12,7; place 12,4 toilet; place 8,7 window n to 11,7".into(),
            "barn" => "floor 1,1 17,8; place 1,1 window to 8,1".into(),
            "singles" => cells(3, |x, top| {
                format!(
                    "floor {x},{top} {},{}; place {x},{}",
                    x + 1,
                    top + 2,
                    if top == 1 { "1 window" } else { "7 window n" }
                )
            }),
            "twins" => cells(4, |x, top| {
                format!(
                    "floor {x},{top} {},{}; place {x},{}",
                    x + 2,
                    top + 2,
                    if top == 1 { "1 window" } else { "7 window n" }
                )
            }),
            _ => String::new(),
        };
        let bare = match name {
            "singles" => cells(3, |x, top| cell(x, top, 2)),
            "twins" => cells(4, |x, top| cell(x, top, 3)),
            other => design(other).into(),
        };
        if self.is_decent && !finish.is_empty() { format!("{bare}; {finish}") } else { bare }
    }

    pub(super) fn fence() -> Vec<String> {
        vec!["wall 2,2 101,72 fence".into(), format!("door {GATE} staff")]
    }
}

/// Tiles count from the plot's north-west corner.
fn design(name: &str) -> &'static str {
    match name {
        "dormitory" => {
            "wall 0,0 13,8; door 6,8 jail; fill 1,1 dormitory; place 12,1 toilet to 12,3; \
             place 1,1 bed to 10,1; place 1,4 bed to 10,4"
        }
        "barn" => {
            "wall 0,0 18,9; door 17,9 jail; fill 1,1 dormitory; place 17,1 toilet; \
             place 1,1 bed to 16,1; place 1,4 bed to 16,6"
        }
        "kitchen" => {
            "wall 0,0 9,5; door 4,5 staff; fill 1,1 kitchen; place 1,1 cooker to 3,1; place 7,1 fridge"
        }
        "canteen" => {
            "wall 0,0 13,8; door 6,8; fill 1,1 canteen; place 1,1 serving_table; place 9,1 table; \
             place 1,4 bench to 9,7"
        }
        "showers" => "wall 0,0 9,5; door 4,5; fill 1,1 showers; place 1,1 shower to 8,1",
        "yard" => "paint 0,0 13,8 yard",
        "deliveries" => "paint 5,0 8,1 deliveries",
        "infirmary" => "wall 0,0 5,5; door 2,5; fill 1,1 infirmary; place 1,1 medical_bed",
        "common_room" => {
            "wall 0,0 13,8; door 6,8; fill 1,1 common_room; place 3,1 tv; place 7,1 phone to 10,1; \
             place 12,7 toilet"
        }
        "solitary" => "wall 0,0 2,2; door 1,2 jail; fill 1,1 solitary",
        "workshop" => {
            "wall 0,0 10,7; door 5,7; fill 1,1 workshop; place 1,1 workbench to 7,1; \
             place 1,4 workbench; place 5,6 metal_detector"
        }
        "visiting_room" => {
            "wall 0,0 10,5; door 5,5; fill 1,1 visiting_room; place 1,1 visitor_table to 7,1"
        }
        "staff_room" => "wall 0,0 5,5; door 2,5 staff; fill 1,1 staff_room",
        other => panic!("there is no design for a {other}"),
    }
}

fn lines(design: &str, corner: Pos) -> Vec<String> {
    let moved = |word: &str| match word.split_once(',') {
        Some((x, y)) => (corner + Point::new(x.parse().unwrap(), y.parse().unwrap())).to_string(),
        None => word.to_owned(),
    };
    let line = |line: &str| line.split_whitespace().map(moved).collect::<Vec<_>>().join(" ");
    design.split(';').map(line).collect()
}

/// The lines for each cell of two rows that stand back to back, given its north-west tile.
fn cells(pitch: usize, lines: impl Fn(i32, i32) -> String) -> String {
    let corners = [1, 5].into_iter().flat_map(|top| (1..12).step_by(pitch).map(move |x| (x, top)));
    corners.map(|(x, top)| lines(x, top)).collect::<Vec<_>>().join("; ")
}

/// A cell that is three tiles deep, with a bed on each side if it is three wide.
fn cell(x: i32, top: i32, width: i32) -> String {
    let (middle, [door, bed, toilet]) = (x + 1, if top == 1 { [0, 2, 3] } else { [8, 5, 5] });
    let second = if width == 3 { format!("; place {},{bed} bed", x + 2) } else { String::new() };
    format!(
        "wall {},{} {},{}; door {middle},{door} jail; fill {x},{top} cell; place {x},{bed} bed; \
         place {middle},{toilet} toilet{second}",
        x - 1,
        top - 1,
        x + width,
        top + 3
    )
}
