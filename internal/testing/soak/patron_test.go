//go:build unix

package soak

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"testing"
)

// patron is one real-money player, for a test that follows each of their steps.
type patron struct {
	t                *testing.T
	address, session string
}

// reply holds what those tests need of any route's answer.
type reply struct {
	Error, SessionID string
	Balance          money
	Revealed         struct{ ServerSeed string }
	Round            struct {
		BetID  int64
		Active bool
		Fair   struct {
			ServerSeedHash string
			Nonce, BookID  int
		}
	}
}

type money struct{ Amount int64 }

type fields = map[string]any

// admit creates a player of acme's, and opens their session.
func (c *casino) admit(playerID string) *patron {
	p := &patron{t: c.t, address: c.servers[0].address}
	p.demand("/operator/players", acmeToken, fields{"playerID": playerID, "currency": "EUR"})
	p.session = p.demand("/operator/players/"+playerID+"/sessions", acmeToken, fields{"gameID": "tops"}).SessionID
	return p
}

func (p *patron) play() reply {
	p.t.Helper()
	return p.demand("/wallet/play", "", fields{"sessionID": p.session, "mode": mode, "amount": 1_000_000})
}

// bet plays, and collects any win.
func (p *patron) bet() reply {
	p.t.Helper()
	placed := p.play()
	if placed.Round.Active {
		p.ask("/wallet/end-round")
	}
	return placed
}

func (p *patron) ask(route string) reply {
	p.t.Helper()
	return p.demand(route, "", fields{"sessionID": p.session})
}

func (p *patron) demand(route, token string, body fields) reply {
	p.t.Helper()
	got := p.post(route, token, body)
	if got.Error != "" {
		p.t.Fatalf("%s: %s", route, got.Error)
	}
	return got
}

func (p *patron) post(route, token string, body fields) (got reply) {
	p.t.Helper()
	text, err := json.Marshal(body)
	must(p.t, err)
	request, err := http.NewRequest(http.MethodPost, "http://"+p.address+route, bytes.NewReader(text))
	must(p.t, err)
	_, text = send(p.t, http.DefaultClient, request, token)
	must(p.t, json.Unmarshal(text, &got))
	return got
}

func fetch(t testing.TB, url, token string) (status int, body []byte) {
	t.Helper()
	request, err := http.NewRequest(http.MethodGet, url, nil)
	must(t, err)
	return send(t, http.DefaultClient, request, token)
}

func send(t testing.TB, client *http.Client, request *http.Request, token string) (status int, body []byte) {
	t.Helper()
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := client.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, body
}
