package load

import (
	"context"
	"crypto/rand"
	"fmt"
)

// Operator makes a load's players real-money ones, in euros, through the operator's routes.
type Operator struct {
	Token string
	// GameID may be empty if the servers have one game.
	GameID string
	// DepositMicros is transferred in for each player. It is 0 if their money is in the operator's wallet.
	DepositMicros int64
	// Fund, if set, is told of each new player, for a wallet that must be given their money.
	Fund func(playerID string)
}

func (o *Operator) hasWallet() bool { return o != nil && o.DepositMicros == 0 }

// join opens a new player's session, and notes what they start with.
func (c *client) join(ctx context.Context) (*player, error) {
	route, asked := "/demo/session", request{}
	if c.Operator != nil {
		playerID, err := c.register(ctx)
		if err != nil {
			return nil, err
		}
		route, asked = "/operator/players/"+playerID+"/sessions", request{GameID: c.Operator.GameID, token: c.Operator.Token}
	}
	opened, err := c.demand(ctx, route, asked)
	if err != nil {
		return nil, err
	}
	account, err := c.demand(ctx, "/wallet/balance", request{SessionID: opened.SessionID})
	return newPlayer(opened.SessionID, account.Balance), err
}

// register creates a player with money to bet. Their id is random, so that several loads can share a ledger.
func (c *client) register(ctx context.Context) (playerID string, err error) {
	playerID, token := "load-"+rand.Text(), c.Operator.Token
	if _, err := c.demand(ctx, "/operator/players", request{PlayerID: playerID, Currency: "EUR", token: token}); err != nil {
		return "", err
	}
	if c.Operator.Fund != nil {
		c.Operator.Fund(playerID)
	}
	if c.Operator.hasWallet() {
		return playerID, nil
	}
	_, err = c.demand(ctx, "/operator/players/"+playerID+"/credit", request{Amount: c.Operator.DepositMicros, token: token})
	return playerID, err
}

// demand is post for a request that must not be refused.
func (c *client) demand(ctx context.Context, route string, asked request) (answer, error) {
	got, err := c.post(ctx, route, asked)
	if err == nil && got.Error != "" {
		err = fmt.Errorf("%s was refused: %s", route, got.Error)
	}
	return got, err
}
