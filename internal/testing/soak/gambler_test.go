//go:build unix

package soak

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync"
	"time"
)

const (
	lostAnswer      = "player: a server died with their request"
	repeatedUnsure  = "player: repeated a key that had no answer"
	repeatedPlaced  = "player: repeated a key that had a round"
	racedBets       = "player: sent one key to both servers at once"
	racedCancel     = "player: raced a bet with its cancellation"
	cancelledInTime = "player: cancelled a bet in time"
	cancelledLate   = "player: cancelled a bet that stood"
	forgotBet       = "player: forgot a bet that had no answer"
	collected       = "player: collected a win"
	walkedAway      = "player: walked away from a win"
	rotated         = "player: rotated their seeds"
)

// gamblerEvents are those that a soak must have seen.
var gamblerEvents = []string{
	lostAnswer, repeatedUnsure, repeatedPlaced, racedBets, racedCancel, cancelledInTime, cancelledLate,
	forgotBet, collected, walkedAway, rotated,
}

// gambler is one player in one game. The same player is in the other game at the same time.
type gambler struct {
	*floor
	client                *http.Client
	player, game, session string
	random                *rand.Rand
	keys                  int
}

// shownRound is what a player was told of a bet. A bet that was cancelled in time has the zero value.
type shownRound struct {
	RoundID, Amount, Payout int64
	player, game            string
}

// heard is an answer. Its status is 0 if there was none.
type heard struct {
	status                    int
	Error, Message, SessionID string
	WalletDown                bool
	Round                     shownRound
}

func (h heard) final() bool { return h.status == http.StatusOK || h.status == http.StatusBadRequest }

func (f *floor) seat(games ...string) (all []*gambler) {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 4 * gamblers}, Timeout: time.Minute}
	f.t.Cleanup(client.CloseIdleConnections)
	for n := range gamblers {
		for _, game := range games {
			g := &gambler{floor: f, client: client, player: fmt.Sprint("p", n), game: game}
			g.random = rand.New(rand.NewPCG(*seed, uint64(2+len(all))))
			g.post(0, "/operator/players", "", map[string]any{"playerID": g.player, "currency": "EUR"})
			opened := g.post(1, "/operator/players/"+g.player+"/sessions", "", map[string]any{"gameID": game})
			if opened.SessionID == "" {
				f.t.Fatalf("no session: %+v", opened)
			}
			g.session, all = opened.SessionID, append(all, g)
		}
	}
	return all
}

func (g *gambler) play(ctx context.Context) {
	for g.pause(ctx, time.Duration(g.random.IntN(200))*time.Millisecond) {
		round := g.bet(ctx)
		switch {
		case round.Payout == 0:
		case g.oneIn(8):
			g.events.add(walkedAway)
			g.pause(ctx, 1500*time.Millisecond) // by when the sweep has settled it
		default:
			g.collect(ctx, round)
		}
		if g.oneIn(12) && g.insist(ctx, "/fair/rotate", g.newKey(), nil).status == http.StatusOK {
			g.events.add(rotated)
		}
	}
}

// bet sends one key in any of the ways that a client might, and returns the round that the player was shown, if any.
func (g *gambler) bet(ctx context.Context) shownRound {
	key, wager := g.newKey(), map[string]any{"sessionID": g.session, "mode": mode, "amount": 100 * (1000 + g.random.IntN(19_000))}
	server := g.random.IntN(2)
	var rival sync.WaitGroup
	switch g.random.IntN(12) {
	case 0:
		g.events.add(racedBets)
		rival.Go(func() { g.post(1-server, playRoute, key, wager) })
	case 1:
		g.events.add(racedCancel)
		rival.Go(func() { g.post(1-server, cancelRoute, key, nil) })
	}
	first := g.post(server, playRoute, key, wager)
	rival.Wait()

	switch choice := g.random.IntN(8); {
	case first.final() && choice > 1:
	case choice == 0 || choice == 2:
		g.insist(ctx, cancelRoute, key, nil)
		g.insist(ctx, playRoute, key, wager) // as the bet itself, arriving late
	case choice == 3:
		g.events.add(forgotBet)
	case first.Round.RoundID != 0:
		g.events.add(repeatedPlaced)
		g.insist(ctx, playRoute, key, wager)
	case !first.final():
		g.events.add(repeatedUnsure)
		g.insist(ctx, playRoute, key, wager)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.shown[key]
}

// collect may be refused, as the sweep may have come first.
func (g *gambler) collect(ctx context.Context, round shownRound) {
	if g.insist(ctx, "/wallet/end-round", g.newKey(), nil).status != http.StatusOK {
		return
	}
	g.events.add(collected)
	g.wallet.books.with(strconv.FormatInt(round.RoundID, 10), func(kept *walletRound) {
		if kept.credits == nil {
			g.t.Errorf("end-round succeeded before the wallet had the win of %+v", round)
		}
	})
}

// insist repeats a request on either server, until it has a final answer or the play is over.
func (g *gambler) insist(ctx context.Context, route, key string, body map[string]any) heard {
	for {
		got := g.post(g.random.IntN(2), route, key, body)
		if got.final() || !g.pause(ctx, 50*time.Millisecond) {
			return got
		}
	}
}

func (g *gambler) oneIn(n int) bool { return g.random.IntN(n) == 0 }

func (g *gambler) newKey() string {
	g.keys++
	return fmt.Sprint(g.player, "-", g.game, "-", g.keys)
}

func (g *gambler) pause(ctx context.Context, length time.Duration) (playOn bool) {
	select {
	case <-ctx.Done():
	case <-time.After(length):
	}
	return ctx.Err() == nil
}
