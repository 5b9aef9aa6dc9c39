//! Loops that report to the meter as they go. An output may be 64 MiB in one line, so every loop over it, or
//! over what was read from it, must be able to pause.

use crate::job::{BATCH, Meter};
use crate::text::head;

/// The text in pieces that each take less than a batch of work.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece = head(text, BATCH);
        text = &text[piece.len()..];
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

pub async fn any(answers: impl Iterator<Item = bool>, meter: &Meter) -> bool {
    for answer in answers {
        if answer {
            return true;
        }
        meter.spend(1).await;
    }
    false
}

pub async fn sum(numbers: impl Iterator<Item = usize>, meter: &Meter) -> usize {
    let mut sum = 0_usize;
    for number in numbers {
        sum = sum.saturating_add(number);
        meter.spend(1).await;
    }
    sum
}

pub async fn collect<T: Copy>(mut items: impl Iterator<Item = T>, meter: &Meter) -> Vec<T> {
    let mut list = Vec::with_capacity(items.size_hint().0);
    while let Some(item) = items.next() {
        make_room(&mut list, meter).await;
        list.push(item);
        let room = BATCH.min(list.capacity() - list.len());
        list.extend(items.by_ref().take(room));
        meter.spend(1 + room).await;
    }
    list
}

/// Makes room for one more item. A `Vec` left to itself would copy hundreds of megabytes at one go.
#[inline]
pub async fn make_room<T: Copy>(list: &mut Vec<T>, meter: &Meter) {
    if list.len() == list.capacity() && list.len() >= BATCH {
        // The new storage, and as much again for all that was outgrown.
        meter.tick(list.len(), || 4 * size_of_val(&list[..])).await;
        let outgrown = std::mem::replace(list, Vec::with_capacity(2 * list.len()));
        for part in outgrown.chunks(BATCH) {
            list.extend_from_slice(part);
            meter.spend(BATCH / 8).await;
        }
    }
}
