package bowl_test

import (
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// spinning places a top, in millimetres and millimetres a second.
func spinning(x, y, alongX int) bowl.Top {
	return bowl.Top{Phase: bowl.Spinning, Body: bowl.Body{
		Position: fix.Vec2{X: fix.Milli(x), Y: fix.Milli(y)}, Velocity: fix.Vec2{X: fix.Milli(alongX)},
	}}
}

func gap(b *bowl.Bowl, i, j int) float64 {
	return b.Tops[i].Position.Sub(b.Tops[j].Position).Len().Float() - 0.12
}

// move runs one tick in which every impact bounces, and returns the impacts.
func move(b *bowl.Bowl, tune *tuning.Table, tick int32) (impacts []bowl.Impact) {
	b.Move(tune, tick, func(impact bowl.Impact) {
		cosmetic := sim.NewRand(uint64(tick))
		b.KnockBack(impact.Tops, bowl.Scatter(&tune.Knock, &cosmetic))
		impacts = append(impacts, impact)
	})
	return impacts
}

func TestAGlancingContactBetweenTicksIsFound(t *testing.T) {
	tune := tuning.Default()
	var b bowl.Bowl
	b.Tops[0], b.Tops[1] = spinning(-29, 0, 3500), spinning(29, 115, -3400) // clear of each other at both ends of the tick
	impacts := move(&b, &tune, 1)
	if len(impacts) != 1 || impacts[0].Tops != [2]uint8{0, 1} || impacts[0].Moment.Float() < 0.19 ||
		impacts[0].Moment.Float() > 0.22 {
		t.Errorf("got %+v, want one impact by top 0, a fifth into the tick", impacts)
	}
}

func TestTopsNeitherOverlapNorLeave(t *testing.T) {
	tune := tuning.Default()
	for seed := range uint64(40) {
		random := sim.NewRand(seed)
		var b bowl.Bowl
		for i := range b.Tops {
			b.Tops[i].Launch(&tune.Bowl, int32(90*i), tune.Bowl.SpeedCap)
		}
		for tick := range int32(600) {
			crush := fix.Heading(fix.Degrees(int(seed) * 9)).MulInt(int(seed % 2)) // all into one spot, at the centre or the wall
			for i := range b.Tops {
				b.Tops[i].Accelerate(&tune.Bowl, crush.Sub(b.Tops[i].Position).Unit().MulInt(random.IntN(36)))
			}
			move(&b, &tune, tick)
			for i := range b.Tops {
				if radius := b.Tops[i].Position.Len().Float(); radius > 0.6 {
					t.Fatalf("seed %d, tick %d: top %d is %.3f m out", seed, tick, i, radius)
				}
				for j := range i {
					if gap(&b, i, j) < -1e-4 {
						t.Fatalf("seed %d, tick %d: tops %d and %d have a gap of %.4f m", seed, tick, i, j, gap(&b, i, j))
					}
				}
			}
		}
	}
}

func TestLiveTopsPushWreckageAndFeelNothing(t *testing.T) {
	tune := tuning.Default()
	var b bowl.Bowl
	b.Tops[0], b.Tops[1] = spinning(-200, 10, 1000), spinning(0, 0, 0)
	b.Tops[1].Topple()
	for tick := range int32(20) {
		move(&b, &tune, tick)
		b.Settle(&tune)
		if gap(&b, 0, 1) < -1e-6 {
			t.Fatalf("tick %d: the top is inside the wreck", tick)
		}
	}
	if b.Tops[0].Velocity != spinning(0, 0, 1000).Velocity || b.Tops[1].Position.X.Float() < 0.2 {
		t.Errorf("the top moves at %v, and the wreck lies at %v", b.Tops[0].Velocity, b.Tops[1].Position)
	}
}

func TestAThrownTopClearsTheRimFromAnywhere(t *testing.T) {
	tune := tuning.Default()
	for degrees := 0; degrees < 360; degrees += 15 {
		var b bowl.Bowl
		b.Tops[0] = spinning(530, 0, 0)
		b.Tops[0].Throw(&tune, fix.Heading(fix.Degrees(degrees)))
		for range tune.Moves.FlightTicks {
			b.Fly(&tune)
		}
		if b.Tops[0].Phase != bowl.Outside {
			t.Errorf("thrown at %d°, the top is %v at %v", degrees, b.Tops[0].Phase, b.Tops[0].Position)
		}
	}
}
