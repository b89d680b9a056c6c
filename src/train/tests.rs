use super::*;

static TINY: Recipe = Recipe {
    name: "tiny",
    model_kind: ModelKind::Solver {
        shape: &shape::STRONG_3X3,
        initial_value: 0.0,
        stride: 8,
        course: |_| Box::new(ScoreGameSource(&shape::STRONG_3X3)),
    },
    steps_per_stage: 100_000,
    rates: &[1.0, 0.5],
};

fn mean_score(export: &Export) -> f32 {
    export.result.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_tiny_run_learns_and_a_resumed_one_writes_the_same_file() {
    let mut whole = Training::new(&TINY, 1);
    let untrained = mean_score(&whole.export());
    whole.run_stage(|_| {});
    assert!(Training::resume(&TINY, 2, &whole.checkpoint()).is_none());
    let mut resumed = Training::resume(&TINY, 1, &whole.checkpoint()).unwrap();
    let [whole, resumed] = [&mut whole, &mut resumed].map(|training| {
        training.run_stage(|_| {});
        assert!(training.is_done());
        training.export()
    });
    assert!(mean_score(&whole) > 2.0 * untrained, "{} after {untrained}", whole.result);
    assert!(whole.file == resumed.file);
}

#[test]
fn a_weight_that_is_used_survives_being_shrunk_to_a_byte() {
    let weights: Vec<_> = (0..1000).map(|nth| nth as f32 - 300.0).collect();
    let file = codebook::encode(&weights, &[1; 1000], 8);
    let errors = crate::solver::network::decode_weights(&file)
        .zip(&weights)
        .map(|(after, before)| (after - before).abs());
    assert!(errors.fold(0.0, f32::max) < 5.0);
}
