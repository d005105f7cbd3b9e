name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      runtime:
        description: The runtime to deploy on
        type: choice
        options: [bundled, pygbag]
        default: bundled

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 75
    permissions:
      contents: read
      pages: read
    outputs:
      has-pages: ${{ steps.pages.outcome == 'success' }}
    env:
      TILES_AND_TAILS_CACHE: /var/cache/tiles-and-tails
    steps:
      - name: Install Python, Git and npm
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git nodejs npm python3-venv zstd
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ${{ env.TILES_AND_TAILS_CACHE }}/runtime-*
          key: runtime-${{ runner.arch }}-${{ hashFiles('web/runtime/*') }}
      # This fails until Pages is on, which it cannot be at a repository's first push.
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
        continue-on-error: true
      - name: Say how to turn Pages on
        if: steps.pages.outcome == 'failure'
        run: |
          advice="Nothing is published yet. Open Settings > Pages, set Source to GitHub Actions, then run this workflow again."
          echo "::warning title=GitHub Pages is off::$advice"
          echo "$advice" >> "$GITHUB_STEP_SUMMARY"
      - name: Build the site from site.toml and the pictures
        env:
          RUNTIME: ${{ inputs.runtime || 'bundled' }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: ./build.sh --runtime "$RUNTIME" ${SITE_URL:+--site-url "$SITE_URL"}
      - name: Test
        run: ./build.sh test
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  deploy:
    if: needs.build.outputs.has-pages == 'true'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
