//! Their prisoners cross a closed sector when they must, and ours never do.

use std::collections::BTreeSet;

use turnkey_grid::Pos;
use turnkey_prison::{Access, Area, Build, Prison, Risk, Sector};

use crate::import::Import;
use crate::import::flood::{flood, is_floor};

/// What every prisoner must be able to walk to.
const SERVICES: [&str; 3] = ["canteen", "showers", "yard"];

pub(in crate::import) fn open_sectors(import: &mut Import) {
    let prisoners: Vec<_> =
        import.prison.people().filter_map(|it| Some((it.at(), it.risk()?))).collect();
    let mut tried = BTreeSet::new();
    for (from, risk) in prisoners {
        if tried.insert((risk, import.prison.map().component(from, Access::from(risk).class())))
            && import.may_mend()
        {
            SERVICES.into_iter().for_each(|service| open_way(import, from, risk, service));
        }
    }
}

fn open_way(import: &mut Import, from: Pos, risk: Risk, service: &str) {
    let prison = &import.prison;
    let rooms = prison
        .rooms()
        .all()
        .into_iter()
        .filter(|room| room.kind.name() == service && room.is_valid());
    let goals: Vec<_> = rooms
        .filter_map(|room| prison.rooms().tiles(&room).find(|at| prison.site().is_walkable(*at)))
        .collect();
    if goals.iter().any(|to| prison.map().reachable(from, *to, Access::from(risk).class())) {
        return;
    }
    let routes = goals.iter().filter_map(|to| prison.route(from, *to, Access::Prisoner));
    let Some(route) = routes
        .min_by_key(|route| route.steps.iter().filter(|at| is_closed(prison, **at, risk)).count())
    else {
        return;
    };
    for at in route.steps {
        let site = import.prison.site();
        if is_closed(&import.prison, at, risk) {
            let tiles =
                flood(at, |it| is_floor(site, it) && site.tile(it).sector == site.tile(at).sector);
            let what = format!(
                "Opened a sector to all, as it lay between {} risks and the {service}.",
                risk.name()
            );
            import.mend(
                at,
                what,
                tiles
                    .into_iter()
                    .map(|at| Build::Sector { area: Area::at(at), sector: Sector::Any }),
            );
        }
    }
}

fn is_closed(prison: &Prison, at: Pos, risk: Risk) -> bool {
    !prison.site().tile(at).sector.admits(risk)
}
