package server

import (
	"cmp"
	"net/http"
	"regexp"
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

// playerJSON calls no wallet, so that an exclusion never waits for one.
func (o *operator) playerJSON(name string, p ledger.Player) object {
	answer := object{"playerID": name, "balance": balanceJSON(p.Balance), "lossLimit": nil, "excludedUntil": nil}
	if o.hasWallet {
		answer["balance"], answer["ledgerBalance"] = nil, balanceJSON(p.Balance)
	}
	if p.Limits.Loss != nil {
		answer["lossLimit"] = object{"amount": p.Limits.Loss, "periodSeconds": p.Limits.LossPeriod / time.Second}
	}
	if p.Limits.ExcludedUntil.UnixMilli() > 0 {
		answer["excludedUntil"] = p.Limits.ExcludedUntil
	}
	return answer
}

func createPlayer(r *http.Request, o *operator) (any, error) {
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
	player, err := o.accounts.CreatePlayer(r.Context(), request.PlayerID, currency)
	return o.playerJSON(request.PlayerID, player), err
}

func (s *Server) player(r *http.Request, o *operator) (any, error) {
	name, err := named(r, &struct{}{})
	if err != nil {
		return nil, err
	}
	player, err := o.accounts.Player(r.Context(), name)
	answer := o.playerJSON(name, player)
	if err != nil || !o.hasWallet {
		return answer, err
	}
	game, err := o.game(cmp.Or(r.URL.Query().Get("gameID"), o.games[0].ID()))
	if err != nil {
		return nil, err
	}
	balance, _, err := s.cashier.Balance(r.Context(), ledger.Named{Operator: o.id, Name: name}, game.ID(), player.Balance.Currency)
	if err == nil { // if not, it stays null, and the limits are still of use
		answer["balance"] = balanceJSON(balance)
	}
	return answer, nil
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

func (s *Server) openSession(r *http.Request, o *operator) (any, error) {
	var request struct {
		Seconds *int64 `json:"lifetimeSeconds"`
		GameID  string `json:"gameID"`
	}
	name, err := named(r, &request)
	lifetime, badLifetime := period("lifetimeSeconds", request.Seconds, 12*time.Hour)
	game, badGame := o.game(request.GameID)
	if err := cmp.Or(err, badLifetime, badGame); err != nil {
		return nil, err
	}
	session, err := o.accounts.OpenSession(r.Context(), name, game.Books.Game().ID, lifetime)
	if err != nil {
		return nil, err
	}
	return s.issue(session, game), nil
}

func transfer(sign ledger.Micros) func(*http.Request, *operator) (any, error) {
	return func(r *http.Request, o *operator) (any, error) {
		var request struct {
			Amount ledger.Micros `json:"amount"`
		}
		name, err := named(r, &request)
		// Credits and debits share one scope, so that a key cannot mean both.
		key := idempotencyKey(r, "transfer", sign*request.Amount)
		switch {
		case err != nil:
			return nil, err
		case sign > 0 && o.hasWallet:
			return nil, invalid("bets are taken from this operator's own wallet, so money cannot be put into the ledger")
		case request.Amount <= 0:
			return nil, invalid("amount must be a positive number of millionths")
		case key.Value == "":
			return nil, invalid("moving money needs an Idempotency-Key header")
		}
		balance, err := o.accounts.Transfer(r.Context(), name, sign*request.Amount, key)
		return balanceAnswer{Balance: balanceJSON(balance)}, err
	}
}

func setLossLimit(r *http.Request, o *operator) (any, error) {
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
	player, err := o.accounts.SetLossLimit(r.Context(), name, request.Amount, over)
	return o.playerJSON(name, player), err
}

func moment(key, text string) (time.Time, error) {
	at, err := time.Parse(time.RFC3339, text)
	if err != nil || at.UTC().Year() > 9999 {
		return at, invalid("%s must be a time with its zone, such as 2027-01-31T00:00:00Z", key)
	}
	return at, nil
}

func exclude(r *http.Request, o *operator) (any, error) {
	var request struct {
		Until string `json:"until"`
	}
	name, err := named(r, &request)
	until, badTime := moment("until", request.Until)
	if err := cmp.Or(err, badTime); err != nil {
		return nil, err
	}
	player, err := o.accounts.Exclude(r.Context(), name, until)
	return o.playerJSON(name, player), err
}
