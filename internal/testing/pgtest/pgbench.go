//go:build unix

package pgtest

import (
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
)

var pgbenchRate = regexp.MustCompile(`(?m)^tps = ([0-9.]+)`)

// TPCB runs pgbench's TPC-B in a database of its own, and returns its transactions a second. Each commit waits for the log,
// which reaches the disk if the server is a benchmark's. The scale is the number of branches, whose rows clients contend for.
func (s *Server) TPCB(clients, seconds, scale int) (perSecond float64) {
	s.t.Helper()
	name := s.createDatabase()
	s.administer("ALTER DATABASE " + name + " SET synchronous_commit = on")
	s.must(s.run("pgbench", "--initialize", "--quiet", fmt.Sprint("--scale=", scale), s.url(name)))
	s.administer("CHECKPOINT") // or the run would pay for writing the tables

	pgbench := s.command(filepath.Join(s.bin, "pgbench"), "--builtin=tpcb-like", fmt.Sprint("--client=", clients),
		fmt.Sprint("--jobs=", min(clients, runtime.NumCPU())), fmt.Sprint("--time=", seconds), s.url(name))
	report, err := pgbench.CombinedOutput()
	found := pgbenchRate.FindSubmatch(report)
	if err != nil || found == nil {
		s.t.Fatalf("pgbench gave no rate: %v: %s", err, report)
	}
	perSecond, err = strconv.ParseFloat(string(found[1]), 64)
	s.must(err)

	s.administer("DROP DATABASE " + name + " WITH (FORCE)") // or its vacuum would slow whatever is timed next
	return perSecond
}
