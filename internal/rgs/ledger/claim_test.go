//go:build unix

package ledger

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// belongsTo checks that one game may claim the ledger, and then no other.
func (f *fixture) belongsTo(game string) {
	f.Helper()
	f.must(nil, f.Claim(f.Context(), game))
	err := f.open().Claim(f.Context(), "another game")
	for _, want := range []string{game, "another game", "--data", "--db"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			f.Errorf("got %v, want an error that says %q", err, want)
		}
	}
	f.must(nil, f.open().Claim(f.Context(), game))
}

func TestALedgerBelongsToOneGame(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"the first to claim it, until it is taken over": func(f *fixture) {
			f.must(nil, f.Admit(f.Context(), "a guest"))
			f.belongsTo("Ann's plinko")
			if f.Admit(f.Context(), "a guest") == nil {
				f.Error("another game was admitted")
			}
			f.must(nil, f.TakeOver(f.Context(), "Ann's slot"))
			f.belongsTo("Ann's slot")
			f.holds(10 * Unit)
		},
		"one of several that start at once": func(f *fixture) {
			var claims sync.WaitGroup
			var granted atomic.Int32
			for i, l := range []*Ledger{f.open(), f.open(), f.open(), f.open()} {
				claims.Go(func() {
					if l.Claim(f.Context(), fmt.Sprint("game ", i)) == nil {
						granted.Add(1)
					}
				})
			}
			claims.Wait()
			if granted.Load() != 1 {
				f.Errorf("%d games were given the ledger", granted.Load())
			}
		},
	})
}
