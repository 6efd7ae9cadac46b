package script

// What the two-top form leaves unsaid.
const (
	twoTopPlayer = Attack
	twoTopRPM    = 5000
	twoTopRival  = 1
)

// readTwoTop reads the form that has no Launch, and names its tops "player"
// and "opponent".
func readTwoTop(root object, events []value) (*Round, error) {
	round := Round{
		Seed: uint64(root.key("seed").whole(MaxSeed)),
		Tops: []Top{
			{twoTopPlayer, twoTopRPM},
			{Archetype(root.key("opponent").whole(int64(Archetypes - 1))), twoTopRPM},
		},
	}
	tier := func(v value) Tier { return [...]Tier{Normal, Critical, Miss}[v.whole(2)] }
	keys := []string{
		"type", "time", "outcome", "finisher", "multiplierAfter",
		"playerTier", "opponentTier", "playerRpm", "opponentRpm", "victimIsPlayer",
	}
	err := eachEvent(events, keys, func(position int, event object) {
		beat := readBeat(position, event)
		switch {
		case beat.Kind == Clash:
			beat.Tops = [2]uint8{Player, twoTopRival}
			beat.Tiers = [2]Tier{tier(event.key("playerTier")), tier(event.key("opponentTier"))}
			beat.RPM = [2]int32{event.key("playerRpm").meter(), event.key("opponentRpm").meter()}
		case event.key("victimIsPlayer").boolean():
			beat.Tops = [2]uint8{Player, Player}
		default:
			beat.Tops = [2]uint8{twoTopRival, twoTopRival}
		}
		round.Beats = append(round.Beats, beat)
	})
	if err != nil {
		return nil, err
	}
	round.chooseStrikers()
	return &round, round.check()
}

// chooseStrikers turns round each clash in which the player was the struck
// top: the coming victim, or else the one that lost more power.
func (r *Round) chooseStrikers() {
	before := [2]int32{twoTopRPM, twoTopRPM}
	for i := range r.Beats {
		beat := &r.Beats[i]
		if beat.Kind != Clash {
			continue
		}
		playerStruck := before[Player]-beat.RPM[Player] > before[twoTopRival]-beat.RPM[twoTopRival]
		if i+1 < len(r.Beats) && r.Beats[i+1].Kind == Death {
			playerStruck = r.Beats[i+1].Victim() == Player
		}
		before = beat.RPM
		if playerStruck {
			beat.Tops, beat.Tiers, beat.RPM = swapped(beat.Tops), swapped(beat.Tiers), swapped(beat.RPM)
		}
	}
}

func swapped[T any](pair [2]T) [2]T { return [2]T{pair[1], pair[0]} }
