//go:build unix

package pgtest

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
)

// Pooler is a PgBouncer in transaction mode.
type Pooler struct {
	server  *Server
	address string
}

// Connections take turns, and forget their settings, locks and prepared statements after each transaction.
// So a client that leans on any of those fails at once, and not only on a busy day.
const poolerSettings = `
[databases]
* = host=127.0.0.1 port=%d

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = trust
auth_file = users
admin_users = downbeat
pool_mode = transaction
default_pool_size = %d
server_round_robin = 1
server_reset_query = DISCARD ALL
server_reset_query_always = 1
`

// NewPooler puts a pooler with size connections to each database before the server.
// It skips the test if PgBouncer is not installed.
func (s *Server) NewPooler(size int) *Pooler {
	s.t.Helper()
	program, port := Program(s.t, "pgbouncer"), FreePort(s.t)
	s.must(os.WriteFile(filepath.Join(s.dir, "pgbouncer.ini"), fmt.Appendf(nil, poolerSettings, s.port, port, size), 0o644))
	s.must(os.WriteFile(filepath.Join(s.dir, "users"), []byte(`"downbeat" ""`+"\n"), 0o644))
	pgbouncer := s.command(program, "pgbouncer.ini")
	s.must(pgbouncer.Start())
	s.t.Cleanup(func() { Kill(pgbouncer) })

	p := &Pooler{server: s, address: fmt.Sprint("127.0.0.1:", port)}
	s.eventually("PgBouncer listens", func() bool {
		conn, err := net.Dial("tcp", p.address)
		return err == nil && conn.Close() == nil
	})
	return p
}

// URL takes the URL of one of the server's databases, and changes nothing but its port.
func (p *Pooler) URL(database string) string {
	p.server.t.Helper()
	pooled, err := url.Parse(database)
	p.server.must(err)
	pooled.Host = p.address
	return pooled.String()
}

// Pause returns once every transaction has ended. New ones wait for Resume.
func (p *Pooler) Pause() { p.order("PAUSE") }

// Resume lets transactions through again.
func (p *Pooler) Resume() { p.order("RESUME") }

func (p *Pooler) order(command string) {
	p.server.t.Helper()
	p.server.must(p.server.run("psql", "--no-psqlrc", "--command="+command, p.URL(p.server.url("pgbouncer"))))
}
