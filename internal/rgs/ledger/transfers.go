package ledger

import (
	"context"
	"errors"
	"time"
	"unicode"
)

// Transfer credits a player, or debits them if the amount is negative. Its key never
// expires, and keeps its first answer even if that was that there is no such player.
func (o Operator) Transfer(ctx context.Context, name string, amount Micros, key IdempotencyKey) (Balance, error) {
	transfer := func(c *call) (Balance, error) {
		if err := c.claimAnswer(key); err != nil {
			return Balance{}, err
		}
		return idempotent(c, key, forEver, func(c *call) (Balance, error) {
			err := c.transferWithKey(amount, key.Plain)
			return c.balance, err
		})
	}
	balance, err := asNamed(ctx, o, name, transfer)
	if !errors.Is(err, ErrNoPlayer) || key.Value == "" {
		return balance, err
	}
	if err := o.ledger.write(ctx, func(c *call) error { return c.keepUnclaimed(Named{o.id, name}, key) }); err != nil {
		return Balance{}, err
	}
	// Meanwhile the player may have been created, and a repeat been answered. That answer is then the first.
	return asNamed(ctx, o, name, transfer)
}

// transferWithKey writes its entries at once, so that the statement which bets share need not have the key's column.
func (c *call) transferWithKey(amount Micros, key string) error {
	why := credit
	if amount < 0 {
		why = debit
	}
	own, other, err := c.move(why, amount, nil)
	if err != nil {
		return err
	}
	return c.insert(c.exec, `entries (player_id, round_id, reason, account, amount_micros, created_at, transfer_key)`,
		append(own, keptKey(key)), append(other, nil))
}

// longestKeptKey is in characters.
const longestKeptKey = 255

// keptKey makes a key one line of valid text, and marks where a long one was cut.
func keptKey(key string) string {
	var kept []rune
	for _, r := range key { // a byte that is not UTF-8 comes as the replacement character
		if len(kept) == longestKeptKey {
			return string(kept) + "…"
		}
		if unicode.IsControl(r) {
			r = unicode.ReplacementChar
		}
		kept = append(kept, r)
	}
	return string(kept)
}

// ListedTransfer is a deposit or a withdrawal.
type ListedTransfer struct {
	Made time.Time
	// Amount is negative for a withdrawal.
	Amount Micros
	// Key is the operator's idempotency key. It is empty if an earlier release made the transfer.
	Key string
}

func (t *ListedTransfer) fields() []any { return []any{(*unixMilli)(&t.Made), &t.Amount, &t.Key} }

// Transfers returns a player's latest, newest first.
func (o Operator) Transfers(ctx context.Context, name string, most int) ([]ListedTransfer, error) {
	// Asking for the account 'player' could lead either database to the index of every player's entries.
	return readRows[ListedTransfer](o.ledger.read(ctx), `SELECT created_at, amount_micros, coalesce(transfer_key, '') FROM entries
		WHERE player_id = `+namedPlayer+` AND round_id IS NULL AND account <> 'operator' ORDER BY id DESC LIMIT $3`,
		o.id, name, most)
}
