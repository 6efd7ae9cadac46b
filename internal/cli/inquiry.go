package cli

import (
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
)

// Game is what the commands that explain books are told of their program's game.
type Game struct {
	Name  string
	Kinds Kinds
	// Inquire returns what the game knows of each mode in a folder. With
	// an error, which says why it knows nothing, the function still works.
	Inquire func(dir string) (func(book.Mode) stats.Inquiry, error)
}

// inquiryFlags choose the modes to explain, and the targets to hold them to.
type inquiryFlags struct {
	game    Game
	modes   []string
	targets string
}

func (f *inquiryFlags) addModes(command *cobra.Command, verb string) {
	command.Flags().StringSliceVar(&f.modes, "mode", nil, verb+" only this mode; may be repeated")
}

const targetsUsage = `a ` + "`file`" + ` of targets and groups, as "book weigh" takes`

// inquiries is some modes of a folder.
type inquiries struct {
	dir    string
	index  book.Index
	chosen []stats.Inquiry
}

// open reads the indexes of some folders. A mode that a flag or a target names must be in one of them.
func (f inquiryFlags) open(command *cobra.Command, dirs ...string) ([]inquiries, error) {
	var folders []inquiries
	var known book.Index
	for _, dir := range dirs {
		index, err := book.ReadIndex(dir)
		if err != nil {
			return nil, err
		}
		folders = append(folders, inquiries{dir: dir, index: index})
		for _, mode := range index {
			if !hasMode(known, mode.Name) {
				known = append(known, mode)
			}
		}
	}
	targets, err := f.readTargets(known)
	if err != nil {
		return nil, err
	}
	chosen, err := ChooseModes(slices.Clone(known), f.modes)
	if err != nil {
		return nil, err
	}
	for i, folder := range folders {
		inquiryOf, err := f.game.Inquire(folder.dir)
		if err != nil {
			command.PrintErrf("warning: %s is read as any game's books would be: %v\n", folder.dir, err)
		}
		for _, files := range folder.index {
			mode, err := chosen.Find(files.Name)
			if err != nil {
				continue
			}
			inquiry := inquiryOf(files)
			if given, named := targets[mode.Name]; named {
				if inquiry.Targets, err = f.resolve(given, inquiry); err != nil {
					return nil, err
				}
			}
			folders[i].chosen = append(folders[i].chosen, inquiry)
		}
	}
	return folders, nil
}

func (f inquiryFlags) openOne(command *cobra.Command, dir string) (inquiries, error) {
	folders, err := f.open(command, dir)
	if err != nil {
		return inquiries{}, err
	}
	return folders[0], nil
}

func hasMode(index book.Index, name string) bool {
	_, err := index.Find(name)
	return err == nil
}

// readTargets returns them by the index's own spelling of each name.
func (f inquiryFlags) readTargets(index book.Index) (map[string]book.Targets, error) {
	if f.targets == "" {
		return nil, nil
	}
	typed, err := book.ReadTargets(f.targets)
	if err != nil {
		return nil, err
	}
	targets := map[string]book.Targets{}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		mode, err := index.Find(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.targets, err)
		}
		targets[mode.Name] = typed[name]
	}
	return targets, nil
}

// resolve gives a file's targets the game's kinds, if the mode is that game's.
func (f inquiryFlags) resolve(targets book.Targets, mode stats.Inquiry) (book.Targets, error) {
	if mode.KindOf == nil {
		return targets, nil
	}
	if err := f.game.Kinds.Resolve(mode.Files.Name, &targets); err != nil {
		return targets, fmt.Errorf("%s: %w", f.targets, err)
	}
	return targets, nil
}

// read verifies the chosen modes as it describes them.
func (q inquiries) read(command *cobra.Command) (stats.Book, error) {
	bar := readingBar(command)
	defer bar.Close()
	var described stats.Book
	for _, inquiry := range q.chosen {
		mode, err := inquiry.Read(command.Context(), bar.Add)
		if err != nil {
			return nil, notSound(err)
		}
		described = append(described, mode)
	}
	return described, nil
}

func readingBar(command *cobra.Command) cmdline.Progress {
	return cmdline.NewProgress(command.ErrOrStderr(), "Reading rounds", cmdline.UnknownRounds)
}

func notSound(err error) error {
	return fmt.Errorf("the books are not sound, so there is no report: %w\n\"book verify\" lists their faults", err)
}

// covered says what was read, once it has proved sound.
func (q inquiries) covered(described stats.Book) string {
	rounds, how := 0, "and against the game's rules"
	for _, mode := range described {
		rounds += mode.Rounds
	}
	if len(q.chosen) == 0 || slices.ContainsFunc(q.chosen, func(inquiry stats.Inquiry) bool { return inquiry.Check == nil }) {
		how = "only"
	}
	return fmt.Sprintf("%d of %s of %s, with %s, verified as files %s",
		len(described), report.Count(len(q.index), "mode"), q.dir, report.Count(rounds, "round"), how)
}
