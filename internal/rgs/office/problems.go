package office

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// problem is a refusal in words for staff.
type problem struct {
	status  int
	Message string
}

func (p problem) Error() string { return p.Message }

var errNoPage = problem{http.StatusNotFound, "There is no such page."}

func invalid(format string, args ...any) error {
	return problem{http.StatusBadRequest, fmt.Sprintf(format, args...)}
}

// asProblem words any error. What a fault says is for the log alone.
func asProblem(err error) (said problem, isRefusal bool) {
	if own, ok := errors.AsType[problem](err); ok {
		return own, true
	}
	refusal, _ := errors.AsType[ledger.Refusal](err)
	status, known := map[ledger.Kind]int{ledger.Invalid: http.StatusBadRequest, ledger.NotFound: http.StatusNotFound}[refusal.Kind]
	if !known {
		return problem{http.StatusInternalServerError, "The server could not complete the request. Its log says why."}, false
	}
	return problem{status, capital(refusal.Message) + "."}, true
}

// record counts a request, and logs a fault. A visitor who has left is no fault.
func (o *office) record(r *http.Request, err error, took time.Duration) {
	said, isRefusal := asProblem(err)
	switch {
	case isRefusal:
	case err == nil || r.Context().Err() != nil:
		said.status = http.StatusOK
	default:
		o.Log.Error("request failed", "route", r.Pattern, "error", err)
	}
	o.Observe(said.status, took)
}

// showProblem offers the sign-in form after any wrong token, since a right one is taken whatever its address has sent.
func (v *visit) showProblem(err error) {
	if errors.Is(err, ErrCutShort) {
		panic(http.ErrAbortHandler)
	}
	// Neither page can fail, as they hold only text.
	said, _ := asProblem(err)
	if said.status == http.StatusUnauthorized || said.status == http.StatusTooManyRequests {
		_ = v.askToSignIn(said.status, said.Message)
		return
	}
	_ = v.show(said.status, "problem", said)
}
