# "make test" runs every check. A check whose tool is missing says that it was
# skipped, and with CI set it fails instead.

# The last release, whose exported names must keep working.
RELEASE := e6fa727

# On arm64 and in wasm the books, the physics and the games run their golden tests, and the core all but its longest, which no processor affects.
CORE := ./fix ./sim ./sim/simtest ./host ./fair ./rehearse ./stage ./internal/engine/schema ./replay ./save
GAMES := ./book ./physics ./internal/games/tops/math/rules ./internal/games/tops/math/generate ./internal/games/tops/motion/theatre ./internal/games/tops/motion/freeplay ./internal/games/arena
portable = $(1) $(CORE) -skip 'PlainRestarts|ShortRewindsMiss|StayTheSame|MemoryOutside|AllocateNothing' && $(1) -run Golden $(GAMES)
SIMULATIONS := ./fix ./sim ./physics ./rehearse ./internal/testing/toy ./internal/games/arena ./internal/games/arena/bot $(addprefix ./internal/games/tops/,math/generate math/rules motion/...) \
	./examples/plinko/internal/drop ./examples/volley/internal/game
BROWSER_PACKAGES := ./web/wasm/... ./netplay/ws ./stage ./examples/plinko/internal/wasm ./examples/volley/internal/wasm
QUICK := ./app/... ./book ./examples/... ./fair ./fix ./host ./physics ./rehearse ./replay ./save ./sim/... ./stage ./internal/cli/... ./internal/games/tops/math/...
# The marble race is a module of its own, which ./... does not reach.
MARBLES := cd examples/race &&
# A race in a server that a test has started must end that server, or nobody would hear of it.
# SQLite's engine is translated C, whose memory is outside Go's heap, where the detector sees nothing. So it is not instrumented.
RACE_TEST := GORACE=halt_on_error=1 go test -race -short $(foreach c,sqlite/lib libc/...,-gcflags=modernc.org/$(c)=-race=false)
GOROOT := $(shell go env GOROOT)
WASM_TEST := GOOS=js GOARCH=wasm go test -exec "$(GOROOT)/lib/wasm/go_js_wasm_exec"
NPX := cd web && npx --no-install
DIST := web/dist
SHELL_DIST := app/shell
API_TYPES := npm run --silent --workspace tools/openapi types
CHROMIUM ?= $(shell command -v chromium || command -v chromium-browser || command -v google-chrome)
FIREFOX ?= $(shell command -v firefox-esr || command -v firefox)
export CHROMIUM FIREFOX
# A shared cache gives findings the paths of another checkout, which the rules' paths then miss.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.cache/golangci-lint
INITDB := $(firstword $(wildcard /usr/lib/postgresql/*/bin/initdb) initdb)
PGBOUNCER := $(firstword $(wildcard /usr/sbin/pgbouncer) pgbouncer)
HAPROXY := $(firstword $(wildcard /usr/sbin/haproxy) haproxy)

# $(call with,PROGRAM,WHAT,COMMAND) runs the command if the program is installed.
with = @if command -v "$(1)" >/dev/null; then set -x; $(3); else echo "SKIPPED: $(2)"; test -z "$$CI"; fi

.PHONY: test test-quick test-go test-race race test-checked test-audit test-arm64 test-wasm test-shell test-browser lint check-api check-dist check-deploy web generate bench capture soak

# The browser comes last, so that with -j2 it has the processors to itself.
test: test-go test-race test-checked test-audit test-arm64 test-wasm lint check-api check-dist check-deploy test-shell test-browser

# What a change should pass before the rest is worth running.
test-quick: test-shell
	go test -short $(QUICK)

test-go:
	$(call with,$(INITDB),the Go tests on PostgreSQL (no initdb),true)
	$(call with,$(PGBOUNCER),the Go tests behind a pooler (no pgbouncer),true)
	$(call with,$(HAPROXY),the Go tests behind a proxy (no haproxy),true)
	go test ./...
	$(MARBLES) go test ./...

# The detector slows code tenfold, so it gets the tests that start goroutines, and none that only compute.
test-race:
	$(call with,$(shell go env CC),the race detector (no C compiler),$(MAKE) --no-print-directory race)

race:
	$(RACE_TEST) $(addprefix ./internal/,games/arena/lobby rgs/... support/site support/textfile) -skip AMillionDraws
	$(RACE_TEST) ./book -skip 'TestWeigh|TestBadFiles|Hidden|Jackpot|Conflict|CannotBeMet|RiskStars|Golden'
	$(RACE_TEST) ./netplay -run RealSockets
	$(RACE_TEST) ./internal/testing/soak -run 'TwoServers|AStop'
	$(RACE_TEST) ./cmd/downbeat -run 'AnyNumberOfCores|OffByOne|ChangedSettings|Outlives|Interrupted'

# With the tag, an overflow in fix panics. Nothing else changes, so the golden fingerprints hold there too.
test-checked:
	go test -tags fixcheck ./fix ./examples/plinko ./examples/volley/internal/game
	go test -tags fixcheck -run 'Golden|Anything|Crushed|Refused|Limits' ./physics
	go test -tags fixcheck -run Golden $(addprefix ./internal/games/,arena tops/motion/theatre tops/motion/freeplay)
	$(MARBLES) go test -tags fixcheck -run 'Golden|Blocked' ./internal/game

# A seeded sample of 6,000 rounds; docs/audit.md has the figures for the whole book.
test-audit:
	@books=$$(mktemp -d) && trap 'rm -r "$$books"' EXIT && set -x && \
		go run ./cmd/downbeat book generate --out "$$books" --seed 7 --rounds 500 && go run ./cmd/downbeat audit "$$books"

test-arm64:
	$(call with,qemu-aarch64,golden tests on arm64 (no qemu-aarch64),$(call portable,GOARCH=arm64 go test -exec qemu-aarch64))
	$(call with,qemu-aarch64,the marble race on arm64 (no qemu-aarch64),\
		$(MARBLES) GOARCH=arm64 go test -exec qemu-aarch64 -run Golden ./internal/game)
	@# Weighing and sessions are in floats, and a product fused with a sum would round differently there.
	! GOARCH=arm64 go build -gcflags=-S ./book ./internal/analysis/entropy ./internal/analysis/sessions 2>&1 | grep -E 'FN?M(ADD|SUB)'

test-wasm:
	$(call with,node,golden tests in wasm (no node),$(call portable,$(WASM_TEST)))
	$(call with,node,the marble race in wasm (no node),$(MARBLES) $(WASM_TEST) -run Golden ./internal/game)

lint: web/node_modules
	$(call with,golangci-lint,Go linters (no golangci-lint),golangci-lint run && GOOS=js GOARCH=wasm golangci-lint run $(BROWSER_PACKAGES) && \
		cd benchmarks && golangci-lint run)
	$(call with,golangci-lint,Go linters on the marble race (no golangci-lint),\
		$(MARBLES) golangci-lint run && GOOS=js GOARCH=wasm golangci-lint run ./internal/wasm)
	go -C .ci/tools test -count=1 .
	go run ./cmd/simvet $(SIMULATIONS)
	$(MARBLES) go tool simvet $(addprefix ./internal/,course game round)
	$(NPX) biome ci --error-on-warnings
	cd examples && ../web/node_modules/.bin/biome ci --error-on-warnings
	$(NPX) tsc
	$(NPX) tsc --project tsconfig.examples.json
	cd web && $(API_TYPES) -- --check || { echo "the shell's API types are stale: run make generate"; false; }

test-shell: web/node_modules
	cd web && node --test test/unit/*.test.js ../examples/race/test/*.test.js

test-browser: web/node_modules
	go build -o .cache/downbeat ./cmd/downbeat
	$(call with,$(CHROMIUM),browser tests (no chromium; set CHROMIUM to its path),\
		cd web && DOWNBEAT_PROGRAM="$(CURDIR)/.cache/downbeat" node --test --test-concurrency=2 test/*.test.js)

check-api:
	@if git cat-file -e '$(RELEASE)^{commit}' 2>/dev/null; then set -x; .ci/apidiff $(RELEASE); else \
		echo "SKIPPED: the comparison with the release's API (needs a clone with commit $(RELEASE))"; test -z "$$CI"; \
	fi

# The wasm's bytes depend on the version of Go, so only the one in go.mod can judge them.
check-dist: web/node_modules
	@if [ "$$(go env GOVERSION)" != "go$$(go list -m -f '{{.GoVersion}}')" ]; then \
		echo "SKIPPED: the check that $(DIST) and $(SHELL_DIST) are fresh (needs the Go version in go.mod)"; test -z "$$CI"; \
	else \
		fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT && web/build "$$fresh/dist" "$$fresh/shell" && \
		{ diff -rq "$$fresh/dist" $(DIST) && diff -rq "$$fresh/shell" $(SHELL_DIST) || { echo "the built files are stale: run make web"; false; }; }; \
	fi

# The proxy's configuration and the settings are run by the Go tests in internal/testing/soak.
check-deploy:
	$(call with,promtool,the alert rules (no promtool),cd deploy && promtool check config --syntax-only prometheus.yml && \
		promtool check rules alerts.yml && promtool test rules alerts_test.yml)

web: web/node_modules
	rm -rf $(DIST) $(SHELL_DIST)
	web/build "$(CURDIR)/$(DIST)" "$(CURDIR)/$(SHELL_DIST)"

generate: web/node_modules
	go test ./internal/games/tops/view ./internal/games/arena/view -run TypeScript -update
	cd web && $(API_TYPES)

bench: web/node_modules
	go test -p 1 -run '^$$' -bench . ./...
	$(WASM_TEST) -run '^$$' -bench Rehearse -benchtime 2000x ./internal/games/tops/motion/theatre
	$(WASM_TEST) -p 1 -run '^$$' -bench Rollback ./internal/games/arena ./physics
	$(MARBLES) $(WASM_TEST) -run '^$$' -bench Ready -benchtime 1000x ./internal/wasm
	cd benchmarks && go test -bench .
	cd web && node tools/bench.js

# Longer than CI has time for: ten thousand matches on bad networks, as many tables weighed, all of the
# marble race's 20,000 rounds, servers under longer loads and killed a thousand times, 200 rounds watched for leaks,
# and a minute of each fuzz target.
soak: web/node_modules
	go test ./netplay -timeout 2h -run 'Seeded|Largest' -matches 10000 -inplay
	go test -tags fixcheck ./physics -timeout 1h -seeds 2000
	go test ./book -run 'Hidden|Jackpot' -weighings 10000
	$(MARBLES) go test . -run Rigged -soak
	@books=$$(mktemp -d) && trap 'rm -r "$$books"' EXIT && set -x && \
		$(MARBLES) go run . book generate --out "$$books" && go run . audit "$$books" --baseline
	go test ./internal/testing/soak -length 5 -timeout 30m
	go test ./internal/testing/soak -run TestWalletSoak -kills 1000 -timeout 40m
	cd web && SOAK=1 node --test --test-name-pattern='are flat' test/export.test.js
	go test ./fix -run '^$$' -fuzz FuzzParse -fuzztime 1m -fuzzminimizetime 10x
	go test ./replay -run '^$$' -fuzz FuzzRead -fuzztime 1m -fuzzminimizetime 10x
	go test ./replay -run '^$$' -fuzz FuzzVersions -fuzztime 1m -fuzzminimizetime 10x
	go test ./save -run '^$$' -fuzz FuzzRead -fuzztime 1m -fuzzminimizetime 10x
	go test ./save -run '^$$' -fuzz FuzzMigration -fuzztime 1m -fuzzminimizetime 10x
	go test ./internal/engine/dynamic -run '^$$' -fuzz FuzzTypes -fuzztime 1m -fuzzminimizetime 10x
	go test ./internal/engine/inspect -run '^$$' -fuzz FuzzInspect -fuzztime 1m -fuzzminimizetime 10x
	go test ./netplay -run '^$$' -fuzz FuzzRelay -fuzztime 1m -fuzzminimizetime 10x
	go test ./netplay -run '^$$' -fuzz FuzzSession -fuzztime 1m -fuzzminimizetime 10x

capture: web/node_modules
	cd web && node tools/capture.js ../docs/images/fight.webp
	cd web && node tools/capture-race.js ../docs/images/race.webp

web/node_modules: web/package-lock.json
	cd web && npm ci --ignore-scripts
	touch $@
