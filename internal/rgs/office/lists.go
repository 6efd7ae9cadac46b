package office

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// fewRows is how many rows of a list go on a page that is about something else.
const fewRows = 10

func (o *office) home(v *visit) error {
	var page struct {
		Stuck   int64
		Today   []*play
		Changes []ledger.Change
	}
	turnovers, todayErr := v.books.Summary(v.ctx, today(), time.Time{})
	for _, t := range turnovers {
		page.Today = addTo(page.Today, ledger.Turnover{Currency: t.Currency, Game: t.Game}, ledger.Total{Turnover: t}, odds{})
	}
	var stuckErr, changesErr error
	page.Stuck, stuckErr = v.books.CountStuck(v.ctx)
	page.Changes, changesErr = v.books.Changes(v.ctx, "", ledger.Page{Size: fewRows})
	if err := cmp.Or(todayErr, stuckErr, changesErr); err != nil {
		return err
	}
	return v.show(http.StatusOK, "home", page)
}

// search goes straight to a player or a round if nothing else matches. A player's id may be a number or a UUID too.
func (o *office) search(v *visit) error {
	page := struct {
		Query   string
		Round   int64
		Players []ledger.ListedPlayer
		More    bool
	}{Query: v.field("q")}
	players, err := v.books.FindPlayers(v.ctx, page.Query, pageRows+1)
	if err != nil {
		return err
	}
	page.Players, page.More = players[:min(len(players), pageRows)], len(players) > pageRows

	page.Round, err = v.findRound(page.Query)
	if err != nil && !errors.Is(err, ledger.ErrNoRound) {
		return err
	}
	switch {
	case page.Round != 0 && len(players) == 0:
		return v.goTo(roundURL(page.Round))
	case page.Round == 0 && len(players) == 1 && players[0].Name == page.Query:
		return v.goTo(playerURL(page.Query))
	}
	return v.show(http.StatusOK, "search", page)
}

// findRound takes a round's id, or that of one of its wallet transactions. With any error it returns 0.
func (v *visit) findRound(query string) (int64, error) {
	id, err := strconv.ParseInt(strings.TrimPrefix(query, "#"), 10, 64)
	if err != nil {
		return v.books.RoundOfTransaction(v.ctx, query)
	}
	if _, _, err := v.readRound(id); err != nil {
		return 0, err
	}
	return id, nil
}

func (o *office) stuck(v *visit) error {
	after, err := v.cursor("after")
	if err != nil {
		return err
	}
	var page struct {
		Count     int64
		Stuck     []ledger.WalletTransaction
		Next      string
		HasWallet bool
	}
	page.HasWallet = o.HasWallet(v.Operator)
	stuck, listErr := v.books.Stuck(v.ctx, after, pageRows+1)
	page.Stuck, page.Next = onePage(v, stuck, "after", func(t ledger.WalletTransaction) int64 { return t.RoundID })
	page.Count, err = v.books.CountStuck(v.ctx)
	if err := cmp.Or(listErr, err); err != nil {
		return err
	}
	return v.show(http.StatusOK, "stuck", page)
}

func (o *office) changes(v *visit) error {
	before, err := v.cursor("before")
	if err != nil {
		return err
	}
	page := struct {
		Player, Next string
		Changes      []ledger.Change
	}{Player: v.field("player")}
	changes, err := v.books.Changes(v.ctx, page.Player, ledger.Page{Before: before, Size: pageRows + 1})
	if err != nil {
		return err
	}
	page.Changes, page.Next = onePage(v, changes, "before", func(c ledger.Change) int64 { return c.ID })
	return v.show(http.StatusOK, "changes", page)
}
