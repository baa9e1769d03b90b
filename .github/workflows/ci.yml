name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # The scripts install Debian's browsers, MediaWiki and MkDocs. Ubuntu's browsers are snaps.
    container:
      image: rust:1-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          # The packages suite installs from this checkout, and cargo cannot fetch from a shallow one.
          fetch-depth: 0
          persist-credentials: false
      # The container runs as root in the runner's folders. Git and Firefox refuse a folder of another user's.
      - name: Prepare the checkout
        run: |
          chown root "$HOME"
          git config --global --add safe.directory '*'
          # A pull request is checked out on no branch, and a package's git URL means the current one.
          git switch --force-create under-test
      - uses: ./.github/actions/set-up
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
          retention-days: 7
