# Grades the public checks on every push. Open the run in the Actions tab to see the score.
name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - name: Install
        run: npm ci --ignore-scripts
      - name: Grade the public checks
        run: npm run -s grade -- --github
      - name: Keep the score
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: score
          path: score.json
          overwrite: true
      - name: Run your own tests on your own code
        run: |
          token=$(node -p "crypto.randomUUID()")
          echo "::stop-commands::$token"
          npm run -s --if-present my-tests 2>&1 || true
          echo "::$token::"
