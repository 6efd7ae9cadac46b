//go:build unix

package pgtest

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Freeze stops the server's processes until the test ends. Its connections stay open and get no answer, as if its machine had gone.
func (s *Server) Freeze() {
	s.t.Helper()
	admin, err := pgx.Connect(s.t.Context(), s.url("postgres"))
	s.must(err)
	defer admin.Close(s.t.Context())

	s.freeze(s.postmaster()) // first, so that it starts no process after the list is made
	rows, err := admin.Query(s.t.Context(), `SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()`)
	s.must(err)
	others, err := pgx.CollectRows(rows, pgx.RowTo[int])
	s.must(err)
	for _, pid := range others {
		s.freeze(pid)
	}
}

func (s *Server) postmaster() (pid int) {
	text, err := os.ReadFile(filepath.Join(s.dir, "data", "postmaster.pid"))
	s.must(err)
	firstLine, _, _ := strings.Cut(string(text), "\n")
	pid, err = strconv.Atoi(firstLine)
	s.must(err)
	return pid
}

func (s *Server) freeze(pid int) {
	err := syscall.Kill(pid, syscall.SIGSTOP)
	if errors.Is(err, syscall.ESRCH) { // it has just ended
		return
	}
	s.must(err)
	s.t.Cleanup(func() { _ = syscall.Kill(pid, syscall.SIGCONT) })
}
