package stats

import (
	"cmp"
	"context"
	"fmt"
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
	// Keep judges whole rounds, and all must hold.
	Keep []func(book.Round) bool
	// Limit is the most rounds wanted, or zero for all.
	Limit int
}

// Find returns a mode's first rounds that pass. Each has been read, so it is there to be replayed.
func (f Filter) Find(ctx context.Context, mode book.Mode, rows []book.Row) (picks []Pick, err error) {
	pays := func(row book.Row) bool { return row.Payout >= f.Least && row.Payout <= f.Most }
	err = Match(ctx, mode, upToLast(rows, pays), func(row book.Row, round book.Round) bool {
		if pays(row) && !slices.ContainsFunc(f.Keep, func(keep func(book.Round) bool) bool { return !keep(round) }) {
			picks = append(picks, pickOf(row))
		}
		return f.Limit == 0 || len(picks) < f.Limit
	})
	return picks, err
}

func pickOf(row book.Row) Pick {
	if row.Weight == 0 {
		return Pick{row, "never drawn"}
	}
	return Pick{Row: row}
}

// Confirm reads a mode as far as the last of some picks, to see that they are there to be replayed.
func Confirm(ctx context.Context, mode book.Mode, rows []book.Row, picks []Pick) error {
	picked := func(row book.Row) bool {
		return slices.ContainsFunc(picks, func(pick Pick) bool { return pick.Row == row })
	}
	return Match(ctx, mode, upToLast(rows, picked), func(book.Row, book.Round) bool { return true })
}

func upToLast(rows []book.Row, wanted func(book.Row) bool) []book.Row {
	for len(rows) > 0 && !wanted(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// Match is [book.Mode.Match] for the start of a table, with whole rounds. It reads no further than the rows go.
func Match(ctx context.Context, mode book.Mode, rows []book.Row, visit func(book.Row, book.Round) bool) error {
	if len(rows) == 0 {
		return nil
	}
	position := 0
	for round, err := range mode.Rounds() {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		row := rows[position]
		position++
		if row.ID != round.ID || row.Payout != round.Payout {
			const message = "the books are not sound: round %d, paying %vx, is not row %d of %s"
			err := fmt.Errorf(message, round.ID, round.Payout, position, mode.TablePath)
			return book.Fault{Path: mode.EventsPath, Line: round.Line, Err: err}
		}
		if !visit(row, round) || position == len(rows) {
			return nil
		}
	}
	return fmt.Errorf("the books are not sound: %s ends before round %d", mode.EventsPath, rows[len(rows)-1].ID)
}
