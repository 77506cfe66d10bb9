//! What holds for power and water, after any commands on any map.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Pos;
use turnkey_prison::{
    Build, Command, Diagnostics, Prison, RuleOption, RuleSet, Rules, Setup, Site, Utility,
};

use crate::mains;
use crate::plain_supply::{self as plain, Tiles};
use crate::random::{Dice, on_maps_under};
use crate::sketch::{build, execute};

fn on_wired_maps(maps: u64, check: impl Fn(&mut Prison, &mut Dice)) {
    on_maps_under(Rules::new(RuleSet::Two).without(RuleOption::Support), maps, &check);
}

#[test]
fn networks_and_their_supply_equal_a_plain_flood_fill() {
    let (served, shed) = (Cell::new(0), Cell::new(0));
    on_wired_maps(15, |prison, dice| {
        let mains = "demolish 13,13 18,15; cable 3,3 14,14; pipe 5,5 16,14; place 13,13 solar_panel; place 15,13 pump";
        prison.build_all(mains.split(';').map(build));
        for _ in 0..60 {
            let command = match dice.pick(0..10) {
                0 => Command::Undo,
                1 | 2 => dice.build().into(),
                _ => dice.wiring().into(),
            };
            execute(prison, command.clone());
            let (site, mut unpowered) = (prison.site(), Vec::new());
            for utility in Utility::ALL.iter().copied() {
                let mut found = BTreeMap::<Pos, Tiles>::new();
                for at in plain::everywhere(site) {
                    prison
                        .network_at(utility, at)
                        .map(|it| found.entry(it.at).or_default().insert(at));
                }
                assert!(prison.networks(utility).iter().map(|it| &it.at).eq(found.keys()));
                let flooded: BTreeSet<_> = plain::networks(site, utility).into_iter().collect();
                assert_eq!(
                    found.into_values().collect::<BTreeSet<_>>(),
                    flooded,
                    "after {command:?}"
                );

                let (lacking, rest): (Vec<_>, Vec<_>) =
                    plain::objects(site).into_iter().partition(|it| site.lacks(*it, utility));
                assert_eq!(lacking, plain::lacking(site, utility, &unpowered), "after {command:?}");
                let mut inquiry = prison.inquiry();
                let causes: Vec<_> =
                    lacking.iter().map(|it| inquiry.no_supply(*it, utility).unwrap()).collect();
                shed.set(
                    shed.get() + causes.iter().filter(|it| it.what.contains("overloaded")).count(),
                );
                served.set(
                    served.get()
                        + rest.iter().filter(|it| it.kind.demand(utility).is_some()).count(),
                );
                unpowered = lacking;
            }
            assert_eq!(prison.validate(), Ok(()), "after {command:?}");
        }
    });
    assert!(served.get() > 200 && shed.get() > 200, "{served:?} were served, and {shed:?} shed");
}

/// The fewest new tiles of cable that join any of `from` to any of `to`.
fn fewest_tiles(site: &Site, from: &Tiles, to: &Tiles) -> Option<u64> {
    let cost = |at: Pos| u64::from(!site.tile(at).carries(Utility::Power));
    let (mut open, mut seen): (BTreeSet<_>, _) =
        (from.iter().map(|at| (cost(*at), *at)).collect(), Tiles::new());
    while let Some((sum, at)) = open.pop_first() {
        if site.is_void(at) || !seen.insert(at) {
            continue;
        }
        if to.contains(&at) {
            return Some(sum);
        }
        let next = plain::touching(at).into_iter().filter(|it| site.extent().contains(*it));
        open.extend(next.map(|it| (sum + cost(it), it)));
    }
    None
}

#[test]
fn connect_lays_no_more_than_the_cheapest_run_and_the_lamp_then_works() {
    let connected = Cell::new(0);
    on_wired_maps(80, |prison, dice| {
        let objects = plain::objects(prison.site());
        prison.build_all(objects.iter().map(|it| build(&format!("demolish {0} {0}", it.at))));
        let [source, at] = [dice.pos(), dice.pos()];
        prison.build_all([
            build(&format!("place {source} generator")),
            build(&format!("place {at} lamp")),
        ]);
        let site = prison.site();
        let (Some(generator), Some(lamp)) = (site.object_at(source), site.fitting_at(at)) else {
            return;
        };
        let from = plain::outlets(site, &plain::spaces(site), lamp);
        let fewest = fewest_tiles(
            site,
            &from,
            &generator.footprint().points().map(|it| it.on(source.z)).collect(),
        );
        assert_eq!(Some(execute(prison, Build::Connect { at }.into()).changed), fewest);
        assert_eq!(prison.is_supplied(lamp, Utility::Power), Some(true));
        connected.set(connected.get() + 1);
    });
    assert!(connected.get() >= 10, "only {connected:?} maps had room for both");
}

fn work_of_edits(side: i32) -> [u64; 4] {
    let mut setup = Setup::new(side, side);
    (setup.levels, setup.rules) = (1, Rules::new(RuleSet::Two));
    let mut prison = Prison::new(setup).unwrap();
    prison.build_all(mains::mesh(side).iter().map(|line| build(line)));
    mains::EDITS.map(|line| {
        let before = prison.wiring_work();
        execute(&mut prison, build(line).into());
        prison.wiring_work() - before
    })
}

#[test]
fn an_edit_to_a_network_is_no_more_work_on_a_large_map_than_on_a_small_one() {
    let small = work_of_edits(128);
    assert!(small.iter().all(|work| *work > 0));
    assert_eq!(work_of_edits(512), small);
}
