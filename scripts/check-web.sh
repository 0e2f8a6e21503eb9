#!/usr/bin/env bash
# Fails if the dashboard's generated files are not what their sources give.
# It builds into a temporary folder and leaves the checkout as it was.
set -euo pipefail
cd "$(dirname "$0")/../web"

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

stale() {
	echo "$1 is out of date: run 'make web' and commit the result" >&2
	exit 1
}

npm run --silent generate -- --check || stale web/src/api/schema.d.ts
npm run --silent build -- --outDir "$fresh" --emptyOutDir --logLevel warn
diff -rq dist "$fresh" || stale web/dist
if grep -q '"resolved":' package-lock.json; then
	echo "web/package-lock.json records download addresses: run 'npm install' in web/, where .npmrc removes them" >&2
	exit 1
fi
