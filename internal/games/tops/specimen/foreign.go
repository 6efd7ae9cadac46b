package specimen

import (
	"slices"

	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

// Style is a way in which someone else's generator may write its scripts.
type Style struct {
	Name string
	// First is the time of the first clash.
	First script.Micros
	// Each top's clashes are from Apart to Apart+Slack apart, killing blows too.
	Apart, Slack script.Micros
	// Idle is a pause in the middle of the fight.
	Idle script.Micros
	// FailedOvers is how many clashes in a row throw a top that survives.
	FailedOvers int
	// LateDeaths keeps every top alive until the last three blows.
	LateDeaths bool
}

// Styles returns one style for each hardship, and one with them all.
func Styles() []Style {
	const ms = script.Millisecond
	return []Style{
		{Name: "early first clash", First: 196 * ms, Apart: 600 * ms, Slack: 500 * ms},
		{Name: "five idle seconds", First: 500 * ms, Apart: 600 * ms, Slack: 500 * ms, Idle: 5000 * ms},
		{Name: "clashes 0.42 s apart", First: 420 * ms, Apart: 420 * ms},
		{Name: "all alive to the end", First: 500 * ms, Apart: 500 * ms, Slack: 300 * ms, LateDeaths: true},
		{Name: "failed Overs in a row", First: 500 * ms, Apart: 500 * ms, Slack: 300 * ms, FailedOvers: 5},
		{Name: "everything at once", First: 196 * ms, Apart: 420 * ms, Slack: 200 * ms, Idle: 5000 * ms, FailedOvers: 3, LateDeaths: true},
	}
}

// Round writes a script in the style. Its figures follow no rules.
func (s Style) Round(tops int, seed uint64) *script.Round {
	const clashes, firstOver = 16, 3
	w := writer{random: sim.NewRand(seed), round: script.Round{Seed: seed}}
	for top := range uint8(tops) {
		w.round.Tops = append(w.round.Tops, script.Top{Archetype: script.Archetype(w.random.IntN(int(script.Archetypes))), RPM: 5000})
		w.alive, w.free[top] = append(w.alive, top), s.First
	}
	for n := 1; len(w.alive) > 1; n++ {
		pair := w.pair()
		clash := script.Beat{Tops: pair, Time: max(w.free[pair[0]], w.free[pair[1]], w.now), Tiers: [2]script.Tier{script.Normal, script.Normal}}
		if n == clashes/2 {
			clash.Time += s.Idle
		}
		for _, top := range pair {
			w.free[top] = clash.Time + s.Apart + script.Micros(w.random.IntN(int(s.Slack/script.Millisecond)+1))*script.Millisecond
		}
		switch overs := n - firstOver; {
		case overs >= 0 && overs < s.FailedOvers:
			clash.Outcome = script.OverHit
			w.add(clash)
		case n >= clashes || !s.LateDeaths && len(w.alive) > 2 && n%5 == 0:
			w.kill(clash)
		default:
			w.add(clash)
		}
	}
	return &w.round
}

type writer struct {
	random sim.Rand
	round  script.Round
	alive  []uint8
	free   [script.MaxTops]script.Micros // when each top may next clash
	now    script.Micros
}

func (w *writer) pair() [2]uint8 {
	striker := w.random.IntN(len(w.alive))
	return [2]uint8{w.alive[striker], w.alive[(striker+1+w.random.IntN(len(w.alive)-1))%len(w.alive)]}
}

func (w *writer) kill(blow script.Beat) {
	finisher, victim := script.Finisher(w.random.IntN(int(script.Finishers))), blow.Victim()
	blow.Outcome = finisher.Outcome()
	w.add(blow)
	w.alive = slices.DeleteFunc(w.alive, func(top uint8) bool { return top == victim })
	delay := script.Micros(47+w.random.IntN(400)) * script.Millisecond
	w.add(script.Beat{Kind: script.Death, Time: blow.Time + delay, Tops: [2]uint8{victim, victim}, Finisher: finisher})
}

func (w *writer) add(beat script.Beat) {
	beat.Event = int32(len(w.round.Beats) + 1)
	if slices.Contains(w.alive, script.Player) {
		beat.Multiplier = 10 * script.Hundredths(beat.Event)
	}
	w.round.Beats, w.now = append(w.round.Beats, beat), beat.Time
}
