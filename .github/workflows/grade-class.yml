# Grades everything in submissions/ with the hidden checks, and keeps the class folder as the artifact "results".
# roster.csv and overrides.csv are used if they lie beside submissions/. Keep this repository private.
name: Grade the class

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: grade-class-${{ github.ref }}
  cancel-in-progress: true

env:
  # The ids to grade, separated by spaces. Empty means all.
  ASSIGNMENTS: ""

jobs:
  look:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      found: ${{ steps.look.outputs.found }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Look for submissions
        id: look
        run: |
          if compgen -G 'submissions/*' > /dev/null; then echo "found=true" >> "$GITHUB_OUTPUT"; fi

  grade:
    needs: look
    if: needs.look.outputs.found == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # 1 to N, for any N.
        shard: [1, 2, 3, 4]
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
      - name: Grade one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          flags=(--shard "$SHARD/$SHARDS" --out "shards/$SHARD")
          for id in $ASSIGNMENTS; do flags+=(--assignment "$id"); done
          if [ -f roster.csv ]; then flags+=(--roster roster.csv); fi
          # The output quotes students' file names, which must not act as workflow commands.
          token=$(node -p 'crypto.randomUUID()')
          echo "::stop-commands::$token"
          trap 'echo "::$token::"' EXIT
          npm run -s rollcall -- class submissions "${flags[@]}" 2>&1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          retention-days: 1
          overwrite: true

  report:
    needs: [look, grade]
    # A grader error fails its shard, and everyone else's results are still wanted.
    if: ${{ !cancelled() && needs.look.outputs.found == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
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
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Merge the shards
        run: |
          for shard in shards/*; do cp -R "$shard/." results; done
          # Each shard's own totals cover only its part, and must not outlive a failed merge.
          rm -f results/grades.csv results/similar.csv results/report.html
          if [ -f overrides.csv ]; then cp overrides.csv results/; fi
          token=$(node -p 'crypto.randomUUID()')
          echo "::stop-commands::$token"
          trap 'echo "::$token::"' EXIT
          npm run -s rollcall -- report results 2>&1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: results
          path: results
          overwrite: true
