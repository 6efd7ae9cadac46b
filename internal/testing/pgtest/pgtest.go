//go:build unix

// Package pgtest gives a test a real PostgreSQL on loopback, and a standby or a PgBouncer to go with it.
package pgtest

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // registers the driver
)

// Server is a running PostgreSQL.
type Server struct {
	t        testing.TB
	bin, dir string
	port     int
	owner    *syscall.Credential // PostgreSQL refuses to run as root
	janitor  *exec.Cmd           // stops and removes the server
	lifeline io.Closer           // the janitor acts when this closes
}

var (
	databases atomic.Int32
	shared    struct {
		sync.Mutex
		server *Server
	}
)

// NewDatabase returns the URL of an empty database, on a server that the tests of a package share.
// It skips the test if PostgreSQL is not installed.
func NewDatabase(t *testing.T) string {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.server == nil {
		shared.server = prepare(t)
		shared.server.initialise()
	}
	s := *shared.server
	s.t = t
	name := s.createDatabase()
	t.Cleanup(func() { s.administer("DROP DATABASE " + name + " WITH (FORCE)") })
	return s.url(name)
}

// Start gives a test or a benchmark a server of its own, which is removed when it ends.
// It skips the test if PostgreSQL is not installed.
func Start(t testing.TB) *Server {
	t.Helper()
	s := prepare(t)
	t.Cleanup(s.remove)
	s.initialise()
	return s
}

// prepare makes a server's folder and starts its janitor, which needs no word from this process, as that may panic.
func prepare(t testing.TB) *Server {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Debian keeps it off the PATH
	if onPath, err := exec.LookPath("initdb"); err == nil && len(found) == 0 {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		t.Skip("PostgreSQL is not installed")
	}
	s := &Server{t: t, bin: filepath.Dir(found[len(found)-1]), port: FreePort(t)}
	var err error
	s.dir, err = os.MkdirTemp("", "pgtest") // not t.TempDir, whose parent another user cannot enter
	s.must(err)
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		s.must(err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		s.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		s.must(os.Chown(s.dir, uid, gid))
	}

	const clearAway = `trap '' INT; read -r _; "$1" stop --mode=immediate; rm -r "$2"`
	s.janitor = s.command("/bin/sh", "-c", clearAway, "sh", filepath.Join(s.bin, "pg_ctl"), s.dir)
	s.lifeline, err = s.janitor.StdinPipe()
	s.must(err)
	s.must(s.janitor.Start())
	return s
}

func (s *Server) initialise() {
	s.must(s.run("initdb", "--no-sync", "--auth=trust", "--username=downbeat", "--encoding=UTF8", "--locale=C"))
	s.Resume()
}

func (s *Server) remove() { s.must(errors.Join(s.lifeline.Close(), s.janitor.Wait())) }

// NewDatabase returns the URL of an empty database.
func (s *Server) NewDatabase() string {
	s.t.Helper()
	return s.url(s.createDatabase())
}

func (s *Server) createDatabase() (name string) {
	s.t.Helper()
	name = fmt.Sprint("test", databases.Add(1))
	s.administer("CREATE DATABASE " + name)
	return name
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://downbeat@127.0.0.1:%d/%s?sslmode=disable", s.port, database)
}

func (s *Server) administer(statement string) {
	s.t.Helper()
	admin, err := sql.Open("pgx", s.url("postgres"))
	s.must(err)
	defer admin.Close()
	_, err = admin.Exec(statement)
	s.must(err)
}

// Dump returns the path of a backup of a database.
func (s *Server) Dump(url string) string {
	path := filepath.Join(s.dir, "dump")
	s.must(s.run("pg_dump", "--format=custom", "--file="+path, url))
	return path
}

// Restore puts a backup in a database's place.
func (s *Server) Restore(url, dump string) {
	s.must(s.run("pg_restore", "--clean", "--single-transaction", "--dbname="+url, dump))
}

// Crash stops the server with no checkpoint, so that it must recover from its log.
func (s *Server) Crash() { s.must(s.run("pg_ctl", "stop", "--mode=immediate")) }

// Stop shuts the server down cleanly, as for an upgrade.
func (s *Server) Stop() { s.must(s.run("pg_ctl", "stop", "--mode=fast")) }

// Resume starts the server, and returns once it takes connections. Its default is set to
// commit without waiting for its log, so that tests show the ledger overriding that.
func (s *Server) Resume() {
	options := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c synchronous_commit=off", s.port)
	// What a crashed process has written outlives it, so only a benchmark need wait for the disk.
	if _, timed := s.t.(*testing.B); !timed {
		options += " -c fsync=off"
	}
	s.must(s.run("pg_ctl", "start", "--log="+filepath.Join(s.dir, "log"), "--options="+options))
}

func (s *Server) command(path string, args ...string) *exec.Cmd {
	command := exec.Command(path, args...)
	command.Env = append(os.Environ(), "PGDATA="+filepath.Join(s.dir, "data"))
	command.Dir, command.SysProcAttr = s.dir, &syscall.SysProcAttr{Credential: s.owner}
	return command
}

func (s *Server) run(program string, args ...string) error {
	output, err := s.command(filepath.Join(s.bin, program), args...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, output)
	}
	return nil
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
