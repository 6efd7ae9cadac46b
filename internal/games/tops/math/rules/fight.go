package rules

import "example.com/downbeat/internal/games/tops/math/script"

// Fight is the numbers of a fight in progress. It is plain data: copy it to
// try a clash and see what comes of it.
type Fight struct {
	Tops       [script.MaxTops]Fighter
	Alive      uint8
	Multiplier script.Hundredths
}

// Fighter is one top's numbers, as of its last clash.
type Fighter struct {
	Archetype script.Archetype
	Live      bool
	Protected bool // a free fight's champion, which no strike can put out
	RPM       int32
	Energy    int32
	Combo     int32 // landed strikes in a row
	LastClash script.Micros
	LastRival uint8
}

// Launch returns the tops at full power, and the fight between them.
func (r *Rules) Launch(archetypes []script.Archetype) ([]script.Top, Fight) {
	tops := make([]script.Top, len(archetypes))
	fight := Fight{Alive: uint8(len(archetypes))}
	for i, archetype := range archetypes {
		tops[i] = script.Top{Archetype: archetype, RPM: r.Builds[archetype].PowerRPM}
		fight.Tops[i] = Fighter{Archetype: archetype, Live: true, RPM: tops[i].RPM}
	}
	return tops, fight
}

// Clash plays a clash in which both tops strike, and returns it as a beat with
// a plain outcome. Only a striker's landed strike takes a top's last power:
// anything else leaves it 1 rpm, so every death has its killing blow.
func (r *Rules) Clash(fight *Fight, time script.Micros, tops [2]uint8, tiers [2]script.Tier) script.Beat {
	beat := script.Beat{Kind: script.Clash, Time: time, Tops: tops, Tiers: tiers, Metered: true}
	var dealt [2]int32
	for side, top := range tops {
		fighter := &fight.Tops[top]
		surge := tiers[side] != script.Miss && fighter.Energy == r.FullEnergy
		dealt[side] = r.damage(fighter, side, tiers[side], surge)
		if fight.Alive > 2 {
			dealt[side] = dealt[side] * r.CrowdPercent / 100
		}
		r.charge(fighter, tiers[side], surge)
		if top == script.Player {
			r.raise(fight, r.gain(fight, side, tiers[side], surge))
		}
	}
	for side, top := range tops {
		fighter := &fight.Tops[top]
		build := &r.Builds[fighter.Archetype]
		drained := int32(script.Micros(build.DrainRPM) * (time - fighter.LastClash) / script.Second)
		least := int32(1)
		if side == script.Struck && tiers[script.Striker] != script.Miss && !fighter.Protected {
			least = 0
		}
		fighter.RPM = max(fighter.RPM-drained-r.FrictionRPM-dealt[1-side]*(100-build.GuardPercent)/100, least)
		fighter.LastClash, fighter.LastRival = time, tops[1-side]
		beat.RPM[side], beat.Energy[side], beat.Combo[side] = fighter.RPM, fighter.Energy, fighter.Combo
	}
	beat.Multiplier = fight.Multiplier
	return beat
}

// damage is what a strike takes before the other top's guard.
func (r *Rules) damage(fighter *Fighter, side int, tier script.Tier, surge bool) int32 {
	if tier == script.Miss {
		return 0
	}
	build := &r.Builds[fighter.Archetype]
	damage := build.StrikeRPM * (100 + r.ComboPercent*fighter.Combo) / 100
	if tier == script.Critical {
		damage = damage * r.CriticalPercent / 100
	}
	if surge {
		damage = damage * r.SurgePercent / 100
	}
	if side == script.Struck {
		damage = damage * build.CounterPercent / 100
	}
	return damage
}

// charge moves a top's combo and energy on by one strike.
func (r *Rules) charge(fighter *Fighter, tier script.Tier, surge bool) {
	if tier == script.Miss {
		fighter.Combo = 0
		return
	}
	fighter.Combo++
	gained := r.Builds[fighter.Archetype].Energy
	if tier == script.Critical {
		gained *= 2
	}
	fighter.Energy = min(fighter.Energy+gained, r.FullEnergy)
	if surge {
		fighter.Energy = 0
	}
}

// gain is what the player's strike adds to the multiplier. A counter adds only
// if it is critical. Criticals compound, so a large multiplier comes late in a
// fight and rarely.
func (r *Rules) gain(fight *Fight, side int, tier script.Tier, surge bool) script.Hundredths {
	if tier == script.Miss || tier == script.Normal && side == script.Struck {
		return 0
	}
	steps := script.Hundredths(1 + fight.Tops[script.Player].Combo/r.StepsEvery)
	if tier == script.Critical {
		steps += 1 + fight.Multiplier/r.Step/2
	}
	if surge {
		steps *= 2
	}
	return steps * r.Step
}

func (r *Rules) raise(fight *Fight, gain script.Hundredths) {
	fight.Multiplier = min(fight.Multiplier+gain, r.MaxMultiplier)
}

// Faltering reports whether a top is weak enough to be thrown out or burst.
func (r *Rules) Faltering(fighter *Fighter) bool {
	return fighter.RPM*100 <= r.Builds[fighter.Archetype].PowerRPM*r.FalterPercent
}

// CanFinish reports whether a clash, just played, may end its struck top with a finisher.
func (r *Rules) CanFinish(fight *Fight, clash *script.Beat, finisher script.Finisher) bool {
	victim, tier := &fight.Tops[clash.Victim()], clash.Tiers[script.Striker]
	switch {
	case victim.Protected:
		return false
	case finisher == script.Over:
		return tier != script.Miss && r.Faltering(victim)
	case finisher == script.Burst:
		return tier == script.Critical && r.Faltering(victim)
	default:
		return victim.RPM == 0
	}
}

// CanStagger reports whether a clash, just played, may be an Over that its
// struck top is strong enough to survive.
func (r *Rules) CanStagger(fight *Fight, clash *script.Beat) bool {
	return clash.Tiers[script.Striker] == script.Critical && !r.Faltering(&fight.Tops[clash.Victim()])
}

// DeathDelay is the time from a killing blow until its finisher has been seen.
func DeathDelay(finisher script.Finisher) script.Micros {
	return [...]script.Micros{script.Spin: 250, script.Over: 500, script.Burst: 300}[finisher] * script.Millisecond
}

// Death takes a top out of the fight, and returns that as a beat.
func (r *Rules) Death(fight *Fight, time script.Micros, victim uint8, finisher script.Finisher) script.Beat {
	fight.Tops[victim].Live = false
	fight.Alive--
	switch {
	case !fight.Tops[script.Player].Live:
		fight.Multiplier = 0
	case fight.Alive == 1:
		fight.Multiplier *= r.Pays(finisher)
	case fight.Tops[victim].LastRival == script.Player:
		r.raise(fight, r.Bounty)
	}
	return script.Beat{
		Kind: script.Death, Time: time, Tops: [2]uint8{victim, victim},
		Finisher: finisher, Multiplier: fight.Multiplier,
	}
}
