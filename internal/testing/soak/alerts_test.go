//go:build unix

package soak

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/internal/testing/pgtest"
)

var (
	selector = regexp.MustCompile(`\b((?:downbeat|process)_\w+)(\{.*?\})?`)
	matcher  = regexp.MustCompile(`(\w+)="[^"]*"`)
)

// A rule about a metric or a label that has been renamed never fires, and promtool cannot tell.
func TestAServerGivesEachSeriesThatTheAlertsSelect(t *testing.T) {
	t.Parallel()
	c := openCasino(t, pgtest.NewDatabase(t))
	ann := c.admit("ann")
	ann.bet()

	// Some series appear only with their trouble: a wrong token, a wallet that is away, and newer books.
	ann.post("/operator/players", "not-the-token-of-anyone", nil)
	c.wallet.Close()
	ann.post("/wallet/play", "", fields{"sessionID": ann.session, "mode": mode, "amount": 1_000_000})
	downbeat(t, "book", "generate", "--out", filepath.Join(c.dir, "books"), "--force", "--mode", mode, "--rounds", "301")
	newProcess(t).start("--db", c.database, "--config", filepath.Join(c.dir, "settings.toml"))
	c.servers[0].awaitHealth(http.StatusInternalServerError)

	_, page := fetch(t, "http://"+c.servers[0].address+"/metrics", metricsToken)
	series := strings.Split(string(page), "\n")
	rules, err := os.ReadFile(filepath.Join(shipped, "alerts.yml"))
	must(t, err)
	selectors := selector.FindAllStringSubmatch(string(rules), -1)
	if len(selectors) == 0 {
		t.Fatal("the rules select nothing")
	}
	for _, found := range selectors {
		if !slices.ContainsFunc(series, func(line string) bool { return selects(found[1], found[2], line) }) {
			t.Errorf("no series matches %s", found[0])
		}
	}
}

// selects reports whether a line of /metrics has a name and some labels.
func selects(name, labels, line string) bool {
	for _, label := range matcher.FindAllStringSubmatch(labels, -1) {
		if label[1] != "job" && !strings.Contains(line, label[0]) { // Prometheus adds the job
			return false
		}
	}
	return strings.HasPrefix(line, name+"{") || strings.HasPrefix(line, name+" ")
}
