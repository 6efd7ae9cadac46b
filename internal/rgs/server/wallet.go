package server

import (
	"context"
	"strings"

	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

const maxEventBytes = 1024

func (s *server) authenticate(ctx context.Context, caller ledger.Caller, _ session) (any, error) {
	balance, open, err := s.Ledger.Account(ctx, caller)
	var kept bookstore.Round
	if err == nil && open != nil {
		kept, err = s.Books.Round(ctx, open.Edition, open.BookID)
	}
	return streamed(func(e *encoder) {
		e.marshal("balance", balanceJSON(balance))
		e.marshal("config", s.gameConfig(balance.Currency))
		if open == nil {
			e.marshal("round", nil)
		} else {
			e.roundInPlay(*open, kept.Events)
		}
	}), err
}

func (s *server) gameConfig(currency string) object {
	bets, modes := s.bets(currency), object{}
	var levels []ledger.Micros
	for _, level := range bets.Levels {
		levels = append(levels, micros(level))
	}
	for _, b := range s.Books.Books {
		modes[b.Edition().Mode] = object{"mode": b.Edition().Mode, "costMultiplier": plain(b.Edition().Cost)}
	}
	return object{
		"gameID": s.GameID, "minBet": levels[0], "maxBet": levels[len(levels)-1], "stepBet": micros(bets.Step),
		"defaultBetLevel": micros(bets.Default), "betLevels": levels, "betModes": modes, "jurisdiction": s.Jurisdiction,
		// The game asks only for routes that are named here, so as not to probe a server that lacks them.
		"extraRoutes": []string{"history", "fair"},
	}
}

func (s *server) balance(ctx context.Context, caller ledger.Caller, _ session) (any, error) {
	balance, err := s.Ledger.Balance(ctx, caller)
	return balanceAnswer{Balance: balanceJSON(balance)}, err
}

type playRequest struct {
	session
	Amount   float64 `json:"amount"`
	Mode     string  `json:"mode"`
	Currency string  `json:"currency"`
}

func (s *server) play(ctx context.Context, caller ledger.Caller, request playRequest) (any, error) {
	placed, events, err := s.Books.Play(ctx, caller, ledger.Bet{
		Mode: request.Mode,
		Amount: func(currency string) (ledger.Micros, error) {
			if request.Currency != "" && !strings.EqualFold(request.Currency, currency) {
				return 0, ledger.ErrWrongCurrency
			}
			return s.bets(currency).nearest(request.Amount)
		},
		RoundDown: func(currency string, most ledger.Micros) ledger.Micros { return s.bets(currency).roundDown(most) },
	})
	if err != nil {
		return nil, err
	}
	s.metrics.bets.WithLabelValues(placed.Round.Edition.Mode).Inc()
	return streamed(func(e *encoder) {
		e.marshal("balance", balanceJSON(placed.Balance))
		e.roundInPlay(placed.Round, events)
	}), nil
}

func (s *server) endRound(ctx context.Context, caller ledger.Caller, _ session) (any, error) {
	balance, err := s.Ledger.EndRound(ctx, caller)
	return balanceAnswer{Balance: balanceJSON(balance)}, err
}

type eventRequest struct {
	session
	Event *string `json:"event"`
}

func (s *server) event(ctx context.Context, caller ledger.Caller, request eventRequest) (any, error) {
	if request.Event == nil || len(*request.Event) > maxEventBytes {
		return nil, invalid("event must be a string of at most %d bytes", maxEventBytes)
	}
	event, err := s.Ledger.SetResumeEvent(ctx, caller, *request.Event)
	return object{"event": event}, err
}
