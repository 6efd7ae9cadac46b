package book_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/book"
)

func mean(rows []book.Row, value func(book.Row) int64) *big.Rat {
	sum, total := new(big.Int), new(big.Int)
	for _, row := range rows {
		weight := new(big.Int).SetUint64(row.Weight)
		total.Add(total, weight)
		sum.Add(sum, weight.Mul(weight, big.NewInt(value(row))))
	}
	return new(big.Rat).SetFrac(sum, total)
}

func rtp(rows []book.Row) *big.Rat {
	return new(big.Rat).Quo(mean(rows, func(row book.Row) int64 { return int64(row.Payout) }), big.NewRat(100, 1))
}

func chance(rows []book.Row, payout book.Multiple) *big.Rat {
	return mean(rows, func(row book.Row) int64 {
		if row.Payout == payout {
			return 1
		}
		return 0
	})
}

func TestWeighMeetsItsTarget(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		rows := []book.Row{{Weight: 1}, {Weight: 1, Payout: 50}, {Weight: 1, Payout: 500_000}}
		for range 200 {
			rows = append(rows, book.Row{Weight: random.Uint64N(5) << random.IntN(40), Payout: book.Multiple(10 * random.IntN(1<<random.IntN(13)))})
		}
		before := slices.Clone(rows)
		target := book.Target{RTP: big.NewRat(900+random.Int64N(90), 1000)}
		if seed%2 == 0 {
			target.HitRate, target.MaxWinChance = big.NewRat(1, 4), big.NewRat(1, 1e6)
		}
		if err := book.Weigh(rows, 100, target); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if miss, _ := new(big.Rat).Sub(rtp(rows), target.RTP).Float64(); math.Abs(miss) > 1e-12 {
			t.Errorf("seed %d: the RTP is off by %g", seed, miss)
		}
		if seed%2 == 0 && (chance(rows, 0).Cmp(big.NewRat(3, 4)) != 0 || chance(rows, 500_000).Cmp(target.MaxWinChance) != 0) {
			t.Errorf("seed %d: chances %v and %v", seed, chance(rows, 0), chance(rows, 500_000))
		}
		for i := range rows {
			if (rows[i].Weight == 0) != (before[i].Weight == 0) {
				t.Fatalf("seed %d: weight %d became %d", seed, before[i].Weight, rows[i].Weight)
			}
		}
	}
}

func TestWeighRefusesWithTheRange(t *testing.T) {
	rows := []book.Row{{Weight: 1}, {Weight: 1, Payout: 100}, {Weight: 1, Payout: 300}}
	before := slices.Clone(rows)
	err := book.Weigh(rows, 100, book.Target{RTP: big.NewRat(965, 1000), HitRate: big.NewRat(1, 10)})
	if err == nil || !strings.Contains(err.Error(), "allow 0.1 to 0.3") || !slices.Equal(rows, before) {
		t.Errorf("got %v and rows %v", err, rows)
	}
}

func TestWeighKeepsEveryRoundUnderTheLimit(t *testing.T) {
	limit := big.NewRat(1, 100)
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 1))
		var rows []book.Row
		for i := range 400 {
			rows = append(rows, book.Row{Weight: 1 << random.IntN(24), Payout: book.Multiple(i % 2 * 10 * (1 + random.IntN(1<<random.IntN(9))))})
		}
		target := book.Target{RTP: big.NewRat(965, 1000), RoundChanceLimit: limit}
		if seed%2 == 0 {
			target.HitRate = big.NewRat(3, 10)
		}
		if book.Describe(rows, 100).HeaviestChance < 0.01 {
			t.Fatalf("seed %d: no round starts out dominant", seed)
		}
		if err := book.Weigh(rows, 100, target); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		got := book.Describe(rows, 100)
		if got.HeaviestChance >= 0.01 || math.Abs(got.RTP-0.965) > 1e-12 || seed%2 == 0 && got.HitRate != 0.3 {
			t.Errorf("seed %d: RTP %v, hit rate %v, heaviest %v", seed, got.RTP, got.HitRate, got.HeaviestChance)
		}
	}
	few := []book.Row{{Weight: 1}, {Weight: 1, Payout: 200}}
	err := book.Weigh(few, 100, book.Target{RTP: big.NewRat(1, 1), RoundChanceLimit: limit})
	if err == nil || !strings.Contains(err.Error(), "too few rounds") {
		t.Errorf("got %v", err)
	}
}

// Least relative entropy means that log(new weight / old weight) is a straight line in the payout.
func TestWeighMovesLeast(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, target := range []*big.Rat{big.NewRat(2, 1), big.NewRat(8, 1)} {
		var rows []book.Row
		for i := range 100 {
			rows = append(rows, book.Row{Weight: 1 + random.Uint64N(1000), Payout: book.Multiple(10 * i)})
		}
		before := slices.Clone(rows)
		if err := book.Weigh(rows, 100, book.Target{RTP: target}); err != nil {
			t.Fatal(err)
		}
		shift := func(i int) float64 { return math.Log(float64(rows[i].Weight) / float64(before[i].Weight)) }
		for i := 2; i < len(rows); i++ {
			if bend := shift(i) - 2*shift(i-1) + shift(i-2); math.Abs(bend) > 1e-6 {
				t.Fatalf("RTP %v: the line bends by %g at row %d", target, bend, i)
			}
		}
	}
}

func TestWeighTakesExtremeTables(t *testing.T) {
	for name, rows := range map[string][]book.Row{
		"a vast payout":     {{Weight: 1}, {Weight: 1, Payout: 90}, {Weight: 1, Payout: 100}, {Weight: 1, Payout: 1e8}},
		"a lopsided prior":  {{Weight: math.MaxUint64 - 2}, {Weight: 1, Payout: 90}, {Weight: 1, Payout: 100}},
		"two payouts":       {{Weight: 1}, {Weight: 1, Payout: 1e8}},
		"nothing is a loss": {{Weight: 5, Payout: 10}, {Weight: 1e18, Payout: 5000}},
	} {
		err := book.Weigh(rows, 100, book.Target{RTP: big.NewRat(965, 1000)})
		if err != nil || math.Abs(book.Describe(rows, 100).RTP-0.965) > 1e-9 {
			t.Errorf("%s: %v gave %v", name, rows, err)
		}
	}
}

// The least change is a geometric one: here each extra 1x halves a round's chance.
func ExampleWeigh() {
	rows := []book.Row{{ID: 1, Weight: 1}, {ID: 2, Weight: 1, Payout: 100}, {ID: 3, Weight: 1, Payout: 200}}
	if err := book.Weigh(rows, 100, book.Target{RTP: big.NewRat(4, 7)}); err != nil {
		panic(err)
	}
	for _, row := range rows {
		fmt.Printf("%vx: %.6f sevenths\n", row.Payout, 7*float64(row.Weight)/1e15)
	}
	// Output:
	// 0x: 4.000000 sevenths
	// 1x: 2.000000 sevenths
	// 2x: 1.000000 sevenths
}
