// Plinko drops a ball into a slot that was chosen beforehand. Nothing steers
// the ball: a rehearsal looks for bounces that happen to take it there.
//
//	go run ./examples/plinko -slot 2 -out drop.svg
//	go run ./examples/plinko -book plinko-book -seed 7
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"example.com/downbeat/fix"
	"example.com/downbeat/rehearse"
)

func main() {
	log.SetFlags(0)
	slot := flag.Int("slot", 2, fmt.Sprintf("where the ball lands, from 0 to %d", slots-1))
	seed := flag.Uint64("seed", 1, "another seed gives another way there")
	out := flag.String("out", "plinko.svg", "the picture to write")
	dir := flag.String("book", "", "draw the slot from this book folder, and generate it first if need be")
	flag.Parse()

	if *dir != "" {
		round, err := drawRound(*dir, *seed)
		if err != nil {
			log.Fatal(err)
		}
		*slot = round.slot
		fmt.Printf("Round %d of the book pays %vx.\n", round.ID, round.Payout)
	}
	d, err := dropInto(*slot, *seed)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(*out, d.picture(), 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The ball landed in slot %d, after %d retakes. See %s.\n", d.slot, len(d.tries)-1, *out)
}

// drop is a ball's way down, and the ways that were tried first.
type drop struct {
	slot  int
	path  []fix.Vec2
	tries [][]fix.Vec2
}

func dropInto(slot int, seed uint64) (*drop, error) {
	if slot < 0 || slot >= slots {
		return nil, fmt.Errorf("there is no slot %d: they run from 0 to %d", slot, slots-1)
	}
	world, err := plinko.Start(board{}, seed, 1)
	if err != nil {
		return nil, err
	}
	var d drop
	lastTick := -1
	take := rehearse.Search(world, rehearse.Director[ball, cut, landed]{
		Seed:  seed,
		Cut:   func(seed uint64) cut { return cut(seed) },
		Judge: aimingAt(slot),
		Watch: func(tick int, b *ball, _ []landed) {
			if tick != lastTick+1 {
				d.tries = append(d.tries, nil)
			}
			d.tries[len(d.tries)-1], lastTick = append(d.tries[len(d.tries)-1], b.Position), tick
		},
	})
	if !take.Clean {
		return nil, fmt.Errorf("no way into slot %d was found in %d retakes", slot, take.Retakes)
	}

	// The take is only inputs. Playing it is all that a real game would show.
	for world.Tick() < take.Ticks {
		for _, landing := range world.Step(cut(take.SeedAt(world.Tick() + 1))) {
			d.slot = int(landing.Slot)
		}
		d.path = append(d.path, world.State().Position)
	}
	return &d, nil
}

// aimingAt calls a fault as soon as the slot is out of reach, so that a retake
// rewinds a bounce or two and not the whole drop.
func aimingAt(slot int) func(*ball, []landed) rehearse.Verdict {
	return func(b *ball, landings []landed) rehearse.Verdict {
		rowsLeft := fix.Milli(1000*rows - 500).Sub(b.Position.Y).Max(fix.Num{})
		reach := rowsLeft.DivInt(2).Add(fix.Milli(400)) // a row moves the ball half a slot
		switch {
		case b.slot().Sub(fix.Int(slot)).Abs().Greater(reach):
			return rehearse.Fault
		case len(landings) > 0:
			return rehearse.Finished
		default:
			return rehearse.Continue
		}
	}
}
