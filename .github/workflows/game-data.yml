name: Game data

# A failed run names a release that Armorlab lacks, or a figure that the newest package has otherwise.
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  game-data:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: scripts/test game-data
        env:
          MINECRAFT_DATA_VERSION: latest
