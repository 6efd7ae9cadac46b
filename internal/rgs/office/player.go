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
	Name      string
	HasWallet bool
	// InWallet is the balance there, or nil if the wallet did not give it.
	InWallet   *ledger.Micros
	Excluded   bool
	Periods    []time.Duration
	Exclusions []exclusion

	OpenWins, Rounds []ledger.ListedRound
	Older            string
	Stuck, Failed    []ledger.WalletTransaction
	Transfers        []ledger.ListedTransfer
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
		Periods: lossPeriods, Exclusions: exclusions, HasWallet: o.HasWallet(v.Operator),
	}
	if player.Limits.Loss != nil && !slices.Contains(lossPeriods, player.Limits.LossPeriod) {
		page.Periods = append([]time.Duration{player.Limits.LossPeriod}, lossPeriods...)
	}

	var errs [6]error
	page.Rounds, errs[0] = v.books.PlayerRounds(v.ctx, name, search)
	page.OpenWins, errs[1] = v.books.OpenWins(v.ctx, name)
	page.Stuck, errs[2] = v.books.PlayerStuck(v.ctx, name, pageRows)
	page.Failed, errs[3] = v.books.FailedBets(v.ctx, name, pageRows)
	page.Changes, errs[4] = v.books.Changes(v.ctx, name, ledger.Page{Size: fewRows})
	page.Transfers, errs[5] = v.books.Transfers(v.ctx, name, fewRows)
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	page.Rounds, page.Older = onePage(v, page.Rounds, "before", func(r ledger.ListedRound) int64 { return r.ID })
	if page.HasWallet {
		page.InWallet = o.askWallet(v, name, player.Balance.Currency)
	}
	return v.show(said.status, "player", page)
}

func (v *visit) roundSearch() (ledger.RoundSearch, error) {
	before, badCursor := v.cursor("before")
	to, badDate := v.date("to", time.Time{})
	search := ledger.RoundSearch{Page: ledger.Page{Before: before, Size: pageRows + 1}, WinsOnly: v.field("wins") == "on"}
	if !to.IsZero() {
		search.Until = to.Add(day)
	}
	return search, cmp.Or(badCursor, badDate)
}

// askWallet returns nil if it gets no balance. It does not wait for a slow wallet, whose call ends in its own time.
func (o *office) askWallet(v *visit, name, currency string) *ledger.Micros {
	player, answered := ledger.Named{Operator: v.Operator, Name: name}, make(chan *ledger.Micros, 1)
	go func() {
		defer close(answered)
		if balance, err := o.Balance(v.ctx, player, currency); err == nil {
			answered <- &balance.Amount
		}
	}()
	select {
	case amount := <-answered:
		return amount
	case <-time.After(longestBalanceWait):
		return nil
	}
}
