//! Seeded maps and commands, drawn to where the bugs are: chunk borders and the map's edge.

use turnkey_grid::{Dir, Extent, Point, Pos, Rect, Rng};
use turnkey_prison::{
    Area, Axis, Build, DoorKind, FloorMaterial, Object, ObjectKind, Prison, RoomType, RuleOption,
    RuleSet, Rules, Sector, Setup, Sketch, Utility, WallMaterial,
};

pub(crate) struct Dice {
    rng: Rng,
    extent: Extent,
}

/// Checks a property on many maps, each with a floor upstairs and something built on it.
pub(crate) fn on_random_maps(maps: u64, check: impl Fn(&mut Prison, &mut Dice)) {
    on_maps_under(Rules::default(), maps, &check);
}

/// The same in each rule set, with all of its options on.
pub(crate) fn under_all_rules(maps: u64, check: impl Fn(&mut Prison, &mut Dice)) {
    RuleSet::ALL.iter().for_each(|set| on_maps_under(Rules::new(*set), maps, &check));
}

pub(crate) fn on_maps_under(rules: Rules, maps: u64, check: &dyn Fn(&mut Prison, &mut Dice)) {
    for seed in 0..maps {
        println!("seed {seed}");
        let (width, height) = [(19, 21), (37, 18), (17, 33), (32, 16), (35, 34)][seed as usize % 5];
        let mut setup = Setup::new(width, height);
        (setup.levels, setup.rules) = (3, rules);
        let mut prison = Prison::new(setup).unwrap();
        let mut dice = Dice::new(seed, &prison);
        let kind = ObjectKind::named("column").unwrap();
        let bays = dice
            .extent
            .rect()
            .points()
            .filter(|at| rules.has(RuleOption::Support) && at.x % 9 == 4 && at.y % 9 == 4);
        prison.build_all(
            bays.map(|at| Build::Place(Object { kind, at: at.on(0), facing: Dir::South })),
        );
        let upstairs = Area::new(dice.extent.rect(), 1);
        prison.build_all([Build::Floor { area: upstairs, material: FloorMaterial::default() }]);
        prison.build_all((0..seed % 7 * 20).map(|_| dice.build()));
        check(&mut prison, &mut dice);
    }
}

impl Dice {
    pub(crate) fn new(seed: u64, prison: &Prison) -> Self {
        Self { rng: Rng::new(seed), extent: prison.site().extent() }
    }

    pub(crate) fn build(&mut self) -> Build {
        let (at, facing) = (self.pos(), self.pick(Dir::ALL));
        let to = at.point() + Point::new(self.reach(), self.reach());
        let area = Area::new(Rect::spanning(at.point(), to), at.z);
        let (room, kind) = (self.pick(RoomType::all().step_by(7)), self.pick(ObjectKind::all()));
        match self.pick(0..30) {
            26.. => self.wiring(),
            0 | 1 => Build::Floor { area, material: self.pick(FloorMaterial::all()) },
            2..=6 => Build::Wall { area, material: self.pick(WallMaterial::all()) },
            7 | 8 => Build::Door {
                at,
                kind: *self.pick(DoorKind::ALL),
                axis: self.pick([None, Some(Axis::Y)]),
            },
            9 => Build::Stairs { at },
            10 => Build::Place(Object { kind, at, facing }),
            11 => Build::PlaceMany { from: at, to, kind, facing },
            12 | 13 => Build::Demolish { area, floors: self.pick([false, true]) },
            14..=16 => Build::Paint { area, room },
            17 | 18 => Build::Fill { at, room },
            19 => Build::Shell {
                area,
                wall: self.pick(WallMaterial::all()),
                floor: FloorMaterial::default(),
            },
            20 | 21 => {
                Build::Move { from: at, to: to.on(at.z), facing: self.pick([None, Some(facing)]) }
            }
            22 => Build::Sector { area, sector: *self.pick(Sector::ALL) },
            23 => Build::FillSector { at, sector: *self.pick(Sector::ALL) },
            24 => Build::Sketch {
                area,
                sketch: self.pick([None, Some(Sketch::Wall), Some(Sketch::Object)]),
            },
            _ => Build::Erase { area },
        }
    }

    /// A command about power or water.
    pub(crate) fn wiring(&mut self) -> Build {
        let (at, utility) = (self.pos(), *self.pick(Utility::ALL));
        let to = at.point() + Point::new(self.reach(), self.reach());
        let area = Area::new(Rect::spanning(at.point(), to), at.z);
        let kinds = [
            "generator",
            "solar_panel",
            "solar_panel",
            "pump",
            "pump",
            "press",
            "cooker",
            "lamp",
            "shower",
            "toilet",
            "washing_machine",
        ];
        let kind = ObjectKind::named(self.pick(kinds)).unwrap();
        match self.pick(0..9) {
            0..=2 => Build::Line { area, utility },
            3 => Build::RemoveLine { area, utility },
            4 => Build::Connect { at },
            5 if kind.def().supplies.is_none() => {
                Build::PlaceMany { from: at, to, kind, facing: Dir::South }
            }
            _ => Build::Place(Object { kind, at, facing: Dir::South }),
        }
    }

    pub(crate) fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        let mut choices: Vec<_> = choices.into_iter().collect();
        choices.swap_remove(self.rng.next_u32() as usize % choices.len())
    }

    pub(crate) fn pos(&mut self) -> Pos {
        let (x, y) = (self.along(self.extent.width()), self.along(self.extent.height()));
        Pos::new(x, y, self.pick([0, 0, 1, 1, 2]))
    }

    fn along(&mut self, length: i32) -> i32 {
        let (anywhere, border) = (self.pick(-1..=length), self.pick(14..=17));
        self.pick([anywhere, border])
    }

    pub(crate) fn reach(&mut self) -> i32 {
        let most = self.pick([0, 3, 6, 20]);
        self.pick(-most..=most)
    }
}
