//go:build unix

package soak

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"syscall"
)

const (
	playRoute   = "/wallet/play"
	cancelRoute = "/bet/cancel"
)

// post makes one request of one server. With no body, it sends just the session.
func (g *gambler) post(server int, route, key string, body map[string]any) (got heard) {
	if body == nil {
		body = map[string]any{"sessionID": g.session}
	}
	text, _ := json.Marshal(body)
	request, _ := http.NewRequest(http.MethodPost, "http://"+g.servers[server].address+route, bytes.NewReader(text))
	if strings.HasPrefix(route, "/operator") {
		request.Header.Set("Authorization", "Bearer "+gamblerToken)
	} else {
		request.Header.Set("Idempotency-Key", key)
		request.GetBody = nil // or the transport, seeing the key, would repeat it by itself
	}
	response, err := g.client.Do(request)
	if err == nil {
		defer response.Body.Close()
		err = json.NewDecoder(response.Body).Decode(&got)
	}
	if err != nil {
		if !errors.Is(err, syscall.ECONNREFUSED) {
			g.events.add(lostAnswer)
		}
		return heard{}
	}
	got.status = response.StatusCode
	g.judge(route, key, got)
	return got
}

func (g *gambler) judge(route, key string, got heard) {
	switch {
	case got.status == http.StatusOK && (route == playRoute || route == cancelRoute):
		g.see(route, key, got.Round)
	case got.status == http.StatusOK:
	case slices.Contains([]string{"ERR_VAL", "ERR_IPB", "ERR_GLE", "ERR_GEN"}, got.Error):
		g.events.add("answer: " + route + " " + got.Error + ", " + got.Message)
	default:
		g.t.Errorf("%s got %+v", route, got)
	}
}

// see notes the fate of a key, which must be the same each time that it is told.
func (g *gambler) see(route, key string, round shownRound) {
	if round.RoundID != 0 {
		round.player, round.game = g.player, g.game
	}
	switch {
	case route == cancelRoute && round.RoundID == 0:
		g.events.add(cancelledInTime)
	case route == cancelRoute:
		g.events.add(cancelledLate)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if first, told := g.shown[key]; told && first != round {
		g.t.Errorf("the key %s was answered with %+v, and then by %s with %+v", key, first, route, round)
	}
	g.shown[key] = round
}
