package server_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// atRate runs a test on its own clock, with 2 requests a second for a session and so 20 for an address.
func atRate(t *testing.T, test func(*client)) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, func(c *client) { c.config.Rate = 2 })
		time.Sleep(time.Second)
		test(c)
	})
}

// allowed counts how many of 100 requests get past the rate limit. The body and X-Forwarded-For are given each one's number.
func (c *client) allowed(route, body string, address func(n int) string) (count int) {
	method, path, _ := strings.Cut(route, " ")
	for n := range 100 {
		request := httptest.NewRequest(method, path, strings.NewReader(strings.ReplaceAll(body, "#", fmt.Sprint(n))))
		for _, line := range c.header.Values("X-Forwarded-For") {
			request.Header.Add("X-Forwarded-For", strings.ReplaceAll(line, "#", fmt.Sprint(n)))
		}
		if address != nil {
			request.RemoteAddr = address(n)
		}
		recorded := httptest.NewRecorder()
		c.handler.ServeHTTP(recorded, request)
		if recorded.Code != http.StatusTooManyRequests {
			count++
		}
	}
	return count
}

func TestEachSessionHasItsOwnRate(t *testing.T) {
	atRate(t, func(c *client) {
		c.post("/wallet/balance")
		c.refused(c.post("/wallet/balance"), 200, "")
		c.refused(c.post("/wallet/balance"), 429, "ERR_RATE")
		c.refused(c.call("POST /wallet/balance", `{"sessionID":"another"}`), 400, "ERR_IS")
		time.Sleep(time.Second / 2)
		c.refused(c.post("/wallet/balance"), 200, "")
	})
}

func TestWhatHasNoSessionCountsAgainstItsAddress(t *testing.T) {
	for _, flood := range []struct {
		route, body string
		want        int
	}{
		{"POST /wallet/balance", `{"sessionID":"made up #"}`, 20},
		{"POST /bet/event", `{"sessionID":"made up #"}`, 20}, // which is refused before the ledger is asked
		{"POST /wallet/play", `not JSON`, 20},
		{"GET /fair/books", "", 20},
		{"GET /operator/summary", "", 20},
		{"GET /", "", 50},
		{"GET /guide.json", "", 50},
		{"GET /openapi.yaml", "", 50},
		{"GET /nothing", "", 50},
		{"GET /healthz", "", 100},
	} {
		atRate(t, func(c *client) {
			if got := c.allowed(flood.route, flood.body, nil); got != flood.want {
				t.Errorf("%+v: %d were allowed", flood, got)
			}
			c.refused(c.post("/wallet/balance"), 200, "") // a player at the same address plays on
		})
	}
}

func TestRealSessionsCostTheirAddressNothing(t *testing.T) {
	atRate(t, func(c *client) {
		c.enrol()
		var sessions []string
		for range 30 {
			sessions = append(sessions, c.operate("POST "+ann+"/sessions", "", "").SessionID)
		}
		c.serveBooks(1) // a server that has seen none of them
		for _, c.session = range sessions {
			c.refused(c.post("/wallet/balance"), 200, "")
		}
		time.Sleep(13 * time.Hour) // they have expired
		if got := c.allowed("POST /wallet/balance", `{"sessionID":"`+c.session+`"}`, nil); got != 21 {
			t.Errorf("%d were allowed", got)
		}
	})
}

func TestASessionIsKnownForTenMinutes(t *testing.T) {
	atRate(t, func(c *client) {
		for _, idle := range []struct {
			minutes time.Duration
			status  int
		}{{9, 200}, {11, 429}} {
			time.Sleep(idle.minutes * time.Minute)
			c.call("POST /demo/session", "") // another player
			c.allowed("GET /fair/books", "", nil)
			if got := c.post("/wallet/balance"); got.Status != idle.status {
				t.Errorf("after %d minutes: %+v", idle.minutes, got)
			}
		}
	})
}

func TestAnAddressIsOneSubscriber(t *testing.T) {
	for form, want := range map[string]int{"192.0.2.%d:1": 100, "[2001:db8::%d]:1": 20, "[2001:db8:0:%d::1]:1": 100, "[::ffff:192.0.2.%d]:1": 100} {
		atRate(t, func(c *client) {
			if got := c.allowed("GET /fair/books", "", func(n int) string { return fmt.Sprintf(form, n) }); got != want {
				t.Errorf("%s: %d were allowed", form, got)
			}
		})
	}
}

func TestOnlyATrustedProxySaysWhoItsClientIs(t *testing.T) {
	const one, many = 20, 100
	for _, test := range []struct {
		peer      string
		forwarded []string
		want      int
	}{
		{"10.0.0.1:1", []string{"192.0.2.#"}, many},
		{"[::ffff:10.0.0.1]:1", []string{"192.0.2.#:4711, 10.0.0.2"}, many},
		{"[2001:db8::7]:1", []string{"2001:db8:1:#::1", "10.0.0.2"}, many},
		{"198.51.100.1:1", []string{"192.0.2.#"}, one},
		{"10.0.0.1:1", []string{"192.0.2.#, 198.51.100.1"}, one},
		{"10.0.0.1:1", []string{"192.0.2.#", "198.51.100.1"}, one},
		{"10.0.0.1:1", []string{"192.0.2.#, 10.0.0.#, 198.51.100.1:#, 10.0.1.#"}, one},
		{"10.0.0.1:1", []string{"192.0.2.#, unknown"}, one},
		{"10.0.0.1:1", nil, one},
	} {
		synctest.Test(t, func(t *testing.T) {
			c := connect(t, func(c *client) {
				c.config.Rate = 2
				c.must(c.config.Settings.Trust([]string{"10.0.0.0/8", "2001:db8::7"}))
			})
			c.header["X-Forwarded-For"] = test.forwarded
			if got := c.allowed("GET /fair/books", "", func(int) string { return test.peer }); got != test.want {
				t.Errorf("%+v: %d were allowed", test, got)
			}
		})
	}
}
