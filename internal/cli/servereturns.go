package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

// tellReturns says what each game pays, so that a wrong folder of books is seen before it is played.
func tellReturns(command *cobra.Command, games []*hostedGame) error {
	firstWith := map[ledger.Lineup]string{}
	for _, game := range games {
		rtp, err := rangeOfRTP(command.Context(), game.Books)
		if err != nil {
			return fmt.Errorf("game %q: %w", game.ID(), err)
		}
		command.PrintErrf("The RTP of %s is %s.\n", game.ID(), rtp)
		lineup := game.Books.Game().Lineup
		if first, seen := firstWith[lineup]; seen {
			command.PrintErrf("warning: the games %q and %q have the same books, and so pay the same.\n", first, game.ID())
		} else {
			firstWith[lineup] = game.ID()
		}
	}
	return nil
}

// rangeOfRTP is over a game's modes, whose tables are in memory already.
func rangeOfRTP(ctx context.Context, store *bookstore.Store) (string, error) {
	var percents []float64
	for _, mode := range store.Books {
		table, err := store.Table(ctx, mode.Edition())
		if err != nil {
			return "", err
		}
		var paid, weight float64
		for _, row := range table.Rows {
			paid += float64(row.Weight) * float64(row.Payout)
			weight += float64(row.Weight)
		}
		percents = append(percents, 100*paid/weight/float64(mode.Edition().Cost))
	}
	least, most := fmt.Sprintf("%.2f%%", slices.Min(percents)), fmt.Sprintf("%.2f%%", slices.Max(percents))
	if least == most {
		return least, nil
	}
	return fmt.Sprintf("from %s to %s, by mode", least, most), nil
}
