//! What hangs on a wall shares the plan, the undo and the blueprint of everything else.

use turnkey_grid::{Dir, Point, Rect};
use turnkey_prison::{Area, Blueprint, Build, Command, Diagnostics, Refusal, Tile};

use crate::sketch::{Sketch, built, execute, pos};

const ROOM: &str = "wall 1,1 6,6; door 3,6; fill 2,2 common_room";

fn facing(prison: &Sketch, at: &str) -> Option<Dir> {
    prison.site().fitting_at(pos(at)).map(|object| object.facing)
}

#[test]
fn it_needs_a_wall_behind_it_and_shares_its_tile_with_furniture() {
    let mut prison = built(&format!("{ROOM}; wall 9,1 9,3 fence; place 2,2 bench"));
    assert_eq!(prison.run("place 3,3 wall_tv s"), "0 changed, 1 no_wall");
    assert_eq!(prison.run("place 10,2 wall_tv e"), "0 changed, 1 no_wall");
    assert_eq!(prison.run("place 3,5 wall_tv n"), "0 changed, 1 no_wall");
    assert_eq!(prison.run("place 1,2 wall_tv s"), "0 changed, 1 occupied");
    assert_eq!(prison.run("place 3,2 wall_tv s"), "1 changed");
    assert_eq!(prison.run("place 3,2 wall_tv s"), "0 changed, 1 occupied");
    assert!(prison.site().object_at(pos("3,2")).is_some());
    prison.run("place 5,4 wall_tv w");
    for line in ["wall 5,4 5,4", "door 5,4", "stairs 5,4"] {
        assert_eq!(prison.run(line), "0 changed, 1 occupied", "{line}");
    }
}

#[test]
fn it_goes_with_its_wall_and_comes_back_with_one_undo() {
    for line in ["demolish 3,1 3,1", "door 3,1", "wall 3,1 3,1 fence", "demolish 3,1 2,2"] {
        let mut prison = built(&format!("{ROOM}; place 2,2 bench; place 3,2 wall_tv s"));
        let before = prison.hash();
        prison.run(line);
        assert_eq!((facing(&prison, "3,2"), prison.validate()), (None, Ok(())), "{line}");
        prison.run("undo");
        assert_eq!(prison.hash(), before, "{line}");
    }
}

#[test]
fn a_blueprint_turns_it_with_its_wall_and_leaves_it_out_without() {
    let mut prison = built(&format!("{ROOM}; place 3,2 wall_tv s"));
    let copy = |prison: &Sketch, top| {
        let rect = Rect::spanning(Point::new(1, top), Point::new(6, 6));
        Blueprint::copy(prison.site(), Area::new(rect, 0)).unwrap()
    };
    assert_eq!(copy(&prison, 2).objects().count(), 0);
    let (blueprint, from) = (copy(&prison, 1).turned(), pos("10,10"));
    let tally = execute(&mut prison, Build::Stamp { blueprint, from, to: from.point() }.into());
    assert_eq!((tally.skipped, facing(&prison, "14,12")), (vec![], Some(Dir::West)));
}

#[test]
fn a_restore_spells_it_and_cannot_leave_it_in_the_air() {
    let mut prison = built(&format!("{ROOM}; place 3,2 wall_tv s"));
    let tile = prison.site().tile(pos("3,2"));
    assert_eq!(tile.to_string(), "-/-/common_room/fitting:wall_tv:s");
    assert_eq!(tile.to_string().parse(), Ok(tile));
    for (at, tile, fault) in [("3,1", Tile::default(), "3,2"), ("3,4", tile, "3,4")] {
        let restore = Command::Restore { tiles: vec![(pos(at), tile)], cost: 0 };
        assert_eq!(prison.execute(restore), Err(Refusal::Unbuildable(pos(fault))));
    }
}
