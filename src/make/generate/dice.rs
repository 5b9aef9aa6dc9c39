//! Seeded chance that is the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Only PCG's raw stream comes from a library, because libraries change how they draw from a range.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        const STREAM: u64 = 54;
        Self(Pcg32::new(seed.into(), STREAM))
    }

    /// Any 32 bits, such as a seed for other dice.
    #[inline]
    pub fn roll(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`, where `bound` is from 1 to 2³² − 1. The bias is below `bound` in 2³².
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.roll()) * bound as u64) >> 32) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Removes one item, and leaves the others in another order.
    #[inline]
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
