//go:build unix

// Package pgtest gives a test a real PostgreSQL of its own, on loopback.
package pgtest

import (
	"database/sql"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // registers the driver
)

// Server is a running PostgreSQL, which is removed when its test ends.
type Server struct {
	t         testing.TB
	bin, dir  string
	port      int
	owner     *syscall.Credential // PostgreSQL refuses to run as root
	databases int
}

// Start skips the test if PostgreSQL is not installed. Its default is set to
// commit without waiting for the disk, so that tests show the ledger overriding that.
func Start(t testing.TB) *Server {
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
	t.Cleanup(func() { os.RemoveAll(s.dir) })
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		s.must(err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		s.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		s.must(os.Chown(s.dir, uid, gid))
	}
	s.must(s.run("initdb", "--no-sync", "--auth=trust", "--username=downbeat", "--encoding=UTF8", "--locale=C"))
	t.Cleanup(func() { _ = s.run("pg_ctl", "stop", "--mode=immediate") }) // it may be down already
	s.Resume()
	return s
}

// NewDatabase returns the URL of an empty database.
func (s *Server) NewDatabase() string {
	s.t.Helper()
	url := func(name string) string {
		return fmt.Sprintf("postgres://downbeat@127.0.0.1:%d/%s?sslmode=disable", s.port, name)
	}
	admin, err := sql.Open("pgx", url("postgres"))
	s.must(err)
	defer admin.Close()
	s.databases++
	name := fmt.Sprint("test", s.databases)
	_, err = admin.Exec("CREATE DATABASE " + name)
	s.must(err)
	return url(name)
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

// Resume starts the server, and returns once it takes connections.
func (s *Server) Resume() {
	options := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c synchronous_commit=off", s.port)
	s.must(s.run("pg_ctl", "start", "--log="+filepath.Join(s.dir, "log"), "--options="+options))
}

func (s *Server) run(program string, args ...string) error {
	command := exec.Command(filepath.Join(s.bin, program), args...)
	command.Env = append(os.Environ(), "PGDATA="+filepath.Join(s.dir, "data"))
	command.Dir, command.SysProcAttr = s.dir, &syscall.SysProcAttr{Credential: s.owner}
	if output, err := command.CombinedOutput(); err != nil {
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

// FreePort returns a loopback port, for a program that must come back on the same one after a crash.
func FreePort(t testing.TB) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}
