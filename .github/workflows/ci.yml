name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/maze-escape
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'fuzz/Cargo.toml', 'scripts/setup') }}
      # For the tools that come from conda-forge. Without it, cargo builds them, which is much slower.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: echo "$HOME/micromamba-bin" >> "$GITHUB_PATH"
      # It installs what the runner lacks, the listings' compilers included.
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
