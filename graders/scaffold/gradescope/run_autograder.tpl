#!/usr/bin/env bash
# Gradescope runs this for each submission, from /autograder. It also works in a copy of that layout anywhere else.
set -euo pipefail
cd "$(dirname "$0")"
if [ ! -d source ]; then cd ..; fi
export PATH="$PWD/source/node/bin:$PATH"

# The grader replaces this file whole. If it cannot start, or is killed, what is left holds no score, and so no zero.
mkdir -p results
cat > results/results.json << 'END'
{
  "output": "Not scored: the grader did not finish. This is not a zero. Please tell the course staff.",
  "output_format": "text",
  "stdout_visibility": "hidden"
}
END

# The printed report is the staff's, with the details of hidden checks, so it is kept out of the log.
node source/kit/graders/dist/rollcall.js grade submission __assignments__ \
  --out results/score.json --gradescope results/results.json > /dev/null
