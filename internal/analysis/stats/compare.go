package stats

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/book"
)

// Pair is the modes of one name in two folders, A and B. Either may be missing.
type Pair struct {
	A, B   *Mode
	Rounds RoundCounts
	// SameChances is set if the rounds are the same, and each has exactly the chance that it had.
	SameChances bool
	// Moved is the part of all chance that went from some rounds to others: the total variation distance.
	Moved float64
}

// RoundCounts matches rounds by their ids. Two are the same if their lines are, byte for byte.
type RoundCounts struct {
	Same    int `json:"same"`
	Changed int `json:"changed"`
	OnlyInA int `json:"onlyInA"`
	OnlyInB int `json:"onlyInB"`
}

// roster is a mode's rounds in the order of their ids. It is empty for a mode that is missing.
type roster struct {
	mode   *Mode
	rows   sortedRows
	hashes []atomic.Uint64 // an id that comes twice is written twice
}

// Compare verifies a mode in two folders, and matches its rounds. One inquiry may be nil.
func Compare(ctx context.Context, a, b *Inquiry, progress func(rounds int)) (Pair, error) {
	if a != nil && b != nil { // so that each folder's groups are seen in both
		inA, inB := *a, *b
		inA.Targets, inB.Targets = Standing(b.Targets, a.Targets), Standing(a.Targets, b.Targets)
		a, b = &inA, &inB
	}
	before, err := a.roster(ctx, progress)
	if err != nil {
		return Pair{}, err
	}
	after, err := b.roster(ctx, progress)
	if err != nil {
		return Pair{}, err
	}
	pair, sameChances := Pair{A: before.mode, B: after.mode}, true
	var moved float64
	for i, row := range before.rows {
		j, found := after.rows.find(row.ID)
		switch {
		case !found:
			pair.Rounds.OnlyInA++
		case before.hashes[i].Load() != after.hashes[j].Load():
			pair.Rounds.Changed++
		default:
			pair.Rounds.Same++
			weight := after.rows[j].Weight
			sameChances = sameChances && product(row.Weight, pair.B.weight) == product(weight, pair.A.weight)
			moved += math.Abs(float64(row.Weight)/float64(pair.A.weight)-float64(weight)/float64(pair.B.weight)) / 2
		}
	}
	pair.Rounds.OnlyInB = len(after.rows) - pair.Rounds.Same - pair.Rounds.Changed
	pair.SameChances = sameChances && pair.sameRounds()
	if pair.sameRounds() && !sameChances {
		pair.Moved = moved
	}
	return pair, nil
}

func (q *Inquiry) roster(ctx context.Context, progress func(rounds int)) (roster, error) {
	if q == nil {
		return roster{}, nil
	}
	rows, err := q.Files.ReadTable()
	if err != nil {
		return roster{}, err
	}
	r := roster{rows: byID(rows), hashes: make([]atomic.Uint64, len(rows))}
	mode, err := q.read(ctx, rows, progress, func(round book.Round) {
		if i, found := r.rows.find(round.ID); found {
			r.hashes[i].Store(xxh3.Hash(bytes.TrimSpace(round.Text)))
		}
	})
	r.mode = &mode
	return r, err
}

func (p Pair) name() string {
	if p.A == nil {
		return p.B.Name
	}
	return p.A.Name
}

func (p Pair) inBoth() bool { return p.A != nil && p.B != nil }

func (p Pair) sameRounds() bool { return p.Rounds.Changed+p.Rounds.OnlyInA+p.Rounds.OnlyInB == 0 }

func (p Pair) same() bool { return p.SameChances && p.A.Cost == p.B.Cost }

// finding says in a few words how the mode differs.
func (p Pair) finding() string {
	switch counts := p.Rounds; {
	case p.B == nil:
		return "only in A"
	case p.A == nil:
		return "only in B"
	case p.same():
		return "the same"
	case p.SameChances:
		return "the same rounds and chances, at another cost"
	case p.sameRounds():
		return fmt.Sprintf("the same rounds; %.3g%% of the chance has moved", 100*p.Moved)
	default:
		return fmt.Sprintf("other rounds: %s the same, %s changed, %s only in A, %s only in B",
			whole(counts.Same), whole(counts.Changed), whole(counts.OnlyInA), whole(counts.OnlyInB))
	}
}
