//! Prisons that the tests and the benchmarks share.

mod blocks;
#[allow(dead_code, reason = "no benchmark or example has a career")]
pub(crate) mod funds;
pub(crate) mod lines;
mod shapes;

use turnkey_grid::{Point, Pos, Rect, Rng};
use turnkey_prison::{
    Area, Build, Command, Prison, Risk, Role, RuleOption, RuleSet, Rules, Setup, WallMaterial, Who,
};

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
    laid_out(&shape.layout(prisoners), Rules::default())
}

fn laid_out(layout: &Layout, rules: Rules) -> Prison {
    let mut prison = field_for(layout, rules);
    prison.build_all(layout.building.iter().map(|line| lines::build(line)));
    run(&mut prison, &layout.people);
    prison
}

/// The prison of blocks in rule set 2, with a post and a patrol in each block. If it is zoned, the
/// three upper levels of cells are sectors, and the kitchens are for staff.
pub(crate) fn blocks_anew(prisoners: usize, is_zoned: bool) -> Prison {
    guarded(blocks(prisoners), prisoners, is_zoned)
}

/// The zoned one with utilities and events: each block has its own mains, lamps, cameras and operator.
pub(crate) fn blocks_wired(prisoners: usize) -> Prison {
    let (mut layout, mains) = (Shape::Blocks.layout(prisoners), blocks::mains());
    for corner in blocks::corners(prisoners) {
        layout.building.extend(blocks::moved(&mains, corner));
        layout.people.extend(blocks::moved("spawn operator 8,30,1", corner));
    }
    let rules = Rules::new(RuleSet::Two).without(RuleOption::Support);
    guarded(laid_out(&layout, rules), prisoners, true)
}

fn guarded(mut prison: Prison, prisoners: usize, is_zoned: bool) -> Prison {
    let mut lines = vec![
        "upgrade".to_owned(),
        "policy searches daily".to_owned(),
        "regime 10-11 free high".to_owned(),
    ];
    for corner in blocks::corners(prisoners) {
        lines.extend(blocks::moved("post 14,25,0 1; patrol 30,2,0 30,30,0 2,6,2", corner));
        let sectors = "sector 1,1,0 19,4,0 staff; sector 0,0,3 28,32,3 low; sector 0,0,4 28,32,4 medium; sector 0,0,5 28,32,5 medium";
        lines.extend(blocks::moved(if is_zoned { sectors } else { "" }, corner));
    }
    run(&mut prison, &lines);
    let risks =
        [(3, Risk::Low), (4, Risk::Medium), (5, Risk::Medium)].into_iter().filter(|_| is_zoned);
    for (level, risk) in risks {
        let residents = prison.people().filter(|it| it.at().z == level).map(|it| it.id()).collect();
        prison.execute(Command::Classify(Who::These(residents), risk)).unwrap();
    }
    prison
}

/// Builds the blocks a command at a time, as a script does, and lets a tick pass. Each block's
/// people come straight after it, or else all come last.
pub(crate) fn scripted(prisoners: usize, spawns_as_it_goes: bool) -> Prison {
    let layout = Shape::Blocks.layout(prisoners);
    let mut prison = field_for(&layout, Rules::default());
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

fn field_for(Layout { size: [width, height, levels], .. }: &Layout, rules: Rules) -> Prison {
    let mut setup = Setup::new(*width, *height);
    (setup.levels, setup.rules) = (*levels, rules);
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
