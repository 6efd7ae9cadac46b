// Package office is the back office: plain pages on which an operator's support
// and finance staff look into players, rounds and money. It keeps no session in
// memory, so any request may go to any server. docs/office.md is its manual.
package office

import (
	"context"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

// Root is the path that every page is under.
const Root = "/office/"

// Config is what an office is made of.
type Config struct {
	Ledger *ledger.Ledger
	// Table returns that of any edition, present or past.
	Table func(context.Context, ledger.Edition) (*bookstore.Table, error)
	// GamePage returns the path of a game's page, or "" if this server has none.
	GamePage func(gameID string) string
	// HasWallet reports whether this server has a wallet for an operator, and Balance asks that wallet.
	HasWallet func(operator string) bool
	Balance   func(ctx context.Context, player ledger.Named, currency string) (ledger.Balance, error)

	// BearerToken returns the token in a request's header, and OwnerOf the operator that has one.
	BearerToken func(*http.Request) (token string, found bool)
	OwnerOf     func(token string) (operator string, found bool)
	// Tokens returns each operator's, as they are now.
	Tokens func() map[string][]string
	// CountWrongToken counts one against its request's address, and reports whether that is still within its rate.
	CountWrongToken func(*http.Request) (withinRate bool)

	// Observe is told the status of each request's problem, or 200 if it had none.
	Observe func(status int, took time.Duration)
	Log     *slog.Logger
}

type office struct {
	Config
	odds sync.Map // an edition's id to its odds, which never change
}

// visit is a request from one of an operator's staff.
type visit struct {
	w http.ResponseWriter
	*http.Request
	pass
	// books is the operator's part of the ledger, with the visitor as the one who acts.
	books ledger.Operator
	// ctx bounds a page's work. A download has only the request's own context.
	ctx context.Context
}

const (
	maxFormBytes = 16 << 10
	// longestPage is less than the server gives an answer, so that a failure can still be told.
	longestPage = 50 * time.Second
	// pageRows is how many rows of a list a page shows.
	pageRows = 50
)

// New returns the handler for every path under [Root].
func New(config Config) http.Handler {
	o := &office{Config: config}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /office/office.css", serveStyles)
	mux.Handle("POST /office/sign-in", o.serve(o.signIn))
	for pattern, page := range map[string]func(*visit) error{
		"GET /office/{$}":                          o.home,
		"GET /office/search":                       o.search,
		"GET /office/players/{player}":             o.player,
		"POST /office/players/{player}/loss-limit": o.setLossLimit,
		"POST /office/players/{player}/exclusion":  o.exclude,
		"GET /office/rounds/{round}":               o.round,
		"POST /office/rounds/{round}/{remedy}":     o.remedy,
		"GET /office/stuck":                        o.stuck,
		"GET /office/changes":                      o.changes,
		"GET /office/report":                       o.report,
		"GET /office/statement":                    o.statement,
		"POST /office/sign-out":                    o.signOut,

		"GET /office/players/{player}/rounds.csv": playerRoundsCSV,
		"GET /office/rounds.csv":                  roundsCSV,
		"GET /office/totals.csv":                  totalsCSV,
		"GET /office/stuck.csv":                   stuckCSV,
		"GET /office/changes.csv":                 changesCSV,
		"GET /office/statement.csv":               statementCSV,

		Root: func(*visit) error { return errNoPage },
	} {
		mux.Handle(pattern, o.serve(o.asStaff(page)))
	}
	return sealed(mux)
}

// sealed keeps the pages from the games' own, which share their origin. No frame
// may hold one, a window that opens one loses its hold on it, and no cache keeps one.
func sealed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy",
			"default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Frame-Options", "DENY")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// serve reads a request's form, and answers an error with a page.
func (o *office) serve(page func(*visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), longestPage)
		defer cancel()
		began, v := time.Now(), &visit{w: w, Request: r, ctx: ctx}
		err := v.readForm()
		if err == nil {
			err = page(v)
		}
		o.record(r, err, time.Since(began))
		if err != nil {
			v.showProblem(err)
		}
	}
}

// readForm refuses what is not text, which PostgreSQL would take for a fault.
func (v *visit) readForm() error {
	v.Body = http.MaxBytesReader(v.w, v.Body, maxFormBytes)
	if err := v.ParseForm(); err != nil {
		return invalid("The form or the address is malformed, or the form is larger than %d KiB.", maxFormBytes>>10)
	}
	texts := []string{v.URL.Path}
	for _, values := range v.Form {
		texts = append(texts, values...)
	}
	for _, text := range texts {
		if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return invalid("The form or the address holds something that is not text.")
		}
	}
	return nil
}

// field returns a value of the form or the query, without the spaces that come with a paste.
func (v *visit) field(name string) string { return strings.TrimSpace(v.Form.Get(name)) }
