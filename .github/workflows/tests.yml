name: Tests

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    # Debian, whose packages .ci/run installs.
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git maven openjdk-17-jdk-headless procps
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: reports
          path: |
            features/target/report
            */target/surefire-reports
            app/target/failsafe-reports
