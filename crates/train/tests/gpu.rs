//! Each GPU against the processor. `just gpu` runs this unoptimised, so the job is tiny.
#![cfg(any(feature = "wgpu", feature = "cuda"))]

use std::sync::Arc;

use montano_net::Model;
use montano_selfplay::{Series, generate};
use montano_train::{Dataset, Device, Training};

#[test]
fn every_gpu_has_the_loss_of_the_processor() {
    let gpus = Device::all().split_off(2);
    assert!(!gpus.is_empty(), "there is no GPU; Mesa's software Vulkan will do");
    let (directory, mut series) = (tempfile::tempdir().unwrap(), Series::new(0, 2));
    series.exact = Some(0);
    generate(directory.path(), &Arc::new(Model::untrained()), series, 20, &|_| true).unwrap();
    let data = Dataset::open(&[directory.path()], Err).unwrap();

    let losses = |device: &str, rate: f32| {
        let mut training = Training::default();
        (training.epochs, training.batch) = (3.0, Some(256));
        (training.device, training.rate) = (device.parse().unwrap(), rate);
        let trained = training.run(&data, &|_, _| true).unwrap();
        let losses = [trained.loss.total(), trained.validation.unwrap().total()];
        println!("{} at rate {rate}: {losses:.6?} on {} samples", training.device, trained.samples);
        losses
    };
    let found: Vec<_> = gpus.iter().map(|gpu| losses(gpu.name(), 1.0)).collect();
    let (untrained, dense) = (losses("cpu", 0.0), losses("cpu-dense", 1.0));
    assert!(untrained[0] - dense[0] > 0.05, "the job teaches too little to compare");
    for losses in found {
        assert!(losses.iter().zip(dense).all(|(a, b)| (a - b).abs() < 1e-3));
    }
}
