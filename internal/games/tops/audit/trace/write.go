package trace

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
)

// Write writes the trace as JSON lines, in the format of docs/formats.md.
func (t *Trace) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `{"version":1,"bowlRadius":%.6g,"topRadius":%.6g,"take":%d}`+"\n", t.BowlRadius, t.TopRadius, t.Take)
	firings := t.Firings
	for number, tick := range t.Ticks {
		var tops, beats, runs []byte
		for _, top := range tick[:t.TopCount] {
			tops = fmt.Appendf(separated(tops), `{"x":%.7f,"y":%.7f,"z":%.7f,"state":"%v"}`, top.X, top.Y, top.Z, top.State)
		}
		for ; len(firings) > 0 && firings[0].Tick == number; firings = firings[1:] {
			beats = strconv.AppendInt(separated(beats), int64(firings[0].Event), 10)
			if firings[0].Run {
				runs = strconv.AppendInt(separated(runs), int64(firings[0].Event), 10)
			}
		}
		fmt.Fprintf(out, `{"tick":%d,"tops":[%s],"beats":[%s]`, number, tops, beats)
		if runs != nil {
			fmt.Fprintf(out, `,"runs":[%s]`, runs)
		}
		fmt.Fprintln(out, "}")
	}
	fmt.Fprintf(out, `{"payoutMultiplier":%d,"fingerprint":"%v"}`+"\n", t.Payout, t.Fingerprint)
	return out.Flush()
}

func separated(list []byte) []byte {
	if len(list) == 0 {
		return list
	}
	return append(list, ',')
}
