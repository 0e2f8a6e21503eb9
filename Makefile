# Go alone builds Hindsight. The other targets install what they need.
# This file keeps to GNU Make 3.81, which macOS ships.

TOOLS := .tools
GOLANGCI_VERSION := v2.15.0
GOLANGCI := $(TOOLS)/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
WAZERO_VERSION := v1.12.0
WAZERO := $(TOOLS)/wazero-$(WAZERO_VERSION)/wazero
NATS_VERSION := v0.5.0
NATS := $(TOOLS)/natscli-$(NATS_VERSION)/nats
NODE_MODULES := web/node_modules/.package-lock.json
# The peer that the reader of CS2 demos is checked against, on the corpus.
DEMOPARSER := scripts/demoparser2/node_modules/.package-lock.json
# Each is a module of its own, which ./... leaves out. The tests in test/ build and run them.
EXAMPLES := $(dir $(wildcard examples/*/go.mod))
PLATFORMS := darwin/arm64 windows/amd64
RELEASED := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

# scripts/setup.sh unpacks Node and promtool here when the machine has none that will do.
export PATH := $(CURDIR)/$(TOOLS)/node/bin:$(CURDIR)/$(TOOLS)/promtool:$(CURDIR)/$(dir $(NATS)):$(PATH)

.DEFAULT_GOAL := build
.PHONY: build dist bench test test-go test-faults test-web lint lint-go lint-web format web check-web check-tidy check-platforms check-determinism node help

build: ## Build the programs into bin/
	CGO_ENABLED=0 go build -trimpath -o bin/ ./cmd/...

dist: ## Build the release archives into dist/
	@scripts/setup.sh zip
	@scripts/dist.sh $(RELEASED)

bench: $(if $(HINDSIGHT_CORPUS),$(DEMOPARSER)) ## Measure the figures in docs/; ONLY='sight match' picks groups
	@scripts/setup.sh postgres unzip embree
	@scripts/bench.sh $(ONLY)

test: test-go test-web ## Set up what the tests need, then run the Go and browser tests

test-go: $(NATS) $(if $(HINDSIGHT_CORPUS),$(DEMOPARSER)) ## Run the Go tests; RACE=1 adds the race detector
	@scripts/setup.sh postgres clang mono curl jq zip wget openssl promtool
	@scripts/test-go.sh $(if $(RACE),--race)

test-faults: ## Run the long form of the fault test; SEED=N varies it
	@scripts/setup.sh postgres
	go test ./test/faults -v -long -seed $(or $(SEED),1) -timeout 40m

test-web: $(NODE_MODULES) ## Run the browser tests against the build in web/dist
	@scripts/setup.sh postgres chromium
	cd web && npm test

lint: lint-go lint-web ## Run every linter, the format checks and the type checker

lint-go: $(GOLANGCI)
	$(GOLANGCI) run ./...
	for example in $(EXAMPLES); do (cd $$example && "$(CURDIR)/$(GOLANGCI)" run ./...) || exit 1; done

lint-web: $(NODE_MODULES)
	cd web && npm run types && npm run lint

format: $(GOLANGCI) $(NODE_MODULES) ## Format the Go and dashboard source
	$(GOLANGCI) fmt ./...
	for example in $(EXAMPLES); do (cd $$example && "$(CURDIR)/$(GOLANGCI)" fmt ./...) || exit 1; done
	cd web && npm run format

web: $(NODE_MODULES) ## Rebuild web/dist, which is committed and embedded
	cd web && npm run generate && npm run build

check-web: $(NODE_MODULES) ## Fail if web/dist or the API's types are out of date
	@scripts/check-web.sh

check-tidy: ## Fail if a go.mod or go.sum is untidy
	for module in . $(EXAMPLES); do go -C $$module mod tidy -diff || exit 1; done

check-platforms: ## Compile for macOS and Windows
	@for platform in $(PLATFORMS); do \
		echo "compiling for $$platform"; \
		CGO_ENABLED=0 GOOS=$${platform%/*} GOARCH=$${platform#*/} go build ./... || exit 1; \
	done

# Golden replays, the arena's own pinned hashes, and the rounding of raycasts.
SAME_EVERYWHERE := -run 'Golden|Version1|OneMatch|RoundsAlike' ./replay ./resim/arena ./resim/arena/bots ./sight

check-determinism: $(WAZERO) ## Fail if a replay gives other hashes on arm64, 386 or WebAssembly; needs Linux on amd64
	@scripts/setup.sh qemu
	GOARCH=arm64 go test -exec qemu-aarch64 $(SAME_EVERYWHERE)
	GOARCH=386 go test $(SAME_EVERYWHERE)
	GOOS=wasip1 GOARCH=wasm go test -exec '$(CURDIR)/$(WAZERO) run' $(SAME_EVERYWHERE)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' Makefile

node:
	@scripts/setup.sh node

$(NODE_MODULES): web/package.json web/package-lock.json | node
	cd web && npm ci

# Not 'npm ci', since the lock file lists the binary for Linux on x64 alone.
$(DEMOPARSER): scripts/demoparser2/package.json | node
	cd scripts/demoparser2 && npm install --no-save

# Built apart from go.mod, so that its dependencies never reach those who import Hindsight.
$(WAZERO):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/tetratelabs/wazero/cmd/wazero@$(WAZERO_VERSION)

$(NATS):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/nats-io/natscli/nats@$(NATS_VERSION)

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
