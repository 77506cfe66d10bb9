use turnkey_files::convert::{Bundle, Refused, break_out};
use turnkey_grid::{Pos, Rng};
use turnkey_prison::Prison;

use crate::desk::{Desk, assert_is_a_fair_escape, game, prison_at, sketch, text};

/// A cell west of a hall, with no doors yet.
const BLOCK: &str = "new 16 levels 2; wall 1,1 5,5; wall 5,1 12,5; fill 2,2 cell";

pub(crate) fn built(lines: &str) -> Prison {
    prison_at(&Desk::with(&[("a.tk", &lines.replace(';', "\n"))]).path("a.tk"))
}

fn escape(more: &str) -> Result<Bundle, Refused> {
    break_out(&built(&format!("{BLOCK}; {more}")), "test")
}

#[test]
fn a_space_is_a_sketch_with_its_walls_doors_and_furniture() {
    let bundle = escape("door 5,3 jail; door 12,3 staff; floor 2,2 4,4; place 2,2 bed").unwrap();
    assert_eq!(sketch(&bundle, "your_cell"), "##### #...% #x..) #...% #%%%%");
    assert!(text(&bundle, "rooms/your_cell.toml").contains("furniture/bed_south.toml"));
    assert_is_a_fair_escape(&bundle);
}

#[test]
fn a_way_out_that_needs_no_key_is_locked() {
    let bundle = escape("door 5,3; door 12,3").unwrap();
    assert_is_a_fair_escape(&bundle);
    assert!(text(&bundle, "rooms/corridor.toml").contains("key = \"staff_key\""));
    assert!(matches!(bundle.notes(), [note] if note.contains("needed no key")));
}

#[test]
fn a_wide_door_is_one_door_and_doors_in_a_row_take_both_keys() {
    let wide = escape("door 5,3 jail; door 12,2 staff; door 12,3 staff; door 12,4 staff").unwrap();
    let doors = game(&wide).dungeon().rooms.iter().map(|room| room.doors.len()).sum::<usize>();
    assert_eq!(doors, 4);
    assert_is_a_fair_escape(&wide);
    let in_a_row = escape("door 5,3; wall 11,1 11,5; door 11,3 jail; door 12,3 staff").unwrap();
    assert_eq!(game(&in_a_row).dungeon().objectives.len(), 3);
    assert_is_a_fair_escape(&in_a_row);
}

#[test]
fn the_way_out_may_go_over_an_upper_floor() {
    let over =
        "door 5,3 jail; wall 8,1 8,5; door 12,3 staff; floor 6,2,1 11,4,1; stairs 7,3; stairs 10,3";
    let bundle = escape(over).unwrap();
    assert_is_a_fair_escape(&bundle);
    assert!(text(&bundle, "dungeon.toml").contains("stairs_down"));
}

#[test]
fn furniture_that_bars_the_only_way_is_left_out() {
    assert_is_a_fair_escape(&escape("door 5,3 jail; door 12,3 staff; place 8,2 sink e").unwrap());
}

#[test]
fn a_prison_that_cannot_be_broken_out_of_says_why() {
    assert_eq!(escape("door 5,3").unwrap_err(), Refused::NoWayOut);
    assert_eq!(escape("door 5,3; door 12,3; lock 12,3 shut").unwrap_err(), Refused::NoWayOut);
    assert_eq!(escape("demolish 1,3 1,3").unwrap_err(), Refused::NotShutIn);
    assert_eq!(escape("erase 0,0 15,15").unwrap_err(), Refused::NoCell);
}

#[test]
fn a_door_on_the_edge_of_the_map_is_a_way_out() {
    let prison =
        built("new 8; wall 0,0 7,7; wall 4,0 4,7; fill 1,1 cell; door 4,3 jail; door 7,3 staff");
    assert_is_a_fair_escape(&break_out(&prison, "island").unwrap());
}

#[test]
fn a_doorway_may_touch_the_outside_twice() {
    let doors = "door 5,3 jail; wall 12,1 15,5; door 12,3; door 14,5 staff; door 15,5 staff";
    assert_is_a_fair_escape(&escape(doors).unwrap());
}

/// A cell at 5,5 in a jumble of walls, doors, stairs and furniture.
fn jumble(rng: &mut Rng) -> String {
    let mut lines =
        String::from("new 12 levels 3; floor 2,2,1 9,9,1; floor 3,3,2 8,8,2; wall 1,1 10,10");
    for _ in 0..70 {
        let [x, y, z] = [rng.within(0..=11), rng.within(0..=11), rng.within(0..=4) / 3];
        let at = Pos::new(x, y, z);
        let line = match rng.below(10) {
            0 => format!("wall {at} {x},{},{z}", rng.below(12)),
            1 => format!("wall {at} {},{y},{z}", rng.below(12)),
            2 => format!("stairs {at}; stairs {x},{y},{}", rng.below(2)),
            3 => format!("place {at} {}", rng.pick(&["bed", "toilet e", "bench w"]).unwrap()),
            _ => format!("door {at} {}", rng.pick(&["plain", "jail", "staff"]).unwrap()),
        };
        lines += &format!("; {line}");
    }
    for (tile, who) in [("3,3", "hire guard"), ("8,7", "hire cook"), ("5,5", "spawn prisoner")] {
        lines += &format!("; demolish {tile} {tile}");
        lines += &format!("; {who} {tile}").repeat(rng.below(4) as usize);
    }
    lines + "; paint 5,5 5,5 cell"
}

/// Whether steps and stairs lead from the cell to the edge of the map.
fn has_a_way_out(prison: &Prison) -> bool {
    let (site, mut found, mut done) = (prison.site(), vec![Pos::new(5, 5, 0)], 0);
    while let Some(&at) = found.get(done) {
        let flights = [(at.above(), at.above()), (at, at.below())];
        let flights = flights.into_iter().filter(|(top, _)| site.is_landing(*top)).map(|one| one.1);
        for next in at.sides().into_iter().chain(flights) {
            if site.is_walkable(next) && !found.contains(&next) {
                found.push(next);
            }
        }
        done += 1;
    }
    found.iter().any(|at| at.z == 0 && [at.x, at.y].iter().any(|side| matches!(side, 0 | 11)))
}

#[test]
fn a_random_prison_can_be_won_just_when_it_has_a_way_out() {
    let seeds = std::env::var("TURNKEY_SEEDS").map_or(24, |count| count.parse().unwrap());
    let mut escapes = 0;
    for seed in 0..seeds {
        let lines = jumble(&mut Rng::new(seed));
        let prison = built(&lines);
        match break_out(&prison, "jumble") {
            Ok(bundle) => {
                println!("{lines}");
                assert_is_a_fair_escape(&bundle);
                assert!(has_a_way_out(&prison), "{lines}");
                escapes += 1;
            }
            Err(Refused::NotShutIn) => assert!(!prison.rooms().is_enclosed(Pos::new(5, 5, 0))),
            Err(why) => {
                assert!(why == Refused::NoWayOut && !has_a_way_out(&prison), "{why}: {lines}")
            }
        }
    }
    assert!(escapes > seeds / 2, "only {escapes} had a way out");
}
