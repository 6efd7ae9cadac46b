package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"example.com/downbeat/internal/rgs/office"
)

// statement answers with a day's totals as JSON, or its lines as CSV.
func (s *Server) statement(w http.ResponseWriter, r *http.Request, o *operator) error {
	query := r.URL.Query()
	day, valid := office.ParseDate(query.Get("date"))
	if !valid || day.After(time.Now()) {
		return invalid("date must be a day that has begun in UTC, such as 2027-01-31")
	}
	ctx := context.WithoutCancel(r.Context()) // each of its queries has a time of its own
	switch cmp.Or(query.Get("format"), "json") {
	case "csv":
		err := office.DownloadStatement(ctx, w, o.accounts, day)
		if errors.Is(err, office.ErrCutShort) {
			s.Log.Error("request failed", "route", r.Pattern, "error", err)
			panic(http.ErrAbortHandler)
		}
		return err
	case "json":
		return respondWithTotals(ctx, w, o, day)
	}
	return invalid("format must be json or csv")
}

func respondWithTotals(ctx context.Context, w http.ResponseWriter, o *operator, day time.Time) error {
	ctx, cancel := context.WithTimeout(ctx, 50*time.Second) // it reads all of the day's rounds
	defer cancel()
	statement, err := o.accounts.Statement(ctx, day)
	if err != nil {
		return err
	}
	totals := []object{}
	for _, t := range statement.Totals {
		totals = append(totals, object{
			"currency": t.Currency, "gameID": t.Game, "kind": t.Kind, "state": t.State, "count": t.Count, "amount": t.Amount,
		})
	}
	respond(w, http.StatusOK, object{"version": 1, "date": day.Format(time.DateOnly), "final": statement.Final, "totals": totals})
	return nil
}

func stuck(r *http.Request, o *operator) (any, error) {
	const pageSize = 100
	after, err := strconv.ParseInt(cmp.Or(r.URL.Query().Get("after"), "0"), 10, 64)
	if err != nil {
		return nil, invalid("after must be a whole number")
	}
	found, err := o.accounts.Stuck(r.Context(), after, pageSize+1)
	var next *int64
	if len(found) > pageSize {
		found, next = found[:pageSize], &found[pageSize-1].RoundID
	}
	transactions := []object{}
	for _, t := range found {
		transactions = append(transactions, object{
			"transactionID": t.ID, "kind": t.Kind, "roundID": t.RoundID, "playerID": t.Player, "gameID": t.Game,
			"currency": t.Currency, "amount": t.Amount, "createdAt": t.Created, "attempts": t.Attempts, "lastError": t.LastError,
		})
	}
	return object{"transactions": transactions, "next": next}, err
}
