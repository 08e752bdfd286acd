name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the launcher also runs on older systems.
          - { system: ubuntu-22.04, profiles: 'desktop,server' }
          - { system: windows-latest, profiles: desktop }
          - { system: macos-latest, profiles: desktop }
          - { system: macos-15-intel, profiles: desktop }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      # Flyway's checksums and the scripts must be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      # Temurin carries its own font and image libraries. A distribution's Java would need them on the secretary's computer.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: mvn --batch-mode --no-transfer-progress -P${{ matrix.profiles }} -Dmaven.test.skip -pl app -am package
      - run: mkdir downloads && cp app/target/Videau-[0-9]*-*-*.* downloads
      - if: runner.os == 'Linux'
        run: cp app/target/videau.jar app/target/videau-server_*.deb downloads
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: downloads

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      # A draft, so that someone opens each download before clubs do.
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --title "Videau ${GITHUB_REF_NAME#v}" --notes "See CHANGELOG.md." downloads/*
        env:
          GH_TOKEN: ${{ github.token }}
