//! Forged files, on which the decoder would panic or fill the memory.

use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

use super::bits::pack;
use crate::decode::{Fault, decode, measure};

// A header is written here as numbers with their widths in bits: `VALUE/WIDTH`.
/// One dimension and two entries, whose codes have one bit each.
const BOOK: &str = "1/16 2/24 0/1 0/1 0/5 0/5";
/// As that, but sparse and with neither entry in use.
const EMPTY_BOOK: &str = "1/16 2/24 0/1 1/1 0/1 0/1";
/// Type 1, with one point at 5, whose height is read with book 0.
const FLOOR: &str = "1/16 1/5 0/4 0/3 0/2 1/8 0/2 5/4 5/5";

/// A mono file of two short packets. Book 0 serves the floor and the residue's classes, and book 1
/// the residue's only pass.
fn file(books: [&str; 2], floor: &str) -> Vec<u8> {
    pages(&[format(), b"\x03vorbis".into(), setup(books, floor), vec![0xfe; 8], vec![0xfe; 8]])
}

fn format() -> Vec<u8> {
    [&b"\x01vorbis"[..], &bytes("0/32 1/8 8000/32 0/32 0/32 0/32 6/4 6/4 1/8")].concat()
}

fn setup(books: [&str; 2], floor: &str) -> Vec<u8> {
    let vectors = "2/4 0/32 1652555777/32 0/4 0/1 0/1 1/1";
    let [first, second] = books.map(|book| format!("5653314/24 {book} {vectors}"));
    let residue = "1/16 0/24 32/24 7/24 0/6 0/8 1/3 0/1 1/8";
    let rest = "0/6 0/16 0/1 0/1 0/2 0/24 0/6 0/1 0/32 0/8 1/1";
    let fields = format!("1/8 {first} {second} 0/6 0/16 0/6 {floor} 0/6 {residue} {rest}");
    [&b"\x05vorbis"[..], &bytes(&fields)].concat()
}

fn bytes(fields: &str) -> Vec<u8> {
    let bits = fields.split_whitespace().flat_map(|field| {
        let (value, width) = field.split_once('/').unwrap();
        let [value, width] = [value, width].map(|it| it.parse::<u32>().unwrap());
        (0..width).map(move |place| value >> place & 1 == 1)
    });
    pack(&bits.collect::<Vec<_>>())
}

/// One page that holds them all, and claims more frames than they have.
fn pages(packets: &[Vec<u8>]) -> Vec<u8> {
    let head = bytes(&format!("0/8 4/8 1000/32 0/32 0/32 0/32 0/32 {}/8", packets.len()));
    let lengths = packets.iter().map(|packet| u8::try_from(packet.len()).unwrap()).collect();
    let mut page = [b"OggS".into(), head, lengths, packets.concat()].concat();
    let mut sum = Crc32::new(0);
    sum.process_buf_bytes(&page);
    page[22..26].copy_from_slice(&sum.crc().to_le_bytes());
    page
}

#[track_caller]
fn check_refused(file: &[u8], words: &str) {
    let fault = decode(file, 1).unwrap_err();
    assert!(fault.explain().0.contains(words), "{fault:?}");
    assert_eq!(measure(file, 1), Err(fault));
}

#[test]
fn a_file_is_as_long_as_its_packets_whatever_its_page_claims() {
    let file = file([BOOK, BOOK], FLOOR);
    let clip = decode(&file, 1).unwrap();
    assert_eq!((clip.frames.len(), measure(&file, 1)), (32, Ok(clip.seconds())));
    assert!(clip.peak() > 0.0);
}

#[test]
fn a_pass_with_an_empty_codebook_is_silent() {
    assert_eq!(decode(&file([BOOK, EMPTY_BOOK], FLOOR), 1).unwrap().frames, [[0.0; 2]; 32]);
}

#[test]
fn no_other_codebook_may_be_empty() {
    check_refused(&file([EMPTY_BOOK, BOOK], FLOOR), "missing or unfit");
    let floor_without_a_book = "1/16 1/5 0/4 0/3 0/2 0/8 0/2 5/4 5/5";
    check_refused(&file([EMPTY_BOOK, BOOK], floor_without_a_book), "missing or unfit");
}

#[test]
fn no_code_has_more_than_32_bits() {
    check_refused(&file(["1/16 2/24 1/1 31/5 0/2 2/2", BOOK], FLOOR), "do not add up");
}

#[test]
fn a_few_bytes_cannot_ask_for_gigabytes() {
    let codes_of_17_bits = "1/16 131072/24 1/1 16/5 131072/18";
    check_refused(&file([codes_of_17_bits, BOOK], FLOOR), "far too large");
}

#[test]
fn a_floor_cannot_have_its_first_point_twice() {
    let floor = "1/16 1/5 0/4 0/3 0/2 1/8 0/2 5/4 0/5";
    check_refused(&file([BOOK, BOOK], floor), "the same point twice");
}

#[test]
fn a_floor_of_type_0_cannot_choose_a_seventeenth_codebook() {
    let floor = format!("0/16 1/8 8000/16 16/16 1/6 1/8 15/4 {}", "0/8 ".repeat(16));
    assert_eq!(decode(&file([BOOK, BOOK], &floor), 1), Err(Fault::Unusual));
}

#[test]
fn a_setup_cannot_be_smuggled_in_behind_the_format() {
    let smuggler = [format(), setup([EMPTY_BOOK, BOOK], FLOOR)].concat();
    let sound = vec![0xfe; 8];
    let forged = [smuggler, vec![3], setup([BOOK, BOOK], FLOOR), sound.clone(), sound];
    assert_eq!(decode(&pages(&forged), 1), decode(&file([BOOK, BOOK], FLOOR), 1));
}
