#!/usr/bin/env bash
# Builds a release archive for each named platform, such as linux/amd64, into dist/.
# The version is the one that Go stamps on the programs: the commit's tag, if it has one.
set -euo pipefail
cd "$(dirname "$0")/.."
export CGO_ENABLED=0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/dist"

# licences prints those of everything that the programs hold.
licences() {
	local module folder files file
	printf '# Third-party licences\n\n## Go\n\n'
	# Homebrew keeps Go's licence above GOROOT, and Debian among its documents.
	cat "$(go env GOROOT)/LICENSE" 2>/dev/null || cat "$(go env GOROOT)/../LICENSE" 2>/dev/null ||
		echo "Copyright 2009 The Go Authors, under the BSD licence at https://go.dev/LICENSE."
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/... | sort -u |
		while read -r module folder; do
			files=$(find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort)
			[ -n "$files" ] || { echo "dist: $module has no licence file" >&2 && exit 1; }
			printf '\n## %s\n\n' "$module"
			while read -r file; do cat "$file"; done <<<"$files"
		done
	printf '\n'
	sed -n '/^## /,$p' web/dist/licences.md
}

for platform in "$@"; do
	export GOOS=${platform%/*} GOARCH=${platform#*/}
	echo "dist: building for $platform" >&2
	mkdir "$work/files"
	go build -trimpath -buildvcs=auto -ldflags '-s -w' -o "$work/files/" ./cmd/...
	version=$(go version -m "$work"/files/hindsight* | awk '$1 == "mod" { gsub(/[()]/, "", $3); print $3 }')
	licences >"$work/files/THIRD-PARTY-LICENCES.md"
	cp -R LICENSE NOTICE README.md CONTRIBUTING.md docs deploy examples "$work/files/"

	name=hindsight-$version-$GOOS-$GOARCH
	mv "$work/files" "$work/$name"
	if [ "$GOOS" = windows ]; then
		(cd "$work" && zip -qr "dist/$name.zip" "$name")
	else
		tar -C "$work" -czf "$work/dist/$name.tar.gz" "$name"
	fi
	rm -r "${work:?}/$name"
done

(cd "$work/dist" && if command -v sha256sum >/dev/null; then sha256sum hindsight-*; else shasum -a 256 hindsight-*; fi >SHA256SUMS)
rm -rf dist
mv "$work/dist" dist
ls -1 dist
