package replay

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/wire"
)

// version is one that a game keeps, or today's.
type version struct {
	game anygame.Game
	anygame.Facts
}

// versionsOf lists a game and all that it keeps, the game first.
func versionsOf(game anygame.Game) ([]version, error) {
	facts, err := game.Facts()
	if err != nil {
		return nil, err
	}
	versions := []version{{game, facts}}
	for _, former := range game.Former() {
		kept, err := versionsOf(former)
		if err != nil {
			return nil, fmt.Errorf("in a former version of %q: %w", facts.Name, err)
		}
		versions = append(versions, kept...)
	}
	return versions, nil
}

// label takes the replay's word for Pulse, on which no run depends.
func (v version) label(r *Replay) wire.Label {
	label := wire.Label{Game: v.Name, Schemas: v.Schemas}
	label.Schemas[anygame.Pulse] = r.file.Label.Schemas[anygame.Pulse]
	return label
}

func (v version) fits(r *Replay) bool { return v.label(r) == r.file.Label }

// fitted returns the version's rules on the replay's types, if its changes lead back to those.
func (v version) fitted(r *Replay) (_ version, ok bool) {
	for !v.fits(r) {
		if v.game = v.game.Earlier(); v.game == nil {
			return v, false
		}
		v.Facts, _ = v.game.Facts() // those of the later one have been checked
	}
	return v, true
}

// choose finds the version that made a replay. Where the replay does not say, or
// names one that is not kept, any will do that runs every tick as recorded.
func choose(versions []version, r *Replay) (version, error) {
	var fitting []version
	for _, v := range versions {
		fitted, ok := v.fitted(r)
		if ok && r.file.IsDescribed() && v.Version == r.GameVersion {
			return fitted, nil
		}
		if ok {
			fitting = append(fitting, fitted)
		}
	}
	if len(fitting) == 0 {
		return version{}, refusal(versions, r)
	}
	if len(fitting) == 1 && !r.file.IsDescribed() {
		return fitting[0], nil
	}

	// A replay that names no version is older than those that do.
	slices.SortStableFunc(fitting, func(a, b version) int { return cmp.Compare(a.Version, b.Version) })
	best, farthest := fitting[0], -1
	for _, v := range fitting {
		strayed, faithful := try(v, r)
		if faithful {
			return v, nil
		}
		if strayed > farthest {
			best, farthest = v, strayed
		}
	}
	if r.file.IsDescribed() {
		return version{}, fmt.Errorf("the replay is of version %d of %.64q, which this build does not keep: "+
			"version %d has its types, and runs differently from tick %d", r.GameVersion, r.Game, best.Version, farthest)
	}
	return best, nil
}

// try runs a replay for as long as it comes out as recorded, and returns the tick that it reached.
func try(v version, r *Replay) (tick int, faithful bool) {
	trial, err := start(v, r)
	if err != nil {
		return r.First, false
	}
	for faithful = true; faithful && trial.world.Tick() < r.file.LastWhole(); {
		faithful, _ = trial.step()
	}
	return trial.world.Tick(), faithful
}
