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

# Build without any optional feature, and test what it says in their place
test-minimal:
    cargo test --release --package montano --no-default-features --test end_to_end minimal_build

# Check formatting, lints and that no modules import each other in a circle
lint:
    cargo fmt --check
    cargo clippy --all-targets -- -D warnings
    scripts/circles

# Make the static site in target/site; `just site --help` lists the options
site *options:
    scripts/site "$@"

# Hold programs and stored files to a released commit; `just compat --help` lists the options
compat *options:
    python3 -m venv target/compat/python
    target/compat/python/bin/pip install --quiet --requirement scripts/compat/requirements.txt
    target/compat/python/bin/python scripts/compat "$@"

# Play online and review in Firefox, behind Caddy with TLS; it needs firefox-esr, caddy and Node
proxy:
    cargo build --release
    cd tests/browser && npm ci --no-audit --no-fund && node --test --test-reporter=spec proxy.js

# Type-check for other systems: by default Windows and macOS
cross *targets:
    scripts/cross "$@"

# Test the NEON kernels on an emulated ARM processor
neon *options:
    scripts/neon "$@"

# Lint all Python, then build and test the Python package
python *options:
    .ci/python "$@"

# Run the examples in PyTorch. PYTHON names one with `torch`, `safetensors` and `montano` installed
examples:
    "${PYTHON:-python3}" examples/supervised.py
    "${PYTHON:-python3}" examples/alphazero.py
    "${PYTHON:-python3}" examples/patterns.py

# Build the packages, install each in an empty directory, and run the main job there
packages:
    scripts/packages

# Run the trainer's tests on each GPU too; Mesa's software Vulkan will do for wgpu
gpu feature="wgpu":
    cargo test --release --package montano-train --features {{feature}} --lib -- --test-threads 1

# Measure beside other programs; `just bench --help` lists them. PYTHON names one with their packages
bench *options:
    cargo build --release
    "${PYTHON:-python3}" bench/run.py "$@"

# Measure the errors that selective solves and their confidence rest on, and print the constants
calibrate *options="crates/solve/src/reference.obf bench/hard-24.obf":
    cargo run --release --example calibrate -- {{options}}

# Time move generation, one evaluation and one simulation, with Criterion
microbench *options:
    cargo bench --bench hot_paths -- "$@"

# Fuzz one parser, with cargo-fuzz; the targets are in fuzz/targets
fuzz target seconds="600":
    mkdir -p fuzz/corpus/{{target}}
    cargo fuzz run --sanitizer none {{target}} fuzz/corpus/{{target}} fuzz/seeds/{{target}} -- -max_total_time={{seconds}} -timeout=20
