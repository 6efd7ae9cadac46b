package server

import (
	"cmp"
	"context"
	"regexp"
	"strings"
	"time"

	"example.com/downbeat/internal/ledger"
)

const (
	demoGrant    = 1000 * ledger.Unit
	demoLifetime = 30 * 24 * time.Hour
)

var currencyCode = regexp.MustCompile(`^[A-Z]{3}$`)

type demoRequest struct {
	Currency string `json:"currency"`
}

func (demoRequest) session() string { return "" }

func (s *server) demoSession(ctx context.Context, request demoRequest) (any, error) {
	currency := strings.ToUpper(cmp.Or(request.Currency, "USD"))
	if !currencyCode.MatchString(currency) {
		return nil, invalid("currency must be a code of three letters, such as USD")
	}
	session, err := s.Ledger.OpenDemo(ctx, ledger.Balance{Amount: demoGrant, Currency: currency}, demoLifetime)
	return object{"sessionID": session}, err
}
