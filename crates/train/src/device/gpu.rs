//! Finding and starting GPUs.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::LazyLock,
};

use burn::tensor::{Device as Backend, DeviceType};

use super::Device;
use crate::batch::Layout;

/// The GPUs of one kind that start, with real cards before software ones.
pub(super) fn gpus(kind: &str) -> Vec<Device> {
    match kind {
        #[cfg(feature = "wgpu")]
        "wgpu" => {
            static FOUND: LazyLock<Vec<Device>> =
                LazyLock::new(|| start("wgpu", DeviceType::Wgpu, avoid_invalid_spirv));
            FOUND.clone()
        }
        #[cfg(feature = "cuda")]
        "cuda" => {
            static FOUND: LazyLock<Vec<Device>> =
                LazyLock::new(|| start("cuda", DeviceType::Cuda, |_| ()));
            FOUND.clone()
        }
        _ => Vec::new(),
    }
}

fn start(kind: &str, of_type: DeviceType, prepare: fn(&mut Backend)) -> Vec<Device> {
    let open = |mut backend: Backend| {
        let identity = catch_unwind(AssertUnwindSafe(|| {
            backend.identity().inspect(|_| prepare(&mut backend))
        }));
        Some((identity.ok()??, backend))
    };
    let mut started: Vec<_> = Backend::enumerate(of_type).into_iter().filter_map(open).collect();
    started.sort_by_key(|(identity, _)| identity.physical.is_none());
    let devices = started.into_iter().enumerate().map(|(index, (identity, backend))| Device {
        name: format!("{kind}:{index}"),
        description: identity.name,
        backend,
        layout: Layout::Stacked,
    });
    devices.collect()
}

/// Has kernels compiled to WGSL for a Vulkan driver without `VK_KHR_workgroup_memory_explicit_layout`.
///
/// For such a driver, CubeCL 0.11 declares shared memory in SPIR-V that is not valid. Debian 12's
/// software Vulkan is one, and crashes on it.
#[cfg(feature = "wgpu")]
fn avoid_invalid_spirv(backend: &mut Backend) {
    use burn::{
        backend::{Cube, DispatchDevice, set_default_dtypes},
        tensor::{BoolDType, DeviceConfig, FloatDType, IntDType},
    };
    use cubecl::{
        device::Device as Runtime,
        device_handle::DeviceHandle,
        wgpu::{AutoCompiler, WgpuServer},
    };

    let DispatchDevice::Cube(Runtime::Wgpu(device)) = backend.as_dispatch() else { return };
    let id = burn::backend::Device::to_id(device);
    let switched = DeviceHandle::<WgpuServer<AutoCompiler>>::new(id).submit_blocking(|server| {
        let options = &mut server.compilation_options;
        let is_affected =
            options.supports_vulkan_compiler && !options.vulkan.supports_explicit_smem;
        options.supports_vulkan_compiler &= !is_affected;
        is_affected
    });
    if switched.expect("the device has started") {
        // WGSL has no type of one byte. burn keeps this setting twice: outside and inside its dispatch.
        let (runtime, words) = (Runtime::Wgpu(device.clone()), BoolDType::U32);
        set_default_dtypes::<Cube>(&runtime, FloatDType::F32, IntDType::I32, words)
            .and_then(|()| backend.configure(DeviceConfig::default().bool_dtype(words)))
            .expect("the device has made no tensor yet");
    }
}
