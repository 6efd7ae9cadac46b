package server

import (
	"cmp"
	"context"
	"math/big"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

var playerName = regexp.MustCompile(`^[\w@+:|-][\w@+:|.-]{0,127}$`)

// named reads a request about the player in its path.
func named(r *http.Request, body any) (name string, err error) {
	name = r.PathValue("player")
	if !playerName.MatchString(name) {
		return "", ledger.ErrNoPlayer
	}
	return name, decode(r, body, true)
}

func playerJSON(name string, p ledger.Player) object {
	answer := object{"playerID": name, "balance": balanceJSON(p.Balance), "lossLimit": nil, "excludedUntil": nil}
	if p.Limits.Loss != nil {
		answer["lossLimit"] = object{"amount": p.Limits.Loss, "periodSeconds": p.Limits.LossPeriod / time.Second}
	}
	if p.Limits.ExcludedUntil.UnixMilli() > 0 {
		answer["excludedUntil"] = p.Limits.ExcludedUntil
	}
	return answer
}

func (s *server) createPlayer(r *http.Request) (any, error) {
	var request struct {
		PlayerID string `json:"playerID"`
		Currency string `json:"currency"`
	}
	if err := decode(r, &request, true); err != nil {
		return nil, err
	}
	if !playerName.MatchString(request.PlayerID) {
		return nil, invalid("playerID must be 1 to 128 letters, digits and _@+:|.- that do not start with a dot")
	}
	currency, err := validCurrency(request.Currency)
	if err != nil {
		return nil, err
	}
	r.SetPathValue("player", request.PlayerID) // for the log
	player, err := s.Ledger.CreatePlayer(r.Context(), request.PlayerID, currency)
	return playerJSON(request.PlayerID, player), err
}

func (s *server) player(r *http.Request) (any, error) {
	name, err := named(r, &struct{}{})
	if err != nil {
		return nil, err
	}
	player, err := s.Ledger.Player(r.Context(), name)
	return playerJSON(name, player), err
}

// period reads a number of seconds, of at most a year.
func period(key string, seconds *int64, usual time.Duration) (time.Duration, error) {
	const most = 366 * 24 * 3600
	switch {
	case seconds == nil:
		return usual, nil
	case *seconds < 1 || *seconds > most:
		return 0, invalid("%s must be from 1 to %d", key, most)
	}
	return time.Duration(*seconds) * time.Second, nil
}

func (s *server) openSession(r *http.Request) (any, error) {
	var request struct {
		Seconds *int64 `json:"lifetimeSeconds"`
	}
	name, err := named(r, &request)
	lifetime, badLifetime := period("lifetimeSeconds", request.Seconds, 12*time.Hour)
	if err := cmp.Or(err, badLifetime); err != nil {
		return nil, err
	}
	return s.issued(s.Ledger.OpenSession(r.Context(), name, lifetime))
}

func (s *server) transfer(sign ledger.Micros) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		var request struct {
			Amount ledger.Micros `json:"amount"`
		}
		name, err := named(r, &request)
		// Credits and debits share one scope, so that a key cannot mean both.
		key := idempotencyKey(r, "transfer", sign*request.Amount)
		switch {
		case err != nil:
			return nil, err
		case request.Amount <= 0:
			return nil, invalid("amount must be a positive number of millionths")
		case key.Value == "":
			return nil, invalid("moving money needs an Idempotency-Key header")
		}
		balance, err := s.Ledger.Transfer(r.Context(), name, sign*request.Amount, key)
		return balanceAnswer{Balance: balanceJSON(balance)}, err
	}
}

func (s *server) playerRounds(r *http.Request) (any, error) {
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
		return s.Ledger.PlayerHistory(r.Context(), name, page)
	})
}

func (s *server) setLossLimit(r *http.Request) (any, error) {
	const leftOut = -1 // a limit is removed only by an outright null
	request := struct {
		Amount  *ledger.Micros `json:"amount"`
		Seconds *int64         `json:"periodSeconds"`
	}{Amount: new(ledger.Micros(leftOut))}
	name, err := named(r, &request)
	over, badPeriod := period("periodSeconds", request.Seconds, 24*time.Hour)
	if err := cmp.Or(err, badPeriod); err != nil {
		return nil, err
	}
	if request.Amount != nil && *request.Amount < 0 {
		return nil, invalid("amount must be 0 or more millionths, or null for no limit")
	}
	player, err := s.Ledger.SetLossLimit(r.Context(), name, request.Amount, over)
	return playerJSON(name, player), err
}

func moment(key, text string) (time.Time, error) {
	at, err := time.Parse(time.RFC3339, text)
	if err != nil || at.UTC().Year() > 9999 {
		return at, invalid("%s must be a time with its zone, such as 2027-01-31T00:00:00Z", key)
	}
	return at, nil
}

func (s *server) exclude(r *http.Request) (any, error) {
	var request struct {
		Until string `json:"until"`
	}
	name, err := named(r, &request)
	until, badTime := moment("until", request.Until)
	if err := cmp.Or(err, badTime); err != nil {
		return nil, err
	}
	player, err := s.Ledger.Exclude(r.Context(), name, until)
	return playerJSON(name, player), err
}

func (s *server) summary(r *http.Request) (any, error) {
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
	turnovers, err := s.Ledger.Summary(ctx, bounds[0], bounds[1])
	modes := []object{}
	for _, t := range turnovers {
		rtp, _ := new(big.Rat).SetFrac(t.Won, t.Bet).Float64()
		modes = append(modes, object{
			"currency": t.Currency, "mode": t.Mode,
			"rounds": t.Rounds, "turnover": t.Bet, "won": t.Won, "rtp": rtp,
		})
	}
	return object{"modes": modes}, err
}
