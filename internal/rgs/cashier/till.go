package cashier

import (
	"context"

	"example.com/downbeat/internal/rgs/ledger"
)

// Till is where a player's money is.
type Till interface {
	Play(context.Context, ledger.Caller, ledger.Bet) (ledger.Placed, error)
	EndRound(context.Context, ledger.Caller) (ledger.Balance, error)
	Balance(context.Context, ledger.Caller) (ledger.Balance, error)
	Account(context.Context, ledger.Caller) (ledger.Account, error)
}

// Till returns the wallet of a session's operator, or the ledger if they have none.
func (c *Cashier) Till(holder ledger.Holder) Till {
	if l := c.lines[holder.Operator]; l != nil {
		return l
	}
	return c.ledger
}

// Play sends a debit once. Sending it again would keep the player waiting on a wallet that is in trouble.
func (l *line) Play(ctx context.Context, caller ledger.Caller, bet ledger.Bet) (ledger.Placed, error) {
	intent, err := l.ledger.Intend(ctx, caller, bet, l.lease())
	switch {
	case err != nil:
		return ledger.Placed{}, err
	case intent.Repeat != nil:
		return *intent.Repeat, nil
	}
	sent := l.send(ctx, intent.Debit)

	ctx, cancel := afresh(ctx)
	defer cancel()
	drawn, err := l.ledger.Conclude(ctx, caller, bet, intent, sent, l.lease())
	switch {
	case err != nil:
		l.nudge() // there may be a rollback
	case drawn.Credit != nil:
		l.deliverSoon(*drawn.Credit)
	}
	return drawn.Placed, err
}

// EndRound succeeds only once the win is where its bet came from. That is the ledger, if the wallet is newer than the bet.
func (l *line) EndRound(ctx context.Context, caller ledger.Caller) (ledger.Balance, error) {
	ended, err := l.ledger.EndRoundToSend(ctx, caller, l.lease())
	if err == nil && ended.Credit == nil && ended.WalletRound != 0 { // a repeat
		ended.Credit, err = l.ledger.Undelivered(ctx, ended.WalletRound)
	}
	switch {
	case err != nil:
		return ledger.Balance{}, err
	case ended.Credit == nil:
		return l.Balance(ctx, caller)
	}
	sent := l.deliver(ctx, *ended.Credit)
	if sent.Failure != "" {
		return ledger.Balance{}, ledger.ErrWinDelayed
	}
	return ledger.Balance{Amount: sent.Balance, Currency: ended.Currency}, nil
}

func (l *line) Balance(ctx context.Context, caller ledger.Caller) (ledger.Balance, error) {
	purse, err := l.ledger.Purse(ctx, caller)
	if err != nil {
		return ledger.Balance{}, err
	}
	return l.balance(ctx, purse.Player, purse.Game, purse.Balance.Currency)
}

func (l *line) Account(ctx context.Context, caller ledger.Caller) (ledger.Account, error) {
	account, err := l.ledger.Account(ctx, caller)
	if err != nil {
		return account, err
	}
	account.Balance, err = l.balance(ctx, account.Player, account.Game, account.Balance.Currency)
	return account, err
}
