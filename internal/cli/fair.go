package cli

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/bookstore"
)

// Fair returns the commands that check the draw.
func Fair() *cobra.Command {
	return cmdline.Group("fair", "Check the provably fair draw", fairVerifyCommand())
}

func fairVerifyCommand() *cobra.Command {
	var (
		dir, modeName, digest string
		seeds                 fair.Seeds
		asJSON                bool
	)
	command := &cobra.Command{
		Use:   "verify --books DIR --mode NAME --server-seed S --client-seed C --nonce N",
		Short: "Repeat a draw from its revealed seeds, offline",
		Args:  cobra.NoArgs,
		RunE: cmdline.Work(func(command *cobra.Command, _ []string) error {
			if err := fair.CheckClientSeed(seeds.Client); err != nil {
				return err
			}
			mode, err := ReadMode(dir, modeName)
			if err != nil {
				return err
			}
			table, err := bookstore.ReadTable(mode)
			edition, hashErr := bookstore.Identify(mode)
			if err := cmp.Or(err, hashErr); err != nil {
				return err
			}
			if digest != "" && !edition.Matches(digest) {
				return fmt.Errorf("these are other books: the digest of %s is %s, and it costs %vx", mode.Name, edition.Digest, edition.Cost)
			}
			row := table.Row(seeds)
			// The table pays and the events are shown, so a draw is proof only if they agree.
			if _, err := ReadRound(command.Context(), mode, row.ID); err != nil {
				return err
			}
			if asJSON {
				return cmdline.PrintJSON(command.OutOrStdout(), map[string]any{
					"bookID": row.ID, "payoutMultiplier": json.Number(row.Payout.String()),
					"bookDigest": edition.Digest, "serverSeedHash": fair.Hash(seeds.Server),
				})
			}
			command.Printf("Round %d of %s, which pays %vx\nServer seed hash  %s\nBook digest       %s\n",
				row.ID, mode.Name, row.Payout, fair.Hash(seeds.Server), edition.Digest)
			return nil
		}),
	}
	flags := command.Flags()
	flags.StringVar(&dir, "books", "", "the book folder")
	flags.StringVar(&modeName, "mode", "", "the mode that was played")
	flags.StringVar(&seeds.Server, "server-seed", "", "the server seed, as revealed")
	flags.StringVar(&seeds.Client, "client-seed", "", "the client seed")
	flags.Uint64Var(&seeds.Nonce, "nonce", 0, "the bet's nonce")
	flags.StringVar(&digest, "digest", "", "fail unless the mode's files have this digest, or the mode this bookVersion")
	flags.BoolVar(&asJSON, "json", false, "print JSON")
	cmdline.Require(command, "books", "mode", "server-seed", "client-seed", "nonce")
	return command
}
