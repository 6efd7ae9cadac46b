//go:build unix

package pgtest

import (
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"time"
)

// Standby is a server that follows a primary by streaming replication.
type Standby struct {
	*Server
	primary *Server
}

// NewStandby copies the server, and returns once the copy is following it, asynchronously.
func (s *Server) NewStandby() *Standby {
	s.t.Helper()
	standby := &Standby{Server: prepare(s.t), primary: s}
	s.t.Cleanup(standby.remove)
	s.must(standby.run("pg_basebackup", "--dbname="+s.url("postgres"), "--pgdata="+filepath.Join(standby.dir, "data"),
		"--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest"))
	standby.Resume()
	s.await(`SELECT EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming')`)
	return standby
}

// MakeSynchronous has the primary's commits wait for the standby.
func (s *Standby) MakeSynchronous() {
	s.t.Helper()
	s.primary.administer(`ALTER SYSTEM SET synchronous_standby_names = '*'`)
	s.primary.administer(`SELECT pg_reload_conf()`)
	s.primary.await(`SELECT EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')`)
}

// CatchUp returns once the standby has all that the primary has made durable so far.
func (s *Standby) CatchUp() {
	s.t.Helper()
	s.primary.await(`SELECT flush_lsn >= pg_current_wal_flush_lsn() FROM pg_stat_replication`)
}

// CutOff ends replication, as a broken network would. The standby gets nothing more from the primary.
func (s *Standby) CutOff() {
	s.t.Helper()
	s.administer(`ALTER SYSTEM SET primary_conninfo = ''`)
	s.administer(`SELECT pg_reload_conf()`)
	s.primary.await(`SELECT NOT EXISTS (SELECT FROM pg_stat_replication)`)
}

// Promote makes the standby a primary, and returns once it takes writes.
func (s *Standby) Promote() { s.must(s.run("pg_ctl", "promote")) }

// FailoverURL changes a database's URL to one for whichever of two servers takes writes.
func FailoverURL(database string, first, second *Server) string {
	first.t.Helper()
	both, err := url.Parse(database)
	first.must(err)
	both.Host = fmt.Sprintf("127.0.0.1:%d,127.0.0.1:%d", first.port, second.port)
	query := both.Query()
	query.Set("target_session_attrs", "read-write")
	both.RawQuery = query.Encode()
	return both.String()
}

// await asks a question of yes or no until the answer is yes.
func (s *Server) await(query string) {
	s.t.Helper()
	admin, err := sql.Open("pgx", s.url("postgres"))
	s.must(err)
	defer admin.Close()
	s.eventually(query, func() bool {
		var yes bool
		s.must(admin.QueryRow(query).Scan(&yes))
		return yes
	})
}

func (s *Server) eventually(what string, holds func() bool) {
	s.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for this: %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}
