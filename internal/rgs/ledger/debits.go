package ledger

import (
	"context"
	"errors"
	"time"
)

// A bet from an operator's own wallet is two transactions, with the call between them.
//
//	Intend      the debit is pending, and on the disk
//	Conclude    it is done, and the round is drawn: one credit follows
//	            or it is refused: nothing follows
//	            or it is void: one rollback follows
//
// A debit whose time has run out is voided by whoever meets it. Each step is
// taken under the player's lock, and only from pending, so a debit that has
// drawn a round can never be rolled back, nor a void one draw.

// Intent is a bet that waits for its debit.
type Intent struct {
	// Repeat is the first answer to the bet's key. If it has one, there is no debit.
	Repeat *Placed
	Debit  Transaction

	playerID, seedPair int64
}

// Intend accepts a bet and records its debit, which is void unless it is concluded within some time.
func (l *Ledger) Intend(ctx context.Context, caller Caller, b Bet, patience time.Duration) (Intent, error) {
	n := caller.needs()
	n.roundID = true
	return change(ctx, l, n, func(c *call) (Intent, error) {
		if err := c.loadBetweenBets(n.sessionHash); err != nil {
			return Intent{}, err
		}
		if first, repeats, err := recall[Placed](c, caller.Key); repeats || err != nil {
			return Intent{Repeat: &first}, err
		}
		t, err := c.accept(b)
		if err == nil {
			t.roundID, err = c.beginRound()
		}
		if err != nil {
			return Intent{}, remember(c, caller.Key, c.keyExpiryMilli(), Placed{}, err)
		}
		debit := c.owe(Transaction{Kind: Debit, RoundID: t.roundID, Game: c.game.Name, Amount: t.cost}, patience)
		c.debit.roundID, c.debit.untilMilli = t.roundID, c.nowMilli+patience.Milliseconds()
		c.savePlayer()
		return Intent{Debit: debit, playerID: c.id, seedPair: c.seedPair}, nil
	})
}

// Concluded is a bet that has been drawn.
type Concluded struct {
	Placed
	// Credit is that of a round that pays nothing, for the caller to send within the lease.
	Credit *Transaction
}

// Conclude records how an intent's debit went, and draws its round if the money was taken and the bet still stands.
func (l *Ledger) Conclude(ctx context.Context, caller Caller, b Bet, intent Intent, sent Attempt, lease time.Duration) (Concluded, error) {
	n := caller.needs()
	defer l.waiting.nudge(playerBusy{id: intent.playerID, inWallet: true})
	n.keyHash = "" // Intend found no answer, and nothing has kept one since unless the debit is void
	return change(ctx, l, n, func(c *call) (Concluded, error) {
		if _, err := c.loadSession(n.sessionHash); err != nil {
			return Concluded{}, err
		}
		t, verdict := c.verdict(b, intent, sent)
		refusal, refused := errors.AsType[Refusal](verdict)
		if verdict != nil && !refused {
			return Concluded{}, verdict
		}
		c.logCall(intent.Debit, sent)
		if refused {
			return Concluded{}, c.abandon(intent.Debit, sent, caller.Key, refusal)
		}
		round, err := c.draw(b, t)
		if err != nil {
			return Concluded{}, err
		}
		c.endDebit(done, 1)
		drawn := Concluded{Placed: Placed{Balance{sent.Balance, c.balance.Currency}, round}}
		if !round.Open {
			drawn.Credit = new(c.owe(t.debit.ending(Credit, round.ID, 0), lease))
		}
		return drawn, remember(c, caller.Key, c.keyExpiryMilli(), drawn.Placed, nil)
	})
}

// verdict accepts the bet afresh, since seeds, books and limits may all have changed during the call.
func (c *call) verdict(b Bet, intent Intent, sent Attempt) (terms, error) {
	switch {
	case sent.Refusal != nil:
		return terms{}, *sent.Refusal
	case sent.Failure != "" || c.debit.roundID != intent.Debit.RoundID:
		return terms{}, ErrDebitVoid
	case b.Lineup == c.game.Lineup && (c.retired() || c.seedPair != intent.seedPair):
		return terms{}, errRetiredMeanwhile
	}
	t, err := c.accept(b)
	t.roundID, t.debit = intent.Debit.RoundID, intent.Debit.ref()
	return t, err
}

// abandon ends a debit with no draw, and returns the bet's answer.
func (c *call) abandon(debit Transaction, sent Attempt, key IdempotencyKey, why Refusal) error {
	switch {
	case c.debit.roundID != debit.RoundID: // it is void already, and its key may have gone to another bet
		c.letStand()
		return ErrDebitVoid
	case sent.Refusal != nil:
		c.endDebit(refused, 1)
	default:
		c.endDebit(void, 1)
		c.owe(debit.ref().ending(Rollback, debit.RoundID, debit.Amount), 0)
	}
	c.letStand()
	return remember(c, key, c.keyExpiryMilli(), Placed{}, why)
}

func (c *call) endDebit(as state, attempts int64) {
	c.put(savedDebit, string(as), attempts, int64(0), c.nowMilli, c.debit.roundID, Debit.step())
	c.debit.roundID, c.debit.untilMilli = 0, 0
	c.savePlayer()
}

// loadBetweenBets is loadCaller for a call that a debit under way must not cross: a bet, a cancellation or a rotation.
func (c *call) loadBetweenBets(sessionHash string) error {
	switch err := c.loadCaller(sessionHash); {
	case err != nil || c.debit.roundID == 0:
		return err
	case c.nowMilli < c.debit.untilMilli:
		return playerBusy{id: c.id, inWallet: true}
	}
	return c.voidDebit()
}

// voidDebit gives up on the player's debit, whose server never came back with an answer.
func (c *call) voidDebit() error {
	rollback := Transaction{Kind: Rollback, RoundID: c.debit.roundID}
	err := c.row(`SELECT transaction_id, game_name, amount_micros FROM wallet_transactions WHERE round_id = $1 AND step = 1`,
		c.debit.roundID).Scan(&rollback.DebitID, &rollback.Game, &rollback.Amount)
	if err != nil {
		return err
	}
	c.endDebit(void, 0)
	c.owe(rollback, 0)
	c.letStand()
	return nil
}

// overdueDebits gives the player and round of each debit whose time ran out by $1.
const overdueDebits = `SELECT player_id, round_id FROM wallet_transactions WHERE state = 'pending' AND step = 1 AND due_at <= $1`

// VoidOverdue voids an operator's debits whose time has run out.
func (l *Ledger) VoidOverdue(ctx context.Context, operator string) (voided int, err error) {
	return l.eachPlayer(ctx, overdueDebits+` AND operator = $2`, []any{l.now().UnixMilli(), operator}, (*call).voidOverdue)
}

func (c *call) voidOverdue(roundID int64) error {
	if c.debit.roundID != roundID {
		return errDoneAlready
	}
	return c.voidDebit()
}
