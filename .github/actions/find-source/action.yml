name: Find the source
description: Tells the build where the source lives and who takes reports, so that no link on the site is dead.

runs:
  using: composite
  steps:
    # Readers could not open a private repository. A fork has no issues by default, so the one it came from stands in.
    - shell: bash
      env:
        GH_TOKEN: ${{ github.token }}
      run: |
        gh api "repos/$GITHUB_REPOSITORY" --jq '
          select(.private | not)
          | ([., .parent, .source] | map(select(.has_issues and (.archived | not))) | first) as $tracker
          | "ARMORLAB_SOURCE=\(.html_url)", "ARMORLAB_ISSUES=\($tracker.html_url // "none")"
        ' >> "$GITHUB_ENV"
