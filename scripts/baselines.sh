#!/usr/bin/env bash
# Refits the built-in baselines. HINDSIGHT_CORPUS names the folder of real
# matches that docs/figures.md describes; the arena's are played here.
set -euo pipefail
cd "$(dirname "$0")/.."
corpus=${HINDSIGHT_CORPUS:?set it to the folder of real matches}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/hindsight" ./cmd/hindsight

# fit GAME SOURCE SET...
fit() {
	local game=$1 source=$2 arguments=()
	shift 2
	for set in "$@"; do arguments+=(--labels "$corpus/$set/labels.csv" "$corpus/$set"); done
	"$work/hindsight" calibrate --maps "$corpus/maps" --source "$source" --out "detectors/baselines/$game.json" "${arguments[@]}"
}

fit cs2 "Aim and wall signals: 6 matches from Starfie1d1272/cs2-demo-analysis-kit (MIT). \
Mouse grid: 12 matches from yviler/cs2-cheat-detection, labelled by its author. \
Outcomes: 521 matches of CS2CD, by Mille Mei Zhen Loo and Gert Lužkov (CC BY 4.0)." cs2-honest cs2-aim cs2-events
fit assaultcube "Two matches of honest players from 0xLLUUKKEE/aimbot-detector, labelled by its author." assaultcube

# These demos have no labels: the people in them are presumed honest, and declared bots are left out.
"$work/hindsight" calibrate --maps "$corpus/maps" --source "The people in 8 server demos from vikpe/mvdparser and osm/quake (MIT)." \
	--out detectors/baselines/quakeworld.json "$corpus/quakeworld"

mkdir "$work/arena"
for seed in $(seq 1 40); do
	"$work/hindsight" simulate --seed "$seed" --players 10 --minutes 10 --out "$work/arena/$seed.hsr" >/dev/null
done
"$work/hindsight" calibrate --source "40 matches of honest arena bots, on the seeds 1 to 40." --out detectors/baselines/arena.json "$work/arena"
