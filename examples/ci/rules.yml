# GitHub Actions for a repository whose overlay is in rules/. Copy it to .github/workflows/,
# and set two repository variables: REFRAIN_GIT, the URL of your copy of refrain's repository,
# and REFRAIN_REV, the commit that your operators run.
name: Rules

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  rules:
    runs-on: ubuntu-latest
    env:
      REFRAIN_RULES: rules
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/refrain
          key: refrain-${{ runner.os }}-${{ vars.REFRAIN_REV }}

      - name: Install refrain
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          REPOSITORY: ${{ vars.REFRAIN_GIT }}
          REVISION: ${{ vars.REFRAIN_REV }}
        run: cargo install --locked --git "$REPOSITORY" --rev "$REVISION" refrain

      - name: Check the rules
        run: refrain rules check

      - name: Test the rules, and test their tests
        run: refrain rules test --coverage 100 --mutate --junit junit.xml

      - name: Test that review, redaction and the sandbox still hold
        run: refrain harness test --category harness,memory,security

      - name: Check out the base branch
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
          persist-credentials: false

      - name: Show the decisions that flip
        if: ${{ !cancelled() && hashFiles('base/rules/pack.yaml') != '' }}
        run: refrain rules diff --base base/rules --markdown rules >> "$GITHUB_STEP_SUMMARY"

      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: junit
          path: junit.xml
          if-no-files-found: ignore
