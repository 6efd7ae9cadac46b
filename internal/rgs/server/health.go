package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// health has no rate, lest a flood from behind a proxy take the server out of
// service. Instead, the requests that arrive together share one probe.
func (s *Server) health(r *http.Request) (any, error) {
	if s.draining.Load() {
		return nil, ledger.Refusal{Kind: ledger.Unavailable, Message: "this server is about to stop"}
	}
	_, err, _ := s.probing.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second) // sooner than most monitors give up
		defer cancel()
		return nil, s.probe(ctx)
	})
	return object{"status": "ok"}, err
}

// probe fails for any one game: a load balancer cannot tell the games apart, and the
// server that brought newer books has all of its own. It asks no wallet, since one
// that is down is down for every server, and the other operators' players must play on.
func (s *Server) probe(ctx context.Context) error {
	for _, game := range s.Games {
		err := game.Books.Ready(ctx)
		if errors.Is(err, ledger.ErrOtherBooks) {
			s.noteDisplaced()
			message := fmt.Sprintf("this server's books are no longer those of the game %q", game.ID())
			return ledger.Refusal{Kind: ledger.Unavailable, Message: message}
		}
		if err != nil {
			return fmt.Errorf("game %q: %w", game.ID(), err)
		}
	}
	return s.Ledger.Ready(ctx)
}

func (s *Server) noteDisplaced() {
	s.displaced.Do(func() {
		s.Log.Warn("taking no bets on a game, as a server with other books for it has started since this one")
	})
}
