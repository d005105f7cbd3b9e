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
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    env:
      TILES_AND_TAILS_CACHE: /var/cache/tiles-and-tails
    steps:
      - name: Install Python, Git and npm
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git nodejs npm python3-venv zstd
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ${{ env.TILES_AND_TAILS_CACHE }}/runtime-*
          key: runtime-${{ runner.arch }}-${{ hashFiles('web/runtime/*') }}
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v5
      - name: Test
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: ./build.sh test ${SITE_URL:+--site-url "$SITE_URL"}
      - name: Build for pygbag's runtime instead
        if: inputs.runtime == 'pygbag'
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: ./build.sh --runtime pygbag --site-url "$SITE_URL" --out build/tested/web
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/tested/web

  deploy:
    if: github.event_name != 'pull_request'
    needs: test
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
        uses: actions/deploy-pages@v4
