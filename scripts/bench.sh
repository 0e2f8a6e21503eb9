#!/usr/bin/env bash
# Runs the benchmarks behind the figures in docs/, or the named groups of them.
# Each measures Hindsight and its peer in one run. Give it a quiet machine.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${HINDSIGHT_CORPUS:-}" ] || echo "bench: HINDSIGHT_CORPUS is unset, so those that need real matches will skip" >&2

status=0
# bench PACKAGE PATTERN TIME [FLAG...]
bench() {
	go test "$1" -v -run '^$' -bench "$2" -benchtime "$3" -timeout 30m "${@:4}" || status=1
}

[ $# -gt 0 ] || set -- sight match pipeline readers replays desk
for group in "$@"; do
	case $group in
	sight)
		bench ./sight . 1x
		;;
	match)
		bench ./cmd/hindsight Scan 5x
		bench ./analyzer TenTimes 1x
		bench ./analyzer/worker Footprint 1x
		;;
	pipeline)
		bench ./test 'Drain|TwoAnalyzers' 1x
		;;
	readers)
		bench ./internal/importers/cs2 Demoparser2 1s -cpu 1
		bench ./internal/importers/tables . 1x
		bench ./internal/frames/reduce . 1x
		;;
	replays)
		for package in ./internal/arenaplay ./resim/arena ./resim/arena/bots ./resim/wasm; do bench $package . 1s; done
		;;
	desk)
		bench ./internal/cases 'Queue|Record' 100x
		bench ./internal/api Spectators 1x
		;;
	*)
		echo "bench: unknown group '$group': name sight, match, pipeline, readers, replays or desk" >&2
		exit 2
		;;
	esac
done
exit $status
