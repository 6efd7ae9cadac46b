package office

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"example.com/downbeat/internal/rgs/ledger"
)

type roundPage struct {
	ID                     int64
	Player, Game, Currency string
	// Round and Proof are nil for a bet that was never drawn.
	Round *ledger.ListedRound
	Proof *proof
	// Debit and Ending are a wallet's, and are among Transactions. The latter is the credit or the rollback.
	Debit, Ending *transaction
	Transactions  []*transaction
	Changes       []ledger.Change
	// Resolved is the change by which a person ended Ending, if one did.
	Resolved  *ledger.Change
	HasWallet bool
	// Problem is why a form was refused.
	Problem string
}

type transaction struct {
	ledger.WalletTransaction
	Calls []ledger.WalletCall
}

// readRound returns a round, its transactions, or both. With neither it returns [ledger.ErrNoRound].
func (v *visit) readRound(id int64) (*ledger.ListedRound, []ledger.WalletTransaction, error) {
	// The round is read first, so that any credit which it speaks of is among the transactions.
	round, missing := v.books.ListedRound(v.ctx, id)
	transactions, err := v.books.RoundTransactions(v.ctx, id)
	if errors.Is(missing, ledger.ErrNoRound) && len(transactions) > 0 {
		return nil, transactions, err
	}
	return &round, transactions, cmp.Or(err, missing)
}

func (v *visit) roundID() (int64, error) {
	id, err := strconv.ParseInt(v.PathValue("round"), 10, 64)
	if err != nil {
		return 0, ledger.ErrNoRound
	}
	return id, nil
}

func (o *office) round(v *visit) error { return o.showRound(v, problem{status: http.StatusOK}) }

func (o *office) showRound(v *visit, said problem) error {
	id, err := v.roundID()
	if err != nil {
		return err
	}
	round, transactions, err := v.readRound(id)
	if err != nil {
		return err
	}
	page := roundPage{ID: id, Round: round, Problem: said.Message, HasWallet: o.HasWallet(v.Operator)}
	for _, t := range transactions {
		calls, err := v.books.Calls(v.ctx, t)
		if err != nil {
			return err
		}
		shown := &transaction{t, calls}
		page.Transactions = append(page.Transactions, shown)
		if t.Step == 1 {
			page.Debit, page.Player, page.Game, page.Currency = shown, t.Player, t.Game, t.Currency
		} else {
			page.Ending = shown
		}
	}
	if round != nil {
		page.Player, page.Game, page.Currency = round.Player, round.Game, round.Currency
		if page.Proof, err = o.prove(v, *round); err != nil {
			return err
		}
	}
	if page.Changes, err = v.books.RoundChanges(v.ctx, page.Player, id); err != nil {
		return err
	}
	if page.Ending != nil && page.Ending.EndedByHand() && len(page.Changes) > 0 {
		page.Resolved = &page.Changes[0] // nothing can be done to a round after that
	}
	return v.show(said.status, "round", page)
}

// remedy settles a round's win, or retries or resolves its pending transaction.
func (o *office) remedy(v *visit) error {
	id, err := v.roundID()
	if err != nil {
		return err
	}
	remedy := v.PathValue("remedy")
	switch remedy {
	case "settle":
		err = v.books.Settle(v.ctx, id)
	case "retry":
		err = o.retry(v, id)
	case "resolve":
		err = v.resolve(id)
	default:
		return errNoPage
	}
	if err == nil {
		return v.goTo(roundURL(id) + "?done=" + remedy)
	}
	if said, isRefusal := asProblem(err); isRefusal {
		return o.showRound(v, said)
	}
	return err
}

func (o *office) retry(v *visit, id int64) error {
	if !o.HasWallet(v.Operator) {
		return invalid("This server has no wallet for your operator, so it cannot send anything.")
	}
	return v.books.Retry(v.ctx, id)
}

func (v *visit) resolve(id int64) error {
	outcome, note := v.field("outcome"), v.field("note")
	switch {
	case outcome != "paid" && outcome != "unpaid":
		return invalid("Choose the outcome: paid, if the player had the money by other means, or unpaid.")
	case !isWords(note, longestNote):
		return invalid("Say what was done and why, in words, in a note of at most %d characters.", longestNote)
	}
	return v.books.Resolve(v.ctx, id, ledger.Resolution{Paid: outcome == "paid", Note: note})
}
