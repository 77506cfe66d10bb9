//! Turns what hangs on a wall, so that the player only has to point at the wall or beside it.

use turnkey_grid::{Dir, Pos};
use turnkey_prison::Site;

/// The tile and the facing with a wall behind them. The facing in hand is kept if it will do.
pub(super) fn at_or_beside(site: &Site, pointed: Pos, facing: Dir) -> (Pos, Dir) {
    let is_wall = |at: Pos| site.tile(at).bears_fittings();
    let turns = std::iter::successors(Some(facing), |dir| Some(dir.clockwise())).take(4);
    let places = turns.map(|dir| (if is_wall(pointed) { pointed.step(dir) } else { pointed }, dir));
    let fitting =
        places.filter(|(at, dir)| is_wall(at.step(dir.opposite())) && !site.tile(*at).divides());
    // Of a wall's two sides, the one in a room is meant.
    fitting.min_by_key(|(at, _)| site.tile(*at).room.is_none()).unwrap_or((pointed, facing))
}

#[cfg(test)]
#[test]
fn a_click_on_a_wall_or_beside_it_hangs_the_thing_inside() {
    use turnkey_grid::{Point, Rect};
    use turnkey_prison::{Area, Build, Prison, RoomType, Setup};

    let mut prison = Prison::new(Setup::new(16, 16)).unwrap();
    let area = Area::new(Rect::spanning(Point::new(1, 1), Point::new(5, 5)), 0);
    let fill = Build::Fill { at: Pos::new(3, 3, 0), room: RoomType::named("cell").unwrap() };
    prison.build_all([Build::Wall { area, material: Default::default() }, fill]);
    let hung = [5, 4].map(|y| at_or_beside(prison.site(), Pos::new(3, y, 0), Dir::South));
    assert_eq!(hung, [(Pos::new(3, 4, 0), Dir::North); 2]);
}
