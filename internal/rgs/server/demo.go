package server

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

const (
	demoGrant    = 1000 * ledger.Unit
	demoLifetime = 30 * 24 * time.Hour
)

func (s *Server) demoSession(at *Game) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		if !s.Settings.Demo {
			return nil, notFound("this server has no demo play")
		}
		var request struct {
			Currency string `json:"currency"`
			GameID   any    `json:"gameID"` // where it is ignored, it may be anything
		}
		if err := decode(r, &request, false); err != nil {
			return nil, err
		}
		id, isText := request.GameID.(string)
		if !isText && request.GameID != nil && len(s.Settings.Games) > 0 {
			return nil, invalid("gameID must be a string")
		}
		game, badGame := s.pick(at, id)
		currency, badCurrency := validCurrency(cmp.Or(request.Currency, "USD"))
		if err := cmp.Or(badGame, badCurrency); err != nil {
			return nil, err
		}
		grant := ledger.Balance{Amount: demoGrant, Currency: currency}
		session, err := s.Ledger.OpenDemo(r.Context(), game.Books.Game().ID, grant, demoLifetime)
		if err != nil {
			return nil, err
		}
		return s.issue(session, game), nil
	}
}

func (s *Server) demoRefill(ctx context.Context, p player, _ session) (any, error) {
	balance, err := s.Ledger.Refill(ctx, p.caller, demoGrant)
	return balanceAnswer{Balance: balanceJSON(balance)}, err
}

// issue answers with a new session, which has a rate of its own from the start.
func (s *Server) issue(session ledger.Session, game *Game) object {
	s.sessions.add(session.ID)
	answer := object{"sessionID": session.ID, "expiresAt": session.Expires, "gameID": game.ID(), "page": nil}
	if game.Site != nil {
		answer["page"] = game.PagePath()
	}
	return answer
}

func validCurrency(code string) (string, error) {
	code = strings.ToUpper(code)
	if currencyCode.MatchString(code) {
		return code, nil
	}
	return "", invalid("currency must be a code of three letters, such as USD")
}
