name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  # A fork that has not turned Pages on gets a notice, and no failed run.
  address:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pages: read
    outputs:
      site: ${{ steps.ask.outputs.site }}
    steps:
      - id: ask
        name: Ask where the site will be
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if answer=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url 2>&1); then
            echo "site=$answer" >> "$GITHUB_OUTPUT"
          elif [[ $answer == *"HTTP 404"* ]]; then
            echo "::notice::Nothing was published. Choose GitHub Actions as the source under Settings, Pages, and run this again."
          else
            echo "$answer" >&2
            exit 1
          fi

  build:
    needs: address
    if: needs.address.outputs.site != ''
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/find-source
      - uses: ./.github/actions/set-up
      - run: scripts/build --site "$SITE"
        env:
          SITE: ${{ needs.address.outputs.site }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
