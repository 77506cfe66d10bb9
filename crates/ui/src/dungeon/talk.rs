//! A character's pages of talk, and the question before a trade.

use turnkey_dungeon::{Event, Fixture, Game, Spot};
use turnkey_grid::Dir;

use crate::widgets::capital;

#[derive(Debug)]
pub(super) struct Talk {
    with: Spot,
    pub(super) name: String,
    /// A ware has none.
    pub(super) pages: Vec<String>,
    pub(super) page: usize,
    /// What is on offer, for the last page.
    pub(super) offer: Option<String>,
    /// The move that would pay for the offer, if the hero can, and the word for making it.
    pub(super) deal: Option<(Dir, &'static str)>,
}

impl Talk {
    /// What was said in the last command.
    pub(super) fn after(events: &[Event], game: &Game) -> Option<Self> {
        let talked = |event: &Event| match *event {
            Event::Talked { to, traded, .. } => Some((to, traded)),
            _ => None,
        };
        let (with, traded) = events.iter().find_map(talked)?;
        let mut talk = Self::new(with, traded, game)?;
        talk.offer = talk.offer.filter(|_| !traded);
        let has_words = !talk.pages.is_empty() || talk.offer.is_some();
        (has_words && with.room == game.hero().room).then_some(talk)
    }

    /// The question to ask, if a move this way would spend something.
    pub(super) fn before(dir: Dir, game: &Game) -> Option<Self> {
        let (at, trade) = game.purchase(dir)?;
        let is_kept = trade.wants.iter().all(|item| game.dungeon().item(*item).reusable);
        let is_money = trade.wants.iter().all(|item| game.dungeon().item(*item).plural.is_some());
        let verb = match (is_kept, is_money && !trade.gives.is_empty()) {
            (true, _) => "Show it",
            (false, true) => "Buy",
            (false, false) => "Hand over",
        };
        let talk = Self::new(Spot::new(game.hero().room, at), false, game)?;
        Some(Self { deal: Some((dir, verb)), ..talk })
    }

    fn new(with: Spot, traded: bool, game: &Game) -> Option<Self> {
        let name = match game.dungeon().room(with.room).fixtures.get(&with.at)? {
            Fixture::Character(character) => capital(&character.title),
            _ => "For sale".to_owned(),
        };
        let (pages, offer) = (game.speech(with, traded).to_vec(), game.describe_offer(with));
        Some(Self { with, name, pages, page: 0, offer, deal: None })
    }

    /// Walking into someone again turns the page, and does not start their talk afresh.
    pub(super) fn following(mut self, earlier: Option<&Self>) -> Self {
        if let Some(earlier) = earlier.filter(|it| it.with == self.with && it.pages == self.pages) {
            self.page = earlier.page + usize::from(!earlier.is_on_last_page());
        }
        self
    }

    pub(super) fn is_on_last_page(&self) -> bool {
        self.page + 1 >= self.pages.len()
    }
}
