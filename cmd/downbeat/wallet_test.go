package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
)

// demoWallet runs one until the test ends, and returns its URL.
func demoWallet(t *testing.T, flags ...string) string {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- program().Run(ctx, append([]string{"wallet", "demo", "--addr", "127.0.0.1:0"}, flags...), stdout, io.Discard)
	}()
	t.Cleanup(func() {
		stop()
		if got := <-status; got != 0 {
			t.Errorf("the demo wallet ended with status %d", got)
		}
	})
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(line, "Wallet at "))
}

func TestTheDemoWalletPassesTheCheckWithNoSettingUp(t *testing.T) {
	t.Setenv("DOWNBEAT_WALLET_SECRET", "")
	url := demoWallet(t)
	got := run(t.Context(), "wallet", "check", url)
	if got.status != 0 || !strings.Contains(got.stdout, " 0 failed") || !strings.Contains(got.stderr, "published test secret") {
		t.Errorf("%+v", got)
	}
	if text := succeed(t, "wallet", "check", url+"/", "--whole-balance"); !strings.Contains(text, "0 failed, 0 skipped") {
		t.Error(text)
	}
	t.Setenv("DOWNBEAT_WALLET_SECRET", "whsec_YSBzZWNyZXQgdGhhdCBpcyBub3QgdGhlIGRlbW8ncw==\n")
	if got := run(t.Context(), "wallet", "check", url); got.status != 1 || !strings.Contains(got.stdout, "BAD_SIGNATURE") {
		t.Errorf("with another secret: %+v", got)
	}
}

func TestAFailingWalletFailsTheCheck(t *testing.T) {
	got := run(t.Context(), "wallet", "check", demoWallet(t, "--fail", "credit"), "--json")
	var report struct {
		Passed bool
		Cases  []struct{ Name, Verdict string }
	}
	err := json.Unmarshal([]byte(got.stdout), &report)
	if err != nil || got.status != 1 || report.Passed || report.Cases[1].Name != "a win" || report.Cases[1].Verdict != "failed" {
		t.Errorf("%v: %+v", err, got)
	}
}

func TestWrongCallsOfTheWalletCommands(t *testing.T) {
	url := demoWallet(t)
	fail(t, 2, "accepts 1 arg", "wallet", "check")
	fail(t, 2, "must be like https://", "wallet", "check", strings.TrimPrefix(url, "http://"))
	fail(t, 2, "--stake must be", "wallet", "check", url, "--stake", "0")
	fail(t, 2, `"win" is no call`, "wallet", "demo", "--addr", "127.0.0.1:0", "--fail", "win")
	fail(t, 1, "NO_SUCH_SECRET is not set", "wallet", "check", url, "--secret-variable", "NO_SUCH_SECRET")
	t.Setenv("DOWNBEAT_WALLET_SECRET", "hunter2")
	fail(t, 1, "DOWNBEAT_WALLET_SECRET: a wallet's secret must", "wallet", "check", url)
}
