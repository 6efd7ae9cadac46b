package server

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/office"
)

// newOffice lends the back office what it needs of the server.
func (s *Server) newOffice() http.Handler {
	return office.New(office.Config{
		Ledger: s.Ledger, Log: s.Log,
		BearerToken: bearerToken, OwnerOf: s.Keyring.Operator, Tokens: s.Keyring.operatorsTokens,
		Table: func(ctx context.Context, edition ledger.Edition) (*bookstore.Table, error) {
			return s.storeOf(edition).Table(ctx, edition)
		},
		GamePage: func(id string) string {
			game := findGame(s.Games, id)
			if game == nil || game.Site == nil {
				return ""
			}
			return game.PagePath()
		},
		HasWallet: func(operator string) bool { return s.operators[operator].hasWallet },
		Balance: func(ctx context.Context, player ledger.Named, currency string) (ledger.Balance, error) {
			balance, _, err := s.cashier.Balance(ctx, player, s.operators[player.Operator].games[0].ID(), currency)
			return balance, err
		},
		CountWrongToken: func(r *http.Request) bool { return s.addresses.take(s.addressOf(r)) == nil },
		Observe: func(status int, took time.Duration) {
			s.metrics.observe(office.Root, cmp.Or(officeOutcomes[status], faultCode), took)
		},
	})
}

// officeOutcomes gives the office's statuses the codes that other routes have in the metrics.
var officeOutcomes = map[int]string{
	http.StatusOK:              "OK",
	http.StatusBadRequest:      wordings[ledger.Invalid].code,
	http.StatusForbidden:       wordings[ledger.Invalid].code,
	http.StatusUnauthorized:    wordings[unauthenticated].code,
	http.StatusNotFound:        wordings[ledger.NotFound].code,
	http.StatusTooManyRequests: wordings[tooFast].code,
}

// operatorsTokens returns each operator's, as they are now.
func (k *Keyring) operatorsTokens() map[string][]string {
	all := map[string][]string{}
	for _, t := range k.tokens {
		if t.bearer != monitor {
			all[t.bearer] = append(all[t.bearer], t.Values()...)
		}
	}
	return all
}

// couldControlOffice is true of a request for a service worker outside any game's prefix.
// Its scope could hold the back office, whose pages and sign-in it would then read.
func couldControlOffice(r *http.Request, at *Game) bool {
	return at == nil && r.Header.Get("Service-Worker") != ""
}
