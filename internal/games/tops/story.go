package tops

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"example.com/downbeat/internal/games/tops/audit"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

// tell prints a round's beats as they were performed.
func tell(w io.Writer, round *script.Round, performed *trace.Trace, tally *audit.Tally) error {
	names := make([]string, len(round.Tops))
	for top := range names {
		names[top] = round.Name(top)
	}
	fmt.Fprintf(w, "%s against %s\nSeed %d, take %d\n\n", names[0], strings.Join(names[1:], ", "), round.Seed, performed.Take)

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Time\tBeat\tStrikes\tPower\tMultiplier")
	for _, firing := range performed.Firings {
		beat := round.Beat(firing.Event)
		fmt.Fprintf(table, "%5.2f s\t%s\t%vx\n", float64(firing.Tick)/sim.TicksPerSecond, describe(beat, firing.Run, names), beat.Multiplier)
	}
	if err := table.Flush(); err != nil {
		return err
	}

	fmt.Fprintf(w, "\n%d of %d clashes landed on a touch.\n", tally.Touches, tally.Clashes)
	_, err := fmt.Fprintf(w, "The round pays %vx.\n", performed.Payout)
	return err
}

// describe returns the three middle columns of a beat's row.
func describe(beat *script.Beat, run bool, names []string) string {
	if beat.Kind == script.Death {
		fate := [...]string{script.Spin: "spins out", script.Over: "is thrown out", script.Burst: "bursts"}[beat.Finisher]
		return fmt.Sprintf("%s %s: %v finish\t\t", names[beat.Victim()], fate, beat.Finisher)
	}
	verb := "strikes"
	if run {
		verb = "charges"
	}
	aim := [...]string{script.PlainHit: "", script.OverHit: " for an Over", script.BurstHit: " for a Burst"}[beat.Outcome]
	return fmt.Sprintf("%s %s %s%s\t%v, %v\t%d, %d", names[beat.Tops[script.Striker]], verb, names[beat.Victim()], aim,
		beat.Tiers[script.Striker], beat.Tiers[script.Struck], beat.RPM[script.Striker], beat.RPM[script.Struck])
}
