version: "2"

run:
  relative-path-mode: gomod

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - misspell
    - nilnesserr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    errcheck:
      exclude-functions:
        # A failed write to a terminal has nowhere to be reported.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # A deferred rollback fails by design after a commit.
        - (github.com/jackc/pgx/v5.Tx).Rollback
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way. Tests may reach further, for fixtures and real servers.
    depguard:
      rules:
        match:
          list-mode: lax
          files: ["${base-path}/match/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/match
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: match imports nothing of ours
        replay:
          list-mode: lax
          files: ["${base-path}/replay/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/match
            - github.com/hindsight-anticheat/hindsight/replay
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: replay imports only match
        resim:
          list-mode: lax
          files: ["${base-path}/resim/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/match
            - github.com/hindsight-anticheat/hindsight/replay
            - github.com/hindsight-anticheat/hindsight/resim
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: resim imports only match and replay
        sight:
          list-mode: lax
          files: ["${base-path}/sight/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/match
            - github.com/hindsight-anticheat/hindsight/sight
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: sight imports only match
        detectors:
          list-mode: lax
          files: ["${base-path}/detectors/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/detectors
            - github.com/hindsight-anticheat/hindsight/match
            - github.com/hindsight-anticheat/hindsight/sight
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: detectors see only match and sight, never a file format
        analyzer:
          list-mode: lax
          files: ["${base-path}/analyzer/*.go", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/detectors
            - github.com/hindsight-anticheat/hindsight/internal/gamefiles
            - github.com/hindsight-anticheat/hindsight/internal/importers
            - github.com/hindsight-anticheat/hindsight/match
            - github.com/hindsight-anticheat/hindsight/replay
            - github.com/hindsight-anticheat/hindsight/resim
            - github.com/hindsight-anticheat/hindsight/sight
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: analyzer turns bytes into a report; storage and transport belong to analyzer/worker
        worker:
          list-mode: lax
          files: ["${base-path}/analyzer/worker/**", "!$test"]
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight/internal/api
              desc: the two services meet only in Postgres and on NATS
            - pkg: github.com/hindsight-anticheat/hindsight/internal/auth
              desc: the process that parses uploads knows no accounts
            - pkg: github.com/hindsight-anticheat/hindsight/internal/delivery
              desc: the process that parses uploads signs no verdicts
        stores:
          list-mode: lax
          files:
            - "${base-path}/internal/auth/**"
            - "${base-path}/internal/broker/**"
            - "${base-path}/internal/delivery/**"
            - "${base-path}/internal/evidence/**"
            - "${base-path}/internal/frames/**"
            - "${base-path}/internal/live/**"
            - "${base-path}/internal/monitor/**"
            - "${base-path}/internal/retention/**"
            - "${base-path}/internal/webhook/**"
            - "!$test"
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight/analyzer
              desc: the review service links these packages, and never parses an upload
            - pkg: github.com/hindsight-anticheat/hindsight/internal/importers
              desc: the review service links these packages, and never parses an upload
            - pkg: github.com/hindsight-anticheat/hindsight/resim
              desc: the review service links these packages, and never runs a simulation
            - pkg: github.com/hindsight-anticheat/hindsight/internal/api
              desc: the API imports these packages, never the reverse
        cases:
          list-mode: lax
          files: ["${base-path}/internal/cases/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/internal/cases
            - github.com/hindsight-anticheat/hindsight/client
            - github.com/hindsight-anticheat/hindsight/detectors
            - github.com/hindsight-anticheat/hindsight/migrations
            - github.com/hindsight-anticheat/hindsight/internal/refusal
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: cases imports only migrations, detectors, client and refusal
        client:
          list-mode: lax
          files: ["${base-path}/client/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/client
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: client imports nothing of ours
        importers:
          list-mode: lax
          files: ["${base-path}/internal/importers/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/internal/importers
            - github.com/hindsight-anticheat/hindsight/internal/spreadsheet
            - github.com/hindsight-anticheat/hindsight/match
            - github.com/hindsight-anticheat/hindsight/replay
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: an importer imports only match, spreadsheet, and replay for a format that holds inputs
        embedded:
          list-mode: lax
          files: ["${base-path}/internal/embedded/**", "!$test"]
          allow:
            - github.com/hindsight-anticheat/hindsight/internal/embedded
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight
              desc: embedded imports nothing of ours
        api:
          list-mode: lax
          files: ["${base-path}/internal/api/**", "!$test"]
          deny:
            - pkg: github.com/hindsight-anticheat/hindsight/analyzer
              desc: the API never parses an upload
            - pkg: github.com/hindsight-anticheat/hindsight/internal/importers
              desc: the API never parses an upload
            - pkg: github.com/hindsight-anticheat/hindsight/resim
              desc: the API never runs a simulation
        game-server:
          list-mode: lax
          files: ["${base-path}/client/**", "${base-path}/match/**", "${base-path}/replay/**", "!$test"]
          deny:
            - pkg: github.com/gin-gonic/gin
              desc: a game server links these packages, so they stay light
            - pkg: github.com/jackc/pgx
              desc: a game server links these packages, so they stay light
            - pkg: github.com/nats-io/nats-server
              desc: a game server links these packages, so they stay light
            - pkg: github.com/tetratelabs/wazero
              desc: a game server links these packages, so they stay light

  exclusions:
    rules:
      # Only a deferred Close is let off: a writer's is called, and checked, in line.
      - linters: [errcheck]
        source: '^\s*defer .*\.Close\(\)'

formatters:
  enable:
    - gofmt
    - goimports

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
