//! Choosing which way to shoot or throw.

use eframe::egui::Painter;
use turnkey_dungeon::{Command, Game, ItemId};
use turnkey_grid::{Dir, Point};
use turnkey_render::{Mark, Pattern, Scene};

use super::labels::tag;
use super::{DungeonScreen, actions};
use crate::keys::{Action, Keys};
use crate::theme::colour;

const TINT: [u8; 3] = [110, 205, 255];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weapon {
    Bow,
    Bomb,
}

impl Weapon {
    pub(super) const ALL: [Self; 2] = [Self::Bow, Self::Bomb];

    pub(super) fn action(self) -> &'static Action {
        match self {
            Self::Bow => &actions::SHOOT,
            Self::Bomb => &actions::THROW,
        }
    }

    pub(super) fn command(self, dir: Dir) -> Command {
        match self {
            Self::Bow => Command::Shoot(dir),
            Self::Bomb => Command::Throw(dir),
        }
    }

    /// One that the hero holds, even a bow with no arrows.
    pub(super) fn held(self, game: &Game) -> Option<ItemId> {
        let is_bow = |id: &ItemId| game.dungeon().item(*id).shot > 0;
        match self {
            Self::Bow => game.bow().or_else(|| game.items().map(|held| held.0).find(is_bow)),
            Self::Bomb => game.bomb(),
        }
    }

    /// Why it cannot be used now.
    pub(super) fn hindrance(self, game: &Game) -> Option<String> {
        match (self, self.held(game).map(|id| game.dungeon().item(id))) {
            (Self::Bow, None) => Some("You have no bow.".into()),
            (Self::Bomb, None) => Some("You have no bomb.".into()),
            (Self::Bow, Some(bow)) if game.bow().is_none() => {
                let ammo = game.dungeon().item(bow.ammo?);
                Some(format!("You have no {} left.", ammo.plural.as_ref().unwrap_or(&ammo.title)))
            }
            _ => None,
        }
    }
}

impl DungeonScreen {
    /// The way from the hero to the tile under the pointer.
    pub(super) fn pointed_way(&self) -> Option<Dir> {
        let (hero, tile) = (self.game().hero().at, self.hover.as_ref()?.tile);
        (tile != hero).then(|| hero.toward(tile))
    }

    /// What each of the four ways would reach, with the one that is pointed at filled in.
    pub(super) fn mark_aim(&self, scene: &mut Scene, weapon: Weapon) {
        let [r, g, b] = TINT;
        for dir in Dir::ALL {
            let is_chosen = self.pointed_way() == Some(dir);
            for (index, tile) in self.visible_reach(weapon, dir).into_iter().enumerate() {
                // Blasts overlap, so each is told by the tile that its bomb lands on.
                let marks: &[_] = match (is_chosen, weapon, index) {
                    (true, ..) => &[(190, Pattern::Fill)],
                    (false, Weapon::Bow, _) => &[(60, Pattern::Even), (230, Pattern::Outline)],
                    (false, Weapon::Bomb, 0) => &[(130, Pattern::Even), (230, Pattern::Outline)],
                    (false, Weapon::Bomb, _) => &[(230, Pattern::Dot)],
                };
                for &(alpha, pattern) in marks {
                    scene.mark(tile.on(0), Mark::new([r, g, b, alpha], pattern).underfoot());
                }
            }
        }
    }

    /// Each way's key, on the tile where its arrow or bomb would come down.
    pub(super) fn paint_aim(&self, painter: &Painter, weapon: Weapon, keys: Keys<'_>) {
        let hero = self.game().hero().at;
        for (dir, action) in actions::MOVES {
            let reach = self.visible_reach(weapon, dir);
            let end = if weapon == Weapon::Bow { reach.last() } else { reach.first() };
            let Some(&end) = end.filter(|end| **end != hero) else { continue };
            let hurts = if reach.contains(&hero) { ": hurts you" } else { "" };
            tag(painter, self.place_of(end), keys.label(action) + hurts, colour::rgb(TINT));
        }
    }

    fn visible_reach(&self, weapon: Weapon, dir: Dir) -> Vec<Point> {
        let mut reach = self.game().reach_of(weapon.command(dir));
        reach.retain(|tile| self.view.shows(*tile));
        reach
    }
}
