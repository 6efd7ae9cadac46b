// Package cashier moves the money of operators who keep it in wallets of their own. The ledger
// decides what is owed, and has it on the disk first. This package only sends it, and reports back.
package cashier

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/wallet"
)

// Cashier serves all of a server's operators. It is safe for concurrent use.
type Cashier struct {
	ledger  *ledger.Ledger
	lines   map[string]*line // by operator
	log     *slog.Logger
	metrics metrics
}

// line is the way to one operator's wallet. Lines share no connection, queue or goroutine, so a slow one holds up no other.
type line struct {
	operator string
	wallet   *wallet.Client
	ledger   *ledger.Ledger
	log      *slog.Logger
	metrics  metrics

	// wake tells the courier that something has fallen due.
	wake chan struct{}
	// sending is held for reading by each call that no request waits for.
	sending sync.RWMutex
}

// databaseTimeout is how long the ledger gets to record a call, however long that took.
const databaseTimeout = 5 * time.Second

// New returns a cashier for some wallets, by their operators' ids.
func New(accounts *ledger.Ledger, wallets map[string]*wallet.Client, log *slog.Logger) *Cashier {
	c := &Cashier{ledger: accounts, lines: map[string]*line{}, log: log, metrics: newMetrics()}
	for operator, client := range wallets {
		c.lines[operator] = &line{
			operator: operator, wallet: client, ledger: accounts, log: log.With("operator", operator), metrics: c.metrics,
			wake: make(chan struct{}, 1),
		}
	}
	return c
}

// Run delivers credits and rollbacks until ctx ends, and returns once the calls under way have been recorded.
func (c *Cashier) Run(ctx context.Context) {
	c.warnOfOrphans(ctx)
	var couriers sync.WaitGroup
	for _, l := range c.lines {
		couriers.Go(func() { l.run(ctx) })
	}
	couriers.Wait()
}

func (c *Cashier) warnOfOrphans(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	backlogs, _ := c.ledger.Backlogs(ctx) // the metrics have them too
	for operator, backlog := range backlogs {
		if c.lines[operator] == nil {
			c.log.Warn("an operator has no wallet here, and transactions that wait for one", "operator", operator, "count", backlog.Pending)
		}
	}
}

// Balance asks for a player's, if their operator has a wallet.
func (c *Cashier) Balance(ctx context.Context, player ledger.Named, game, currency string) (_ ledger.Balance, hasWallet bool, err error) {
	l := c.lines[player.Operator]
	if l == nil {
		return ledger.Balance{}, false, nil
	}
	balance, err := l.balance(ctx, player.Name, game, currency)
	return balance, true, err
}

var errNoBalance = ledger.Refusal{Kind: ledger.WalletDown, Message: "the wallet did not give the balance"}

func (l *line) balance(ctx context.Context, player, game, currency string) (ledger.Balance, error) {
	sent := l.call(ctx, wallet.Balance, wallet.Request{PlayerID: player, GameID: game, Currency: currency})
	if sent.Failure != "" {
		l.log.Warn("the wallet gave no balance", "error", sent.Failure)
		return ledger.Balance{}, errNoBalance
	}
	return ledger.Balance{Amount: sent.Balance, Currency: currency}, nil
}

// lease is how long a server has a transaction to itself: time to send it, and a second to record how that went.
func (l *line) lease() time.Duration { return l.wallet.Timeout() + time.Second }

func (l *line) send(ctx context.Context, t ledger.Transaction) ledger.Attempt {
	sent := l.call(ctx, wallet.Call(t.Kind), wallet.Request{
		PlayerID: t.Player, GameID: t.Game, Currency: t.Currency,
		TransactionID: t.ID, RoundID: strconv.FormatInt(t.RoundID, 10), DebitID: t.DebitID, Amount: int64(t.Amount),
	})
	if sent.Failure != "" && sent.Refusal == nil {
		l.log.Warn("a call to the wallet failed", "call", t.Kind, "round", t.RoundID, "attempt", t.Attempts+1, "error", sent.Failure)
	}
	return sent
}

// refusals words the wallet's for the player.
var refusals = map[wallet.Refusal]*ledger.Refusal{
	wallet.InsufficientFunds: &ledger.ErrLowBalance,
	wallet.Limit:             {Kind: ledger.OverLimit, Message: "this bet would pass a limit that the operator keeps"},
	wallet.Blocked:           {Kind: ledger.OverLimit, Message: "the operator has blocked this player's bets"},
}

// call has the wallet's own time, whatever is left of a request's.
func (l *line) call(ctx context.Context, call wallet.Call, request wallet.Request) ledger.Attempt {
	sent := ledger.Attempt{Sent: time.Now()}
	balance, err := l.wallet.Send(context.WithoutCancel(ctx), call, request)
	sent.Took, sent.Balance = time.Since(sent.Sent), ledger.Micros(balance)
	if err != nil {
		sent.Failure = err.Error()
	}
	if code, isRefusal := errors.AsType[wallet.Refusal](err); isRefusal {
		sent.Failure, sent.Refusal = string(code), refusals[code]
	}
	l.metrics.observe(l.operator, call, sent)
	return sent
}

// afresh gives the ledger its time anew, after a call.
func afresh(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), databaseTimeout)
}
