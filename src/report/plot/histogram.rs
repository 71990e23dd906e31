//! Distributions, over bins that they share. A number that never came up has no height.

use super::traces::label;
use super::{COLOURS, Canvas, DrawResult, INK, LINE_HEIGHT, percent, room_for, text};
use crate::report::distribution::{Bins, Spread};
use crate::report::{KeySource, Table, thousands};
use plotters::prelude::*;

const MOST_BINS: u64 = 50;

pub struct HistogramPlot<'t> {
    spreads: Vec<Spread<'t>>,
    labels: Vec<String>,
    /// How many there would be with none left out.
    candidates: usize,
    bins: Bins,
    /// What is counted.
    name: String,
}

impl<'t> HistogramPlot<'t> {
    pub fn new(table: &'t Table) -> Option<Self> {
        let mut spreads = Spread::all(table);
        let (first, candidates) = (spreads.first()?.row(), spreads.len());
        spreads.truncate(COLOURS.len());
        let mut keys = table.telling_columns();
        keys.retain(|&column| table.heading().keys[column].source != KeySource::Bucket);
        let (varying, fixed): (Vec<_>, Vec<_>) = keys.iter().partition(|&&at| table.varies(at));
        let labels = spreads.iter().map(|spread| label(table, spread.row(), &varying)).collect();
        let name = match label(table, first, &fixed) {
            name if name.is_empty() => "count".to_owned(),
            name => format!("count: {name}"),
        };
        Some(Self { bins: Bins::of(&spreads, MOST_BINS), spreads, labels, candidates, name })
    }

    pub fn notes(&self) -> Vec<String> {
        let (bins, mut notes) = (self.bins, Vec::new());
        if bins.width > 1 {
            notes.push(format!("Each step spans {} counts.", thousands(bins.width)));
        }
        if self.spreads.iter().any(|spread| spread.between(bins.end(), u64::MAX).hits > 0) {
            notes.push(format!(
                "Counts from {} on, at most 1%, are not drawn.",
                thousands(bins.end())
            ));
        }
        if self.candidates > self.spreads.len() {
            notes.push(format!(
                "The first {} of {} are shown.",
                self.spreads.len(),
                self.candidates
            ));
        }
        notes
    }

    pub fn draw(&self, area: &Canvas) -> DrawResult {
        let bins = self.bins;
        // One count's bar stands over its number, and a wider one between its ends.
        let x = |count: u64| count as f64 - if bins.width == 1 { 0.5 } else { 0.0 };
        let height = |spread: &Spread, low| spread.between(low, low + bins.width).chance();
        let heights =
            self.spreads.iter().flat_map(|it| bins.lows().map(move |low| height(it, low)));
        let top = (heights.fold(1e-9, f64::max) * 1.05).min(1.0);
        let mut chart = ChartBuilder::on(area)
            .margin_right(room_for(self.labels.iter()) + 14)
            .x_label_area_size(40)
            .y_label_area_size(64)
            .build_cartesian_2d(x(bins.start)..x(bins.end()), 0.0..top)?;
        let whole = |x: &f64| {
            let is_whole = (x - x.round()).abs() < 1e-6;
            if is_whole { thousands(x.round() as u64) } else { String::new() }
        };
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(1)
            .light_line_style(TRANSPARENT)
            .bold_line_style(INK.mix(0.25))
            .axis_style(INK)
            .label_style(text(15, INK))
            .x_labels((bins.count as usize + 1).min(10))
            .y_labels(8)
            .x_label_formatter(&whole)
            .y_label_formatter(&|value| percent(*value))
            .x_desc(&self.name)
            .y_desc("chance")
            .draw()?;
        let right = chart.backend_coord(&(x(bins.end()), top)).0 - area.get_base_pixel().0;
        let is_alone = self.spreads.len() == 1;
        for (place, (spread, colour)) in self.spreads.iter().zip(COLOURS).enumerate() {
            let tops = || bins.lows().map(|low| (x(low), x(low + bins.width), height(spread, low)));
            let (gap, shade) = if is_alone { (0.04 * bins.width as f64, 1.0) } else { (0.0, 0.12) };
            chart.draw_series(tops().filter(|top| top.2 > 0.0).map(|(left, right, y)| {
                Rectangle::new([(left + gap, 0.0), (right - gap, y)], colour.mix(shade).filled())
            }))?;
            if !is_alone {
                let steps = tops().flat_map(|(left, right, y)| [(left, y), (right, y)]);
                chart.draw_series(LineSeries::new(steps, colour.stroke_width(2)))?;
                let at = (right + 8, LINE_HEIGHT * (place as i32 + 1));
                area.draw_text(&self.labels[place], &text(15, colour), at)?;
            }
        }
        Ok(())
    }
}
