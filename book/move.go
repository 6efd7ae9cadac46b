package book

import "math/bits"

// Move is what weighing did to a mode.
type Move struct {
	Mode          string
	Before, After Standing
}

// Standing is a mode's figures under one set of weights.
type Standing struct {
	Stats
	// Groups are in the order of the targets' own.
	Groups []GroupStats
	// Starved counts the rounds with the least weight that can be drawn, which is 1.
	Starved int
}

// GroupStats describes a [Group]. Rounds counts those that have some weight.
type GroupStats struct {
	Rounds      int
	Chance, RTP float64
}

func stand(rows []Row, labels []label, cost Multiple, groups int) Standing {
	s := Standing{Stats: Describe(rows, cost), Groups: make([]GroupStats, groups)}
	var total float64
	for _, row := range rows {
		total += float64(row.Weight)
		if row.Weight == 1 {
			s.Starved++
		}
	}
	for i, row := range rows {
		chance := float64(row.Weight) / total
		for in := labels[i].groups; in != 0 && chance > 0; in &= in - 1 {
			group := &s.Groups[bits.TrailingZeros64(in)]
			group.Rounds++
			group.Chance += chance
			group.RTP += chance * float64(row.Payout) / float64(cost)
		}
	}
	return s
}
