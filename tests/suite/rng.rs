//! `pokerodds rng`.

use std::io::{Cursor, Read};
use std::path::Path;

use crate::common::{command, run, run_in};

#[test]
fn prints_each_generators_own_numbers() {
    assert_eq!(run("rng --rng msvc-rand --seed 1 --count 3").ok(), "41\n18467\n6334\n");
    let csv = run("rng --rng glibc-rand --seed 1 --count 2 --format csv").ok();
    assert_eq!(csv, "index,value\n1,1804289383\n2,846930886\n");
    let document = run("rng --rng mt19937 --seed 5489 --count 10k --format json").json();
    assert_eq!(document["numbers"][9999]["value"], 4123659995u32);
}

#[test]
fn a_drawn_seed_is_reported_and_repeats_the_numbers() {
    let first = run("rng --rng mt19937");
    let seed = first.stderr.split_whitespace().last().unwrap().to_owned();
    assert_eq!(run(&format!("rng --rng mt19937 --seed {seed}")).ok(), first.ok());
}

#[test]
fn raw_bytes_are_the_numbers_bits_with_no_gaps() {
    let bits_of = |number: u64, bits: u32| (0..bits).map(move |bit| number >> bit & 1);
    for (rng, bits) in [("msvc-rand", 15), ("glibc-rand", 31), ("chacha", 32), ("xoshiro", 64)] {
        let arguments = format!("rng --rng {rng} --seed 7 --count 40003");
        let numbers = run(&arguments).ok();
        let bytes = command(Path::new("."), &(arguments + " --raw")).output().unwrap().stdout;
        assert_eq!(bytes.len(), 40003 * bits as usize / 8);
        let expected = numbers.lines().flat_map(|line| bits_of(line.parse().unwrap(), bits));
        let found = bytes.iter().flat_map(|&byte| bits_of(byte.into(), 8));
        assert!(found.eq(expected.take(8 * bytes.len())), "{rng}");
    }
}

#[test]
fn endless_output_stops_quietly_when_the_pipe_closes() {
    for arguments in ["--raw", "--count 1T", "--count 1T --format csv", "--count 1T --format json"]
    {
        let mut child =
            command(Path::new("."), &format!("rng --seed 1 {arguments}")).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 200_000]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{arguments}");
    }
}

/// The share of pixels that match the one 128 rows above, give or take: 0 for noise, 0.5 at most.
fn likeness(rng: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("rng --rng {rng} --seed 1 -o bits.png")).ok();
    let file = Cursor::new(std::fs::read(folder.path().join("bits.png")).unwrap());
    let mut pixels = vec![0; 512 * 512];
    let frame = png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (512, 512));
    let pairs = pixels.iter().zip(&pixels[128 * 512..]);
    let matching = pairs.clone().filter(|(one, other)| one == other).count();
    (matching as f64 / pairs.len() as f64 - 0.5).abs()
}

#[test]
fn the_picture_repeats_for_msvc_and_not_for_the_twister() {
    assert_eq!(likeness("msvc-rand"), 0.5);
    assert!(likeness("mt19937") < 0.01);
}

#[test]
fn refuses_a_seed_that_the_generator_would_cut_short() {
    run("rng --rng msvc-rand --seed 4294967296").refused(&["32 bits", "4,294,967,296"]);
    run("rng --view picture").refused(&["plot", "-o picture.png"]);
    run("rng --rng mt19937 --seed 4294967296").refused(&["32 bits", "4,294,967,296"]);
}
