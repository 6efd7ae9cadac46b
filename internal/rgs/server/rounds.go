package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

type balanceJSON struct {
	Amount   ledger.Micros `json:"amount"`
	Currency string        `json:"currency"`
}

type balanceAnswer struct {
	Balance balanceJSON `json:"balance"`
	Round   *roundJSON  `json:"round,omitempty"`
}

type roundJSON struct {
	BetID            int64         `json:"betID"`
	RoundID          int64         `json:"roundID"`
	Mode             string        `json:"mode"`
	Active           bool          `json:"active"`
	Amount           ledger.Micros `json:"amount"`
	Payout           ledger.Micros `json:"payout"`
	PayoutMultiplier json.Number   `json:"payoutMultiplier"`
	CostMultiplier   json.Number   `json:"costMultiplier"`
	PlayedAt         time.Time     `json:"playedAt"`
	Event            *string       `json:"event"`
	Fair             proofJSON     `json:"fair"`
}

type proofJSON struct {
	ServerSeedHash string `json:"serverSeedHash"`
	ClientSeed     string `json:"clientSeed"`
	Nonce          uint64 `json:"nonce"`
	BookID         uint64 `json:"bookID"`
	BookDigest     string `json:"bookDigest"`
	BookVersion    string `json:"bookVersion"`
	ServerSeed     string `json:"serverSeed,omitempty"`
}

// plain is a multiple as a JSON number, such as 4.8.
func plain(multiple book.Multiple) json.Number { return json.Number(multiple.String()) }

func describeRound(r ledger.Round) *roundJSON {
	return &roundJSON{
		BetID: r.ID, RoundID: r.ID, Mode: r.Mode, Active: r.Open, Amount: r.Amount, Payout: r.Payout,
		PayoutMultiplier: plain(r.PayoutMultiple), CostMultiplier: plain(r.Edition.Cost), PlayedAt: r.Played, Event: r.ResumeEvent,
		Fair: proofJSON{r.ServerSeedHash, r.ClientSeed, r.Nonce, r.BookID, r.Edition.Digest, r.Edition.Version(), r.RevealedSeed},
	}
}

func (s *server) replay(r *http.Request) (any, error) {
	edition, err := s.edition(r.Context(), r.PathValue("version"), r.PathValue("mode"))
	if err != nil {
		return nil, err
	}
	var round bookstore.Round
	id, err := strconv.ParseUint(r.PathValue("event"), 10, 64)
	if err == nil {
		round, err = s.Books.Round(r.Context(), edition, id)
	}
	if _, badID := errors.AsType[*strconv.NumError](err); badID || errors.Is(err, bookstore.ErrNoRound) {
		return nil, notFound("mode %s has no round %.40q", edition.Mode, r.PathValue("event"))
	}
	answer := object{"payoutMultiplier": plain(round.Payout), "costMultiplier": plain(edition.Cost), "bookDigest": edition.Digest}
	return withState{answer, 1, round.Events}, err
}

// edition returns a mode of the books that a version names. Any other version means the present books.
func (s *server) edition(ctx context.Context, version, mode string) (ledger.Edition, error) {
	present, unknown := s.Books.Find(mode)
	known, err := s.editions(ctx, version)
	switch i := slices.IndexFunc(known, func(e ledger.Edition) bool { return strings.EqualFold(e.Mode, mode) }); {
	case err != nil:
		return ledger.Edition{}, err
	case i >= 0:
		return known[i], nil
	case known != nil:
		return ledger.Edition{}, notFound("that digest is of the mode %s", known[0].Mode)
	case unknown != nil:
		return ledger.Edition{}, notFound("%.500v", unknown)
	}
	return present.Edition(), s.Books.Offered(ctx)
}

type historyRequest struct {
	session
	Before int64 `json:"before"`
	Limit  int   `json:"limit"`
}

func (s *server) history(ctx context.Context, caller ledger.Caller, request historyRequest) (any, error) {
	return paged(request.Before, request.Limit, func(page ledger.Page) ([]ledger.Round, error) { return s.Ledger.History(ctx, caller, page) })
}

// paged answers with rounds less their events, and the "before" of the next page if there is one.
func paged(before int64, limit int, read func(ledger.Page) ([]ledger.Round, error)) (any, error) {
	const usualLimit, mostLimit = 20, 200
	if limit = cmp.Or(limit, usualLimit); limit < 1 || limit > mostLimit {
		return nil, invalid("limit must be from 1 to %d", mostLimit)
	}
	rounds, err := read(ledger.Page{Before: before, Size: limit + 1})
	var next *int64
	if len(rounds) > limit {
		rounds, next = rounds[:limit], &rounds[limit-1].ID
	}
	described := []*roundJSON{}
	for _, round := range rounds {
		described = append(described, describeRound(round))
	}
	return object{"rounds": described, "next": next}, err
}
