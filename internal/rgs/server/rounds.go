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
}

// plain is a multiple as a JSON number, such as 4.8.
func plain(multiple book.Multiple) json.Number { return json.Number(multiple.String()) }

// round writes the members of a round, less its events.
func (e *encoder) round(r ledger.Round) {
	e.signed("betID", r.ID)
	e.signed("roundID", r.ID)
	e.text("mode", r.Mode)
	e.boolean("active", r.Open)
	e.signed("amount", int64(r.Amount))
	e.signed("payout", int64(r.Payout))
	e.multiple("payoutMultiplier", r.PayoutMultiple)
	e.multiple("costMultiplier", r.Edition.Cost)
	e.text("playedAt", r.Played.Format(time.RFC3339Nano))
	e.marshal("event", r.ResumeEvent)
	e.object("fair", func() {
		e.text("serverSeedHash", r.ServerSeedHash)
		e.text("clientSeed", r.ClientSeed)
		e.unsigned("nonce", r.Nonce)
		e.unsigned("bookID", r.BookID)
		e.text("bookDigest", r.Edition.Digest)
		e.text("bookVersion", r.Edition.Version())
		if r.RevealedSeed != "" {
			e.text("serverSeed", r.RevealedSeed)
		}
	})
}

// roundInPlay writes a round with its events, for the game to show.
func (e *encoder) roundInPlay(r ledger.Round, events bookstore.Events) {
	e.object("round", func() {
		e.round(r)
		e.events("state", events)
	})
}

// replay takes a {game} that it does not know for that of its path, since old links have any text there.
func (s *Server) replay(at *Game) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		return s.replayIn(r, cmp.Or(findGame(s.Games, r.PathValue("game")), at, s.Games[0]))
	}
}

func (s *Server) replayIn(r *http.Request, game *Game) (any, error) {
	edition, err := s.edition(r.Context(), game, r.PathValue("version"), r.PathValue("mode"))
	if err != nil {
		return nil, err
	}
	var round bookstore.Round
	id, err := strconv.ParseUint(r.PathValue("event"), 10, 64)
	if err == nil {
		round, err = s.storeOf(edition).Round(r.Context(), edition, id)
	}
	if _, badID := errors.AsType[*strconv.NumError](err); badID || errors.Is(err, bookstore.ErrNoRound) {
		return nil, notFound("mode %s has no round %.40q", edition.Mode, r.PathValue("event"))
	}
	return streamed(func(e *encoder) {
		e.text("bookDigest", edition.Digest)
		e.multiple("costMultiplier", edition.Cost)
		e.multiple("payoutMultiplier", round.Payout)
		e.events("state", round.Events)
	}), err
}

// edition returns a mode of the books that a version names. Any other version means the game's present books.
func (s *Server) edition(ctx context.Context, game *Game, version, mode string) (ledger.Edition, error) {
	present, unknown := game.Books.Find(mode)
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
	return present.Edition(), game.Books.Offered(ctx)
}

type historyRequest struct {
	session
	Before int64 `json:"before"`
	Limit  int   `json:"limit"`
}

func (s *Server) history(ctx context.Context, p player, request historyRequest) (any, error) {
	return paged(request.Before, request.Limit, func(page ledger.Page) ([]ledger.Round, error) {
		return s.Ledger.History(ctx, p.caller, page)
	})
}

// paged answers with rounds less their events, and the "before" of the next page if there is one.
func paged(before int64, limit int, read func(ledger.Page) ([]ledger.Round, error)) (any, error) {
	const usualLimit, mostLimit = 20, 200
	limit = cmp.Or(limit, usualLimit)
	if limit < 1 || limit > mostLimit {
		return nil, invalid("limit must be from 1 to %d", mostLimit)
	}
	rounds, err := read(ledger.Page{Before: before, Size: limit + 1})
	var next *int64
	if len(rounds) > limit {
		rounds, next = rounds[:limit], &rounds[limit-1].ID
	}
	return streamed(func(e *encoder) {
		e.marshal("next", next)
		e.FieldStart("rounds")
		e.ArrStart()
		for _, round := range rounds {
			e.ObjStart()
			e.text("gameID", round.GameName)
			e.round(round)
			e.ObjEnd()
		}
		e.ArrEnd()
	}), err
}
