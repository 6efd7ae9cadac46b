package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

const (
	maxBodyBytes = 64 << 10
	// longestRequest is how long a request may take to arrive.
	longestRequest = 10 * time.Second
	// databaseTimeout is how long a request waits for the database.
	databaseTimeout = 5 * time.Second
)

type object = map[string]any

// handler answers a request, or returns an error for serve to answer with.
type handler func(http.ResponseWriter, *http.Request) error

// serve answers errors, and logs and counts each request. It logs routes and
// never bodies, which hold sessions and seeds.
func (s *Server) serve(route string, handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Pattern = route // with no game's prefix, which must not change a metric's label or a key's scope
		began, outcome := time.Now(), "OK"
		if err := whenReceived(w, r, handle); err != nil {
			status, answer := onTheWire(err)
			outcome = answer.Code
			switch {
			case answer.WalletDown: // the cashier has counted it, and knows whose wallet it is
			case answer.Code == faultCode:
				s.Log.Error("request failed", "route", r.Pattern, "error", err)
			case errors.Is(err, ledger.ErrOtherBooks):
				s.noteDisplaced()
			case status == http.StatusTooManyRequests:
				w.Header().Set("Retry-After", "1")
			case status == http.StatusUnauthorized:
				w.Header().Set("WWW-Authenticate", "Bearer")
			}
			respond(w, status, answer)
		}
		took := time.Since(began)
		s.metrics.observe(r.Pattern, outcome, took)
		s.Log.LogAttrs(r.Context(), slog.LevelDebug, "request",
			slog.String("route", r.Pattern), slog.String("outcome", outcome), slog.Duration("took", took))
	}
}

// whenReceived handles a request once its body is in, so that a slow line does not use up its time.
func whenReceived(w http.ResponseWriter, r *http.Request, handle handler) error {
	var body []byte
	var err error
	if r.ContentLength <= maxBodyBytes {
		body, err = io.ReadAll(io.LimitReader(r.Body, maxBodyBytes+1))
	}
	switch {
	case r.ContentLength > maxBodyBytes || len(body) > maxBodyBytes:
		return invalid("the body is larger than the limit of %d KiB", maxBodyBytes>>10)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errTooSlow
	case err != nil:
		return invalid("the body was cut short")
	}
	// A bet that has begun is finished, even if its caller hangs up.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), databaseTimeout)
	defer cancel()
	r = r.WithContext(ctx)
	r.Body = io.NopCloser(bytes.NewReader(body))
	return handle(w, r)
}

func inJSON(answer func(*http.Request) (any, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		body, err := answer(r)
		if err == nil {
			respond(w, http.StatusOK, body)
		}
		return err
	}
}

// encoded is a body that is JSON already.
type encoded []byte

// respond reports no error: every answer is made of plain values, and a client that has gone cannot be told.
func respond(w http.ResponseWriter, status int, body any) {
	begin := func(length int) {
		w.Header().Set("Content-Length", strconv.Itoa(length))
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(status)
	}
	switch b := body.(type) {
	case encoded:
		begin(len(b))
		_, _ = w.Write(b)
	case streamed:
		answer := encode(b)
		begin(answer.size())
		_ = answer.send(w)
	default:
		text, _ := json.Marshal(body)
		respond(w, status, encoded(text))
	}
}

// decode takes an empty body for an empty object. With strict it refuses
// unknown keys, since an operator's misspelt limit must not pass for none.
func decode(r *http.Request, request any, strict bool) error {
	body, err := io.ReadAll(r.Body)
	if err == nil && len(body) > 0 {
		err = json.Unmarshal(body, request)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return invalid("%s cannot be a JSON %.40s", mismatch.Field, mismatch.Value)
	} else if err != nil {
		return invalid("the body is not one JSON object")
	}
	if strict && len(body) > 0 {
		again := json.NewDecoder(bytes.NewReader(body))
		again.DisallowUnknownFields()
		if err := again.Decode(request); err != nil {
			return invalid("the body has a key that this route does not know: %.60s",
				strings.TrimPrefix(err.Error(), "json: unknown field "))
		}
	}
	return nil
}
