package book

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
)

// class is rounds with one payout. They move together, so the solver's work
// does not grow with the number of rounds.
type class struct {
	payout   Multiple
	rows     []*Row
	heaviest int      // the position in rows
	prior    *big.Int // the sum of the rows' weights beforehand
	weight   int64    // and afterwards
	held     bool     // its weight is settled, and not the solver's to move
}

// classify groups the rows that can be drawn, by rising payout.
func classify(rows []Row) []*class {
	_, classes := classifyBy(rows, func(i int) Multiple { return rows[i].Payout })
	slices.SortFunc(classes, func(a, b *class) int { return cmp.Compare(a.payout, b.payout) })
	return classes
}

// classifyBy makes a class of the rows that can be drawn for each key, in the order that the keys first come.
func classifyBy[Key comparable](rows []Row, keyOf func(position int) Key) (keys []Key, classes []*class) {
	numbers, numberOf := make([]int32, len(rows)), map[Key]int32{}
	var counts []int
	for i, row := range rows {
		if row.Weight == 0 {
			continue
		}
		key := keyOf(i)
		number, known := numberOf[key]
		if !known {
			number = int32(len(keys))
			numberOf[key], keys, counts = number, append(keys, key), append(counts, 0)
		}
		numbers[i] = number
		counts[number]++
	}
	members, room := make([][]*Row, len(keys)), make([]*Row, len(rows))
	for number, count := range counts {
		members[number], room = room[:0:count], room[count:]
	}
	for i, row := range rows {
		if row.Weight > 0 {
			members[numbers[i]] = append(members[numbers[i]], &rows[i])
		}
	}
	for _, rows := range members {
		classes = append(classes, newClass(rows))
	}
	return keys, classes
}

func newClass(rows []*Row) *class {
	c := &class{payout: rows[0].Payout, rows: rows}
	var prior weightSum
	for i, row := range rows {
		prior.add(row.Weight)
		if row.Weight > rows[c.heaviest].Weight {
			c.heaviest = i
		}
	}
	c.prior = prior.big()
	return c
}

// weightSum has 128 bits, as the weights of a design can pass 64 until they are weighed.
type weightSum struct{ high, low uint64 }

func (s *weightSum) add(weight uint64) {
	var carry uint64
	s.low, carry = bits.Add64(s.low, weight, 0)
	s.high += carry
}

func (s weightSum) big() *big.Int {
	sum := new(big.Int).SetUint64(s.high)
	return sum.Add(sum.Lsh(sum, 64), new(big.Int).SetUint64(s.low))
}

// spare is the class's weight beyond the 1 that each of its rows must keep.
func (c *class) spare() int64 { return c.weight - int64(len(c.rows)) }

// peak is the most weight that spread can give one row.
func (c *class) peak() int64 {
	return min(int64(c.share(c.rows[c.heaviest]))+2, c.weight)
}

// share is a row's part of the spare weight, rounded down.
func (c *class) share(row *Row) uint64 {
	if c.prior.IsUint64() { // ten times as quick
		high, low := bits.Mul64(row.Weight, uint64(c.spare()))
		share, _ := bits.Div64(high, low, c.prior.Uint64())
		return share
	}
	share := new(big.Int).SetUint64(row.Weight)
	return share.Mul(share, big.NewInt(c.spare())).Quo(share, c.prior).Uint64()
}

// pin holds the class's heaviest row at a weight, and returns the classes that it splits into.
func (c *class) pin(weight int64) []*class {
	pinned := newClass([]*Row{c.rows[c.heaviest]})
	pinned.weight, pinned.held = weight, true
	if len(c.rows) == 1 {
		return []*class{pinned}
	}
	rest := newClass(slices.Delete(c.rows, c.heaviest, c.heaviest+1))
	rest.weight, rest.held = c.weight-weight, c.held
	return []*class{pinned, rest}
}

// spread shares a class's weight among its rows, in their old proportions.
func (c *class) spread() {
	left := c.weight
	for _, row := range c.rows {
		row.Weight = 1 + c.share(row)
		left -= int64(row.Weight)
	}
	for _, row := range c.rows[:left] {
		row.Weight++
	}
}

func byWeight(a, b *class) int { return cmp.Compare(a.weight, b.weight) }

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
