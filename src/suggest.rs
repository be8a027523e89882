//! "Did you mean", for names that are too many to list.

use crate::table::Top;

/// A clause that offers the `names` nearest to `wrong`, or nothing if none is near.
pub fn suggestions<'a>(wrong: &str, names: impl Iterator<Item = &'a str>) -> String {
    const MOST: usize = 4;
    let wrong: String = wrong.chars().take(64).collect::<String>().to_lowercase();
    let tolerance = (wrong.chars().count() / 3).clamp(1, 3);
    let distance = |name: &str| {
        let name = name.to_lowercase();
        // `colemak_dh` is near `us(colemak_dh)`.
        let inner = name.split(['(', ')']).nth(1).map(|inner| strsim::osa_distance(&wrong, inner));
        let is_comparable = name.len().abs_diff(wrong.len()) <= 2 * tolerance;
        let whole = is_comparable.then(|| strsim::osa_distance(&wrong, &name));
        let within = (wrong.len() > 3 && name.contains(&wrong)).then_some(tolerance);
        [inner, whole, within].into_iter().flatten().min().filter(|&steps| steps <= tolerance)
    };
    let mut near = Top::new(MOST);
    for (steps, name) in names.filter_map(|name| Some((distance(name)?, name))) {
        near.offer((steps, name.len().abs_diff(wrong.len()), name));
    }
    let near = Vec::from_iter(near.take().into_iter().map(|(.., name)| name));
    if near.is_empty() { String::new() } else { format!(" (did you mean {}?)", near.join(", ")) }
}
