// Package reweighing keeps the account of a "book weigh": the report of what
// moved, and the record in the folder's settings from which generating repeats it.
package reweighing

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/support/tomlfile"
)

const (
	table   = "reweighed"
	version = 1
	notice  = "# The weights are moved again by [[" + table + "]] at the end. Its RTP and chances stand in place of those before it.\n"
)

// Step is one weighing of some modes, after they were generated.
type Step struct {
	Version int
	Modes   []string
	// KeepOddsRising stands for Targets.Built, which is the game's to give.
	KeepOddsRising bool
	book.Targets
}

// Split returns a settings file as its game should see it, with its lines where they were, and the steps that follow it.
func Split(settings []byte) (own []byte, steps []Step, err error) {
	own, record := tomlfile.CutAtList(settings, table)
	for _, remark := range firstReleaseRemark.FindAllSubmatch(own, -1) {
		steps = append(steps, stepOfFlags(strings.Fields(string(remark[1]))))
	}
	var file struct{ Reweighed []Step }
	blankLines := bytes.Repeat([]byte("\n"), bytes.Count(own, []byte("\n"))) // so that a fault has its own line
	if err := tomlfile.Decode(append(blankLines, record...), &file, version); err != nil {
		return nil, nil, err
	}
	steps = append(steps, file.Reweighed...)
	for i, step := range steps {
		if step.Version != version {
			return nil, nil, fmt.Errorf("[[%s]] %d has version %d, and this release reads version %d", table, i+1, step.Version, version)
		}
		if err := step.Check(); err != nil {
			return nil, nil, fmt.Errorf("[[%s]] %d: %w", table, i+1, err)
		}
	}
	return own, steps, nil
}

// Join undoes [Split].
func Join(own []byte, steps []Step) []byte {
	if len(steps) == 0 {
		return own
	}
	own = firstReleaseRemark.ReplaceAll(bytes.ReplaceAll(own, []byte(notice), nil), nil)
	text := bytes.NewBufferString(notice)
	fmt.Fprintf(text, "%s\n", bytes.TrimRight(own, "\r\n"))
	for _, step := range steps {
		fmt.Fprintf(text, "\n[[%s]]\nversion = %d\n", table, version)
		if step.Modes != nil {
			fmt.Fprintf(text, "modes = %s\n", tomlfile.Value(step.Modes))
		}
		if step.KeepOddsRising {
			text.WriteString("keepOddsRising = true\n")
		}
		text.Write(step.TOML(table))
	}
	return text.Bytes()
}

// Add records a mode's targets: in the last step if that has the same ones, and else in a new one.
func Add(steps []Step, mode string, targets book.Targets) []Step {
	step := Step{version, []string{mode}, targets.Built != nil, targets}
	last := len(steps) - 1
	if last < 0 || steps[last].KeepOddsRising != step.KeepOddsRising || !bytes.Equal(steps[last].TOML(table), step.TOML(table)) {
		return append(steps, step)
	}
	steps[last].Modes = append(steps[last].Modes, mode)
	return steps
}

// Covers reports whether the step weighed a mode. One that names none weighed them all.
func (s Step) Covers(mode string) bool {
	return s.Modes == nil || slices.ContainsFunc(s.Modes, func(name string) bool { return strings.EqualFold(name, mode) })
}

// The first release recorded a weighing as a comment that gives its flags.
var firstReleaseRemark = regexp.MustCompile(`(?m)^# The weights were then moved by: \S+ book weigh (--.*)$`)

func stepOfFlags(words []string) Step {
	step := Step{Version: version}
	for i := 0; i+1 < len(words); i += 2 {
		switch figure := book.Figure(words[i+1]); words[i] {
		case "--rtp":
			step.RTP = book.Exactly(figure)
		case "--hit-rate":
			step.HitRate = book.Exactly(figure)
		case "--max-win-chance":
			step.MaxWinChance = book.Exactly(figure)
		case "--round-chance-limit":
			step.RoundChanceLimit = figure
		case "--mode":
			step.Modes = append(step.Modes, words[i+1])
		}
	}
	return step
}
