//go:build unix

package soak

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"syscall"
	"testing"

	"example.com/downbeat/internal/testing/load"
	"example.com/downbeat/internal/testing/pgtest"
)

// No client repeats a request, and nor does the proxy, so one failed bet fails the test.
func TestARollingRestartFailsNoBet(t *testing.T) {
	t.Parallel()
	c := openCasino(t, pgtest.NewDatabase(t), "--drain", "2s")
	proxy := startHAProxy(t, c.servers[0].address, c.servers[1].address)
	restart := func(server *process, name string) func() {
		return func() {
			must(t, server.stop(syscall.SIGTERM))
			server.start()
			await(t, "the proxy to take the server back", func() bool { return proxy.uses(name) })
		}
	}
	var steps []func()
	for range *length {
		steps = append(steps, restart(c.servers[0], "a"), restart(c.servers[1], "b"))
	}
	c.playThrough(load.Plan{Addresses: []string{proxy.address}, TLS: proxy.tls}, steps...)
}

func TestTheProxyKeepsStaffRoutesFromPlayers(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs more than one loopback address")
	}
	t.Parallel()
	echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, r.Header.Values("X-Forwarded-For"))
	}))
	defer echo.Close()
	proxy := startHAProxy(t, echo.Listener.Addr().String(), echo.Listener.Addr().String())
	const staff, moreStaff, player, playersHost = "127.0.0.1", "127.9.0.1", "127.0.0.2", "play.test"
	expect := func(from, host, path string, want int) {
		t.Helper()
		status, forwardedFor := proxy.get(from, host, path)
		if status != want || status == http.StatusOK && forwardedFor != "["+from+"]" {
			t.Errorf("%s%s from %s: status %d, and not %d, or forwarded for %s", host, path, from, status, want, forwardedFor)
		}
	}

	for _, path := range []string{"/office", "/office/rounds/1", "/operator/summary", "/%6Fperator/summary", "/metrics", "/healthz"} {
		expect(player, playersHost, path, http.StatusNotFound)
		expect(staff, playersHost, path, http.StatusNotFound)
		expect(player, staffHost, path, http.StatusForbidden)
		expect(staff, staffHost, path, http.StatusOK)
		expect(moreStaff, staffHost+":443", path, http.StatusOK)
	}
	for _, path := range []string{"/?sessionID=SECRET", "/wallet/play", "/games/office/"} {
		expect(player, playersHost, path, http.StatusOK)
	}
	await(t, "the last request's line in the log", func() bool { return proxy.logged("GET /games/office/") > 0 })
	if proxy.logged("SECRET") > 0 {
		t.Error("a session is in the log")
	}
}
