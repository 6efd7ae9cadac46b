package ledger

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/google/uuid"
)

// A transaction's id is a UUID of version 8 whose last seven bytes are its round's id, so it is found with no index of its own.
const roundIDMask = 1<<56 - 1

// newID is otherwise random for a debit, since a restore may have a round's id given again. What ends a debit is
// named after it, so that a win which a restore has opened again is known to the wallet as a repeat.
func (t Transaction) newID() string {
	var id uuid.UUID
	if t.Kind == Debit {
		id = uuid.New()
	} else {
		id = uuid.NewSHA1(uuid.Nil, []byte(t.DebitID+" "+string(t.Kind)))
	}
	id[6] = 8<<4 | id[6]&0x0f // the version
	binary.BigEndian.PutUint64(id[8:], binary.BigEndian.Uint64(id[8:])&^roundIDMask|uint64(t.RoundID)&roundIDMask)
	return id.String()
}

// RoundOfTransaction returns the round that has a wallet transaction, whose id may be in either letter case, or [ErrNoRound].
func (o Operator) RoundOfTransaction(ctx context.Context, transactionID string) (roundID int64, err error) {
	id, err := uuid.Parse(transactionID)
	if err != nil {
		return 0, ErrNoRound
	}
	roundID = int64(binary.BigEndian.Uint64(id[8:]) & roundIDMask)
	transactions, err := o.RoundTransactions(ctx, roundID)
	if err != nil {
		return 0, err
	}
	if !slices.ContainsFunc(transactions, func(t WalletTransaction) bool { return t.ID == id.String() }) {
		return 0, ErrNoRound
	}
	return roundID, nil
}
