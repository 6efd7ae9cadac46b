//go:build unix

package ledger

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"example.com/downbeat/fair"
)

func (f *fixture) seeds() Commitment {
	f.Helper()
	seeds, err := f.Seeds(f.Context(), f.ann)
	f.must(nil, err)
	return seeds
}

func TestAPairOfSeedsEnds(t *testing.T) {
	slowAndSerial(t)
	causes := map[string]func(*fixture){
		"other files":     func(f *fixture) { f.serve("another book", 200) },
		"another cost":    func(f *fixture) { f.serve("a book", 100) },
		"there and back":  func(f *fixture) { f.serve("another book", 200); f.serve("a book", 200) },
		"retiring of all": func(f *fixture) { f.must(nil, f.RetireSeeds(f.Context())) },
	}
	// Each is the first call afterwards, and returns the hash of the seed that is then live.
	uses := map[string]func(f *fixture, old Commitment) string{
		"a look": func(f *fixture, _ Commitment) string { return f.seeds().ServerSeedHash },
		"a bet": func(f *fixture, _ Commitment) string {
			placed, err := f.Play(f.Context(), f.ann, f.bet(Unit))
			f.must(nil, err)
			if placed.Round.Nonce != 0 {
				f.Errorf("the nonce is %d", placed.Round.Nonce)
			}
			return placed.Round.ServerSeedHash
		},
		"a rotation": func(f *fixture, old Commitment) string {
			rotation, err := f.Rotate(f.Context(), f.ann, "", "")
			f.must(nil, err)
			if fair.Hash(rotation.Revealed.Server) != old.ServerSeedHash {
				f.Error("another seed was revealed than the one promised")
			}
			return rotation.ServerSeedHash
		},
	}
	tests := map[string]func(*fixture){}
	for name, cause := range causes {
		tests[name] = func(f *fixture) {
			for useName, use := range uses {
				f.ann = f.enrol(useName)
				f.serve("a book", 200)
				f.must(f.Rotate(f.Context(), f.ann, "mine", ""))
				f.play(2)
				old := f.seeds()
				cause(f)
				live, now := use(f, old), f.seeds()
				distinct := map[string]bool{old.ServerSeedHash: true, old.NextServerSeedHash: true, live: true, now.NextServerSeedHash: true}
				if len(distinct) != 4 || now.ServerSeedHash != live || now.ClientSeed != "default" {
					f.Errorf("%s: %+v became %+v", useName, old, now)
				}
				rounds, err := f.History(f.Context(), f.ann, Page{Size: 9})
				f.must(nil, err)
				if first := rounds[len(rounds)-1]; fair.Hash(first.RevealedSeed) != old.ServerSeedHash || first.ClientSeed != "mine" || first.Edition.Cost != 200 {
					f.Errorf("%s: the first round is now %+v", useName, first)
				}
			}
			f.holds(10 * Unit)
		}
	}
	onBoth(t, tests)
}

func TestEpochs(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"a start with the same books ends nothing": func(f *fixture) {
			f.play(2)
			before := f.seeds()
			f.Ledger = f.open()
			f.serve("a book", 200)
			if after := f.seeds(); after != before {
				f.Errorf("%+v became %+v", before, after)
			}
		},
		"history alone reveals a retired seed": func(f *fixture) {
			f.play(1)
			f.must(nil, f.RetireSeeds(f.Context()))
			rounds, err := f.casino().History(f.Context(), "ann", Page{Size: 1})
			if err != nil || fair.Hash(rounds[0].RevealedSeed) != rounds[0].ServerSeedHash ||
				f.seeds().ServerSeedHash == rounds[0].ServerSeedHash {
				f.Errorf("%+v, %v", rounds, err)
			}
		},
		"a server with former books takes no bets, and still pays wins": func(f *fixture) {
			former, keyed := f.bet(Unit), Caller{Session: f.ann.Session, Key: IdempotencyKey{Value: "k"}}
			formerGame := f.game
			f.must(f.Play(f.Context(), f.ann, former))
			f.serve("another book", 200)
			f.must(f.EndRound(f.Context(), f.ann))
			f.refuses(ErrOtherBooks)(f.Play(f.Context(), keyed, former))
			f.refuses(ErrOtherBooks)(nil, f.Offers(f.Context(), formerGame))
			f.holds(12_800_000)
			f.must(f.Play(f.Context(), keyed, f.bet(Unit))) // the refusal was not the key's first answer
			f.must(f.Play(f.Context(), keyed, former))      // and any server gives that
			f.holds(10_800_000)
		},
		"no race puts two books under one seed": func(f *fixture) {
			f.must(f.casino().Transfer(f.Context(), "ann", 1000*Unit, IdempotencyKey{}))
			first := f.bet(Unit)
			f.serve("another book", 200)
			bets := []Bet{first, f.bet(Unit)}
			var digests sync.Map // by the hash of a server seed
			var racers sync.WaitGroup
			for n := range 6 {
				l, bet := f.open(), bets[n%2]
				racers.Go(func() {
					for i := range 30 {
						var adoptErr error
						if i%10 == n {
							_, adoptErr = l.Adopt(f.Context(), []Offer{{Name: "tops", Editions: []Edition{bet.Book.Edition()}}}, false)
						}
						placed, err := l.Play(f.Context(), f.ann, bet)
						_, _ = l.EndRound(f.Context(), f.ann) // another racer may have
						round := placed.Round
						digest, _ := digests.LoadOrStore(round.ServerSeedHash, round.Edition.Digest)
						if digest != round.Edition.Digest {
							err = fmt.Errorf("the seed of round %d drew from %v before", round.ID, digest)
						}
						if adoptErr != nil || err != nil && !errors.Is(err, ErrOtherBooks) && !errors.Is(err, ErrRoundOpen) {
							f.Error(adoptErr, err)
						}
					}
				})
			}
			racers.Wait()
			if proof := f.prove(); proof.FaultCount > 0 || proof.Rounds < 2 {
				f.Errorf("%+v", proof)
			}
		},
	})
}
