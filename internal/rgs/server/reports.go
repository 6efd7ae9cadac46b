package server

import (
	"cmp"
	"context"
	"math/big"
	"net/http"
	"strconv"
	"strings"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

func playerRounds(r *http.Request, o *operator) (any, error) {
	name, err := named(r, &struct{}{})
	if err != nil {
		return nil, err
	}
	before, badBefore := strconv.ParseInt(cmp.Or(r.URL.Query().Get("before"), "0"), 10, 64)
	limit, badLimit := strconv.Atoi(cmp.Or(r.URL.Query().Get("limit"), "0"))
	if badBefore != nil || badLimit != nil {
		return nil, invalid("before and limit must be whole numbers")
	}
	return paged(before, limit, func(page ledger.Page) ([]ledger.Round, error) {
		return o.accounts.History(r.Context(), name, page)
	})
}

func summary(r *http.Request, o *operator) (any, error) {
	var bounds [2]time.Time
	for i, key := range []string{"from", "until"} {
		if text := r.URL.Query().Get(key); text != "" {
			var err error
			if bounds[i], err = moment(key, strings.ReplaceAll(text, " ", "+")); err != nil { // an unescaped + arrives as a space
				return nil, err
			}
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), 50*time.Second) // it reads every round
	defer cancel()
	turnovers, err := o.accounts.Summary(ctx, bounds[0], bounds[1])
	modes := []object{}
	for _, t := range turnovers {
		rtp, _ := new(big.Rat).SetFrac(t.Won, t.Bet).Float64()
		modes = append(modes, object{
			"gameID": t.Game, "currency": t.Currency, "mode": t.Mode,
			"rounds": t.Rounds, "turnover": t.Bet, "won": t.Won, "rtp": rtp,
		})
	}
	return object{"modes": modes}, err
}
