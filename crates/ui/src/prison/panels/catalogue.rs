//! The pages and the search field by which an object or a room is found among many.

use eframe::egui::Ui;
use turnkey_prison::{EffectKind, ObjectGroup, ObjectKind, Prison, RoomType, RuleOption};

use crate::widgets::{capital, field, segments};

/// The height of the field and two rows of pages.
pub(super) const CONTROLS_HEIGHT: f32 = 112.0;
const PAGES_A_ROW: usize = 4;

/// Where the player is in each palette.
#[derive(Default)]
pub(in crate::prison) struct Catalogues {
    pub(super) objects: Catalogue<ObjectKind>,
    pub(super) rooms: Catalogue<RoomType>,
}

/// The page and the search of one palette.
#[derive(Default)]
pub(super) struct Catalogue<T> {
    /// The choice that was in hand when it was last shown.
    shown_with: Option<T>,
    page: ObjectGroup,
    search: String,
}

/// Something that is listed in a catalogue.
pub(super) trait Listed: Copy + PartialEq {
    /// All that are of use in a game.
    fn offered(prison: &Prison) -> Vec<Self>;
    fn page(self) -> ObjectGroup;
    /// Its name and its purpose.
    fn words(self) -> [&'static str; 2];
}

impl Listed for ObjectKind {
    fn offered(prison: &Prison) -> Vec<Self> {
        let has_utilities = prison.rules().has(RuleOption::Utilities);
        // Without utilities nothing is fed, and it is never dark.
        let is_of_use = |kind: &Self| {
            let lights = kind.def().effect.is_some_and(|it| it.kind == EffectKind::Light);
            has_utilities || !lights && kind.def().supplies.is_none()
        };
        prison.content().objects().filter(is_of_use).collect()
    }

    fn page(self) -> ObjectGroup {
        self.def().group
    }

    fn words(self) -> [&'static str; 2] {
        [&self.def().label, &self.def().purpose]
    }
}

impl Listed for RoomType {
    fn offered(prison: &Prison) -> Vec<Self> {
        prison.content().rooms().collect()
    }

    fn page(self) -> ObjectGroup {
        self.def().group
    }

    fn words(self) -> [&'static str; 2] {
        [&self.def().label, &self.def().purpose]
    }
}

impl<T: Listed> Catalogue<T> {
    /// What is on the page, or else what the search finds. A choice that was handed over from
    /// elsewhere turns to its page.
    pub(super) fn shown(&mut self, prison: &Prison, in_hand: T) -> Vec<T> {
        if self.shown_with.replace(in_hand) != Some(in_hand) {
            self.page = in_hand.page();
            self.search.clear();
        }
        let (mut all, search) = (T::offered(prison), self.search.trim().to_lowercase());
        // Names that match come before purposes that do.
        let found_in =
            |it: &T| it.words().iter().position(|it| it.to_lowercase().contains(&search));
        all.retain(
            |it| if search.is_empty() { it.page() == self.page } else { found_in(it).is_some() },
        );
        all.sort_by_key(found_in);
        all
    }

    /// The buttons of the pages, and the search field.
    pub(super) fn controls(&mut self, ui: &mut Ui, prison: &Prison) {
        let all = T::offered(prison);
        let used = ObjectGroup::ALL.iter().filter(|page| all.iter().any(|it| it.page() == **page));
        let names: Vec<_> = used.map(|page| (Some(*page), page_name(*page))).collect();
        let pages: Vec<_> = names.iter().map(|(page, name)| (*page, name.as_str())).collect();
        let before = self.search.trim().is_empty().then_some(self.page);
        let mut chosen = before;
        ui.add_space(4.0);
        pages.chunks(PAGES_A_ROW).for_each(|row| segments(ui, &mut chosen, row));
        if let Some(page) = chosen.filter(|_| chosen != before) {
            self.page = page;
            self.search.clear();
        }
        // What it finds is drawn above it, and so a frame later.
        if field(ui, &mut self.search, "Search by name or purpose").changed() {
            ui.request_repaint();
        }
    }
}

fn page_name(page: ObjectGroup) -> String {
    if page == ObjectGroup::Building { "Other".to_owned() } else { capital(page.name()) }
}
