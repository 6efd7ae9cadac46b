package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/ledger"
)

const maxEventBytes = 1024

type object = map[string]any

// plain is a multiple as a JSON number, such as 4.8.
func plain(multiple book.Multiple) json.Number { return json.Number(multiple.String()) }

func balanceJSON(balance ledger.Balance) object {
	return object{"amount": balance.Amount, "currency": balance.Currency}
}

func roundJSON(round *ledger.Round) object {
	if round == nil {
		return nil
	}
	return object{
		"betID": round.ID, "roundID": round.ID, "mode": round.Mode, "active": round.Open,
		"amount": round.Amount, "payout": round.Payout,
		"payoutMultiplier": plain(round.Drawn.Payout), "costMultiplier": plain(round.Cost),
		"event": round.ResumeEvent, "state": json.RawMessage(round.Drawn.Events),
		"fair": object{
			"serverSeedHash": round.ServerSeedHash, "clientSeed": round.ClientSeed, "nonce": round.Nonce,
			"bookID": round.Drawn.ID, "bookDigest": round.Digest,
		},
	}
}

func (s *server) authenticate(ctx context.Context, request caller) (any, error) {
	balance, open, err := s.Ledger.Account(ctx, request.SessionID)
	return object{"balance": balanceJSON(balance), "config": s.gameConfig(), "round": roundJSON(open)}, err
}

func (s *server) balance(ctx context.Context, request caller) (any, error) {
	balance, _, err := s.Ledger.Account(ctx, request.SessionID)
	return object{"balance": balanceJSON(balance)}, err
}

type playRequest struct {
	caller
	Amount   float64 `json:"amount"`
	Mode     string  `json:"mode"`
	Currency string  `json:"currency"`
}

func (s *server) play(ctx context.Context, request playRequest) (any, error) {
	amount, err := validBet(request.Amount)
	if err != nil {
		return nil, err
	}
	mode, err := s.Books.Find(request.Mode)
	if err != nil {
		return nil, invalid("%v", err)
	}
	balance, round, err := s.Ledger.Play(ctx, request.SessionID, ledger.Bet{
		Amount: amount, Currency: strings.ToUpper(request.Currency), Mode: request.Mode, Cost: mode.Cost, Digest: mode.Digest,
		Draw: func(seeds fair.Seeds) (book.Round, error) { return mode.Round(mode.Draw(seeds)) },
	})
	return object{"balance": balanceJSON(balance), "round": roundJSON(round)}, err
}

func (s *server) endRound(ctx context.Context, request caller) (any, error) {
	balance, err := s.Ledger.EndRound(ctx, request.SessionID)
	return object{"balance": balanceJSON(balance)}, err
}

type eventRequest struct {
	caller
	Event *string `json:"event"`
}

func (s *server) event(ctx context.Context, request eventRequest) (any, error) {
	if request.Event == nil || len(*request.Event) > maxEventBytes {
		return nil, invalid("event must be a string of at most %d bytes", maxEventBytes)
	}
	return object{"event": request.Event}, s.Ledger.SetResumeEvent(ctx, request.SessionID, *request.Event)
}

func (s *server) replay(r *http.Request) (any, error) {
	mode, err := s.Books.Find(r.PathValue("mode"))
	if err != nil {
		return nil, notFound("%v", err)
	}
	id, err := strconv.ParseUint(r.PathValue("event"), 10, 64)
	position, found := mode.Find(id)
	if err != nil || !found {
		return nil, notFound("mode %s has no round %.40q", mode.Name, r.PathValue("event"))
	}
	round, err := mode.Round(position)
	return object{"payoutMultiplier": plain(round.Payout), "costMultiplier": plain(mode.Cost), "state": json.RawMessage(round.Events)}, err
}
