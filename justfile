set positional-arguments

# List the recipes
default:
    @just --list

# Play against the built-in model
play *options:
    cargo run --release -- play "$@"

# Run all tests
test:
    cargo test --release

# Check formatting and lints
lint:
    cargo fmt --check
    cargo clippy --all-targets -- -D warnings

# Lint all Python, then build and test the Python package
python *options:
    .ci/python "$@"

# Build the packages, install each in an empty directory, and run the main job there
packages:
    scripts/packages

# Hold each GPU's loss to the processor's; Mesa's software Vulkan will do for wgpu
gpu feature="wgpu":
    CARGO_PROFILE_DEV_DEBUG=0 cargo test --features {{feature}} --test gpu -- --nocapture

# Measure beside other programs; `just bench --help` lists them. PYTHON names one with their packages
bench *options:
    cargo build --release
    "${PYTHON:-python3}" bench/run.py "$@"

# Fuzz one parser, with cargo-fuzz; the targets are in fuzz/targets
fuzz target seconds="600":
    mkdir -p fuzz/corpus/{{target}}
    cargo fuzz run --sanitizer none {{target}} fuzz/corpus/{{target}} fuzz/seeds/{{target}} -- -max_total_time={{seconds}} -timeout=20
