name: Set up
description: Installs Rust and Node, and restores what the scripts installed on an earlier run.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
    # A fixed version, since a newer clippy brings new warnings, and a newer compiler other weights.
    - id: rust
      shell: bash
      env:
        VERSION: "1.95"
      run: |
        rustup toolchain install "$VERSION" --no-self-update --profile minimal \
          --component clippy,rustfmt --target wasm32-unknown-unknown
        rustup default "$VERSION"
        echo "version=$VERSION" >> "$GITHUB_OUTPUT"
        echo "cargo-home=${CARGO_HOME:-$HOME/.cargo}" >> "$GITHUB_OUTPUT"
        # Incremental files would fill the cache, and a fresh checkout gains little from them.
        echo "CARGO_INCREMENTAL=0" >> "$GITHUB_ENV"
    # The job is in the key, since a tool that was compiled on Ubuntu may not run in the tests' container.
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/armorlab
          ~/.npm
          ${{ steps.rust.outputs.cargo-home }}/registry
          target
        key: ${{ github.job }}-${{ steps.rust.outputs.version }}-${{ hashFiles('Cargo.lock', 'package-lock.json', 'tests/docs/docusaurus/package-lock.json', 'scripts/lib/setup.sh') }}
        restore-keys: ${{ github.job }}-${{ steps.rust.outputs.version }}-
