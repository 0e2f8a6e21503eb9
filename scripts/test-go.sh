#!/usr/bin/env bash
# Runs the Go tests. With --race they run under the race detector.
# Many of them wait on a server, so more run at once than there are cores.
set -euo pipefail
cd "$(dirname "$0")/.."

[ "${1:-}" = --race ] || exec go test -parallel 8 ./...

# The race detector is too slow for whole real matches and large modules. So it
# runs without the corpus, and the tests that skipped then run again, with no detector.
log=$(mktemp)
trap 'rm -f "$log"' EXIT

status=0
HINDSIGHT_CORPUS='' go test -race -parallel 8 -v ./... 2>&1 | tee "$log" | grep --line-buffered -E '^(ok|FAIL)[[:space:]]' || status=1
if [ $status != 0 ]; then
	# What each package printed comes before its result; keep it for those that failed.
	awk '
		/^(=== (RUN|PAUSE|CONT) | *--- PASS)/ { next }
		{ held = held $0 "\n" }
		/^(ok|\?) / { held = "" }
		/^FAIL\t/ { printf "%s", held; held = "" }
		END { printf "%s", held }
	' "$log"
	# Compiler errors come out of turn, so they may have been dropped above.
	grep -E '^[^[:space:]]+\.go:[0-9]+:[0-9]+: ' "$log" || true
fi

# One line for each package with skips: its path, then a pattern of those tests.
skipped=$(awk '
	$1 == "---" && $2 == "SKIP:" { sub("/.*", "", $3); tests = tests "|" $3 }
	/^(ok  |FAIL)\t/ && tests { print $2, "^(" substr(tests, 2) ")$"; tests = "" }
' "$log")
while read -r package tests; do
	[ -z "$package" ] || go test -run "$tests" "$package" </dev/null || status=1
done <<<"$skipped"
exit $status
