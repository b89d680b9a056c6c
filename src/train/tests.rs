use super::*;

static TINY_CONFIG: TrainingConfig = TrainingConfig {
    name: "tiny",
    model_kind: ModelKind::Solver {
        layout: &layout::LAYOUT_3X3,
        initial_value: 0.0,
        rare_code_stride: 8,
        new_game_source: |_| Box::new(ScoreGameSource(&layout::LAYOUT_3X3)),
    },
    steps_per_stage: 100_000,
    learning_rates: &[1.0, 0.5],
};

fn mean_score(export: &WeightsExport) -> f32 {
    export.summary.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_tiny_run_learns_and_a_resumed_one_writes_the_same_file() {
    let mut whole = Training::new(&TINY_CONFIG, 1);
    let untrained = mean_score(&whole.export());
    whole.run_stage(|_| {});
    assert!(Training::resume(&TINY_CONFIG, 2, &whole.to_checkpoint()).is_none());
    let mut resumed = Training::resume(&TINY_CONFIG, 1, &whole.to_checkpoint()).unwrap();
    let [whole, resumed] = [&mut whole, &mut resumed].map(|training| {
        training.run_stage(|_| {});
        assert!(training.is_done());
        training.export()
    });
    assert!(mean_score(&whole) > 2.0 * untrained, "{} after {untrained}", whole.summary);
    assert!(whole.bytes == resumed.bytes);
}

#[test]
fn a_weight_that_is_used_survives_being_shrunk_to_a_byte() {
    let weights: Vec<_> = (0..1000).map(|nth| nth as f32 - 300.0).collect();
    let file = codebook::quantize_weights(&weights, &[1; 1000], 8);
    let errors = crate::solver::network::decode_weights(&file)
        .zip(&weights)
        .map(|(after, before)| (after - before).abs());
    assert!(errors.fold(0.0, f32::max) < 5.0);
}
