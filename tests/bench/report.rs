//! Printing figures beside their targets.

use std::process::ExitCode;

use crate::job::{Job, medians, medians_within};

#[derive(Default)]
pub struct Report {
    misses: usize,
}

impl Report {
    /// Times `job` against `yardstick`. It must take at most `limit` times as long. A figure
    /// without a limit decides nothing, and so gets few runs.
    pub fn ratio(&mut self, name: &str, job: &Job, yardstick: &Job, limit: Option<f64>) {
        let [own, other] = match limit {
            Some(_) => medians([job, yardstick]),
            None => medians_within(0.4, [job, yardstick]),
        };
        let (ratio, own, other) = (own / other, own * 1e3, other * 1e3);
        let memory = job.peak_mib().map_or("no GNU time".to_owned(), |mib| format!("{mib:.1} MiB"));
        let detail = format!("{own:.1} ms against {other:.1} ms, {memory}");
        self.at_most(name, ratio, "x", limit, &detail);
    }

    pub fn at_most(
        &mut self,
        name: &str,
        value: f64,
        unit: &str,
        limit: Option<f64>,
        detail: &str,
    ) {
        let target = limit.map(|limit| (value <= limit, format!("<= {}", rounded(limit))));
        self.print(name, value, unit, target, detail);
    }

    pub fn share(&mut self, name: &str, part: usize, whole: usize, least_percent: f64) {
        let percent = 100.0 * part as f64 / whole as f64;
        let target = Some((percent >= least_percent, format!(">= {least_percent}")));
        self.print(name, percent, "%", target, &format!("{part} of {whole}"));
    }

    fn print(
        &mut self,
        name: &str,
        value: f64,
        unit: &str,
        target: Option<(bool, String)>,
        detail: &str,
    ) {
        let (is_met, target) = target.unwrap_or((true, String::new()));
        self.misses += usize::from(!is_met);
        let mark = if is_met { "" } else { "MISSED" };
        println!("{name:<54} {:>7} {unit:<3} {target:<9} {mark:<6} {detail}", rounded(value));
    }

    pub fn finish(self) -> ExitCode {
        println!("\ntargets missed: {}", self.misses);
        ExitCode::from(u8::from(self.misses > 0))
    }
}

fn rounded(value: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].iter().filter(|&&bound| value < bound).count();
    format!("{value:.decimals$}")
}
