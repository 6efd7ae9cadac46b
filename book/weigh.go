package book

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
)

// totalWeight is the sum of a weighed table: fine enough for any RTP to 1e-9,
// and below 2⁵³, so that a browser adds it up exactly.
const totalWeight = 1_000_000_000_000_000

// Target is what the weights of a mode must give.
type Target struct {
	// RTP is the mean payout over the cost, such as 965/1000.
	RTP *big.Rat
	// HitRate, if set, is the chance of any win.
	HitRate *big.Rat
	// MaxWinChance, if set, is the chance of the largest payout.
	MaxWinChance *big.Rat
}

// class is all the rounds with one payout. They move together, so the
// solver's work does not grow with the number of rounds.
type class struct {
	payout Multiple
	rows   []*Row
	prior  *big.Int // the sum of the rows' weights beforehand
	weight int64    // and afterwards
}

// Weigh gives the rows new weights that meet the target, and that depart as
// little as possible from the old ones in relative entropy. Positive weights
// stay positive and zeros stay zero. The result is the same on every
// processor. After an error the rows are unchanged.
func Weigh(rows []Row, cost Multiple, target Target) error {
	if target.RTP == nil || cost == 0 {
		return errors.New("weighing needs an RTP and a cost")
	}
	classes := classify(rows)
	free, err := holdChances(classes, target)
	if err != nil {
		return err
	}

	// The free classes share the weight that is left, and owe the rest of the return.
	perRTP := new(big.Int).Mul(big.NewInt(totalWeight), bigMultiple(cost))
	heldWeight, heldReturn := sums(classes)
	weight := totalWeight - heldWeight
	owed := new(big.Int).Sub(scale(target.RTP, perRTP), heldReturn)
	least, most := returnOf(free[0].payout, weight), returnOf(free[len(free)-1].payout, weight)
	if owed.Cmp(least) < 0 || owed.Cmp(most) > 0 {
		rtp := func(extra *big.Int) string {
			return new(big.Rat).SetFrac(extra.Add(extra, heldReturn), perRTP).FloatString(4)
		}
		return fmt.Errorf("an RTP of %s is out of reach: these rounds allow %s to %s", target.RTP.FloatString(4), rtp(least), rtp(most))
	}

	tilt(free, weight, owed)
	miss := correct(free, weight, owed)
	starved := slices.ContainsFunc(classes, func(c *class) bool { return c.spare() < 0 })
	if starved || miss.Mul(miss.Abs(miss), big.NewInt(1e9)).Cmp(perRTP) > 0 {
		return errors.New("the target leaves some rounds no weight")
	}
	for _, c := range classes {
		c.spread()
	}
	return nil
}

// classify groups the rows that can be drawn, by rising payout.
func classify(rows []Row) []*class {
	byPayout := map[Multiple]*class{}
	var weight big.Int
	for i := range rows {
		row := &rows[i]
		if row.Weight == 0 {
			continue
		}
		c := byPayout[row.Payout]
		if c == nil {
			c = &class{payout: row.Payout, prior: new(big.Int)}
			byPayout[row.Payout] = c
		}
		c.rows = append(c.rows, row)
		c.prior.Add(c.prior, weight.SetUint64(row.Weight))
	}
	return slices.SortedFunc(maps.Values(byPayout), func(a, b *class) int { return cmp.Compare(a.payout, b.payout) })
}

// holdChances sets the weights that the target names outright, and returns
// the other classes.
func holdChances(classes []*class, target Target) (free []*class, err error) {
	one, left := big.NewRat(1, 1), big.NewRat(1, 1)
	hold := func(c *class, chance *big.Rat) {
		if left.Sub(left, chance); chance.Sign() <= 0 || left.Sign() <= 0 {
			err = errors.New("the chances must satisfy 0 < maximum win < hit rate < 1")
		}
		c.weight = scale(chance, big.NewInt(totalWeight)).Int64()
	}
	free = classes
	if target.HitRate != nil && len(free) > 0 {
		if free[0].payout > 0 {
			return nil, errors.New("a hit rate needs a round that pays nothing")
		}
		hold(free[0], new(big.Rat).Sub(one, target.HitRate))
		free = free[1:]
	}
	if target.MaxWinChance != nil && len(free) > 0 {
		hold(free[len(free)-1], target.MaxWinChance)
		free = free[:len(free)-1]
	}
	if len(free) == 0 {
		return nil, errors.New("there are too few different payouts to meet the target")
	}
	return free, err
}

// correct removes what rounding added to the total weight and return, by
// trading with the heaviest class. It returns the return still missing, which
// is less than the gap between that class's payout and its neighbour's.
func correct(free []*class, weight int64, owed *big.Int) *big.Int {
	heaviest := slices.MaxFunc(free, func(a, b *class) int { return cmp.Compare(a.weight, b.weight) })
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

// spare is the class's weight beyond the 1 that each of its rows must keep.
func (c *class) spare() int64 { return c.weight - int64(len(c.rows)) }

// spread shares a class's weight among its rows, in their old proportions.
func (c *class) spread() {
	spare, left := big.NewInt(c.spare()), c.weight
	var share big.Int
	for _, row := range c.rows {
		share.SetUint64(row.Weight).Mul(&share, spare).Quo(&share, c.prior)
		row.Weight = 1 + share.Uint64()
		left -= int64(row.Weight)
	}
	for _, row := range c.rows[:left] {
		row.Weight++
	}
}

func sums(classes []*class) (weight int64, returned *big.Int) {
	returned = new(big.Int)
	for _, c := range classes {
		weight += c.weight
		returned.Add(returned, returnOf(c.payout, c.weight))
	}
	return weight, returned
}

func returnOf(payout Multiple, weight int64) *big.Int {
	return new(big.Int).Mul(bigMultiple(payout), big.NewInt(weight))
}

func bigMultiple(m Multiple) *big.Int { return new(big.Int).SetUint64(uint64(m)) }

// scale returns n×ratio, rounded toward zero.
func scale(ratio *big.Rat, n *big.Int) *big.Int {
	product := new(big.Int).Mul(n, ratio.Num())
	return product.Quo(product, ratio.Denom())
}
