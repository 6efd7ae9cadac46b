package book

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
)

// totalWeight is the sum of a weighed table: fine enough for any RTP to 1e-9,
// and below 2⁵³, so that a browser adds it up exactly.
const totalWeight = 1_000_000_000_000_000

// Target is what the weights of a mode must give. Only the RTP is required,
// and what is left out is not held.
type Target struct {
	// RTP is the mean payout over the cost, such as 965/1000.
	RTP *big.Rat
	// HitRate is the chance of any win.
	HitRate *big.Rat
	// MaxWinChance is the chance of the largest payout.
	MaxWinChance *big.Rat
	// RoundChanceLimit is a chance that no single round may reach. It is at least 1/1000.
	RoundChanceLimit *big.Rat
}

// Weigh gives the rows new weights that meet the target, and that depart as
// little as possible from the old ones in relative entropy. Positive weights
// stay positive and zeros stay zero. A round that would pass the limit is held
// just under it. The result is the same on every processor. After an error the
// rows are unchanged.
func Weigh(rows []Row, cost Multiple, target Target) error {
	w, err := newWeighing(rows, cost, target)
	for err == nil {
		err = w.solve()
		if err == nil && !w.pinHeaviest() {
			for _, c := range w.classes {
				c.spread()
			}
			break
		}
	}
	return err
}

type weighing struct {
	classes []*class // by rising payout
	perRTP  *big.Int // the return, in weight times hundredths, of an RTP of 1
	owed    *big.Int
	ceiling int64 // on the weight of a row
}

// newWeighing refuses a target that no weights could meet.
func newWeighing(rows []Row, cost Multiple, target Target) (*weighing, error) {
	w := &weighing{classes: classify(rows), perRTP: returnOf(cost, totalWeight), ceiling: totalWeight}
	if target.RTP == nil || cost == 0 || len(w.classes) == 0 {
		return nil, errors.New("weighing needs an RTP, a cost and a round with some weight")
	}
	w.owed = scale(target.RTP, w.perRTP)
	if limit := target.RoundChanceLimit; limit != nil {
		if limit.Cmp(big.NewRat(1, 1000)) < 0 || limit.Cmp(big.NewRat(1, 1)) > 0 {
			return nil, errors.New("the limit on a round's chance must be from 0.001 to 1")
		}
		w.ceiling = weightOf(limit) - 1
	}
	if err := w.holdChances(target); err != nil {
		return nil, err
	}

	least, fits := w.extreme(slices.All(w.classes))
	most, _ := w.extreme(slices.Backward(w.classes))
	rtp := func(returned *big.Int) string { return decimal(new(big.Rat).SetFrac(returned, w.perRTP)) }
	switch {
	case !fits && target.RoundChanceLimit != nil:
		return nil, fmt.Errorf("there are too few rounds of some payouts to keep each round's chance under %s",
			decimal(target.RoundChanceLimit))
	case !fits:
		return nil, errors.New("there are too few different payouts to meet the target")
	case w.owed.Cmp(least) < 0 || w.owed.Cmp(most) > 0:
		return nil, fmt.Errorf("an RTP of %s is out of reach: these payouts%s allow %s to %s",
			decimal(target.RTP), target.chances(), rtp(least), rtp(most))
	}
	return w, nil
}

// chances describes what the target holds besides the RTP.
func (t Target) chances() (text string) {
	for i, chance := range []*big.Rat{t.HitRate, t.MaxWinChance, t.RoundChanceLimit} {
		if chance != nil {
			text += fmt.Sprintf(", with %s %s",
				[...]string{"a hit rate of", "a maximum win's chance of", "each round's chance under"}[i], decimal(chance))
		}
	}
	if text != "" {
		text += ","
	}
	return text
}

// holdChances sets the weights that the target names outright.
func (w *weighing) holdChances(target Target) error {
	lowest, highest, one := w.classes[0], w.classes[len(w.classes)-1], big.NewRat(1, 1)
	hitRate := cmp.Or(target.HitRate, one)
	switch {
	case target.HitRate == nil:
	case lowest.payout > 0 && hitRate.Cmp(one) != 0:
		return fmt.Errorf("a hit rate of %s is out of reach: every round wins, so it can only be 1", decimal(hitRate))
	case lowest.payout > 0:
	case hitRate.Sign() <= 0 || hitRate.Cmp(one) >= 0:
		return fmt.Errorf("a hit rate of %s is out of reach: it must be above 0 and below 1", decimal(hitRate))
	default:
		lowest.weight, lowest.held = totalWeight-weightOf(hitRate), true
	}
	if chance := target.MaxWinChance; chance != nil {
		if chance.Sign() <= 0 || chance.Cmp(hitRate) > 0 || highest.payout == 0 {
			return fmt.Errorf("a maximum win's chance of %s is out of reach: it must be above 0 and at most the hit rate, %s",
				decimal(chance), decimal(hitRate))
		}
		highest.weight, highest.held = weightOf(chance), true
	}
	return nil
}

// extreme returns the return when each class in turn takes all the weight that
// it can, and whether that places all of it.
func (w *weighing) extreme(classes iter.Seq2[int, *class]) (returned *big.Int, fits bool) {
	held, returned := sums(w.classes) // free classes have no weight yet
	left := totalWeight - held
	for _, c := range classes {
		room := w.ceiling * min(int64(len(c.rows)), totalWeight/w.ceiling+1)
		if c.held && c.weight > room {
			return returned, false
		} else if !c.held {
			returned.Add(returned, returnOf(c.payout, min(room, left)))
			left -= min(room, left)
		}
	}
	return returned, left == 0
}

// solve has the free classes share the weight and the return that the held ones leave.
func (w *weighing) solve() error {
	var free, held []*class
	for _, c := range w.classes {
		if c.held {
			held = append(held, c)
		} else {
			free = append(free, c)
		}
	}
	heldWeight, heldReturn := sums(held)
	weight, miss := totalWeight-heldWeight, heldReturn.Sub(w.owed, heldReturn)
	if len(free) > 0 && weight > 0 {
		tilt(free, weight, miss)
		miss = correct(free, weight, miss)
	}
	total, _ := sums(w.classes)
	starved := slices.ContainsFunc(w.classes, func(c *class) bool { return c.spare() < 0 })
	if total != totalWeight || starved || miss.Mul(miss.Abs(miss), big.NewInt(1e9)).Cmp(w.perRTP) > 0 {
		return errors.New("the target is so near the edge of what is possible that some rounds would have no weight")
	}
	return nil
}

// pinHeaviest holds the heaviest row at the ceiling, and reports whether it had to.
func (w *weighing) pinHeaviest() bool {
	worst, peak := -1, w.ceiling
	for i, c := range w.classes {
		if c.peak() > peak {
			worst, peak = i, c.peak()
		}
	}
	if worst >= 0 {
		w.classes = slices.Replace(w.classes, worst, worst+1, w.classes[worst].pin(w.ceiling)...)
	}
	return worst >= 0
}

// correct removes what rounding added to the total weight and return, by
// trading with the heaviest class. It returns the return still missing, which
// is less than the gap between that class's payout and its neighbour's.
func correct(free []*class, weight int64, owed *big.Int) *big.Int {
	heaviest := slices.MaxFunc(free, byWeight)
	sum, _ := sums(free)
	heaviest.weight += weight - sum
	_, returned := sums(free)
	miss := returned.Sub(owed, returned)

	gap := func(c *class) *big.Int { return new(big.Int).Sub(bigMultiple(c.payout), bigMultiple(heaviest.payout)) }
	farthestFirst := slices.SortedStableFunc(slices.Values(free), func(a, b *class) int { return gap(b).CmpAbs(gap(a)) })
	for _, c := range farthestFirst[:len(free)-1] {
		moved := min(max(new(big.Int).Quo(miss, gap(c)).Int64(), -c.spare()), heaviest.spare())
		c.weight += moved
		heaviest.weight -= moved
		miss.Sub(miss, new(big.Int).Mul(gap(c), big.NewInt(moved)))
	}
	return miss
}

func weightOf(chance *big.Rat) int64 { return scale(chance, big.NewInt(totalWeight)).Int64() }

// scale returns n×ratio, rounded toward zero.
func scale(ratio *big.Rat, n *big.Int) *big.Int {
	product := new(big.Int).Mul(n, ratio.Num())
	return product.Quo(product, ratio.Denom())
}

func decimal(ratio *big.Rat) string { return newFloat().SetRat(ratio).Text('g', 7) }
