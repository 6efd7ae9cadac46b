package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"

	"example.com/downbeat/internal/ledger"
)

const maxBodyBytes = 64 << 10

// refusal is an error as the protocol words it.
type refusal struct {
	status  int
	Code    string `json:"error"`
	Message string `json:"message"`
}

func (r *refusal) Error() string { return r.Message }

func invalid(format string, args ...any) *refusal {
	return &refusal{http.StatusBadRequest, "ERR_VAL", fmt.Sprintf(format, args...)}
}

func notFound(format string, args ...any) *refusal {
	return &refusal{http.StatusNotFound, "NOT_FOUND", fmt.Sprintf(format, args...)}
}

// refusalFor returns nil for an error that is the server's own fault.
func refusalFor(err error) *refusal {
	switch known, _ := errors.AsType[*refusal](err); {
	case errors.Is(err, ledger.ErrNoSession):
		return &refusal{http.StatusBadRequest, "ERR_IS", err.Error()}
	case errors.Is(err, ledger.ErrLowBalance):
		return &refusal{http.StatusBadRequest, "ERR_IPB", err.Error()}
	case errors.Is(err, ledger.ErrRoundOpen), errors.Is(err, ledger.ErrNoOpenRound), errors.Is(err, ledger.ErrWrongCurrency):
		return invalid("%v", err)
	default:
		return known
	}
}

func (s *server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	answer := refusalFor(err)
	if answer == nil {
		s.Log.Error("request failed", "route", r.Pattern, "error", err)
		answer = &refusal{http.StatusInternalServerError, "ERR_GEN", "the server could not complete the request"}
	}
	if answer.status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	respond(w, answer.status, answer)
}

func respond(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(body) //nolint:errcheck // a client that has gone cannot be told
}

// route turns a function from request to answer into a handler.
func (s *server) route(answer func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if body, err := answer(r); err != nil {
			s.refuse(w, r, err)
		} else {
			respond(w, http.StatusOK, body)
		}
	}
}

// caller is the part of a request's body that says whose it is.
type caller struct {
	SessionID string `json:"sessionID"`
}

func (c caller) session() string { return c.SessionID }

// post is route for a request with a JSON body, counted against its session's
// rate, or its address's if it has no session.
func post[Request interface{ session() string }](s *server, answer func(context.Context, Request) (any, error)) http.HandlerFunc {
	return s.route(func(r *http.Request) (any, error) {
		var request Request
		if err := decode(r, &request); err != nil {
			return nil, err
		}
		key := request.session()
		if key == "" {
			key, _, _ = net.SplitHostPort(r.RemoteAddr)
		}
		if !s.limiter.allow(key) {
			return nil, &refusal{http.StatusTooManyRequests, "ERR_RATE", "too many requests: slow down"}
		}
		// A bet that has begun is finished, even if its caller hangs up.
		return answer(context.WithoutCancel(r.Context()), request)
	})
}

// decode takes an empty body for an empty object.
func decode(r *http.Request, request any) error {
	body, err := io.ReadAll(io.LimitReader(r.Body, maxBodyBytes+1))
	if len(body) > maxBodyBytes {
		return invalid("the body is larger than the limit of %d KiB", maxBodyBytes>>10)
	}
	if err == nil && len(body) > 0 {
		err = json.Unmarshal(body, request)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return invalid("%s cannot be a JSON %.40s", mismatch.Field, mismatch.Value)
	} else if err != nil {
		return invalid("the body is not one JSON object")
	}
	return nil
}
