name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  # It has the name of the Pages job, and so starts from that job's cache.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check the tag, and take the notes from the changelog
        run: |
          version=$(jq --raw-output .version package.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
          mkdir release
          awk -v version="$version" '/^## / { inside = ($2 == version); next } inside' CHANGELOG.md > release/notes.md
      - uses: ./.github/actions/find-source
      - uses: ./.github/actions/set-up
      # With no site's address, since the archive is for any host.
      - run: scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: release
          if-no-files-found: error
          retention-days: 1

  # Apart from the build, so that no dependency's code runs where the token can write.
  attach:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # The release exists already if it was made on GitHub's page, or if this is a second run.
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" armorlab-* --clobber
          else
            gh release create "$GITHUB_REF_NAME" armorlab-* --verify-tag --title "Armorlab ${GITHUB_REF_NAME#v}" --notes-file notes.md
          fi
