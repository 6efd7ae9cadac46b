package approval

// Summary is a verdict as JSON. docs/approval.md explains its keys.
type Summary struct {
	Verdict  string `json:"verdict"`
	Headline string `json:"headline"`
	Passes   bool   `json:"passes"`
	Sound    bool   `json:"sound"`

	Blockers    []string `json:"blockers"`
	Faults      []string `json:"faults"`
	UnreadModes []string `json:"unreadModes"`

	Ratings []ratingSummary `json:"ratings"`
	Source  string          `json:"source"`
	AsOf    string          `json:"asOf"`
	Rules   []ruleSummary   `json:"rules"`
}

type ratingSummary struct {
	Stars         int      `json:"stars"`
	LargestBet    float64  `json:"largestBet"`
	TemplateFits  bool     `json:"templateFits"`
	FailedClasses []string `json:"failedClasses"`
}

type ruleSummary struct {
	Name string `json:"name"`
	// Kind is "required" for both kinds that block, and Blocks tells them apart.
	Kind   string  `json:"kind"`
	Blocks Kind    `json:"blocks,omitempty"`
	Class  string  `json:"class,omitempty"`
	Mode   string  `json:"mode,omitempty"`
	Wanted string  `json:"wanted"`
	Value  float64 `json:"value"`
	Passes bool    `json:"passes"`
	Where  string  `json:"where,omitempty"`

	Ratings []limitSummary `json:"ratings,omitempty"`
}

type limitSummary struct {
	Stars  int    `json:"stars"`
	Wanted string `json:"wanted"`
	Passes bool   `json:"passes"`
}

// Summary returns the verdict for JSON.
func (v Verdict) Summary() Summary {
	s := Summary{
		Verdict: "submittable", Headline: v.Headline(), Passes: !v.Blocked(), Sound: len(v.faults()) == 0,
		Blockers: v.causes(), Faults: []string{}, UnreadModes: v.unread(),
		Ratings: []ratingSummary{}, Source: v.rules.Source, AsOf: v.rules.AsOf, Rules: []ruleSummary{},
	}
	if v.Blocked() {
		s.Verdict = "blocked"
	} else if len(s.UnreadModes) > 0 {
		s.Verdict = "partial"
	}
	for _, fault := range v.faults() {
		s.Faults = append(s.Faults, fault.Error())
	}
	for _, b := range v.bets {
		s.Ratings = append(s.Ratings, ratingSummary{b.stars, float(b.largest), b.fits, b.failed})
	}
	for _, r := range v.rulings {
		for _, f := range r.findings {
			s.Rules = append(s.Rules, v.ruleSummary(r.Rule, f))
		}
	}
	return s
}

func (v Verdict) ruleSummary(rule Rule, f finding) ruleSummary {
	s := ruleSummary{
		Name: rule.Name, Kind: string(rule.Kind), Class: rule.Class, Mode: f.mode,
		Wanted: rule.wanted(), Value: float(f.value), Passes: rule.allows(f), Where: f.where,
	}
	if rule.Kind.blocks() {
		s.Kind, s.Blocks = "required", rule.Kind
	}
	if rule.Kind == Risk {
		for rating, b := range v.bets {
			s.Ratings = append(s.Ratings, limitSummary{b.stars, rule.at(rating).wanted(), rule.at(rating).allows(f)})
		}
	}
	return s
}
