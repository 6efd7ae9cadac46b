package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"example.com/downbeat/internal/rgs/cashier"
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

// player is who has made a request with a session.
type player struct {
	caller   ledger.Caller
	game     *Game
	operator *operator // nil for play money
	till     cashier.Till
}

// asPlayer serves a request whose JSON body has a session, within that session's rate.
// at is the game that the request's path names, or nil.
func asPlayer[Request any, Pointer interface {
	*Request
	take() string
}](s *Server, at *Game, answer func(context.Context, player, Request) (any, error)) handler {
	return inJSON(func(r *http.Request) (any, error) {
		var request Request
		if err := decode(r, &request, false); err != nil {
			return nil, cmp.Or(s.addresses.take(s.addressOf(r)), err)
		}
		// The session is taken out, so that a key may be repeated from the player's next one.
		id := Pointer(&request).take()
		var body any
		p, err := s.admit(r, at, id)
		if err == nil {
			p.caller = ledger.Caller{Session: id, Key: idempotencyKey(r, keyScope(r.Pattern, p.game), request)}
			body, err = answer(r.Context(), p, request)
		}
		if errors.Is(err, ledger.ErrNoSession) {
			s.sessions.forget(id)
			s.holders.forget(id)
		}
		return body, err
	})
}

// admit counts a request against its session. Anyone can make up an id, so
// a session gets a rate of its own only once the ledger is known to have it.
func (s *Server) admit(r *http.Request, at *Game, session string) (player, error) {
	if s.Rate > 0 && !s.sessions.has(session) {
		address := s.addressOf(r)
		if err := s.addresses.take(address); err != nil {
			return player{}, err
		}
		if _, err := s.holders.of(r.Context(), session); err != nil {
			return player{}, err
		}
		s.addresses.giveBack(address)
	}
	if err := s.sessions.take(session); err != nil {
		return player{}, err
	}
	holder, err := s.holders.of(r.Context(), session)
	if err != nil {
		return player{}, err
	}
	return s.seat(holder, at)
}

// seat refuses a session that is good in the ledger, but not here. Other servers on the ledger may have other settings.
func (s *Server) seat(holder ledger.Holder, at *Game) (player, error) {
	game, operator := s.gamesByRow[holder.GameID], s.operators[holder.Operator]
	switch {
	case game == nil:
		return player{}, notHere("the session is of a game that this server does not have")
	case at != nil && at != game:
		return player{}, notHere("the session is of another game")
	case holder.Demo() && !s.Settings.Demo:
		return player{}, notHere("this server has no demo play")
	case !holder.Demo() && (operator == nil || !operator.offers(game)):
		return player{}, notHere("this server does not have the session's game for its operator")
	}
	return player{game: game, operator: operator, till: s.cashier.Till(holder)}, nil
}

// keyScope returns the route and game among whose keys a request's is. A cancellation bears the key of its bet.
func keyScope(route string, game *Game) string {
	if route == cancelRoute {
		route = playRoute
	}
	row := game.Books.Game().ID
	if row == 1 { // its keys may have been stored when a ledger had only one game
		return route
	}
	return route + " in game " + strconv.FormatInt(row, 10)
}

// idempotencyKey reads a request's idempotency key, which names one call within a scope.
func idempotencyKey(r *http.Request, scope string, request any) ledger.IdempotencyKey {
	key := r.Header.Get("Idempotency-Key")
	if key == "" {
		return ledger.IdempotencyKey{}
	}
	asked, _ := json.Marshal(request) // it came from JSON
	return ledger.IdempotencyKey{Value: scope + "\n" + key, Request: string(asked), Plain: key}
}

// asAnyone serves a request with no session, within its address's rate.
func (s *Server) asAnyone(handle handler) handler { return s.byAddress(s.addresses, handle) }

// asVisitor serves one of the many requests with which a page loads.
func (s *Server) asVisitor(handle handler) handler { return s.byAddress(s.visitors, handle) }

func (s *Server) byAddress(rates *limiter, handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := rates.take(s.addressOf(r)); err != nil {
			return err
		}
		return handle(w, r)
	}
}
