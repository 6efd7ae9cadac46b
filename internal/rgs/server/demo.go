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

func (s *server) demoSession(r *http.Request) (any, error) {
	if !s.Demo {
		return nil, notFound("this server has no demo play")
	}
	var request struct {
		Currency string `json:"currency"`
	}
	if err := decode(r, &request, false); err != nil {
		return nil, err
	}
	currency, err := validCurrency(cmp.Or(request.Currency, "USD"))
	if err != nil {
		return nil, err
	}
	return s.issued(s.Ledger.OpenDemo(r.Context(), ledger.Balance{Amount: demoGrant, Currency: currency}, demoLifetime))
}

func (s *server) demoRefill(ctx context.Context, caller ledger.Caller, _ session) (any, error) {
	balance, err := s.Ledger.Refill(ctx, caller, demoGrant)
	return balanceAnswer{Balance: balanceJSON(balance)}, err
}

// issued answers with a new session, which has a rate of its own from the start.
func (s *server) issued(session ledger.Session, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	s.sessions.add(session.ID)
	return object{"sessionID": session.ID, "expiresAt": session.Expires}, nil
}

func validCurrency(code string) (string, error) {
	code = strings.ToUpper(code)
	if currencyCode.MatchString(code) {
		return code, nil
	}
	return "", invalid("currency must be a code of three letters, such as USD")
}
