package game

import (
	"fmt"

	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
)

// view is what the page gets of a tick, in millimetres and milliradians.
type view struct {
	X, Y, Angle [round.Marbles]int32 // by lane
	Parts       []int32              // the angle of each of the course's
	Order       Places
}

func (r *Race) view() any {
	v := view{Parts: make([]int32, len(r.parts)), Order: r.standings.order}
	for lane := range r.marbles {
		marble := r.marble(lane)
		v.X[lane], v.Y[lane], v.Angle[lane] = thousandths(marble.Position.X), thousandths(marble.Position.Y), thousandths(marble.Angle)
	}
	for i, part := range r.parts {
		v.Parts[i] = thousandths(part.angle)
	}
	return &v
}

func thousandths(n fix.Num) int32 { return int32(n.MulInt(1000).Round()) }

// The kinds of pulse.
const (
	start  = "start"
	hit    = "hit"
	lead   = "lead"
	finish = "finish"
)

// Pulse is something that happened.
type Pulse struct {
	Kind string
	// Lane is the marble's, in any pulse but the start. Its colour is in the setup alone, as casting requires.
	Lane int8

	// Place, from 0, and Tick, with its fraction, are those of a finish.
	Place int8
	Tick  fix.Num

	// What was hit is "marble" or a [course.Kind], and Index is its lane, or its index in the course's parts or pieces.
	What  course.Kind
	Index int32
	// Speed is how fast the two closed, in millimetres a second, and X and Y are where they met.
	Speed, X, Y int32
}

// softestHit is in millimetres a second. A marble that closes more slowly only rolls.
const softestHit = 600

func (r *Race) reportHits(t *tick) {
	for _, contact := range r.world.Contacts() {
		marble, other := max(contact.TagA, contact.TagB), min(contact.TagA, contact.TagB)
		if contact.Phase == physics.Ended || marble < marbleTags || contact.Speed.Less(metres(softestHit)) {
			continue
		}
		pulse := Pulse{
			Kind: hit, Lane: int8(marble - marbleTags),
			Speed: thousandths(contact.Speed), X: thousandths(contact.Point.X), Y: thousandths(contact.Point.Y),
		}
		switch {
		case other >= marbleTags:
			pulse.What, pulse.Index = "marble", other-marbleTags
		case other >= partTags:
			pulse.What, pulse.Index = t.Setup.Course.Parts[other-partTags].Kind, other-partTags
		default:
			pulse.What, pulse.Index = t.Setup.Course.Pieces[other].Kind, other
		}
		t.Emit(pulse)
	}
}

func (p Pulse) label() string {
	switch p.Kind {
	case start:
		return "Start"
	case lead:
		return fmt.Sprintf("lane %d leads", p.Lane+1)
	case finish:
		return fmt.Sprintf("%s lane %d", [...]string{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"}[p.Place], p.Lane+1)
	default:
		return ""
	}
}
