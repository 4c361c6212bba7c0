//! Changes JSON as a tree. Most changes to its bytes get no further than `serde_json`.

use std::mem::discriminant;

use fastrand::Rng;
use serde_json::{Value, json};

/// `bytes` with one value changed. They may hold several documents, as shards and replies do.
/// Nothing if there is none, and one time in three so that the bytes are changed too.
pub(crate) fn as_json(bytes: &[u8], seed: u32) -> Option<Vec<u8>> {
    let rng = &mut Rng::with_seed(seed.into());
    let separator = if bytes.contains(&b'\x0c') { b'\x0c' } else { b'\n' };
    let parse = |part| serde_json::from_slice::<Value>(part).ok();
    let parts: Vec<&[u8]> = match rng.u8(..3) {
        0 => return None,
        _ if parse(bytes).is_some() => vec![bytes],
        _ => bytes.split(|&byte| byte == separator).collect(),
    };
    let chosen = rng.usize(..parts.len());
    let mut document = parse(parts[chosen])?;

    let mut values = Vec::new();
    list(&document, &mut values);
    let mut place = rng.usize(..values.len());
    let kind = discriminant(values[place]);
    let is_any = rng.u8(..10) == 0;
    values.retain(|&value| is_any || discriminant(value) == kind);
    let donor = rng.choice(values)?.clone();
    change(nth(&mut document, &mut place)?, donor, rng);

    let changed = document.to_string();
    Some([&parts[..chosen], &[changed.as_bytes()], &parts[chosen + 1..]].concat().join(&separator))
}

/// Every value in `value`, itself first.
fn list<'a>(value: &'a Value, all: &mut Vec<&'a Value>) {
    all.push(value);
    match value {
        Value::Array(items) => items.iter().for_each(|item| list(item, all)),
        Value::Object(fields) => fields.values().for_each(|field| list(field, all)),
        _ => {}
    }
}

/// The value at `place` in the order of [`list`].
fn nth<'a>(value: &'a mut Value, place: &mut usize) -> Option<&'a mut Value> {
    let Some(rest) = place.checked_sub(1) else { return Some(value) };
    *place = rest;
    match value {
        Value::Array(items) => items.iter_mut().find_map(|item| nth(item, place)),
        Value::Object(fields) => fields.values_mut().find_map(|field| nth(field, place)),
        _ => None,
    }
}

/// Changes `value` a little, or replaces it with `donor`, which is from the same document.
fn change(value: &mut Value, donor: Value, rng: &mut Rng) {
    const EXTREMES: [i64; 7] = [0, 1000, 1_000_000_000, 1 << 30, (1 << 31) - 1, 1 << 32, i64::MAX];
    match (&mut *value, rng.u8(..8)) {
        (Value::Bool(truth), 1..) => *truth = !*truth,
        (Value::Number(number), step @ 0..5) => {
            let number = number.as_i64().unwrap_or(0);
            *value = match step {
                0 => json!(EXTREMES[rng.usize(..EXTREMES.len())]),
                1 if number == 0 => json!(u64::MAX),
                1 => json!(number.wrapping_neg()),
                _ => json!(number.wrapping_add(rng.i64(-2..=2))),
            };
        }
        (Value::Array(items), step @ 0..7) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| rng.usize(..items.len()));
            match step {
                0..3 => _ = items.remove(one),
                3 => items.swap(one, other),
                _ => items.insert(one, donor.get(0).unwrap_or(&items[other]).clone()),
            }
        }
        (Value::Object(fields), 0..2) if !fields.is_empty() => {
            let key = rng.choice(fields.keys()).cloned().unwrap_or_default();
            fields.remove(&key);
        }
        (_, 2) => *value = [Value::Null, json!("end"), json!("draw")][rng.usize(..3)].clone(),
        _ => *value = donor,
    }
}
