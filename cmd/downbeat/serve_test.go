package main

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// serve starts a server, and returns its address and a function that stops it.
func serve(t *testing.T, flags ...string) (url string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	status := make(chan int, 1)
	var stderr strings.Builder
	go func() {
		status <- program().Run(ctx, append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...), stdout, &stderr)
		stdout.Close()
	}()
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(stderr.String())
	}
	output.Close() // so that further lines do not wait to be read
	return strings.TrimSpace(strings.TrimPrefix(line, "Play at ")), func() {
		if cancel(); <-status != 0 {
			t.Error(stderr.String())
		}
	}
}

func post(t *testing.T, url, body string, answer any) {
	t.Helper()
	response, err := http.Post(url, "application/json", strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(answer); err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", url, response.Status, err)
	}
}

func TestABetOutlivesTheServerAndCanBeVerifiedOffline(t *testing.T) {
	books, data := smallBooks(t), t.TempDir()
	var seen struct {
		SessionID string
		Round     struct {
			Fair struct {
				BookID      int
				BookVersion string
			}
		}
		Balance  struct{ Amount int }
		Revealed struct{ ServerSeed string }
	}
	url, stop := serve(t, "--books", books, "--data", data)
	post(t, url+"/demo/session", "{}", &seen)
	session := fmt.Sprintf(`{"sessionID":%q,"amount":1000000,"mode":"duel_attack"}`, seen.SessionID)
	post(t, url+"/wallet/play", session, &seen)
	stop()

	url, stop = serve(t, "--books", books, "--data", data)
	defer stop()
	seen.Balance.Amount = 0
	if post(t, url+"/wallet/balance", session, &seen); seen.Balance.Amount != 999_000_000 {
		t.Errorf("the balance is %d", seen.Balance.Amount)
	}
	post(t, url+"/fair/rotate", session, &seen)
	verdict := succeed(t, "fair", "verify", "--books", books, "--mode", "duel_attack", "--json",
		"--server-seed", seen.Revealed.ServerSeed, "--client-seed", "default", "--nonce", "0", "--digest", seen.Round.Fair.BookVersion)
	fail(t, 1, "it costs 1x", "fair", "verify", "--books", books, "--mode", "duel_attack",
		"--server-seed", "s", "--client-seed", "c", "--nonce", "0", "--digest", seen.Round.Fair.BookVersion+".5")
	if want := fmt.Sprintf(`"bookID": %d,`, seen.Round.Fair.BookID); !strings.Contains(verdict, want) {
		t.Errorf("got %s, want %s", verdict, want)
	}
}

// interrupter cancels a command as soon as it reports progress.
type interrupter struct{ cancel func() }

func (i interrupter) Write(text []byte) (int, error) {
	i.cancel()
	return len(text), nil
}

func TestAnInterruptedFirstStartLeavesNoBooks(t *testing.T) {
	data := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	status := program().Run(ctx, []string{"serve", "--addr", "127.0.0.1:0", "--data", data}, io.Discard, interrupter{cancel})
	if _, err := os.Stat(filepath.Join(data, "books")); status != 1 || err == nil {
		t.Errorf("the status is %d, and the books are %v", status, err)
	}
}

func TestASelfSignedCertificateIsKept(t *testing.T) {
	books, data := smallBooks(t), t.TempDir()
	_, stop := serve(t, "--books", books, "--data", data, "--tls-self-signed")
	stop()
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM([]byte(read(t, data, "localhost.crt")))
	client := http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}}}

	for _, flags := range [][]string{{"--tls-self-signed"}, {"--tls-cert", filepath.Join(data, "localhost.crt"), "--tls-key", filepath.Join(data, "localhost.key")}} {
		url, stop := serve(t, append(flags, "--books", books, "--data", data)...)
		response, err := client.Get(url + "/healthz")
		if err != nil || response.TLS == nil || response.StatusCode != http.StatusOK {
			t.Fatalf("%v: %v, %v", flags, response, err)
		}
		response.Body.Close()
		stop()
	}
}

func TestAStartTellsWhatEachGamePaysAndWhomItStrands(t *testing.T) {
	const token = "0123456789abcdef"
	books, data, settings := smallBooks(t), t.TempDir(), filepath.Join(t.TempDir(), "settings.toml")
	t.Setenv("DOWNBEAT_OPERATOR_TOKEN", token)
	t.Setenv("ACME_TOKEN", token+"2")
	url, stop := serve(t, "--books", books, "--data", data)
	request, _ := http.NewRequest(http.MethodPost, url+"/operator/players", strings.NewReader(`{"playerID":"ann","currency":"EUR"}`))
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	stop()

	lists := fmt.Sprintf(`games = [{ id = "a", books = %q }, { id = "b", books = %[1]q }]
operators = [{ id = "acme", tokenVariable = "ACME_TOKEN" }]`, books)
	var stats struct{ Modes []struct{ RTP float64 } }
	printed := succeed(t, "book", "stats", books, "--json")
	if err := errors.Join(os.WriteFile(settings, []byte(lists), 0o600), json.Unmarshal([]byte(printed), &stats)); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var stderr strings.Builder
	program().Run(ctx, []string{"serve", "--addr", "127.0.0.1:0", "--data", data, "--config", settings}, interrupter{cancel}, &stderr)
	for _, want := range []string{
		"The RTP of b is ", fmt.Sprintf(" %.2f%%", 100*stats.Modes[0].RTP), `"a" and "b" have the same books`, `id = "default"`,
	} {
		if !strings.Contains(stderr.String(), want) {
			t.Errorf("no %q in\n%s", want, &stderr)
		}
	}
}
