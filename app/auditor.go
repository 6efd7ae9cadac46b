package app

import (
	"io"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/audit"
	"example.com/downbeat/stage"
)

// Case is one round of an audit.
type Case struct {
	ID     uint64
	Payout book.Multiple
	// Chance is how often its mode draws it. Books hold more wins than players
	// meet, so weigh by this whatever is to be true of play.
	Chance float64
	Take   stage.Take
}

// Sample is a round of an audit, with the measures of its take.
type Sample struct {
	ID       uint64
	Payout   book.Multiple
	Chance   float64
	Measures map[string]float64
	Mode     string
	// Summary is the take's [stage.Performance.Summary].
	Summary any
}

// Finding is a part of an audit's report, from a game's Survey. Its strings are plain text.
type Finding struct {
	Heading string
	Notes   []string
	// Table is a row of headings, and then rows of figures.
	Table  [][]string
	Faults []string
}

// Audit is what the audit command was asked for.
type Audit struct {
	// Dir is the book folder, as it was typed.
	Dir string
	// Modes are those to be audited, in order. Each has at least one round to audit.
	Modes []string
	// Baseline asks also for takes without rehearsal, to compare.
	Baseline bool
	// Sample says which part of the folder is audited, such as "shard 1/20, with 500 of
	// 10000 rounds". It is empty for all of it. A report should say so beside its verdict.
	Sample string
}

func (a Audit) scope() audit.Scope { return audit.Scope{Dir: a.Dir, Sample: a.Sample} }

// Auditor measures the takes of one audit, and judges them together.
type Auditor interface {
	// Add performs a round's take, and counts it. It is called from several goroutines,
	// in no set order. An error means a round that cannot be read, and ends the audit.
	Add(Case) error
	// Passes gives the exit status, once all are added.
	Passes() bool
	// Report writes the findings as "text", "json" or "html".
	Report(w io.Writer, format string) error
}

func (g Game) auditor(asked Audit) Auditor {
	if g.NewAuditor != nil {
		return g.NewAuditor(asked)
	}
	standard := &audit.Standard{Scope: asked.scope(), Program: g.Name, Modes: asked.Modes, Baseline: asked.Baseline, Perform: g.Perform}
	if g.Review != nil {
		standard.Review = func(mode string, samples []audit.Sample) []string { return g.Review(mode, publicSamples(samples)) }
	}
	if g.Survey != nil {
		standard.Survey = func(shown, firstTries []audit.Sample) (findings []audit.Finding) {
			for _, finding := range g.Survey(publicSamples(shown), publicSamples(firstTries)) {
				findings = append(findings, audit.Finding(finding))
			}
			return findings
		}
	}
	return standardAuditor{standard}
}

func publicSamples(theirs []audit.Sample) []Sample {
	samples := make([]Sample, len(theirs))
	for i, sample := range theirs {
		samples[i] = Sample(sample)
	}
	return samples
}

type standardAuditor struct{ *audit.Standard }

func (s standardAuditor) Add(c Case) error {
	return s.Standard.Add(audit.Sample{ID: c.ID, Payout: c.Payout, Chance: c.Chance}, c.Take)
}
