package generate

import (
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

// markWeight is how much likelier the marked top is to be struck than another.
// Were blows spread evenly, all four tops would go out in the last few seconds.
const markWeight = 4

const fullBoldness = 6

// bout is one attempt at a round.
type bout struct {
	Builder
	bias

	stream   sim.Rand
	dice     [script.MaxTops]rules.Odds // as the bias loads them
	champion uint8
	mark     uint8           // the top that the others pick on
	finisher script.Finisher // the way the next top will go out
	fight    rules.Fight
	built    script.Hundredths // the highest multiplier so far, before any finisher's factor
	schedule schedule
	round    script.Round
}

// ending is how an attempt turns out.
type ending uint8

const (
	fits  ending = iota
	upset        // the seed's champion is beaten
	paysTooLittle
	paysTooMuch
	tooShort
	tooLong
	endingKinds
)

// play fights out a seed, and gives up as soon as it cannot end within a band.
func (b *bout) play(seed uint64, least, most script.Hundredths) ending {
	opening, stream := rules.Open(seed, b.Tops)
	b.stream, b.champion, b.schedule, b.bias = stream, opening.Champion, newSchedule(), bias{}
	ceiling := b.Rules.MostInALoss
	if opening.PlayerWins {
		b.bias = biasOf(seed)
		ceiling = most / b.Rules.Pays(b.lastFinisher)
	}
	archetypes := [script.MaxTops]script.Archetype{b.Player}
	copy(archetypes[1:], opening.Opponents[:])
	b.round.Seed, b.round.Beats, b.built = seed, b.round.Beats[:0], 0
	b.round.Tops, b.fight = b.Rules.Launch(archetypes[:b.Tops])
	for top := range uint8(b.Tops) {
		b.dice[top] = b.odds(top)
	}

	for b.fight.Alive > 1 {
		b.chooseMark()
		for alive := b.fight.Alive; b.fight.Alive == alive; {
			b.built = max(b.built, b.exchange())
			switch {
			case b.fight.Tops[b.champion].RPM <= 1:
				return upset
			case b.built > ceiling:
				return paysTooMuch
			case b.schedule.last > script.Micros(b.Rules.LongestSeconds)*script.Second:
				return tooLong
			}
		}
	}
	switch payout := b.round.Payout(); {
	case payout < least:
		return paysTooLittle
	case payout > most:
		return paysTooMuch
	case b.schedule.last < script.Micros(b.Rules.ShortestSeconds)*script.Second:
		return tooShort
	default:
		return fits
	}
}

func (b *bout) chooseMark() {
	var rivals [script.MaxTops]int32
	for top := range uint8(b.Tops) {
		if b.fight.Tops[top].Live && top != b.champion {
			rivals[top] = 1
		}
	}
	b.mark = uint8(rules.Pick(&b.stream, rivals[:]))
	liking := b.build(b.champion).Finishes.List()
	b.finisher = script.Finisher(rules.Pick(&b.stream, liking[:]))
	if b.fight.Alive == 2 && b.champion == script.Player {
		b.finisher = b.lastFinisher
	}
}

// exchange plays one clash, and the death that it may cause. It returns the
// multiplier as built, before any finisher pays on it or the player loses it.
func (b *bout) exchange() script.Hundredths {
	tops := b.choosePair()
	tiers := [2]script.Tier{b.dice[tops[script.Striker]].Roll(&b.stream), b.dice[tops[script.Struck]].Roll(&b.stream)}
	time := b.schedule.next(&b.stream, tops, b.fight.Alive)

	before := b.fight
	clash := b.Rules.Clash(&b.fight, time, tops, tiers)
	if !b.finishes(&clash) {
		if b.Rules.CanStagger(&b.fight, &clash) && b.roll(b.Rules.OverPercent) {
			clash.Outcome = script.OverHit
		}
		b.record(clash)
		return clash.Multiplier
	}

	// A killing blow needs room for its run, and a Burst needs a critical.
	// Either only takes more power, so the clash still kills when played again.
	if b.finisher == script.Burst {
		tiers[script.Striker] = script.Critical
	}
	b.fight = before
	clash = b.Rules.Clash(&b.fight, b.schedule.roomForBlow(time, tops), tops, tiers)
	clash.Outcome = b.finisher.Outcome()
	b.record(clash)
	b.record(b.Rules.Death(&b.fight, clash.Time+rules.DeathDelay(b.finisher), clash.Victim(), b.finisher))
	if b.fight.Alive > 1 {
		return max(clash.Multiplier, b.fight.Multiplier) // with any bounty
	}
	return clash.Multiplier
}

func (b *bout) choosePair() [2]uint8 {
	var strikes, isStruck [script.MaxTops]int32 // weights
	for top := range uint8(b.Tops) {
		if b.fight.Tops[top].Live {
			isStruck[top] = b.boldness(top)
			strikes[top] = isStruck[top] * b.build(top).Aggression
		}
	}
	isStruck[b.mark] = markWeight * fullBoldness
	striker := rules.Pick(&b.stream, strikes[:])
	isStruck[striker] = 0
	return [2]uint8{uint8(striker), uint8(rules.Pick(&b.stream, isStruck[:]))}
}

// boldness is how readily a top gets into clashes. In a crowd, one that has
// lost half its power lies low, and the champion sooner, or it would seldom
// last. In any fight, so does a faltering loser.
func (b *bout) boldness(top uint8) int32 {
	fighter, lowPercent := &b.fight.Tops[top], int32(50)
	if top == b.champion {
		lowPercent = 70
	}
	if b.fight.Alive > 2 && 100*fighter.RPM < lowPercent*b.build(top).PowerRPM ||
		top != b.champion && b.Rules.Faltering(fighter) {
		return 1
	}
	return fullBoldness
}

func (b *bout) finishes(clash *script.Beat) bool {
	if clash.RPM[script.Struck] == 0 {
		return true
	}
	return clash.Victim() != b.champion && b.Rules.CanFinish(&b.fight, clash, b.finisher) && b.roll(b.Rules.FinishPercent)
}

func (b *bout) odds(top uint8) rules.Odds {
	odds := b.build(top).Odds
	switch {
	case b.luck < 0:
		odds.Miss -= (100 - odds.Miss) * b.luck / 200
		odds.Critical += odds.Critical * b.luck / 100
	case top == script.Player:
		odds.Miss -= odds.Miss * b.luck / 100
		odds.Critical += (100 - odds.Critical) * b.luck / 100
	}
	return odds
}

func (b *bout) record(beat script.Beat) {
	beat.Event = int32(len(b.round.Beats) + 1)
	b.round.Beats = append(b.round.Beats, beat)
	b.schedule.note(&beat)
}

func (b *bout) build(top uint8) *rules.Build { return &b.Rules.Builds[b.fight.Tops[top].Archetype] }

func (b *bout) roll(percent int32) bool { return int32(b.stream.IntN(100)) < percent }
