#!/usr/bin/env bash
# Makes sure that the named tools are there: node, postgres, chromium, qemu, clang, mono, curl, jq, zip,
# wget, openssl, promtool, embree, unzip.
#
# For each it uses what is installed, else the system's package manager, else a
# download that needs no root. When all three fail, it names the command to run.
# It keeps to bash 3.2, which macOS ships.
set -euo pipefail
cd "$(dirname "$0")/.."

# The release unpacked into .tools/node. Vite and ESLint set the oldest that works.
readonly node_release=v22.22.0
readonly node_mirror=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}
readonly brew_postgres=postgresql@17
PATH=$PWD/.tools/node/bin:$PWD/.tools/promtool:$PATH

have() { command -v "$1" >/dev/null 2>&1; }
say() { echo "setup: $*" >&2; }

# give_up WHAT APT_COMMAND BREW_COMMAND OTHER_ADVICE
give_up() {
	local advice=$4
	if have apt-get; then advice=$2; elif have brew; then advice=$3; fi
	say "could not install $1. Run this, then try again:"
	printf '\n    %s\n\n' "$advice" >&2
	exit 1
}

# Sudo may ask for a password only when someone is there to type it.
can_be_root() {
	[ "$(id -u)" = 0 ] && return
	have sudo || return
	sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }
}

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_updated=
apt_ready() {
	have apt-get && can_be_root || return
	[ -n "$apt_updated" ] && return
	apt_updated=yes
	# One dead source fails the update, yet the other sources may have the package.
	as_root apt-get update -qq >&2 || true
}

apt_install() {
	apt_ready || return
	say "installing $* with apt-get"
	as_root env DEBIAN_FRONTEND=noninteractive \
		apt-get -o DPkg::Lock::Timeout=120 install -y -qq --no-install-recommends "$@" >&2
}

apt_candidate() {
	apt_ready && LC_ALL=C apt-cache policy "$1" | awk '/Candidate:/ { sub(/^[0-9]+:/, "", $2); print $2 }'
}

brew_install() {
	have brew && [ "$(id -u)" != 0 ] || return
	say "installing $1 with Homebrew"
	brew install "$1" >&2
}

# new_enough VERSION holds for Node 20.19, 22.13, 24 and their successors.
new_enough() {
	[[ $1 =~ ^v?([0-9]+)\.([0-9]+) ]] || return
	local major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[2]}
	((major >= 24 || (major == 22 && minor >= 13) || (major == 20 && minor >= 19)))
}

has_node() {
	hash -r
	have node && have npm && new_enough "$(node --version)"
}

fetch() {
	if have curl; then curl -fsSL --retry 2 -o "$2" "$1"; else wget -q -O "$2" "$1"; fi
}

sha256() {
	if have sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -d ' ' -f 1
}

# A subshell, so that the trap clears a half-finished download.
download_node() (
	case $(uname -m) in
	x86_64) arch=x64 ;;
	arm64 | aarch64) arch=arm64 ;;
	*) exit 1 ;;
	esac
	name=node-$node_release-$(uname -s | tr '[:upper:]' '[:lower:]')-$arch
	mkdir -p .tools && work=$(mktemp -d .tools/download.XXXXXX) || exit
	trap 'rm -rf "$work"' EXIT

	say "downloading Node $node_release into .tools/node"
	fetch "$node_mirror/$node_release/$name.tar.gz" "$work/node.tar.gz" || exit
	fetch "$node_mirror/$node_release/SHASUMS256.txt" "$work/sums" || exit
	if ! grep -qxF "$(sha256 "$work/node.tar.gz")  $name.tar.gz" "$work/sums"; then
		say "$name.tar.gz does not match its published checksum"
		exit 1
	fi
	tar -xzf "$work/node.tar.gz" -C "$work" && rm -rf .tools/node && mv "$work/$name" .tools/node
)

setup_node() {
	has_node && return
	new_enough "$(apt_candidate nodejs)" && apt_install nodejs npm && has_node && return
	brew_install node && has_node && return
	download_node && has_node && return
	local nvm="nvm install 22    # or any other way to Node 22 with npm"
	give_up Node "$nvm" "brew install node" "$nvm"
}

has_postgres() {
	have initdb && return
	local initdb
	for initdb in /usr/lib/postgresql/*/bin/initdb {/opt/homebrew,/usr/local,/home/linuxbrew/.linuxbrew}/opt/postgresql*/bin/initdb; do
		[ -x "$initdb" ] && return
	done
	return 1
}

setup_postgres() {
	has_postgres && return
	apt_install postgresql && return
	brew_install "$brew_postgres" && return
	say "Postgres is not installed, so Hindsight will download its own copy when the tests start"
}

# The tests and this script share one search, and one proof that the browser starts.
has_chromium() { node web/tests/support/chromium.js; }

setup_chromium() {
	has_chromium 2>/dev/null && return
	# A browser that was chosen by name is not replaced behind its owner's back.
	if [ -n "${HINDSIGHT_CHROMIUM:-}" ]; then has_chromium || exit; fi
	# Ubuntu has no such package, only a snap, which cannot reach the tests' files.
	for package in chromium-headless-shell chromium; do
		[[ $(apt_candidate $package) == [0-9]* ]] && apt_install $package && has_chromium && return
	done

	say "downloading Playwright's Chromium"
	local playwright=web/node_modules/.bin/playwright
	if "$playwright" install --only-shell chromium >&2; then
		has_chromium 2>/dev/null && return
		apt_ready && "$playwright" install-deps chromium >&2 && has_chromium && return
		local libraries="sudo env \"PATH=\$PATH\" $playwright install-deps chromium"
		give_up "the libraries that Chromium needs" "$libraries" "$libraries" "export HINDSIGHT_CHROMIUM=/path/to/chrome"
	fi
	give_up Chromium "sudo apt-get install chromium" "brew install --cask google-chrome" "export HINDSIGHT_CHROMIUM=/path/to/chrome"
}

# Only Linux can run another CPU's programs this way.
setup_qemu() {
	have qemu-aarch64 || apt_install qemu-user || { say "install qemu-user, which has qemu-aarch64"; exit 1; }
}

# Only tests of the examples need the tools below, and outside CI they skip without them.
do_without() {
	say "could not install $1"
	[ -z "${CI:-}" ] || exit 1
}

# Apple's clang cannot make WebAssembly, so the linker is what tells.
setup_clang() {
	{ have clang && have wasm-ld; } || apt_install clang lld || do_without "clang and lld, which compile the module in C"
}

setup_mono() {
	have mcs || apt_install mono-mcs libmono-system-io-compression4.0-cil libmono-system-net-http4.0-cil ||
		brew_install mono || do_without "Mono, which runs the C# recorder"
}

# unpack_promtool PACKAGE takes the one program, since installing the package could start a server.
unpack_promtool() (
	have apt-get && mkdir -p .tools/promtool && cd .tools/promtool || exit
	trap 'rm -f ./*.deb' EXIT
	apt-get download -qq "$1" 2>/dev/null || exit
	say "unpacking promtool into .tools/promtool"
	dpkg-deb --fsys-tarfile ./*.deb | tar -x --strip-components=3 ./usr/bin/promtool
)

# Before Debian 13, promtool came only with the server.
setup_promtool() {
	have promtool && return
	apt_ready || true # without root, the lists at hand may do
	unpack_promtool promtool || unpack_promtool prometheus || brew_install prometheus || do_without "promtool, which tests the alerts"
}

# Only the benchmark of raycasts needs Embree, as its peer.
setup_embree() {
	[ -d /usr/include/embree3 ] || apt_install libembree-dev || do_without "Embree 3"
}

# For a package that is named after its program.
setup_program() {
	have "$1" || apt_install "$1" || brew_install "$1" || do_without "$1"
}

for tool in "$@"; do
	case $tool in
	node | postgres | chromium | qemu | clang | mono | promtool | embree) "setup_$tool" ;;
	curl | jq | zip | unzip | wget | openssl) setup_program "$tool" ;;
	*)
		say "unknown tool '$tool': name node, postgres, chromium, qemu, clang, mono, curl, jq, zip, unzip, wget, openssl, promtool or embree"
		exit 2
		;;
	esac
done
