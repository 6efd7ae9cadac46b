package ledger

import "time"

// Transaction is a movement of money that is asked of an operator's own wallet.
type Transaction struct {
	Kind    TransactionKind
	ID      string
	RoundID int64
	// DebitID is the debit that a credit or a rollback ends.
	DebitID                string
	Player, Game, Currency string
	Amount                 Micros
	// Attempts counts the times that it is known to have been sent.
	Attempts int64
}

// TransactionKind is a word of the wallet's protocol.
type TransactionKind string

// The kinds.
const (
	Debit    TransactionKind = "debit"
	Credit   TransactionKind = "credit"
	Rollback TransactionKind = "rollback"
)

// step is the same for a credit and a rollback, so that the table's key allows a round only one of them.
func (k TransactionKind) step() int64 {
	if k == Debit {
		return 1
	}
	return 2
}

// state is how far a transaction has got. It leaves pending once.
type state string

const (
	pending  state = "pending"
	done     state = "done"
	refused  state = "refused"  // a debit, by the wallet
	void     state = "void"     // a debit that gets no draw, whatever the wallet made of it
	resolved state = "resolved" // a credit or a rollback, which a person says was paid by other means
	unpaid   state = "unpaid"   // one that a person says will not be paid at all
)

// Attempt is one sending of a transaction.
type Attempt struct {
	Sent time.Time
	Took time.Duration
	// Balance is the wallet's, if it agreed.
	Balance Micros
	// Failure says what went wrong, or is empty.
	Failure string
	// Refusal is the player's answer, if that was the wallet refusing a debit for good.
	Refusal *Refusal
}

// Outcome is "ok", "refused" or "unknown".
func (a Attempt) Outcome() string {
	switch {
	case a.Refusal != nil:
		return "refused"
	case a.Failure != "":
		return "unknown"
	}
	return "ok"
}

// debitRef is what a credit or a rollback needs of its debit. A game may have been renamed since.
type debitRef struct{ id, game string }

func (t Transaction) ref() debitRef { return debitRef{t.ID, t.Game} }

func (d debitRef) ending(kind TransactionKind, roundID int64, amount Micros) Transaction {
	return Transaction{Kind: kind, RoundID: roundID, DebitID: d.id, Game: d.game, Amount: amount}
}

// owe completes and records a transaction of the account that is loaded, which falls due after a time.
func (c *call) owe(t Transaction, after time.Duration) Transaction {
	t.ID, t.Player, t.Currency = t.newID(), c.named.Name, c.balance.Currency
	c.put(newWalletTransaction, t.RoundID, t.Kind.step(), string(t.Kind), t.ID, c.named.Operator,
		c.id, t.Game, int64(t.Amount), c.nowMilli, string(pending), c.nowMilli+after.Milliseconds())
	return t
}

func (c *call) logCall(t Transaction, sent Attempt) {
	c.put(newWalletCall, t.RoundID, t.Kind.step(), sent.Sent.UnixMilli(), sent.Took.Milliseconds(), sent.Outcome(), sent.Failure)
}
