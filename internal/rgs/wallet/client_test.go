package wallet_test

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"example.com/downbeat/internal/rgs/wallet"
)

const (
	oldSecret = "whsec_b2xkIHNlY3JldCwgZm9yIHRlc3RzIG9ubHk="
	newSecret = "whsec_bmV3IHNlY3JldCwgZm9yIHRlc3RzIG9ubHk="
)

var bet = wallet.Request{PlayerID: "ann", GameID: "tops", Currency: "EUR", TransactionID: "t2", RoundID: "7", DebitID: "t1"}

func bothSecrets() []string { return []string{oldSecret, newSecret} }

func connect(t *testing.T, url string, timeout time.Duration) *wallet.Client {
	t.Helper()
	client, err := wallet.New(url, bothSecrets, timeout)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func answering(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestEachCallSendsItsOwnKeysSignedWithEachSecret(t *testing.T) {
	for call, want := range map[wallet.Call]string{
		wallet.Balance:  `{"currency":"EUR","gameID":"tops","playerID":"ann"}`,
		wallet.Debit:    `{"amount":0,"currency":"EUR","gameID":"tops","playerID":"ann","roundID":"7","transactionID":"t2"}`,
		wallet.Credit:   `{"amount":0,"currency":"EUR","gameID":"tops","playerID":"ann","roundID":"7","transactionID":"t2"}`,
		wallet.Rollback: `{"currency":"EUR","debitID":"t1","gameID":"tops","playerID":"ann","roundID":"7","transactionID":"t2"}`,
	} {
		url := serve(t, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			id := r.Header.Get("webhook-id")
			if string(body) != want || r.URL.Path != "/a/b/"+string(call) || (id == "t2") == (call == wallet.Balance) {
				t.Errorf("%s sent %s to %s as %s", call, body, r.URL, id)
			}
			for _, secret := range bothSecrets() {
				verifier, _ := webhooks.NewWebhook(secret)
				if err := verifier.Verify(body, r.Header); err != nil {
					t.Error(call, err)
				}
			}
			fmt.Fprint(w, `{"balance": 9007199254740993, "bonus": 1.5}`)
		})
		for _, path := range []string{"/a/b", "/a/b/"} {
			balance, err := connect(t, url+path, time.Minute).Send(t.Context(), call, bet)
			if balance != 1<<53+1 || err != nil {
				t.Error(call, balance, err)
			}
		}
	}
}

// The signature was made with openssl, and docs/wallet.md gives it to developers.
func TestTheDocumentedSignature(t *testing.T) {
	debit := wallet.Request{
		PlayerID: "p1", GameID: "tops-96", Currency: "EUR", RoundID: "42", Amount: 1_000_000,
		TransactionID: "0b9c7a52-3f1e-4d68-9a41-6c2e8f5d7b30",
	}
	header, err := wallet.Sign([]string{wallet.TestSecret}, debit.TransactionID, time.Unix(1800000000, 0), debit.Body(wallet.Debit))
	if err != nil || header.Get("webhook-signature") != "v1,F71LwBi3jXL523BMSLllMBfKTzlBUzrcVra7QoHhENs=" {
		t.Error(header, err)
	}
}

func TestOnlyADebitIsRefused(t *testing.T) {
	for _, refusal := range []wallet.Refusal{wallet.InsufficientFunds, wallet.Limit, wallet.Blocked} {
		client := connect(t, serve(t, answering(400, fmt.Sprintf(`{"error":%q}`, refusal))), time.Minute)
		for _, call := range wallet.Calls {
			_, err := client.Send(t.Context(), call, bet)
			if err == nil || errors.Is(err, refusal) != (call == wallet.Debit) {
				t.Errorf("%s answered with %s: %v", call, refusal, err)
			}
		}
	}
}

func TestAnyOtherAnswerLeavesTheFateUnknown(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") })
	huge := strings.Repeat(" ", 1<<20)
	for _, c := range []struct {
		want    string
		handler http.HandlerFunc
	}{
		{"no integer balance", answering(200, ``)},
		{"no integer balance", answering(200, `{"balance":null}`)},
		{"no integer balance", answering(200, `{"balance":"5"}`)},
		{"no integer balance", answering(200, `{"balance":5.5}`)},
		{"no integer balance", answering(200, `{"balance":9223372036854775808}`)},
		{"no integer balance", answering(200, `{"balance":5} and more`)},
		{"no integer balance", answering(200, `{"error":"LIMIT"}`)},
		{"status 201", answering(201, `{"balance":5}`)},
		{"status 402", answering(402, `{"error":"INSUFFICIENT_FUNDS"}`)},
		{"status 400", answering(400, `{"error":"BROKE"}`)},
		{"status 500: a \uFFFD [31m b", answering(500, "a\x00\xff\x1b[31m\r\n"+strings.Repeat("b", 5000))},
		{"whsec_[secret]", answering(500, "SECRET="+newSecret)},
		{"longer than 64 KiB", answering(200, `{"balance":5}`+huge)},
		{"status 307", http.RedirectHandler(elsewhere, http.StatusTemporaryRedirect).ServeHTTP},
		{"headers exceeded", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Padding", "a"+huge+"z") }},
		{"hung up", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }},
	} {
		_, err := connect(t, serve(t, c.handler), time.Minute).Send(t.Context(), wallet.Debit, bet)
		_, refused := errors.AsType[wallet.Refusal](err)
		text := fmt.Sprint(err)
		if refused || !strings.Contains(text, c.want) || len(text) > 300 || !utf8.ValidString(text) {
			t.Errorf("want %q, got %q", c.want, text)
		}
	}
}

func TestAnAnswerThatNeverEndsIsGivenUp(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		fmt.Fprint(w, `{"balance":5}`)
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	_, err := connect(t, url, 50*time.Millisecond).Send(t.Context(), wallet.Debit, bet)
	if fmt.Sprint(err) != "no answer within 50ms" {
		t.Error(err)
	}
}

func TestConnectionsAreKeptForManyBetsAtOnce(t *testing.T) {
	const bets = 200
	var arrived sync.WaitGroup
	var connections atomic.Int64
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		arrived.Done()
		arrived.Wait()
		fmt.Fprint(w, `{"balance":5}`)
	}))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	defer server.Close()
	client := connect(t, server.URL, time.Minute)
	for range 3 {
		arrived.Add(bets)
		var wave sync.WaitGroup
		for range bets {
			wave.Go(func() {
				if _, err := client.Send(t.Context(), wallet.Debit, bet); err != nil {
					t.Error(err)
				}
			})
		}
		wave.Wait()
	}
	if connections.Load() >= 2*bets {
		t.Errorf("three waves of %d bets took %d connections", bets, connections.Load())
	}
}

func TestURLsAndSecrets(t *testing.T) {
	for url, good := range map[string]bool{
		"https://wallet.example.com/downbeat/": true, "http://127.0.0.1:1": true, "http://[::1]:1/w": true, "http://localhost": true,
		"http://wallet.example.com": false, "http://127.0.0.1.example.com": false, "http://localhost@example.com": false,
		"https://ann:hunter2@example.com": false, "https://example.com?key=hunter2": false, "ftp://localhost": false,
		"127.0.0.1:8090": false, "https://": false, "": false,
	} {
		_, err := wallet.New(url, bothSecrets, time.Second) // which sends nothing
		if (err == nil) != good || strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("%q: %v", url, err)
		}
	}
	for secret, good := range map[string]bool{
		oldSecret: true, strings.TrimPrefix(oldSecret, "whsec_"): true, "": false, "whsec_c2hvcnQ=": false, "whsec_not base64": false,
	} {
		if err := wallet.CheckSecret(secret); (err == nil) != good {
			t.Errorf("%q: %v", secret, err)
		}
	}
}
