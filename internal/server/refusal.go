package server

import (
	"errors"
	"fmt"
	"net/http"

	"example.com/downbeat/internal/ledger"
)

// The server's own kinds of refusal, beside the ledger's.
const (
	tooFast         ledger.Kind = "too fast"
	unauthenticated ledger.Kind = "unauthenticated"
)

var errTooFast = ledger.Refusal{Kind: tooFast, Message: "too many requests: slow down"}

func invalid(format string, args ...any) error {
	return ledger.Refusal{Kind: ledger.Invalid, Message: fmt.Sprintf(format, args...)}
}

func notFound(format string, args ...any) error {
	return ledger.Refusal{Kind: ledger.NotFound, Message: fmt.Sprintf(format, args...)}
}

// onTheWire words an error as the protocol does. What a fault says is for the log alone.
func onTheWire(err error) (status int, code, message string) {
	switch refusal, _ := errors.AsType[ledger.Refusal](err); refusal.Kind {
	case ledger.Invalid:
		return http.StatusBadRequest, "ERR_VAL", refusal.Message
	case ledger.NoSession:
		return http.StatusBadRequest, "ERR_IS", refusal.Message
	case ledger.LowBalance:
		return http.StatusBadRequest, "ERR_IPB", refusal.Message
	case ledger.OverLimit:
		return http.StatusBadRequest, "ERR_GLE", refusal.Message
	case ledger.NotFound:
		return http.StatusNotFound, "NOT_FOUND", refusal.Message
	case unauthenticated:
		return http.StatusUnauthorized, "ERR_ATE", refusal.Message
	case tooFast:
		return http.StatusTooManyRequests, "ERR_RATE", refusal.Message
	default:
		return http.StatusInternalServerError, "ERR_GEN", "the server could not complete the request"
	}
}
