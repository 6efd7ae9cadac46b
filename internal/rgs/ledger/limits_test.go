//go:build unix

package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/testing/pgtest"
)

// paying is a book whose every round pays the same.
type paying struct {
	Book
	multiple book.Multiple
}

func (p paying) Draw(fair.Seeds) (book.Row, error) { return book.Row{ID: 1, Payout: p.multiple}, nil }

// stake bets an amount on a round that pays a multiple, and returns what a limit had against it.
func (f *fixture) stake(amount Micros, multiple book.Multiple) Breach {
	f.Helper()
	bet := f.bet(amount)
	bet.Book = paying{bet.Book, multiple}
	placed, err := f.Play(f.Context(), f.ann, bet)
	if refusal, _ := errors.AsType[Refusal](err); refusal.Kind == OverLimit {
		return refusal.Breach
	}
	f.must(nil, err)
	if placed.Round.Open {
		f.must(f.EndRound(f.Context(), f.ann))
	}
	return Breach{}
}

func (f *fixture) expect(got, want Breach) {
	f.Helper()
	if got.Limit != want.Limit || got.LargestBet != want.LargestBet || !got.Lifts.Equal(want.Lifts) {
		f.Fatalf("got %+v, want %+v", got, want)
	}
}

// diary is the plain way to hold a limit: it tries every stretch.
type diary []outcome

func (d diary) worstLoss(now time.Time, period time.Duration) (worst Micros) {
	var lost Micros
	for i := len(d) - 1; i >= 0 && d[i].playedMilli >= now.Add(-period).UnixMilli(); i-- {
		lost += d[i].lost
		worst = max(worst, lost)
	}
	return worst
}

func (d diary) judge(cost, limit Micros, now time.Time, period time.Duration) Breach {
	room := limit - d.worstLoss(now, period)
	if cost <= room {
		return Breach{}
	}
	breach := Breach{Limit: LossLimit, LargestBet: max(room, 0) / 2}
	for at := now; cost <= limit && breach.Lifts.IsZero(); at = at.Add(time.Millisecond) {
		if cost <= limit-d.worstLoss(at, period) {
			breach.Lifts = at
		}
	}
	return breach
}

// counting counts a ledger's transactions, and the most rows that one has changed.
type counting struct {
	store
	querier
	transactions   int
	rows, mostRows int64
}

func (f *fixture) countWork() *counting {
	counts := &counting{store: f.store}
	f.store = counts
	return counts
}

func (c *counting) transact(j *job) error {
	c.transactions++
	work := j.work
	defer func() { j.work = work }()
	j.work = func(counted *call) error {
		c.querier, c.rows, counted.querier = counted.querier, 0, c
		return work(counted)
	}
	return c.store.transact(j)
}

func (c *counting) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	result, err := c.querier.ExecContext(ctx, query, args...)
	if err == nil {
		rows, _ := result.RowsAffected()
		c.rows += rows
		c.mostRows = max(c.mostRows, c.rows)
	}
	return result, err
}

// endOfALongRun has a player lose 3 units in many rounds. Then something ends
// that loss, and no transaction may have had much more than a batch to do.
func endOfALongRun(end func(*fixture)) func(*fixture) {
	return func(f *fixture) {
		f.skipAhead(0)
		f.invent(1, 3*batchRows, 1000, 0)
		counts := f.countWork()
		f.must(f.casino().SetLossLimit(f.Context(), "ann", new(5*Unit), time.Minute))
		end(f)
		f.expect(f.stake(Unit, 0), Breach{})
		f.expect(f.stake(2*Unit, 0), Breach{LossLimit, 1_500_000, f.now().Add(f.limitPeriod() + time.Millisecond)})
		if counts.mostRows > batchRows+10 || f.count("loss_marks") != 1 {
			f.Errorf("one transaction changed %d rows, and %d marks are left", counts.mostRows, f.count("loss_marks"))
		}
	}
}

func (f *fixture) limitPeriod() time.Duration {
	ann, err := f.casino().Player(f.Context(), "ann")
	f.must(nil, err)
	return ann.Limits.LossPeriod
}

func TestLimits(t *testing.T) {
	slowAndSerial(t)
	onBoth(t, map[string]func(*fixture){
		"a win is no licence to lose it again": func(f *fixture) {
			f.must(f.casino().SetLossLimit(f.Context(), "ann", new(10*Unit), 6*time.Second))
			f.expect(f.stake(Unit, 13_900), Breach{})
			f.skipAhead(3 * time.Second)
			for range 4 {
				f.expect(f.stake(Unit, 0), Breach{})
			}
			lifts := f.now().Add(6*time.Second + time.Millisecond)
			f.expect(f.stake(2*Unit, 0), Breach{LossLimit, Unit, lifts})
			f.expect(f.stake(5*Unit+1, 0), Breach{Limit: LossLimit, LargestBet: Unit})
			f.skipAhead(6 * time.Second)
			f.expect(f.stake(2*Unit, 0), Breach{LossLimit, Unit, lifts})
			f.skipAhead(time.Millisecond)
			f.expect(f.stake(5*Unit, 0), Breach{})
		},
		"every verdict is that of trying every stretch": func(f *fixture) {
			random := rand.New(rand.NewPCG(1, 2))
			f.must(f.casino().Transfer(f.Context(), "ann", 10_000*Unit, IdempotencyKey{}))
			f.skipAhead(0)
			var (
				played  diary
				limit   *Micros
				period  time.Duration
				refused int
			)
			for range 1000 {
				switch random.IntN(40) {
				case 0:
					limit = nil
					f.must(f.casino().SetLossLimit(f.Context(), "ann", nil, time.Hour))
				case 1, 2, 3:
					limit, period = new(Micros(random.IntN(30))*Unit), time.Duration(1+random.IntN(80))*time.Millisecond
					f.must(f.casino().SetLossLimit(f.Context(), "ann", limit, period))
				case 4:
					f.must(f.Rotate(f.Context(), f.ann, "nul\x00", ""))
				}
				f.skipAhead(time.Duration(random.IntN(4)) * time.Millisecond)
				amount, multiple := Micros(1+random.IntN(3))*Unit, []book.Multiple{0, 0, 0, 100, 200, 300, 700}[random.IntN(7)]
				var want Breach
				if limit != nil {
					want = played.judge(2*amount, *limit, f.now(), period)
				}
				f.expect(f.stake(amount, multiple), want)
				if want.Limit != "" {
					refused++
				} else {
					played = append(played, outcome{lost: 2*amount - amount*Micros(multiple)/100, playedMilli: f.now().UnixMilli()})
				}
			}
			if refused < 100 || len(played) < 100 {
				f.Errorf("%d bets were refused, and %d taken", refused, len(played))
			}
		},
		"rounds from before a limit count, and are counted only once": func(f *fixture) {
			const rounds = 3*batchRows + 7
			f.skipAhead(0)
			f.invent(1, rounds, 1000, 0)
			f.must(f.casino().SetLossLimit(f.Context(), "ann", new(rounds*1000+5*Unit), time.Hour))
			counts := f.countWork()
			f.expect(f.stake(Unit, 0), Breach{})
			f.expect(f.stake(Unit, 0), Breach{})
			if counts.transactions != 2 || counts.mostRows > 6 {
				f.Errorf("two bets took %d transactions, of up to %d rows", counts.transactions, counts.mostRows)
			}
			f.expect(f.stake(Unit, 0), Breach{LossLimit, Unit / 2, f.now().Add(time.Hour + time.Millisecond)})
		},
		"a bet far from the limit counts nothing": func(f *fixture) {
			f.must(f.casino().SetLossLimit(f.Context(), "ann", new(5*Unit), time.Hour))
			f.expect(f.stake(1, 0), Breach{})
			counts := f.countWork()
			for range mostUncounted - 1 {
				f.expect(f.stake(1, 0), Breach{})
			}
			if before := counts.mostRows; f.stake(1, 0) != (Breach{}) || before != 0 || f.count("loss_marks") != mostUncounted {
				f.Errorf("counting changed %d rows, and then left %d marks", before, f.count("loss_marks"))
			}
		},
		"a long run expires in batches":     endOfALongRun(func(f *fixture) { f.skipAhead(2 * time.Minute) }),
		"a long run is won back in batches": endOfALongRun(func(f *fixture) { f.expect(f.stake(Unit, 500), Breach{}) }),
		"a long run is counted again in batches": endOfALongRun(func(f *fixture) {
			f.skipAhead(3 * time.Minute)
			f.must(f.casino().SetLossLimit(f.Context(), "ann", new(5*Unit), 2*time.Minute))
		}),
		"a tally may pass 64 bits over many periods": func(f *fixture) {
			const vast = math.MaxInt64 / 20
			f.must(f.casino().SetLossLimit(f.Context(), "ann", new(Micros(4*vast)), time.Minute))
			for range 25 {
				f.skipAhead(40 * time.Second)
				f.must(f.casino().Transfer(f.Context(), "ann", 2*vast, IdempotencyKey{}))
				f.expect(f.stake(vast, 0), Breach{})
			}
			f.expect(f.stake(1, 0), Breach{Limit: LossLimit, Lifts: f.now().Add(20*time.Second + time.Millisecond)})
		},
		"a limit of version 1 is counted by the next bet": func(f *fixture) {
			f.skipAhead(0)
			f.invent(1, 2*batchRows, 1000, 0)
			f.sql(`UPDATE players SET loss_limit_micros = 3000000, loss_period_millis = 1000`)
			f.ann.Key.Value = "k"
			for range 2 {
				f.expect(f.stake(Unit, 0), Breach{LossLimit, Unit / 2, f.now().Add(1001 * time.Millisecond)})
			}
		},
		"an exclusion stops bets, and cannot be cut short": func(f *fixture) {
			f.skipAhead(0)
			until := f.now().Add(30 * time.Minute)
			f.must(f.Play(f.Context(), f.ann, f.bet(Unit)))
			f.must(f.casino().Exclude(f.Context(), "ann", until))
			f.refuses(ErrExclusionCut)(f.casino().Exclude(f.Context(), "ann", f.now()))
			f.must(f.EndRound(f.Context(), f.ann))
			f.must(f.casino().Transfer(f.Context(), "ann", -Unit, IdempotencyKey{}))
			f.expect(f.stake(Unit, 0), Breach{Limit: Exclusion, Lifts: until})
			f.skipAhead(30 * time.Minute)
			f.play(1)
		},
	})
}

// BenchmarkLimit bets under a loss limit, with few and with many rounds in its period. Each of those leaves a mark.
func BenchmarkLimit(b *testing.B) {
	bet := func(b *testing.B, location string, rounds int) {
		f := newFixture(b, location)
		f.invent(1, rounds, 1, 0)
		f.must(f.casino().SetLossLimit(f.Context(), "ann", new(10*Unit), time.Hour))
		for b.Loop() {
			f.expect(f.stake(1, 0), Breach{})
		}
	}
	for _, rounds := range []int{100, 200_000} {
		b.Run(fmt.Sprint("SQLite/rounds=", rounds), func(b *testing.B) {
			bet(b, filepath.Join(b.TempDir(), "ledger.db"), rounds)
		})
		b.Run(fmt.Sprint("PostgreSQL/rounds=", rounds), func(b *testing.B) { bet(b, pgtest.Start(b).NewDatabase(), rounds) })
	}
}
