package server

import (
	"cmp"
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"strings"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/rgs/ledger"
)

// session is the part of a player's request that says whose it is.
type session struct {
	SessionID string `json:"sessionID"`
}

func (s *session) take() (id string) {
	id, s.SessionID = s.SessionID, ""
	return id
}

// asPlayer serves a request whose JSON body has a session, within that session's rate.
func asPlayer[Request any, Pointer interface {
	*Request
	take() string
}](s *server, answer func(context.Context, ledger.Caller, Request) (any, error)) handler {
	return inJSON(func(r *http.Request) (any, error) {
		var request Request
		if err := decode(r, &request, false); err != nil {
			return nil, cmp.Or(s.addresses.take(addressOf(r)), err)
		}
		// The session is taken out, so that a key may be repeated from the player's next one.
		caller := ledger.Caller{Session: Pointer(&request).take(), RealOnly: !s.Demo}
		if err := s.admit(r, caller); err != nil {
			return nil, err
		}
		caller.Key = idempotencyKey(r, keyScope(r.Pattern), request)
		body, err := answer(r.Context(), caller, request)
		if errors.Is(err, ledger.ErrNoSession) {
			s.sessions.forget(caller.Session)
		}
		return body, err
	})
}

// keyScope returns the route among whose keys a request's is. A cancellation bears the key of its bet.
func keyScope(route string) string {
	if route == cancelRoute {
		return playRoute
	}
	return route
}

// admit counts a request against its session. Anyone can make up an id, so
// a session gets a rate of its own only once the ledger is known to have it.
func (s *server) admit(r *http.Request, caller ledger.Caller) error {
	if s.Rate > 0 && !s.sessions.has(caller.Session) {
		address := addressOf(r)
		if err := s.addresses.take(address); err != nil {
			return err
		}
		if _, err := s.Ledger.Balance(r.Context(), caller); err != nil {
			return err
		}
		s.addresses.giveBack(address)
	}
	return s.sessions.take(caller.Session)
}

// addressOf returns whose a request is, by its network. One IPv6 subscriber has a whole /64.
func addressOf(r *http.Request) string {
	from, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := from.Addr().Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network.String()
}

// idempotencyKey reads a request's idempotency key, which names one call within a scope.
func idempotencyKey(r *http.Request, scope string, request any) ledger.IdempotencyKey {
	key := r.Header.Get("Idempotency-Key")
	if key == "" {
		return ledger.IdempotencyKey{}
	}
	asked, _ := json.Marshal(request) // it came from JSON
	return ledger.IdempotencyKey{Value: fmt.Sprintf("%s\n%s", scope, key), Request: string(asked)}
}

// asAnyone serves a request with no session, within its address's rate.
func (s *server) asAnyone(handle handler) handler { return byAddress(s.addresses, handle) }

func byAddress(rates *limiter, handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := rates.take(addressOf(r)); err != nil {
			return err
		}
		return handle(w, r)
	}
}

// asOperator serves a request that bears the token. Those that do not count against their address.
func (s *server) asOperator(handle handler) handler {
	wanted := []byte(fair.Hash(s.OperatorToken)) // hashes are of one length, so comparing them tells nothing
	refuse := s.asAnyone(func(http.ResponseWriter, *http.Request) error {
		if s.OperatorToken == "" {
			return notFound("the operator's routes are off, as the server has no token")
		}
		return ledger.Refusal{Kind: unauthenticated, Message: "this route needs the operator's bearer token"}
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if s.OperatorToken == "" || !strings.EqualFold(scheme, "Bearer") ||
			subtle.ConstantTimeCompare([]byte(fair.Hash(token)), wanted) != 1 {
			return refuse(w, r)
		}
		err := handle(w, r)
		if r.Method != http.MethodGet {
			s.Log.Info("operator", "route", r.Pattern, "player", fmt.Sprintf("%.128s", r.PathValue("player")), "done", err == nil)
		}
		return err
	}
}
