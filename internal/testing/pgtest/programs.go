//go:build unix

package pgtest

import (
	"net"
	"os/exec"
	"testing"
)

// Program returns the path of an installed program, or skips the test.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		path, err = exec.LookPath("/usr/sbin/" + name) // which Debian puts only on root's PATH
	}
	if err != nil {
		t.Skip(name, "is not installed")
	}
	return path
}

// Kill ends a program that a test has started, and waits for it.
func Kill(program *exec.Cmd) {
	_ = program.Process.Kill() // it may have ended already
	_ = program.Wait()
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
