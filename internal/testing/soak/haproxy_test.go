//go:build unix

package soak

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"testing"

	"example.com/downbeat/internal/rgs/server"
	"example.com/downbeat/internal/testing/pgtest"
)

// staffHost is the name in the certificate.
const staffHost = "localhost"

// haproxy is the real program, with the very file that is in the deploy folder.
type haproxy struct {
	t            *testing.T
	address, log string
	tls          *tls.Config
}

// startHAProxy counts 127.0.0.1 as the staff's network, and no other loopback address.
func startHAProxy(t *testing.T, a, b string) *haproxy {
	program, dir := pgtest.Program(t, "haproxy"), t.TempDir()
	h := &haproxy{t: t, address: fmt.Sprint("127.0.0.1:", pgtest.FreePort(t)), log: filepath.Join(dir, "log")}

	pem := filepath.Join(dir, "site.pem")
	certificate, err := server.SelfSigned(pem, pem+".key") // HAProxy looks there for a key that is not in the file
	must(t, err)
	leaf, err := x509.ParseCertificate(certificate.Certificate[0])
	must(t, err)
	h.tls = &tls.Config{ServerName: staffHost, RootCAs: x509.NewCertPool()}
	h.tls.RootCAs.AddCert(leaf)

	me, err := user.Current()
	must(t, err)
	log, err := os.Create(h.log)
	must(t, err)
	defer log.Close()
	command := exec.Command(program, "-db", "-f", filepath.Join(shipped, "haproxy.cfg"))
	command.Stdout, command.Stderr = log, log
	command.Env = []string{
		"LISTEN=" + h.address, "SERVER_A=" + a, "SERVER_B=" + b, "CERTIFICATE=" + pem, "RUN_AS=" + me.Username,
		"STAFF_HOST=" + staffHost, "STAFF_NETWORKS=127.0.0.1 127.9.0.0/16",
	}
	must(t, command.Start())
	t.Cleanup(func() { pgtest.Kill(command) })
	await(t, "HAProxy to listen", func() bool {
		if h.logged("[ALERT]") > 0 {
			t.Fatal(h.readLog())
		}
		conn, err := net.Dial("tcp", h.address)
		return err == nil && conn.Close() == nil
	})
	return h
}

func (h *haproxy) readLog() string {
	text, err := os.ReadFile(h.log)
	must(h.t, err)
	return string(text)
}

func (h *haproxy) logged(words string) (times int) { return strings.Count(h.readLog(), words) }

// uses reports whether a server has come back as often as it has been taken out.
func (h *haproxy) uses(name string) bool {
	return h.logged("servers/"+name+" is UP") == h.logged("servers/"+name+" is DOWN")
}

// get asks a host for a path, from a loopback address of the test's choosing. It claims to be forwarded for the staff.
func (h *haproxy) get(from, host, path string) (status int, body string) {
	h.t.Helper()
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}
	transport := &http.Transport{
		TLSClientConfig: h.tls.Clone(), ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return dialer.DialContext(ctx, network, h.address)
		},
	}
	defer transport.CloseIdleConnections()
	request, err := http.NewRequest(http.MethodGet, "https://"+host+path, nil)
	must(h.t, err)
	request.Header.Set("X-Forwarded-For", "127.0.0.1")
	status, text := send(h.t, &http.Client{Transport: transport}, request, "")
	return status, string(text)
}
