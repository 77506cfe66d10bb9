//! Counts what an import could not bring.

use std::collections::BTreeMap;

const MAX_NAMES_LISTED: usize = 8;
const MAX_NAME_LENGTH: usize = 40;

/// Counts what an import could not bring, by its name in the file.
#[derive(Debug, Default)]
pub(super) struct LeftOut(BTreeMap<Loss, BTreeMap<String, u32>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Loss {
    RoomType,
    Object,
    DoesNotFit,
    Passing,
    Material,
    Dangling,
    OffTheMap,
}

impl LeftOut {
    pub(super) fn note(&mut self, loss: Loss, name: &str) {
        let plain =
            name.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_LENGTH).collect();
        *self.0.entry(loss).or_default().entry(plain).or_default() += 1;
    }

    /// The objects, people and rooms that were dropped.
    pub(super) fn counts(&self) -> BTreeMap<String, u32> {
        let mut all = BTreeMap::new();
        for (name, count) in self.0.range(..Loss::Material).flat_map(|(_, counts)| counts) {
            *all.entry(name.clone()).or_default() += count;
        }
        all
    }

    /// One sentence for each kind of loss, with the most frequent names first.
    pub(super) fn summary(&self) -> Vec<String> {
        let sentence = |(loss, counts): (&Loss, &BTreeMap<String, u32>)| {
            let mut names: Vec<_> = counts.iter().collect();
            names.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
            // Rooms are few, and a player will want to repaint each.
            let listed = MAX_NAMES_LISTED * if *loss == Loss::RoomType { 4 } else { 1 };
            let mut list: Vec<_> =
                names.iter().take(listed).map(|(name, count)| format!("{name} ×{count}")).collect();
            list.extend(
                (names.len() > listed).then(|| format!("and {} more", names.len() - listed)),
            );
            format!("{} ({}): {}.", loss.heading(), counts.values().sum::<u32>(), list.join(", "))
        };
        self.0.iter().map(sentence).collect()
    }
}

impl Loss {
    fn heading(self) -> &'static str {
        match self {
            Self::RoomType => "Rooms of types that Turnkey lacks were left unpainted",
            Self::Object => "Things that Turnkey lacks were left out",
            Self::DoesNotFit => "Things that did not fit were left out",
            Self::Passing => "Loose goods, vehicles, workmen and visitors were left out",
            Self::OffTheMap => "Tiles that did not fit were left out",
            Self::Material => "Tiles of materials that Turnkey lacks became concrete",
            Self::Dangling => "Tiles whose room is missing from the file were left unpainted",
        }
    }
}
