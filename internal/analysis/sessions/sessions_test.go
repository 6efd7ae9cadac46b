package sessions_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/sessions"
)

func simulate(t *testing.T, plan sessions.Plan, cost book.Multiple, rows ...book.Row) sessions.Result {
	t.Helper()
	result, err := plan.Simulate(t.Context(), "base", book.Describe(rows, cost))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func holds(e sessions.Estimate, chance float64) bool { return e.Low <= chance && chance <= e.High }

// A bet at even money is the gambler's ruin, whose chances follow exactly from one round to the next.
func TestEvenMoneyAgreesWithTheExactChances(t *testing.T) {
	const bankroll, rounds, win = 10, 150, 0.48
	chances, length := map[int]float64{bankroll: 1}, 0.0
	for range rounds {
		next := map[int]float64{0: chances[0]}
		for balance := 1; balance <= bankroll+rounds; balance++ {
			next[balance+1] += chances[balance] * win
			next[balance-1] += chances[balance] * (1 - win)
			length += chances[balance]
		}
		chances = next
	}
	var profit, loss float64
	for balance, chance := range chances {
		loss += chance * float64(bankroll-balance)
		if balance > bankroll {
			profit += chance
		}
	}
	const trials = 200
	table := []book.Row{{Weight: 52}, {Weight: 48, Payout: 200}}
	plan := sessions.Plan{Bankroll: bankroll * 100, Rounds: rounds, Players: 300}
	var means [4]float64
	covered := 0
	for plan.Seed = range trials {
		got := simulate(t, plan, 100, table...)
		for i, value := range []float64{got.Ruin.Chance, got.Profit.Chance, got.Length.Mean, got.MeanLoss} {
			means[i] += value / trials
		}
		if holds(got.Ruin, chances[0]) {
			covered++
		}
	}
	for i, want := range []float64{chances[0], profit, length, loss} {
		if math.Abs(means[i]/want-1) > 0.02 {
			t.Errorf("figure %d is %v, want %v", i, means[i], want)
		}
	}
	if covered < trials*90/100 || covered > trials*99/100 {
		t.Errorf("%d of %d intervals hold the chance of ruin, and about 95%% should", covered, trials)
	}
	if !reflect.DeepEqual(simulate(t, plan, 100, table...), simulate(t, plan, 100, table...)) {
		t.Error("the same seed gave another result")
	}
}

func TestStreaksAndDoublingInThreeRounds(t *testing.T) {
	// A round loses with a chance of 1/2, and pays nothing with 1/4. For a chance q the longest run of
	// three rounds is at least 1, 2 and 3 with chances 1-(1-q)³, 2q²-q³ and q³, whose sum is its mean.
	plan := sessions.Plan{Bankroll: 300, Rounds: 3, Players: 20_000, Seed: 1}
	got := simulate(t, plan, 100, book.Row{Weight: 1}, book.Row{Weight: 1, Payout: 50}, book.Row{Weight: 2, Payout: 200})
	if math.Abs(got.LosingStreak.Mean-11.0/8) > 0.02 || math.Abs(got.DryStreak.Mean-45.0/64) > 0.02 || got.LosingStreak.P99 != 3 {
		t.Errorf("the streaks are %+v and %+v", got.LosingStreak, got.DryStreak)
	}
	// Doubling takes three wins. Ruin takes three losses, of which at most one pays half.
	if !holds(got.Doubled, 1.0/8) || !holds(got.Ruin, 4.0/64) {
		t.Errorf("doubling is %+v and ruin %+v", got.Doubled, got.Ruin)
	}
}

func TestARoundIsPaidForBeforeItPays(t *testing.T) {
	// 500 falls by 50 a round, and 50 cannot pay for one more.
	got := simulate(t, sessions.Plan{Bankroll: 500_00, Rounds: 1000, Players: 10}, 100_00, book.Row{Weight: 1, Payout: 50_00})
	if got.Length.Mean != 9 || got.Balance.Median != 50 || got.Ruin.Chance != 1 || got.MeanLoss != 450 || got.DryStreak.P99 != 0 {
		t.Errorf("got %+v", got)
	}
	// Wilson's interval for 10 of 10.
	if math.Abs(got.Ruin.Low-0.7225) > 1e-4 {
		t.Errorf("the interval is %+v", got.Ruin)
	}
}

func TestABalanceDoesNotWrapAround(t *testing.T) {
	got := simulate(t, sessions.Plan{Bankroll: 1000, Rounds: 5, Players: 1}, 100, book.Row{Weight: 1, Payout: math.MaxUint64})
	if got.Profit.Chance != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestItCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := sessions.Plan{Bankroll: 100, Rounds: 1, Players: 1}.Simulate(ctx, "base", book.Describe([]book.Row{{Weight: 1}}, 100))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
