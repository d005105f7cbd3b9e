name: Publish and test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      runtime:
        description: The runtime to publish on
        type: choice
        options: [bundled, pygbag]
        default: bundled

# A new run cancels the whole of an older one, so the newest push is the last to be published.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: true

permissions:
  contents: read

env:
  TILES_AND_TAILS_CACHE: /var/cache/tiles-and-tails

jobs:
  site:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    env:
      RUNTIME: ${{ inputs.runtime || vars.RUNTIME || 'bundled' }}
    steps:
      - name: Install Python, Git and Chromium
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates chromium git python3-venv zstd
      - uses: actions/checkout@v7
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - name: Say how to turn Pages on
        if: failure() && steps.pages.outcome == 'failure'
        run: |
          advice="Nothing was published. Under Settings > Pages, set Source to GitHub Actions, then run this workflow again."
          echo "::error title=GitHub Pages is off, or did not answer::$advice"
          echo "$advice" >> "$GITHUB_STEP_SUMMARY"
      - id: runtime
        if: env.RUNTIME == 'bundled'
        uses: actions/cache/restore@v6
        with:
          path: ${{ env.TILES_AND_TAILS_CACHE }}/runtime-*
          key: runtime-${{ runner.arch }}-${{ hashFiles('web/runtime/*') }}
      - name: Build the site from site.toml and the pictures
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: ./build.sh --runtime "$RUNTIME" ${SITE_URL:+--site-url "$SITE_URL"}
      # The runtime is saved here, so that a later failure does not lose it.
      - if: env.RUNTIME == 'bundled' && steps.runtime.outputs.cache-hit != 'true'
        uses: actions/cache/save@v6
        with:
          path: ${{ env.TILES_AND_TAILS_CACHE }}/runtime-*
          key: ${{ steps.runtime.outputs.cache-primary-key }}
      - id: check
        name: Finish a game on that site
        run: ./build.sh check build/web
      - if: failure() && steps.check.outcome == 'failure'
        uses: actions/upload-artifact@v7
        with:
          name: failed-check
          path: build/check
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  deploy:
    if: github.event_name != 'pull_request'
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # Nothing waits for the tests, which an owner's own wording or levels may fail. They follow the site to use its runtime.
  test:
    if: ${{ !cancelled() }}
    needs: site
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install Python, Git and npm
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git nodejs npm python3-venv zstd
      - uses: actions/checkout@v7
      - id: runtime
        uses: actions/cache/restore@v6
        with:
          path: ${{ env.TILES_AND_TAILS_CACHE }}/runtime-*
          key: runtime-${{ runner.arch }}-${{ hashFiles('web/runtime/*') }}
      - if: steps.runtime.outputs.cache-hit != 'true'
        run: ./build.sh --runtime bundled
      - if: steps.runtime.outputs.cache-hit != 'true'
        uses: actions/cache/save@v6
        with:
          path: ${{ env.TILES_AND_TAILS_CACHE }}/runtime-*
          key: ${{ steps.runtime.outputs.cache-primary-key }}
      - run: ./build.sh test
