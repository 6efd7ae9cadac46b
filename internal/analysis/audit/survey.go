package audit

import (
	"slices"

	"example.com/downbeat/internal/analysis/report"
)

// Finding is the public app.Finding, which documents it.
type Finding struct {
	Heading string     `json:"heading"`
	Notes   []string   `json:"notes,omitempty"`
	Table   [][]string `json:"table,omitempty"`
	Faults  []string   `json:"faults,omitempty"`
}

func (f Finding) section() report.Section {
	section := report.Section{Heading: f.Heading, Notes: f.Notes}
	if len(f.Table) > 0 {
		section.Columns = f.Table[0]
		for _, cells := range f.Table[1:] {
			section.Add(cells...)
		}
	}
	return section
}

// findings has the game survey all of the takes, once.
func (s *Standard) findings() []Finding {
	if s.surveyed != nil || s.Survey == nil {
		return s.surveyed
	}
	var shown, firstTries []Sample
	for _, mode := range s.Modes {
		shown = append(shown, sortedByID(s.samples[mode])...)
		firstTries = append(firstTries, sortedByID(s.firstTries[mode])...)
	}
	s.surveyed = append([]Finding{}, s.Survey(shown, firstTries)...)
	return s.surveyed
}

func (s *Standard) surveyFails() bool {
	return slices.ContainsFunc(s.findings(), func(f Finding) bool { return len(f.Faults) > 0 })
}
