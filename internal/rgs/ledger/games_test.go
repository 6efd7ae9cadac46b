//go:build unix

package ledger

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/pgtest"
)

// list serves listed games: "tops" with the books that it has, and another, in which it returns Ann's place.
func (f *fixture) list() *fixture {
	f.Helper()
	other := *f
	other.edition = f.publish("another book", 200)
	adopted, err := f.Adopt(f.Context(), []Offer{{Name: "race", Editions: []Edition{other.edition}}, {Name: "tops-96", Editions: []Edition{f.edition}}}, true)
	f.must(nil, err)
	if adopted[1].ID != f.game.ID || adopted[0].Replaced || adopted[1].Replaced {
		f.Fatalf("%+v did not go on as one of %+v", f.game, adopted)
	}
	other.game, f.game = adopted[0].Game, adopted[1].Game
	session, err := f.casino().OpenSession(f.Context(), "ann", other.game.ID, time.Hour)
	f.must(nil, err)
	other.ann = Caller{Session: session.ID}
	return &other
}

func TestGames(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"share a balance, and no round or seed": func(f *fixture) {
			won, err := f.Play(f.Context(), f.ann, f.bet(Unit))
			f.must(nil, err)
			race, before := f.list(), f.seeds()
			if account, err := f.Account(f.Context(), race.ann); err != nil || account.Open != nil || account.Balance.Amount != 8*Unit {
				f.Errorf("%+v, %v", account, err)
			}
			f.refuses(ErrNoOpenRound)(f.EndRound(f.Context(), race.ann))
			f.refuses(ErrOtherBooks)(f.Play(f.Context(), race.ann, f.bet(Unit)))
			race.play(2)
			f.must(f.Rotate(f.Context(), race.ann, "", ""))
			f.must(f.EndRound(f.Context(), f.ann))

			own, ownErr := f.History(f.Context(), f.ann, Page{Size: 9})
			all, allErr := f.casino().History(f.Context(), "ann", Page{Size: 9})
			f.must(nil, errors.Join(ownErr, allErr))
			if len(own) != 1 || own[0].RevealedSeed != "" || f.seeds() != before {
				f.Errorf("%+v", own)
			}
			if len(all) != 3 || all[0].GameName != "race" || all[0].RevealedSeed == "" || all[2].GameName != "tops-96" {
				f.Errorf("%+v", all)
			}
			if _, err := f.History(f.Context(), race.ann, Page{Before: won.Round.ID, Size: 1}); err == nil {
				f.Error("one game pages from another's round")
			}
			f.holds(13_600_000)
		},
		"see each other's bets, and changes from elsewhere, at once": func(f *fixture) {
			race := f.list()
			f.play(1)
			race.play(1)
			f.play(1)
			f.must(f.casino().Transfer(f.Context(), "ann", Unit, IdempotencyKey{}))
			f.play(1)
			f.must(f.open().Operator(DefaultOperator).Transfer(f.Context(), "ann", Unit, IdempotencyKey{}))
			f.play(1)
			f.holds(16_400_000)
		},
		"share a loss limit": func(f *fixture) {
			race := f.list()
			f.skipAhead(0)
			f.must(f.casino().SetLossLimit(f.Context(), "ann", new(5*Unit), time.Hour))
			f.expect(f.stake(Unit, 0), Breach{})
			f.expect(race.stake(Unit, 0), Breach{})
			f.expect(f.stake(Unit, 0), Breach{LossLimit, Unit / 2, f.now().Add(time.Hour + time.Millisecond)})
		},
		"end only their own seeds with their books, and all when they are retired": func(f *fixture) {
			race := f.list()
			tops, old := f.seeds(), race.seeds()
			f.must(f.Adopt(f.Context(), []Offer{{Name: "race", Editions: []Edition{f.publish("a third", 100)}}}, true))
			renewed := race.seeds()
			if f.seeds() != tops || renewed == old {
				f.Error("the wrong seeds ended")
			}
			f.must(nil, f.RetireSeeds(f.Context()))
			if f.seeds() == tops || race.seeds() == renewed {
				f.Error("some seeds were not retired")
			}
			f.holds(10 * Unit)
		},
		"leave the unlisted one's past to the heir, whoever has its books": func(f *fixture) {
			offers := []Offer{{Name: "same", Editions: []Edition{f.edition}}, {Name: "heir", Editions: []Edition{f.publish("new", 200)}, Heir: true}}
			left, _ := f.HasUnlisted(f.Context())
			adopted, err := f.Adopt(f.Context(), offers, true)
			if still, _ := f.HasUnlisted(f.Context()); err != nil || adopted[1].ID != f.game.ID || !adopted[1].Replaced || !left || still {
				f.Errorf("%+v, %v", adopted, err)
			}
		},
		"that are listed are never taken for another": func(f *fixture) {
			other := []Edition{f.publish("another book", 200)}
			stranger, err := f.Adopt(f.Context(), []Offer{{Name: "race", Editions: other}}, true)
			f.must(nil, err)
			f.list()
			unlisted, err := f.Adopt(f.Context(), []Offer{{Name: "downbeat", Editions: other}}, false)
			if err != nil || stranger[0].ID != 2 || unlisted[0].ID != 3 || f.Offers(f.Context(), f.game) != nil {
				f.Errorf("%+v, %+v, %v", stranger, unlisted, err)
			}
		},
	})
}

func TestOperators(t *testing.T) {
	onBoth(t, map[string]func(*fixture){"see only their own players": func(f *fixture) {
		won, err := f.Play(f.Context(), f.ann, f.bet(Unit))
		f.must(nil, err)
		rival, ctx := f.Operator("rival"), f.Context()
		f.refuses(ErrNoPlayer)(rival.Player(ctx, "ann"))
		f.refuses(ErrNoPlayer)(rival.History(ctx, "ann", Page{Size: 1}))
		f.refuses(ErrNoPlayer)(rival.Transfer(ctx, "ann", Unit, IdempotencyKey{Value: "k"}))
		f.refuses(ErrNoRound)(nil, rival.Settle(ctx, won.Round.ID))
		_, _, err = rival.Round(ctx, won.Round.ID)
		f.refuses(ErrNoRound)(nil, err)

		f.must(f.casino().Transfer(ctx, "ann", Unit, IdempotencyKey{Value: "k"}))
		f.must(rival.CreatePlayer(ctx, "ann", "GBP"))
		if got, err := rival.Transfer(ctx, "ann", 2*Unit, IdempotencyKey{Value: "deposit"}); err != nil || got != (Balance{2 * Unit, "GBP"}) {
			f.Errorf("%v, %v", got, err)
		}
		f.holds(9 * Unit)
	}})
}

func TestARowThatPostgreSQLRejectsFailsOnlyItsOwnBet(t *testing.T) {
	f := newFixture(t, pgtest.NewDatabase(t))
	var players []Caller
	for n := range 24 {
		players = append(players, f.enrol(fmt.Sprint("player", n)))
	}
	var bets sync.WaitGroup
	for n, player := range players {
		bets.Go(func() {
			bet, spoilt := f.bet(Unit), n%8 == 5
			if spoilt {
				bet.Mode = "\x00"
			}
			if _, err := f.Play(t.Context(), player, bet); spoilt != (err != nil) {
				t.Errorf("bet %d got %v", n, err)
			}
		})
	}
	bets.Wait()
	if proof := f.prove(); proof.Rounds != 21 || proof.FaultCount > 0 {
		t.Errorf("%+v", proof)
	}
}
