package check

import (
	"fmt"
	"io"
	"strings"
)

// Report is what a check found.
type Report struct {
	Version int      `json:"version"`
	Passed  bool     `json:"passed"`
	Cases   []Result `json:"cases"`

	// In millionths, or nil if the wallet would not say.
	OpeningBalance *int64 `json:"openingBalance"`
	ClosingBalance *int64 `json:"closingBalance"`
}

// Verdict is how a case went. Only a failure fails the check.
type Verdict string

// The verdicts.
const (
	Passed  Verdict = "ok"
	Warned  Verdict = "warning"
	Failed  Verdict = "failed"
	Skipped Verdict = "skipped"
)

// Result is the verdict on one case, with its reasons if it did not pass.
type Result struct {
	Name      string     `json:"name"`
	Verdict   Verdict    `json:"verdict"`
	Problem   string     `json:"problem,omitempty"`
	Need      string     `json:"need,omitempty"`
	Cost      string     `json:"cost,omitempty"`
	Exchanges []Exchange `json:"exchanges,omitempty"` // in the order of their answers
}

// Exchange is one call and what came of it.
type Exchange struct {
	Path      string `json:"path"`
	Body      string `json:"body"`
	Signature string `json:"signature,omitempty"` // says how it differed from the usual
	Answer    string `json:"answer"`
}

func (r *Report) addBalances(before int64, after *int64) {
	if r.OpeningBalance == nil {
		r.OpeningBalance = &before
	}
	r.ClosingBalance = after
}

func (r Report) count(verdict Verdict) (cases int) {
	for _, c := range r.Cases {
		if c.Verdict == verdict {
			cases++
		}
	}
	return cases
}

// WriteText lists the cases, and then explains each failure and warning.
func (r Report) WriteText(w io.Writer) error {
	var text strings.Builder
	lastReason := ""
	for _, c := range r.Cases {
		fmt.Fprintf(&text, "%-8s %s", c.Verdict, c.Name)
		if c.Verdict == Skipped && c.Problem != lastReason {
			fmt.Fprintf(&text, " (%s)", c.Problem)
		}
		text.WriteString("\n")
		lastReason = c.Problem
	}
	for _, c := range r.Cases {
		if c.Verdict == Failed || c.Verdict == Warned {
			c.explain(&text)
		}
	}
	fmt.Fprintf(&text, "\nOf %d cases: %d ok, %d with a warning, %d failed, %d skipped.\n%s",
		len(r.Cases), r.count(Passed), r.count(Warned), r.count(Failed), r.count(Skipped), r.balances())
	_, err := io.WriteString(w, text.String())
	return err
}

func (c Result) explain(w io.Writer) {
	const shown = 10 // the last of a case's exchanges, which hold its failure
	fmt.Fprintf(w, "\n%s: %s\n  Problem  %s\n  Needed   %s\n  Cost     %s\n",
		strings.ToUpper(string(c.Verdict)), c.Name, c.Problem, c.Need, c.Cost)
	hidden := max(len(c.Exchanges)-shown, 0)
	if hidden > 0 {
		fmt.Fprintf(w, "  Earlier  %d more, which --json lists\n", hidden)
	}
	for _, e := range c.Exchanges[hidden:] {
		fmt.Fprintf(w, "  Sent     %s %s", e.Path, strings.ReplaceAll(e.Body, "\n", ""))
		if e.Signature != "" {
			fmt.Fprintf(w, " (signature: %s)", e.Signature)
		}
		fmt.Fprintf(w, "\n    Got    %s\n", e.Answer)
	}
}

func (r Report) balances() string {
	switch {
	case r.OpeningBalance == nil:
		return ""
	case r.ClosingBalance == nil:
		return fmt.Sprintf("The balance was %d millionths, and could not be read at the end.\n", *r.OpeningBalance)
	case *r.ClosingBalance != *r.OpeningBalance:
		return fmt.Sprintf("The balance was %d millionths, and could not be put back: it is %d.\n", *r.OpeningBalance, *r.ClosingBalance)
	default:
		return fmt.Sprintf("The balance is %d millionths, as it was.\n", *r.OpeningBalance)
	}
}
