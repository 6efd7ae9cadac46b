package server

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// The server's own kinds of refusal, beside the ledger's.
const (
	tooFast         ledger.Kind = "too fast"
	tooSlow         ledger.Kind = "too slow"
	unauthenticated ledger.Kind = "unauthenticated"
)

var (
	errTooFast = ledger.Refusal{Kind: tooFast, Message: "too many requests: slow down"}
	errTooSlow = ledger.Refusal{Kind: tooSlow, Message: "the body did not arrive in time, and nothing was done"}
)

func invalid(format string, args ...any) error {
	return ledger.Refusal{Kind: ledger.Invalid, Message: fmt.Sprintf(format, args...)}
}

func notFound(format string, args ...any) error {
	return ledger.Refusal{Kind: ledger.NotFound, Message: fmt.Sprintf(format, args...)}
}

func notHere(message string) error { return ledger.Refusal{Kind: ledger.NoSession, Message: message} }

// faultCode is that of any error that is no refusal.
const faultCode = "ERR_GEN"

var wordings = map[ledger.Kind]struct {
	status int
	code   string
}{
	ledger.Invalid:       {http.StatusBadRequest, "ERR_VAL"},
	ledger.OutdatedSeeds: {http.StatusBadRequest, "ERR_VAL"},
	ledger.OutdatedBooks: {http.StatusBadRequest, "ERR_VAL"},
	ledger.NoSession:     {http.StatusBadRequest, "ERR_IS"},
	ledger.LowBalance:    {http.StatusBadRequest, "ERR_IPB"},
	ledger.OverLimit:     {http.StatusBadRequest, "ERR_GLE"},
	unauthenticated:      {http.StatusUnauthorized, "ERR_ATE"},
	ledger.NotFound:      {http.StatusNotFound, "NOT_FOUND"},
	tooSlow:              {http.StatusRequestTimeout, "ERR_VAL"},
	tooFast:              {http.StatusTooManyRequests, "ERR_RATE"},
	ledger.Unavailable:   {http.StatusInternalServerError, "ERR_MAINTENANCE"},
	ledger.WalletDown:    {http.StatusInternalServerError, faultCode},
}

// outdated says which part of what a request expected has changed.
var outdated = map[ledger.Kind]string{ledger.OutdatedSeeds: "seeds", ledger.OutdatedBooks: "books"}

type errorJSON struct {
	Code     string `json:"error"`
	Message  string `json:"message"`
	Outdated string `json:"outdated,omitzero"`
	// WalletDown tells a page that the fault is that of the operator's wallet, and will be made good.
	WalletDown bool `json:"walletDown,omitzero"`
	*breachJSON
}

type breachJSON struct {
	Limit      ledger.Limit  `json:"limit"`
	LargestBet ledger.Micros `json:"largestBet"`
	LiftsAt    *time.Time    `json:"liftsAt"`
}

// onTheWire words an error as the protocol does. What a fault says is for the log alone.
func onTheWire(err error) (status int, answer errorJSON) {
	refusal, _ := errors.AsType[ledger.Refusal](err)
	wording, known := wordings[refusal.Kind]
	if !known {
		return http.StatusInternalServerError, errorJSON{Code: faultCode, Message: "the server could not complete the request"}
	}
	answer = errorJSON{Code: wording.code, Message: refusal.Message, Outdated: outdated[refusal.Kind]}
	answer.WalletDown = refusal.Kind == ledger.WalletDown
	if breach := refusal.Breach; breach.Limit != "" {
		answer.breachJSON = &breachJSON{Limit: breach.Limit, LargestBet: breach.LargestBet}
		if !breach.Lifts.IsZero() {
			answer.LiftsAt = &breach.Lifts
		}
	}
	return wording.status, answer
}
