package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/textfile"
	"example.com/downbeat/internal/tops/script"
	"example.com/downbeat/internal/tops/theatre"
	"example.com/downbeat/internal/tops/trace"
)

type performFlags struct {
	mode, trace string
	id, take    uint64
}

func performCommand() *cobra.Command {
	var f performFlags
	command := &cobra.Command{
		Use:   "perform (FILE | DIR --mode NAME --id N)",
		Short: "Act out one round, and tell its story",
		Example: `  downbeat perform round.json
  downbeat perform books --mode melee_attack --id 7 --take 12 --trace round.jsonl`,
		Args: cobra.ExactArgs(1),
		PreRunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("take") {
				f.take = uint64(time.Now().UnixMicro()) % 1e9 // short enough to type again
			}
			if info, err := os.Stat(args[0]); err == nil && info.IsDir() != (f.mode != "") {
				return errors.New("give either a round's file, or a book folder with --mode and --id")
			}
			return nil
		},
		RunE: work(func(command *cobra.Command, args []string) error { return f.perform(command, args[0]) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.mode, "mode", "", "the round's mode, in a book folder")
	flags.Uint64Var(&f.id, "id", 0, "the round's id, in a book folder")
	flags.Uint64Var(&f.take, "take", 0, "the take to perform; without it, a new one each time")
	flags.StringVar(&f.trace, "trace", "", "write every tick's positions to this file, as JSON lines")
	command.MarkFlagsRequiredTogether("mode", "id")
	return command
}

func (f performFlags) perform(command *cobra.Command, path string) error {
	text, where, err := f.read(path)
	if err != nil {
		return err
	}
	round, err := script.Parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", where, err)
	}
	performance, err := theatre.Rehearse(theatre.NewSetup(round), f.take)
	if err != nil {
		return err
	}
	performed := trace.Record(performance)
	if err := save(f.trace, performed.Write); err != nil {
		return err
	}
	return tell(command.OutOrStdout(), round, performed)
}

// read returns the round's JSON, and its place for error messages.
func (f performFlags) read(path string) (text []byte, where string, err error) {
	if f.mode == "" {
		text, err = textfile.Read(path, script.MaxBytes)
		return text, path, err
	}
	mode, err := findMode(path, f.mode)
	if err != nil {
		return nil, "", err
	}
	for round, err := range mode.Rounds() {
		if err != nil || round.ID == f.id {
			return round.AppendJSON(nil), fmt.Sprintf("%s line %d", mode.EventsPath, round.Line), err
		}
	}
	return nil, "", fmt.Errorf("%s has no round %d", mode.EventsPath, f.id)
}
