//! Where a run pauses to note its counts, to show them closing in on the exact odds.

use super::Rounds;

/// Ten round numbers in each power of ten, evenly spread on a log axis, and then the target.
pub(crate) fn milestones(target: Rounds) -> impl Iterator<Item = Rounds> {
    const STEPS: [u64; 10] = [10, 13, 16, 20, 25, 32, 40, 50, 64, 80];
    let all = (0..).flat_map(|power| STEPS.map(|step| Rounds(step * 10u64.pow(power))));
    all.take_while(move |&rounds| rounds < target).chain([target])
}
