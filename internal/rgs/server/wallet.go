package server

import (
	"context"
	"strings"

	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

const maxEventBytes = 1024

func (s *Server) authenticate(ctx context.Context, p player, _ session) (any, error) {
	account, err := p.till.Account(ctx, p.caller)
	open := account.Open
	var kept bookstore.Round
	if err == nil && open != nil {
		kept, err = s.storeOf(open.Edition).Round(ctx, open.Edition, open.BookID)
	}
	return streamed(func(e *encoder) {
		e.marshal("balance", balanceJSON(account.Balance))
		e.marshal("config", s.gameConfig(p, account))
		if open == nil {
			e.marshal("round", nil)
		} else {
			e.roundInPlay(*open, kept.Events)
		}
	}), err
}

func (s *Server) gameConfig(p player, account ledger.Account) object {
	bets, modes := s.Settings.bets(p.game, account.Balance.Currency), object{}
	var levels []ledger.Micros
	for _, level := range bets.Levels {
		levels = append(levels, micros(level))
	}
	for _, b := range p.game.Books.Books {
		modes[b.Edition().Mode] = object{"mode": b.Edition().Mode, "costMultiplier": plain(b.Edition().Cost)}
	}
	// The game uses only what is named here, so as not to probe a server that lacks it.
	extras := []string{"history", "fair", "cancel", "expected"}
	jurisdiction := s.Settings.Jurisdiction
	if p.operator == nil {
		extras = append(extras, "refill")
	} else {
		jurisdiction = p.operator.jurisdiction
	}
	return object{
		"gameID": p.game.ID(), "minBet": levels[0], "maxBet": levels[len(levels)-1], "stepBet": micros(bets.Step),
		"defaultBetLevel": micros(bets.Default), "betLevels": levels, "betModes": modes, "jurisdiction": jurisdiction,
		"extraRoutes": extras,
	}
}

func (s *Server) balance(ctx context.Context, p player, _ session) (any, error) {
	balance, err := p.till.Balance(ctx, p.caller)
	return balanceAnswer{Balance: balanceJSON(balance)}, err
}

type playRequest struct {
	session
	Amount   float64 `json:"amount"`
	Mode     string  `json:"mode"`
	Currency string  `json:"currency"`
	// It is left out when empty, so that the request of an older key still hashes the same.
	Expected expectedJSON `json:"expected,omitzero"`
}

type expectedJSON struct {
	BookVersion    string  `json:"bookVersion"`
	ServerSeedHash string  `json:"serverSeedHash"`
	Nonce          *uint64 `json:"nonce"`
}

func (s *Server) play(ctx context.Context, p player, request playRequest) (any, error) {
	placed, events, err := p.game.Books.Play(ctx, p.till, p.caller, ledger.Bet{
		Mode: request.Mode, Expected: ledger.Expected(request.Expected),
		Amount: func(currency string) (ledger.Micros, error) {
			if request.Currency != "" && !strings.EqualFold(request.Currency, currency) {
				return 0, ledger.ErrWrongCurrency
			}
			return s.Settings.bets(p.game, currency).nearest(request.Amount)
		},
		RoundDown: func(currency string, most ledger.Micros) ledger.Micros {
			return s.Settings.bets(p.game, currency).roundDown(most)
		},
	})
	if err != nil {
		return nil, err
	}
	s.metrics.bets.WithLabelValues(p.game.ID(), placed.Round.Edition.Mode).Inc()
	return placedAnswer(placed, events), nil
}

func placedAnswer(placed ledger.Placed, events bookstore.Events) streamed {
	return func(e *encoder) {
		e.marshal("balance", balanceJSON(placed.Balance))
		e.roundInPlay(placed.Round, events)
	}
}

// cancel answers as the bet with its key was answered, or with no round.
func (s *Server) cancel(ctx context.Context, p player, _ session) (any, error) {
	placed, err := s.Ledger.Cancel(ctx, p.caller)
	if err != nil || placed == nil {
		return object{"round": nil}, err
	}
	kept, err := s.storeOf(placed.Round.Edition).Round(ctx, placed.Round.Edition, placed.Round.BookID)
	return placedAnswer(*placed, kept.Events), err
}

func (s *Server) endRound(ctx context.Context, p player, _ session) (any, error) {
	balance, err := p.till.EndRound(ctx, p.caller)
	return balanceAnswer{Balance: balanceJSON(balance)}, err
}

type eventRequest struct {
	session
	Event *string `json:"event"`
}

func (s *Server) event(ctx context.Context, p player, request eventRequest) (any, error) {
	if request.Event == nil || len(*request.Event) > maxEventBytes {
		return nil, invalid("event must be a string of at most %d bytes", maxEventBytes)
	}
	event, err := s.Ledger.SetResumeEvent(ctx, p.caller, *request.Event)
	return object{"event": event}, err
}
