package stats

import (
	"context"
	"slices"

	"example.com/downbeat/book"
)

// Pick is a round, and what it is an example of.
type Pick struct {
	book.Row
	Role string
}

// ForReview picks what reviewers ask to see, from the rounds that can be drawn:
// a loss, the median win, the win that only one in a hundred wins beats, and the maximum.
func ForReview(rows []book.Row) []Pick {
	described := book.Describe(rows, 100)
	wins := slices.DeleteFunc(slices.Clone(described.Outcomes), func(o book.Outcome) bool { return o.Payout == 0 })
	var picks []Pick
	pick := func(role string, payout book.Multiple) {
		if i := slices.IndexFunc(rows, func(row book.Row) bool { return row.Weight > 0 && row.Payout == payout }); i >= 0 {
			picks = append(picks, Pick{rows[i], role})
		}
	}
	// quantile stops short of the maximum, which has a place of its own.
	quantile := func(share float64) book.Multiple {
		i, seen := 0, wins[0].Chance
		for ; i < len(wins)-2 && seen < share*described.HitRate; i++ {
			seen += wins[i+1].Chance
		}
		return wins[i].Payout
	}
	if pick("loss", 0); len(wins) > 0 {
		pick("normal win", quantile(0.5))
		pick("big win", quantile(0.99))
		pick("maximum", described.MaxWin().Payout)
	}
	return picks
}

// Filter chooses rounds.
type Filter struct {
	Least, Most book.Multiple
	// Keep, if set, judges a round's events.
	Keep func(mode string, events []byte) bool
	// Limit is the most rounds wanted, or zero for all.
	Limit int
}

// Find returns a mode's first rounds that pass. Only Keep makes it read the events file.
func (f Filter) Find(ctx context.Context, mode book.Mode, rows []book.Row) (picks []Pick, err error) {
	visit := func(row book.Row, events []byte) bool {
		if row.Payout >= f.Least && row.Payout <= f.Most && (f.Keep == nil || f.Keep(mode.Name, events)) {
			if picks = append(picks, Pick{Row: row}); row.Weight == 0 {
				picks[len(picks)-1].Role = "never drawn"
			}
		}
		return f.Limit == 0 || len(picks) < f.Limit
	}
	if f.Keep != nil {
		err = mode.Match(ctx, rows, visit)
		return picks, err
	}
	for _, row := range rows {
		if !visit(row, nil) {
			break
		}
	}
	return picks, nil
}
