//! Checks a setup header, as section 4.2.4 of the Vorbis I specification lays it out.
//!
//! It refuses what the decoder would panic on, and leaves every other fault to the decoder.

use std::collections::BTreeSet;

use super::bits::{Bits, pack};
use super::codebook::{self, Codebook};
use crate::decode::Fault;

const BAD_BOOK: Fault = Fault::Damaged("it uses a codebook that is missing or unfit");

pub(super) struct Setup {
    /// The header to give to the decoder.
    pub(super) header: Vec<u8>,
    /// Whether each mode has long blocks. There is at least one mode.
    pub(super) modes: Vec<bool>,
}

struct Reader<'a> {
    bits: Bits<'a>,
    books: Vec<Codebook>,
    /// The places of the bits that the decoder must see as 0, and of those that it must not see.
    cleared: BTreeSet<usize>,
    removed: BTreeSet<usize>,
}

impl Setup {
    pub(super) fn read(header: &[u8], channels: u8) -> Result<Self, Fault> {
        let mut bits = Bits::new(header);
        bits.skip(8 * b"\x05vorbis".len() as u32);
        let books = codebook::read_all(&mut bits)?;
        let mut reader = Reader { bits, books, cleared: BTreeSet::new(), removed: BTreeSet::new() };
        // These are placeholders, for transforms that Vorbis never came to have.
        reader.list(|it| it.bits.number(16))?;
        reader.list(Reader::floor)?;
        reader.list(Reader::residue)?;
        reader.list(|it| it.mapping(channels.into()))?;
        let modes = reader.list(Reader::mode)?;
        let _framing = reader.bits.flag()?;

        let (mut again, mut kept) = (Bits::new(header), Vec::new());
        for place in 0..reader.bits.position {
            let bit = again.flag()? && !reader.cleared.contains(&place);
            kept.extend(Some(bit).filter(|_| !reader.removed.contains(&place)));
        }
        Ok(Self { header: pack(&kept), modes })
    }
}

impl Reader<'_> {
    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        (0..self.bits.count(6)?).map(|_| item(self)).collect()
    }

    fn book(&self, number: u32) -> Result<Codebook, Fault> {
        self.books.get(number as usize).copied().ok_or(BAD_BOOK)
    }

    fn require_codes(&self, number: u32) -> Result<(), Fault> {
        if self.book(number)?.is_empty { Err(BAD_BOOK) } else { Ok(()) }
    }

    fn floor(&mut self) -> Result<(), Fault> {
        // Floors of type 0 went out of use before Vorbis 1.0.
        if self.bits.number(16)? != 1 {
            return Err(Fault::Unusual);
        }
        let partitions = (0..self.bits.number(5)?).map(|_| self.bits.number(4));
        let partitions = partitions.collect::<Result<Vec<_>, _>>()?;
        let classes = partitions.iter().max().map_or(0, |last| last + 1);
        let points = (0..classes).map(|_| self.floor_class()).collect::<Result<Vec<_>, _>>()?;
        self.bits.skip(2);
        let width = self.bits.number(4)?;
        for _ in partitions.iter().flat_map(|class| 0..points[*class as usize]) {
            // Every floor has a point at 0, and the decoder divides by the gap between points.
            if self.bits.number(width)? == 0 {
                return Err(Fault::Damaged("a floor has the same point twice"));
            }
        }
        Ok(())
    }

    /// Returns how many points it has.
    fn floor_class(&mut self) -> Result<u32, Fault> {
        let (points, subclass_bits) = (self.bits.count(3)?, self.bits.number(2)?);
        if subclass_bits > 0 {
            let book = self.bits.number(8)?;
            self.require_codes(book)?;
        }
        for _ in 0..1 << subclass_bits {
            if let Some(book) = self.bits.number(8)?.checked_sub(1) {
                self.require_codes(book)?;
            }
        }
        Ok(points)
    }

    fn residue(&mut self) -> Result<(), Fault> {
        self.bits.skip(16 + 3 * 24);
        let (classes, class_book) = (self.bits.count(6)?, self.bits.number(8)?);
        self.require_codes(class_book)?;
        // Each class has a bit for each pass that it makes: three bits, and then perhaps five more.
        let mut passes = Vec::new();
        for _ in 0..classes {
            self.find_set_bits(3, &mut passes)?;
            if self.bits.flag()? {
                self.find_set_bits(5, &mut passes)?;
            }
        }
        for pass in passes {
            let (start, number) = (self.bits.position, self.bits.number(8)?);
            let book = self.book(number)?;
            // A pass with an empty codebook is allowed, and reads nothing. It is left out, as the
            // decoder would try to read.
            if book.is_empty {
                self.cleared.insert(pass);
                self.removed.extend(start..self.bits.position);
            } else if !book.has_vectors {
                return Err(BAD_BOOK);
            }
        }
        Ok(())
    }

    fn find_set_bits(&mut self, count: u32, places: &mut Vec<usize>) -> Result<(), Fault> {
        for _ in 0..count {
            let place = self.bits.position;
            places.extend(self.bits.flag()?.then_some(place));
        }
        Ok(())
    }

    fn mapping(&mut self, channels: u32) -> Result<(), Fault> {
        let bits = &mut self.bits;
        bits.skip(16);
        let submaps = if bits.flag()? { bits.count(4)? } else { 1 };
        let couplings = if bits.flag()? { bits.count(8)? } else { 0 };
        for _ in 0..2 * couplings {
            bits.number_up_to(channels - 1)?;
        }
        bits.skip(2 + if submaps > 1 { 4 * channels } else { 0 } + 3 * 8 * submaps);
        Ok(())
    }

    fn mode(&mut self) -> Result<bool, Fault> {
        let is_long = self.bits.flag()?;
        self.bits.skip(16 + 16 + 8);
        Ok(is_long)
    }
}
