version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        simulation:
          files:
            - "**/{fix,sim,physics,rehearse}/*.go"
            - "**/internal/games/arena/*.go"
            - "**/internal/games/arena/bot/*.go"
            - "**/internal/games/tops/math/rules/*.go"
            - "**/internal/games/tops/motion/**"
            - "**/examples/*/internal/{course,drop,game,round}/*.go"
            - "!$test"
          deny:
            - { pkg: time, desc: a simulation has no clock }
            - { pkg: os, desc: a simulation has no I/O }
            - { pkg: io, desc: a simulation has no I/O }
            - { pkg: net, desc: a simulation has no I/O }
            - { pkg: sync, desc: a simulation has no goroutines }
            - { pkg: maps, desc: the order of a map differs from run to run }
            - { pkg: math/rand, desc: a simulation draws from sim.Rand }
        money-before-motion:
          files: ["**/internal/games/tops/math/**", "!$test"]
          deny:
            - { pkg: example.com/downbeat/internal/games/tops/motion, desc: motion cannot decide money }
            - { pkg: example.com/downbeat/internal/games/tops/view, desc: the picture cannot decide money }
        bets-before-marbles:
          files: ["**/examples/race/maths.go", "**/examples/race/internal/{course,round}/*.go", "!$test"]
          deny:
            - { pkg: example.com/downbeat/examples/race/internal/game, desc: motion cannot decide money }
        any-game:
          files:
            - "**/{app,book,fair,fix,host,netplay,physics,rehearse,replay,save,sim,stage}/*.go"
            - "**/{app/command,netplay/faulty,netplay/udp,netplay/ws,sim/simtest}/*.go"
            - "**/internal/{analysis,cli,engine,rgs,support}/**"
            - "!$test"
          deny:
            - { pkg: example.com/downbeat/internal/games, desc: this package knows no game }
            - { pkg: example.com/downbeat/examples, desc: this package knows no game }
            - { pkg: example.com/downbeat/web, desc: it embeds the built-in games }
        one-door:
          files: ["**/internal/games/**", "!$test"]
          deny:
            - { pkg: example.com/downbeat/internal/rgs, desc: a game reaches the server through package app }
        protocol:
          files: ["**/netplay/*.go", "!$test"]
          deny:
            - { pkg: net, desc: packets go through a Transport }
            - { pkg: os, desc: the protocol has no I/O }
            - { pkg: sync, desc: the protocol has no goroutines }
        examples:
          files: ["**/examples/**"]
          deny:
            - { pkg: example.com/downbeat/internal, desc: an example uses only what any program can }
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [unused] # it does not know that go:wasmexport is a use
        path: ^web/wasm/

formatters:
  enable: [gofumpt]
