package arena

import (
	"slices"

	"example.com/downbeat/sim"
)

// withHistory gives the game its version, and what it needs to play the replays of former ones.
func withHistory(game rules) rules {
	game.Version = 1
	game.Changes = []sim.Change{
		sim.Added[State](1, "Stage", "Result", "Badges", "Absentees"),
		sim.Added[Input](1, "Badge", "Start"),
	}
	game.Former = []sim.Former{version0(game)}
	return game
}

// version0 had no waiting room and no winner. A score stayed with its seat, and went on changing after time.
func version0(game rules) rules {
	game = game.At(0)
	game.Steps = slices.DeleteFunc(game.Steps, func(s step) bool { return s.Name == "seats" || s.Name == "start" })
	game.Steps[slices.IndexFunc(game.Steps, func(s step) bool { return s.Name == "round" })].Run = (*State).runRound0
	return game
}

func (s *State) runRound0(t *tick) {
	s.Elapsed++
	switch {
	case s.Elapsed < RoundTicks:
		s.reinforce(t)
	case s.Elapsed == RoundTicks:
		s.killEnemies(t)
	case s.Elapsed == RoundTicks+intervalTicks:
		s.resetRound()
	}
}

// Standing returns the stage and the result of a match of any version.
func (s *State) Standing(version int) (Stage, Result) {
	switch {
	case version > 0:
		return s.Stage, s.Result
	case s.Elapsed < RoundTicks:
		return Playing, Result{}
	default:
		return Interval, s.leaders()
	}
}
