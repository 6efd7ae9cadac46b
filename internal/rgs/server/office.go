package server

import (
	"context"
	"net/http"

	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/office"
)

// newOffice lends the back office what it needs of the server.
func (s *Server) newOffice() http.Handler {
	return office.New(office.Config{
		Ledger: s.Ledger, Tokens: s.Keyring.operatorsTokens, Log: s.Log,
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
		Balance: func(ctx context.Context, player ledger.Named, currency string) (ledger.Balance, bool, error) {
			return s.cashier.Balance(ctx, player, s.operators[player.Operator].games[0].ID(), currency)
		},
		Attempt: func(r *http.Request) (forgive func(), allowed bool) {
			address := s.addressOf(r)
			return func() { s.addresses.giveBack(address) }, s.addresses.take(address) == nil
		},
	})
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
