package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/games/tops/audit/paths"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/replay"
)

type performFlags struct {
	mode, trace, plot, record string
	id, take                  uint64
	byID                      bool
}

func performCommand() *cobra.Command {
	var f performFlags
	command := &cobra.Command{
		Use:   "perform (FILE [--id N] | DIR --mode NAME --id N)",
		Short: "Act out one round, and tell its story",
		Example: `  downbeat perform round.json
  downbeat perform books --mode melee_attack --id 7 --take 12 --plot round.svg`,
		Args: cobra.ExactArgs(1),
		PreRunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("take") {
				f.take = uint64(time.Now().UnixMicro()) % 1e9 // short enough to type again
			}
			if f.plot != "" && f.plotFormat() != "svg" && f.plotFormat() != "png" {
				return errors.New("--plot must name a .svg or a .png file")
			}
			f.byID = command.Flags().Changed("id")
			if info, err := os.Stat(args[0]); err == nil && info.IsDir() != (f.mode != "") || f.mode != "" && !f.byID {
				return errors.New("give either a round's file, or a book folder with --mode and --id")
			}
			return nil
		},
		RunE: work(func(command *cobra.Command, args []string) error { return f.perform(command, args[0]) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.mode, "mode", "", "the round's mode, in a book folder")
	flags.Uint64Var(&f.id, "id", 0, "the round's id, in a book folder or a file of many rounds")
	flags.Uint64Var(&f.take, "take", 0, "the take to perform; without it, a new one each time")
	flags.StringVar(&f.trace, "trace", "", "write every tick's positions to this file, as JSON lines")
	flags.StringVar(&f.plot, "plot", "", "draw the tops' paths and the beats to this .svg or .png file")
	flags.StringVar(&f.record, "record", "", "write a replay of the take to this file")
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
	launch := performance.Clone()
	performed := trace.Record(performance)
	record := func(w io.Writer) error {
		return recordTake(w, &theatre.Performance{World: launch, Take: performance.Take})
	}
	plot := func(w io.Writer) error { return paths.Draw(round, performed).Write(w, f.plotFormat()) }
	if err := errors.Join(save(f.trace, performed.Write), save(f.plot, plot), save(f.record, record)); err != nil {
		return err
	}
	return tell(command.OutOrStdout(), round, performed)
}

func recordTake(w io.Writer, performance *theatre.Performance) error {
	recorder, err := replay.Record(w, performance.World)
	if err != nil {
		return err
	}
	for !performance.State().Done {
		performance.Advance()
	}
	return recorder.Close()
}

func (f performFlags) plotFormat() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(f.plot), "."))
}

// read returns the round's JSON, and its place for error messages.
func (f performFlags) read(path string) (text []byte, where string, err error) {
	switch {
	case f.mode != "":
		return f.readFromBook(path)
	case f.byID:
		return f.readFromLines(path)
	}
	text, err = textfile.Read(path, script.MaxBytes)
	if first, rest, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n")); len(rest) > 0 && rest[0] == '{' && json.Valid(first) {
		err = fmt.Errorf("%s holds several rounds: choose one with --id", path)
	}
	return text, path, err
}

func (f performFlags) readFromBook(dir string) (text []byte, where string, err error) {
	mode, err := readMode(dir, f.mode)
	if err != nil {
		return nil, "", err
	}
	for round, err := range mode.Rounds() {
		if err != nil || round.ID == f.id {
			return round.Text, fmt.Sprintf("%s line %d", mode.EventsPath, round.Line), err
		}
	}
	return nil, "", fmt.Errorf("%s has no round %d", mode.EventsPath, f.id)
}

func (f performFlags) readFromLines(path string) (text []byte, where string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	for line, err := range textfile.Lines(file, script.MaxBytes) {
		var round struct{ ID *uint64 }
		where = fmt.Sprintf("%s line %d", path, line.Number)
		if err := cmp.Or(err, json.Unmarshal(line.Text, &round)); err != nil {
			return nil, "", fmt.Errorf("%s: with --id, each line must be a round: %w", where, err)
		}
		if round.ID != nil && *round.ID == f.id {
			return line.Text, where, nil
		}
	}
	return nil, "", fmt.Errorf("%s has no round %d", path, f.id)
}
