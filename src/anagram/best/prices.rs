//! A fair price for each letter of a rack: the dual of spelling it most cheaply in fractions of
//! words.
//!
//! Every answer uses the same letters, so it is likely as far as its words cost little more than
//! their letters' prices. That excess never falls as words are added, so it can bound a search.

/// What can be bought: the goods that it uses up, with repeats, and its cost.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    goods: &'a [u32],
    pub cost: f64,
}

/// They lie close together, since each step of the method reads them all.
#[derive(Default)]
pub struct Offers {
    goods: Vec<u32>,
    /// For each, the number of its goods, and its cost.
    rows: Vec<(usize, f64)>,
}

/// Poorer prices only slow the search, so the method need not run to its end.
const MOST_PIVOTS: usize = 120;
const TOLERANCE: f64 = 1e-6;

/// The revised simplex method. Each good has a `stock`, and a cost for leaving one of it over.
/// It uses only arithmetic that IEEE 754 fixes, so the prices are the same everywhere.
pub fn prices(offers: &Offers, stock: &[f64], leaving_costs: &[f64]) -> Vec<f64> {
    let size = stock.len();
    let (mut prices, mut amounts) = (leaving_costs.to_vec(), stock.to_vec());
    let unit = |row: usize| (0..size).map(|at| f64::from(at == row)).collect();
    let mut inverse: Vec<Vec<f64>> = (0..size).map(unit).collect();
    let mut leavings = Offers::default();
    (0..size).for_each(|good| leavings.push([good], leaving_costs[good]));
    for _ in 0..MOST_PIVOTS {
        let excesses =
            offers.iter().chain(leavings.iter()).map(|offer| (offer.excess(&prices), offer));
        let bargain = excesses.min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((excess, offer)) = bargain.filter(|bargain| bargain.0 < -TOLERANCE) else { break };
        let rates: Vec<f64> = inverse
            .iter()
            .map(|row| offer.goods.iter().map(|&good| row[good as usize]).sum())
            .collect();
        let room = |&row: &usize| amounts[row] / rates[row];
        let rows = (0..size).filter(|&row| rates[row] > TOLERANCE);
        let Some(pivot) = rows.min_by(|a, b| room(a).total_cmp(&room(b))) else { break };

        let (amount, new_row) =
            (room(&pivot), Vec::from_iter(inverse[pivot].iter().map(|x| x / rates[pivot])));
        for row in 0..size {
            amounts[row] -= rates[row] * amount;
            inverse[row].iter_mut().zip(&new_row).for_each(|(x, new)| *x -= rates[row] * new);
        }
        prices.iter_mut().zip(&new_row).for_each(|(price, new)| *price += excess * new);
        (amounts[pivot], inverse[pivot]) = (amount, new_row);
    }
    prices
}

impl Offers {
    pub fn push(&mut self, goods: impl IntoIterator<Item = usize>, cost: f64) {
        let before = self.goods.len();
        self.goods.extend(goods.into_iter().map(|good| good as u32));
        self.rows.push((self.goods.len() - before, cost));
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Offer<'_>> {
        let mut later = &self.goods[..];
        self.rows.iter().map(move |&(count, cost)| {
            let goods;
            (goods, later) = later.split_at(count);
            Offer { goods, cost }
        })
    }
}

impl Offer<'_> {
    #[inline]
    pub fn excess(&self, prices: &[f64]) -> f64 {
        self.cost - self.goods.iter().map(|&good| prices[good as usize]).sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_offer_is_a_bargain_and_the_cheapest_way_costs_the_prices() {
        let mut offers = Offers::default();
        offers.push([0], 2.0);
        offers.push([0, 1], 7.0);
        offers.push([0, 0, 1], 8.0);
        offers.push([1], 9.0);
        assert_eq!(prices(&offers, &[3.0, 1.0], &[99.0, 99.0]), [2.0, 4.0]);
    }
}
