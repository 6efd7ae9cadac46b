package book

import (
	"flag"
	"fmt"
	"hash/fnv"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"
)

var weighings = flag.Uint64("weighings", 90, "how many seeded tables to weigh")

// table is rounds with no events: a label stands for them.
type table struct {
	rows   []Row
	labels []label
	cost   Multiple
}

func (b table) clone() table { return table{slices.Clone(b.rows), b.labels, b.cost} }

func (b table) meet(t *testing.T, targets Targets) error {
	t.Helper()
	if err := targets.Check(); err != nil {
		t.Fatal(err)
	}
	return targets.meet(t.Context(), b.rows, b.labels, b.cost)
}

// sum is exact, and shares no code with the weighing.
func (b table) sum(power int, in func(i int) bool) float64 {
	sum, total := new(big.Int), new(big.Int)
	for i, row := range b.rows {
		term := new(big.Int).SetUint64(row.Weight)
		total.Add(total, term)
		for range power {
			term.Mul(term, big.NewInt(int64(row.Payout)))
		}
		if in(i) {
			sum.Add(sum, term)
		}
	}
	for range power {
		total.Mul(total, big.NewInt(int64(b.cost)))
	}
	value, _ := new(big.Rat).SetFrac(sum, total).Float64()
	return value
}

// figures are in the order of ranges.
func (b table) figures(groups int) []float64 {
	var maxWin Multiple
	for _, row := range b.rows {
		if row.Weight > 0 {
			maxWin = max(maxWin, row.Payout)
		}
	}
	every := func(int) bool { return true }
	rtp := b.sum(1, every)
	figures := []float64{
		rtp, b.sum(0, func(i int) bool { return b.rows[i].Payout > 0 }),
		b.sum(0, func(i int) bool { return b.rows[i].Payout == maxWin }), math.Sqrt(b.sum(2, every) - rtp*rtp),
	}
	for group := range groups {
		in := func(i int) bool { return b.labels[i].groups>>group&1 == 1 }
		figures = append(figures, b.sum(0, in), b.sum(1, in))
	}
	return figures
}

func (t *Targets) ranges() []*Range {
	ranges := []*Range{&t.RTP, &t.HitRate, &t.MaxWinChance, &t.Std}
	for i := range t.Groups {
		ranges = append(ranges, &t.Groups[i].Chance, &t.Groups[i].RTP)
	}
	return ranges
}

func (b table) mustMeet(t *testing.T, seed uint64, targets Targets) {
	t.Helper()
	figures := b.figures(len(targets.Groups))
	for i, wanted := range targets.ranges() {
		least, _ := strconv.ParseFloat(string(wanted.Min), 64)
		most, open := strconv.ParseFloat(string(wanted.Max), 64)
		if figures[i] < least*(1-1e-6) || open == nil && figures[i] > most*(1+1e-6) {
			t.Errorf("seed %d: target %d is %v, and the weights give %v", seed, i, wanted, figures[i])
		}
	}
}

func figure(value float64) Figure { return Figure(strconv.FormatFloat(value, 'g', -1, 64)) }

func someGroups(count int) (groups []Group) {
	for i := range count {
		groups = append(groups, Group{Name: fmt.Sprint("group ", i), Event: "any"})
	}
	return groups
}

// randomTable has payouts of up to 100,000x, old weights that may be far from even, and groups that overlap.
func randomTable(random *rand.Rand, groups int) table {
	b := table{cost: []Multiple{100, 100, 150, 10_000}[random.IntN(4)]}
	bits, spread := 4+random.IntN(17), 1+random.IntN(30)
	for i := range 20 + random.IntN(1<<(3+random.IntN(8))) {
		row := Row{ID: uint64(i), Weight: 1 + random.Uint64N(1<<random.IntN(spread))}
		if i%3 > 0 {
			row.Payout = Multiple(10 * (1 + random.IntN(1<<random.IntN(bits))))
		}
		var l label
		for group := range groups {
			if i == group || []bool{random.IntN(1+group*group) == 0, row.Payout > 10<<group, random.IntN(4) == 0}[group%3] {
				l.groups |= 1 << group
			}
		}
		b.rows, b.labels = append(b.rows, row), append(b.labels, l)
	}
	return b
}

// hide gives other weights, under which large wins are rare, and returns some of their figures as targets.
func hide(b table, random *rand.Rand, groups int) Targets {
	hidden := b.clone()
	spread := 1 + random.IntN(10)
	for i, row := range hidden.rows {
		hidden.rows[i].Weight = (1 + random.Uint64N(1<<random.IntN(spread))) << 40 / (1 + uint64(row.Payout/b.cost))
	}
	for hidden.figures(0)[0] > 1 {
		hidden.rows[0].Weight *= 2
	}
	targets := Targets{Groups: someGroups(groups)}
	figures := hidden.figures(groups)
	for i, r := range targets.ranges() {
		width := 1 + 0.5/float64(int(1)<<random.IntN(12))
		least, most := figure(figures[i]/width), figure(figures[i]*width)
		if i != 3 {
			most = figure(min(figures[i]*width, 1))
		}
		*r = []Range{{}, Exactly(figure(figures[i])), Exactly(figure(figures[i])), {least, most}, {Min: least}, {Max: most}}[random.IntN(6)]
	}
	if heaviest := Describe(hidden.rows, b.cost).HeaviestChance; random.IntN(3) == 0 {
		targets.RoundChanceLimit = figure(min(max(heaviest*1.01, 0.001), 1))
	}
	return targets
}

func TestTargetsFromHiddenWeightsAreMet(t *testing.T) {
	for seed := range *weighings {
		random := rand.New(rand.NewPCG(seed, 17))
		groups := random.IntN(7)
		b := randomTable(random, groups)
		targets := hide(b, random, groups)
		if err := b.meet(t, targets); err != nil {
			t.Errorf("seed %d: %v", seed, err)
			continue
		}
		b.mustMeet(t, seed, targets)
		var total uint64
		limit, _ := strconv.ParseFloat(string(targets.RoundChanceLimit), 64)
		for _, row := range b.rows {
			total += row.Weight
			if row.Weight == 0 && !slices.ContainsFunc(targets.ranges(), func(r *Range) bool { return r.Max == "0" }) ||
				limit > 0 && float64(row.Weight) >= limit*1e15 {
				t.Fatalf("seed %d: a weight of %d, under a limit of %v", seed, row.Weight, limit)
			}
		}
		if total != 1e15 {
			t.Errorf("seed %d: the weights add up to %d", seed, total)
		}
	}
}

// A rare jackpot carries nearly all of the variance, so little is left for the other rounds to steer.
func TestADeviationIsMetBesideAJackpot(t *testing.T) {
	for seed := range *weighings / 3 {
		random := rand.New(rand.NewPCG(seed, 23))
		b := randomTable(random, 0)
		b.cost, b.rows = 100, b.rows[:4+random.IntN(len(b.rows)-4)]
		hidden := b.clone()
		for i := range b.rows {
			b.rows[i].Payout %= 50_00
			hidden.rows[i] = Row{Weight: (1 + random.Uint64N(9)) << 40 / uint64(100+b.rows[i].Payout*b.rows[i].Payout/100), Payout: b.rows[i].Payout}
		}
		b.rows[1].Payout = 5_000_00 << random.IntN(8)
		hidden.rows[1] = Row{Weight: 1 << (8 + random.IntN(10)), Payout: b.rows[1].Payout}
		for hidden.figures(0)[0] > 1 {
			hidden.rows[0].Weight *= 2
		}
		want := hidden.figures(0)
		targets := Targets{RTP: Exactly(figure(want[0])), MaxWinChance: Exactly(figure(want[2])), Std: Range{Max: figure(want[3])}}
		if want[2] < 1e-9 {
			continue
		}
		if err := b.meet(t, targets); err != nil {
			t.Errorf("seed %d: %v", seed, err)
			continue
		}
		b.mustMeet(t, seed, targets)
	}
}

func TestGoldenWeights(t *testing.T) {
	all := fnv.New64a()
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 5))
		b := randomTable(random, 3)
		targets := Targets{RTP: Range{"0.5", "0.6"}, HitRate: Exactly("1/3.5"), Std: Range{Min: "2"}, RiskStars: 3, Groups: someGroups(3)}
		targets.Groups[2].Chance, targets.RoundChanceLimit = Exactly("1/7"), "0.2"
		b.cost = 100
		fmt.Fprintln(all, b.meet(t, targets) == nil, b.rows)
	}
	if got, want := fmt.Sprintf("%016x", all.Sum64()), "950e05691d055767"; got != want {
		t.Errorf("the tables hash to %s, want %s", got, want)
	}
}

// sample has 600 rounds. Group 0 is free games, and group 1 is the wins of 100x or more.
func sample() table {
	b := table{cost: 100}
	for i := range 600 {
		row, l := Row{ID: uint64(i), Weight: uint64(1 + i%7)}, label{built: Multiple(i / 3 % 20 * 10)}
		switch i % 3 {
		case 1:
			row.Payout = Multiple(10 * (1 + i%50))
		case 2:
			row.Payout, l.groups = Multiple(10*i*i/100), 1
		}
		if row.Payout >= 100_00 {
			l.groups |= 2
		}
		b.rows, b.labels = append(b.rows, row), append(b.labels, l)
	}
	return b
}

// The nearest weights are the only ones that meet the targets with a logarithm of their change that is a sum of the targets' terms.
func TestTheWeightsAreTheNearest(t *testing.T) {
	old, b := sample(), sample()
	targets := Targets{RTP: Exactly("0.965"), HitRate: Exactly("0.3"), Std: Range{"8", "12"}, Groups: someGroups(2)}
	targets.Groups[0].Chance, targets.Groups[0].RTP = Exactly("0.005"), Exactly("0.37")
	targets.Groups[1].Chance = Range{Max: "0.5"} // it has room, so it must move nothing
	if err := b.meet(t, targets); err != nil {
		t.Fatal(err)
	}
	b.mustMeet(t, 0, targets)
	var terms, changes []float64
	for i, row := range b.rows {
		x, free := float64(row.Payout)/100, float64(b.labels[i].groups&1)
		terms = append(terms, 1, x, x*x, min(float64(row.Payout), 1), free, free*x)
		changes = append(changes, math.Log(float64(row.Weight)/float64(old.rows[i].Weight)))
	}
	var multipliers, fitted mat.VecDense
	if err := multipliers.SolveVec(mat.NewDense(len(b.rows), 6, terms), mat.NewVecDense(len(b.rows), changes)); err != nil {
		t.Fatal(err)
	}
	fitted.MulVec(mat.NewDense(len(b.rows), 6, terms), &multipliers)
	for i, change := range changes {
		if math.Abs(fitted.AtVec(i)-change) > 1e-5 {
			t.Fatalf("round %d changed by e^%v, and the nearest is e^%v", i, change, fitted.AtVec(i))
		}
	}
	if std := b.figures(0)[3]; math.Abs(std-8) > 1e-5 || std < 8 {
		t.Errorf("the deviation is %v, and the nearest end of its range is 8", std)
	}
}

func TestAConflictNamesTheFewAndWhatWouldWork(t *testing.T) {
	b := sample()
	targets := Targets{RTP: Exactly("0.965"), HitRate: Exactly("0.3"), MaxWinChance: Exactly("1e-6"), Groups: someGroups(2)}
	targets.Groups[0].RTP, targets.Groups[1].Chance = Exactly("0.37"), Range{Min: "1/200"}
	err := b.meet(t, targets)
	if err == nil || !slices.Equal(b.rows, sample().rows) {
		t.Fatalf("got %v, or the rows were changed", err)
	}
	lines := strings.Split(err.Error(), "\n")
	// The least of the large wins is 100.5x, so 1 in 200 of them returns over 0.5025, and 0.37 allows under 0.003682 of them.
	if len(lines) != 3 || !strings.Contains(lines[1], `the rtp of "group 0" is 0.37, and can be 0.5027 to `) ||
		!strings.Contains(lines[2], `the chance of "group 1" is at least 1/200, and can be 0.000001001 (about 1/999001) to 0.003679 `) {
		t.Fatal(err)
	}
	targets.Groups[1].Chance.Min = "0.003679"
	if err := b.meet(t, targets); err != nil {
		t.Errorf("the end of the range does not work: %v", err)
	}
}

func TestWhatCannotBeMetIsRefused(t *testing.T) {
	for want, targets := range map[string]Targets{
		"rtp is 1e-12, and can be 1e-09 to 2":       {RTP: Exactly("1e-12")},
		"std is 500, and can be 0.03465 to 13.9":    {RTP: Exactly("0.54"), Std: Exactly("500")},
		"too fine for whole weights":                {RTP: Exactly("0.54"), MaxWinChance: Exactly("1/3e12")},
		"rtp is 0.54, and no other figure would do": {RTP: Exactly("0.54"), Std: Exactly("100")},
	} {
		if err := sample().meet(t, targets); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAChanceOfZeroTakesRoundsOut(t *testing.T) {
	b := sample()
	targets := Targets{RTP: Exactly("0.9"), MaxWinChance: Exactly("0.0001"), Groups: someGroups(2)}
	targets.Groups[1].Chance = Exactly("0")
	if err := b.meet(t, targets); err != nil {
		t.Fatal(err)
	}
	b.mustMeet(t, 0, targets)
	for _, row := range b.rows {
		if (row.Weight == 0) != (row.Payout >= 100_00) {
			t.Fatalf("%+v", row)
		}
	}
}

func TestTheChanceOfAWinIsKeptRising(t *testing.T) {
	b := sample()
	targets := Targets{RTP: Exactly("0.965"), HitRate: Exactly("0.3"), RoundChanceLimit: "0.01", Groups: someGroups(1)}
	targets.Groups[0].Chance = Exactly("0.005")
	falls := func() bool {
		before := new(big.Rat)
		for least := Multiple(0); least < 200; least += 10 {
			var wins, all int64
			for i, row := range b.rows {
				if b.labels[i].built >= least {
					wins, all = wins+int64(row.Weight)*min(int64(row.Payout), 1), all+int64(row.Weight)
				}
			}
			if big.NewRat(wins, all).Cmp(before) < 0 {
				return true
			}
			before = big.NewRat(wins, all)
		}
		return false
	}
	if err := b.meet(t, targets); err != nil || !falls() {
		t.Fatalf("got %v, or the sample has no fall to mend", err)
	}
	targets.Built = func([]byte) Multiple { return 0 } // the labels stand for it
	if err := b.meet(t, targets); err != nil || falls() {
		t.Fatalf("got %v, or the chance still falls", err)
	}
	b.mustMeet(t, 0, targets)

	b = sample()
	b.labels[1].built = 55
	if err := b.meet(t, targets); err == nil || !strings.Contains(err.Error(), "past 0.55x built") {
		t.Errorf("with no loss at one level: %v", err)
	}
}
