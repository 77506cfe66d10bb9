//! Prisons that the tests and the benchmarks share.

mod blocks;
pub(crate) mod lines;
mod shapes;

use turnkey_grid::{Point, Pos, Rect, Rng};
use turnkey_prison::{Area, Build, Command, Prison, Role, Setup, WallMaterial, Who};

use blocks::{MARGIN, PITCH};
use shapes::Layout;
pub(crate) use shapes::Shape;

const GOALS: usize = 48;

/// A prison of blocks at 08:00, with everyone in their cell. They eat at 09:00 and go out at 10:00.
pub(crate) fn blocks(prisoners: usize) -> Prison {
    shaped(Shape::Blocks, prisoners)
}

/// The same in any shape.
pub(crate) fn shaped(shape: Shape, prisoners: usize) -> Prison {
    let layout = shape.layout(prisoners);
    let mut prison = field_for(&layout);
    prison.build_all(layout.building.iter().map(|line| lines::build(line)));
    run(&mut prison, &layout.people);
    prison
}

/// Builds the blocks a command at a time, as a script does, and lets a tick pass. Each block's
/// people come straight after it, or else all come last.
pub(crate) fn scripted(prisoners: usize, spawns_as_it_goes: bool) -> Prison {
    let layout = Shape::Blocks.layout(prisoners);
    let mut prison = field_for(&layout);
    let (regime, people) = layout.people.split_at(blocks::REGIME.split(';').count());
    let parts = if spawns_as_it_goes { prisoners / blocks::PRISONERS_PER_BLOCK } else { 1 };
    let [building, people] =
        [&layout.building[..], people].map(|all| all.chunks(all.len() / parts));
    run(&mut prison, regime);
    for (building, people) in building.zip(people) {
        run(&mut prison, building);
        run(&mut prison, people);
    }
    prison.tick();
    prison
}

fn field_for(Layout { size: [width, height, levels], .. }: &Layout) -> Prison {
    let mut setup = Setup::new(*width, *height);
    setup.levels = *levels;
    Prison::new(setup).unwrap()
}

fn run(prison: &mut Prison, script: &[String]) {
    script.iter().for_each(|line| _ = prison.execute(lines::command(line)).expect(line));
}

/// A short wall in the yard or a corridor of some prisoner's block. It leaves a way round.
pub(crate) fn wall_in_the_way(prison: &Prison, rng: &mut Rng) -> Command {
    let from = some_block(prison, rng) + Point::new(3 + 2 * rng.within(0..=11), 0);
    let (level, y) = *rng.pick(&[(0, 22), (0, 27), (2, 6), (3, 18), (4, 6), (5, 18)]).unwrap();
    let rect = Rect::spanning(from + Point::new(0, y), from + Point::new(0, y + 1));
    Build::Wall { area: Area::new(rect, level), material: WallMaterial::default() }.into()
}

/// Orders that share the prisoners out among the stair halls of dozens of blocks.
pub(crate) fn send_everyone(prison: &Prison, rng: &mut Rng) -> Vec<Command> {
    let prisoners = prison.people().filter(|person| person.role() == Role::Prisoner);
    let ids: Vec<_> = prisoners.map(|person| person.id()).collect();
    let order = |first| {
        let hall = some_block(prison, rng) + Point::new(29, rng.within(1..=31));
        let goal: Pos = hall.on(rng.within(0..=blocks::LEVELS - 1));
        Command::Send(Who::These(ids.iter().copied().skip(first).step_by(GOALS).collect()), goal)
    };
    (0..GOALS).map(order).collect()
}

fn some_block(prison: &Prison, rng: &mut Rng) -> Point {
    let columns = prison.site().extent().width() / PITCH;
    let mut along = || MARGIN + PITCH * rng.within(0..=columns - 1);
    let mut corners = std::iter::repeat_with(|| Point::new(along(), along()));
    corners.find(|corner| !prison.site().is_walkable(corner.on(0))).unwrap()
}
