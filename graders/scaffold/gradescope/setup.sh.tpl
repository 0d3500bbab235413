#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image. Node.js and the packages go into this folder.
set -euo pipefail
cd "$(dirname "$0")"

if ! command -v curl > /dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
fi

case "$(uname -m)" in
  aarch64 | arm64) platform=linux-arm64 ;;
  *) platform=linux-x64 ;;
esac
downloads=https://nodejs.org/dist/latest-v24.x
listing=$(curl -fsSL --retry 3 "$downloads/SHASUMS256.txt" | grep -- "-$platform\.tar\.gz$")
archive=${listing##* }
curl -fsSL --retry 3 "$downloads/$archive" > "$archive"
sha256sum --check <<< "$listing"
mkdir -p node
tar -xzf "$archive" -C node --strip-components=1 --no-same-owner
rm "$archive"

export PATH="$PWD/node/bin:$PATH"
npm ci --include=dev --ignore-scripts
