package office

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// longestBalanceWait is short, since staff most need a player's page when the wallet is down.
const longestBalanceWait = 2 * time.Second

type playerPage struct {
	ledger.Player
	Name string
	// InWallet says that the balance is the wallet's, and Unanswered that the wallet did not give it.
	InWallet, Unanswered bool
	Excluded             bool
	Periods              []time.Duration
	Exclusions           []exclusion

	OpenWins, Rounds []ledger.ListedRound
	Older            string
	Stuck, Failed    []ledger.WalletTransaction
	Changes          []ledger.Change
	// Problem is why a form was refused.
	Problem string
}

func (o *office) player(v *visit) error { return o.showPlayer(v, problem{status: http.StatusOK}) }

func (o *office) showPlayer(v *visit, said problem) error {
	name := v.PathValue("player")
	search, badSearch := v.roundSearch()
	player, err := v.books.Player(v.ctx, name)
	if err := cmp.Or(err, badSearch); err != nil {
		return err
	}
	page := playerPage{
		Player: player, Name: name, Problem: said.Message, Excluded: player.Limits.ExcludedUntil.After(time.Now()),
		Periods: lossPeriods, Exclusions: exclusions,
	}
	if player.Limits.Loss != nil && !slices.Contains(lossPeriods, player.Limits.LossPeriod) {
		page.Periods = append([]time.Duration{player.Limits.LossPeriod}, lossPeriods...)
	}

	var errs [5]error
	page.Rounds, errs[0] = v.books.PlayerRounds(v.ctx, name, search)
	page.OpenWins, errs[1] = v.books.OpenWins(v.ctx, name)
	page.Stuck, errs[2] = v.books.PlayerStuck(v.ctx, name, pageRows)
	page.Failed, errs[3] = v.books.FailedBets(v.ctx, name, pageRows)
	page.Changes, errs[4] = v.books.Changes(v.ctx, name, ledger.Page{Size: fewRows})
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	page.Rounds, page.Older = onePage(v, page.Rounds, "before", func(r ledger.ListedRound) int64 { return r.ID })
	o.askWallet(v, &page)
	return v.show(said.status, "player", page)
}

func (v *visit) roundSearch() (ledger.RoundSearch, error) {
	before, badCursor := v.cursor("before")
	to, badDate := v.date("to", time.Time{})
	search := ledger.RoundSearch{Page: ledger.Page{Before: before, Size: pageRows + 1}, WinsOnly: v.field("wins") != ""}
	if !to.IsZero() {
		search.Until = to.Add(day)
	}
	return search, cmp.Or(badCursor, badDate)
}

// askWallet does not wait for a slow wallet, whose call ends in its own time.
func (o *office) askWallet(v *visit, page *playerPage) {
	type answer struct {
		balance  ledger.Balance
		inWallet bool
		err      error
	}
	player, currency, answered := ledger.Named{Operator: v.Operator, Name: page.Name}, page.Balance.Currency, make(chan answer, 1)
	go func() {
		balance, inWallet, err := o.Balance(v.ctx, player, currency)
		answered <- answer{balance, inWallet, err}
	}()
	select {
	case a := <-answered:
		page.InWallet, page.Unanswered = a.inWallet, a.err != nil
		if a.inWallet && a.err == nil {
			page.Balance = a.balance
		}
	case <-time.After(longestBalanceWait):
		page.Unanswered = true
	}
}
