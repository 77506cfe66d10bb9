//! What a game is made of: materials, objects, room types, roles, needs, prices and grants.
//!
//! The built-in tables are the files in `content/`. Systems never name a row of them. They ask for
//! what a row offers, such as a [`Facility`] or a [`RoomUse`].

mod activity;
mod bonus;
mod character;
mod crisis;
mod door;
mod draft;
mod fault;
mod grant;
mod handle;
mod limits;
mod link;
mod linking;
mod material;
mod need;
mod object;
mod patch;
mod prices;
mod programme;
mod registry;
mod role;
mod room;
mod rows;
mod rule_option;
mod scenario;
mod table;
mod tables;
mod topic;
mod utility;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use activity::{Activity, ActivityDef};
pub(crate) use bonus::{Bonus, Bonuses};
pub use character::{Risk, Trait};
pub use crisis::{Crisis, CrisisDef, CrisisKind};
pub use door::DoorKind;
pub use fault::{ContentError, ContentFault};
pub use grant::Grant;
pub(crate) use grant::{CALM, Goal};
pub(crate) use link::Link;
pub use material::{Colour, FloorDef, FloorMaterial, Pattern, WallDef, WallMaterial};
pub use need::{Need, NeedDef};
pub use object::{Effect, EffectKind, Mount, ObjectDef, ObjectGroup, ObjectKind};
pub(crate) use object::{Facility, MAX_EFFECT_RANGE, MAX_OBJECT_SIDE, Posture, Used};
pub(crate) use prices::Prices;
pub use programme::{Programme, ProgrammeDef};
pub(crate) use registry::{NameScope, SavedContent};
pub(crate) use role::Duty;
pub use role::{Role, RoleDef};
pub(crate) use room::RoomUse;
pub use room::{RoomDef, RoomType};
pub use rule_option::RuleOption;
pub use scenario::{Scenario, ScenarioDef};
pub(crate) use table::MAX_ROWS;
pub(crate) use tables::parse;
pub use topic::{Topic, TopicDef, Unlock};
pub use utility::{Circuit, Demand, Feed, Utility};

/// The files that a content's rows name, such as models and site scripts, by their paths. The rules
/// never read them. They are saved with a game, but are no part of its hash.
pub type ContentFiles = BTreeMap<String, Arc<[u8]>>;

/// The tables that a game plays with. The default is the built-in content.
///
/// It is a small handle to tables that are kept until the program ends, and so is each
/// [`ObjectKind`], [`RoomType`] and material that it hands out. A kind therefore knows its own
/// definition, and `kind.def()` is right whichever content it came from.
///
/// ```
/// use turnkey_prison::{Content, Prison, Setup};
///
/// let mut setup = Setup::new(32, 32);
/// setup.content = Content::default().extended(
///     r#"[[object]]
///     name = "piano"
///     label = "Piano"
///     purpose = "Recreation for one."
///     size = [2, 1]
///     price = 900
///     used = "beside"
///     users = 1
///     anywhere = true
///     meets = ["recreation"]"#,
/// )?;
/// let piano = Prison::new(setup)?.content().object_named("piano").unwrap();
/// assert_eq!(piano.def().price, 900);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Content(u8);

impl Content {
    /// This content with more rows: TOML with `[[object]]`, `[[room]]`, `[[floor]]`, `[[wall]]`,
    /// `[[need]]`, `[[topic]]`, `[[programme]]`, `[[event]]` and `[[scenario]]` tables, as in the built-in
    /// files. A row with an earlier one's name changes only the keys that it gives, and takes away
    /// those that it lists under `unset`.
    pub fn extended(self, text: &str) -> Result<Self, ContentError> {
        self.extended_with(&[text], ContentFiles::new())
    }

    /// As [`Self::extended`], for several texts at once, which may refer to each other's rows, and
    /// with the files that they name.
    pub fn extended_with(self, texts: &[&str], files: ContentFiles) -> Result<Self, ContentError> {
        let files = self.files().clone().into_iter().chain(files).collect();
        registry::intern(self.extensions_and(texts), files)
    }

    /// Every reason why it could not be extended with these texts, in the order of their places.
    #[doc(hidden)]
    pub fn faults_in(self, texts: &[&str]) -> Vec<ContentFault> {
        let faults =
            rows::Rows::read(self, &self.extensions_and(texts)).err().into_iter().flatten();
        let earlier = self.tables().extensions.len();
        faults
            .map(|fault| ContentFault { text: fault.text.saturating_sub(earlier), ..fault })
            .collect()
    }

    /// The files that its rows name.
    pub fn files(self) -> &'static ContentFiles {
        &self.tables().files
    }

    fn extensions_and(self, texts: &[&str]) -> Vec<String> {
        let earlier = self.tables().extensions.iter().map(String::as_str);
        earlier.chain(texts.iter().copied()).map(String::from).collect()
    }

    pub(crate) fn is_built_in(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn prices(self) -> &'static Prices {
        &self.tables().prices
    }

    /// The given names and the family names that people are drawn from.
    pub(crate) fn person_names(self) -> [&'static [String]; 2] {
        let names = &self.tables().names;
        [&names.given, &names.family]
    }

    pub(crate) fn gangs(self) -> &'static [String] {
        &self.tables().names.gangs
    }

    /// What prisoners of a risk may be in for.
    pub(crate) fn crimes(self, risk: Risk) -> &'static [String] {
        &self.tables().names.crimes[risk as usize]
    }

    /// Adds the extensions to a game's hash. The built-in content adds nothing.
    pub(crate) fn hash_extensions(self, hasher: &mut impl Hasher) {
        self.tables().extensions.iter().for_each(|text| text.hash(hasher));
    }
}
