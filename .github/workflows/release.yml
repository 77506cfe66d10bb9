# Makes a release when a tag such as v0.1.1 is pushed. See docs/contributing/releasing.md.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  archive:
    name: Archive for ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a glibc at least as new as the one that it was built with.
          - system: linux-x86_64
            runner: ubuntu-22.04
          # With the C runtime linked in, players need not install Microsoft's.
          - system: windows-x86_64
            runner: windows-latest
            rustflags: -C target-feature=+crt-static
          - system: macos-arm64
            runner: macos-latest
    env:
      NAME: turnkey-${{ github.ref_name }}-${{ matrix.system }}
      PROGRAM: target/release/turnkey${{ startsWith(matrix.system, 'windows') && '.exe' || '' }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - name: Install ALSA's development files
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libasound2-dev pkg-config
      - name: Build
        run: cargo build --release --locked
      - name: Check that the tag is the program's version
        run: test "$("$PROGRAM" --version)" = "turnkey ${GITHUB_REF_NAME#v}"
      - name: Write a dungeon, and prove that it can be won
        run: |
          "$PROGRAM" init target/cave
          "$PROGRAM" check target/cave
      - name: Pack
        run: |
          mkdir "$NAME" archives
          cp -R "$PROGRAM" README.md ARCHITECTURE.md LICENSE docs "$NAME"
          python3 scripts/notices.py turnkey "$(rustc --print host-tuple)" "$NAME/THIRD-PARTY.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: archives
          if-no-files-found: error

  site:
    name: Build the site
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: scripts/build-web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  # Nothing is published unless everything was built.
  release:
    name: Publish the archives
    needs: [archive, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum turnkey-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes turnkey-* SHA256SUMS

  pages:
    name: Publish the site
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
