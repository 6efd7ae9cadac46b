package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// A path is sampled every sampleTicks, far enough for the longest route.
const (
	sampleTicks = 4
	maxSamples  = 22
)

// point is a vector with 16 bits of fraction. That is plenty for judging a
// path, and a product of two is a fix.Num after one multiplication, not three.
type point struct{ x, y int64 }

func coarse(v fix.Vec2) point { return point{v.X.Raw() >> 16, v.Y.Raw() >> 16} }

func (p point) fine() fix.Vec2 { return fix.Vec2{X: fix.FromRaw(p.x << 16), Y: fix.FromRaw(p.y << 16)} }

func (p point) sub(q point) point { return point{p.x - q.x, p.y - q.y} }

func (p point) dot(q point) fix.Num { return fix.FromRaw(p.x*q.x + p.y*q.y) }

// length is right to 1.5%, and several times quicker than a root.
func (p point) length() fix.Num {
	x, y := max(p.x, -p.x), max(p.y, -p.y)
	long, short := max(x, y), min(x, y)
	return fix.FromRaw(max(128*long+20*short, 108*long+71*short) << 9)
}

// roughSquare is as good as a point's own products, and as quick.
func roughSquare(a fix.Num) fix.Num { return fix.FromRaw((a.Raw() >> 16) * (a.Raw() >> 16)) }

// cross is positive if q is anticlockwise of p.
func (p point) cross(q point) fix.Num { return fix.FromRaw(p.x*q.y - p.y*q.x) }

func (p point) distanceSquared(q point) fix.Num {
	offset := p.sub(q)
	return offset.dot(offset)
}

// path is where a top will be: at tick start, and every sampleTicks after it.
type path struct {
	start  int32
	count  int
	points [maxSamples]point
}

func (p *path) begin(tick int32, position fix.Vec2) {
	p.start, p.count, p.points[0] = tick, 1, coarse(position)
}

// samplesTo returns how many samples lie at or before a tick.
func (p *path) samplesTo(tick int32) int { return min(int(tick-p.start)/sampleTicks+1, maxSamples) }

// extend adds the samples up to a tick, of a cubic given by its value at the
// next sample and its three forward differences.
func (p *path) extend(toTick int32, at, first, second, third fix.Vec2) {
	points := p.points[p.count:max(p.samplesTo(toTick), p.count)]
	for i := range points {
		points[i] = coarse(at)
		at, first, second = at.Add(first), first.Add(second), second.Add(third)
	}
	p.count += len(points)
}

// ticksToNext counts from the given tick to the next sample.
func (p *path) ticksToNext(tick int32) int { return int(p.start-tick) + p.count*sampleTicks }

// follow extends the path along the curve between two waypoints, and returns that curve.
func (p *path) follow(from, to waypoint) curve {
	const h = sampleTicks
	c, n := newCurve(from, to), p.ticksToNext(from.Tick)
	jerk := c.last.Sub(c.first).DivInt(max(c.ticks-1, 1))
	after := func(n int) fix.Vec2 {
		return c.velocity.MulInt(n).Add(c.first.MulInt(n * (n + 1) / 2)).Add(jerk.MulInt((n - 1) * n * (n + 1) / 6))
	}
	next := after(n)
	p.extend(to.Tick, from.Position.Add(next), after(n+h).Sub(next),
		c.first.Add(jerk.MulInt(n+h)).MulInt(h*h), jerk.MulInt(h*h*h))
	return c
}

// coast extends the path in a straight line.
func (p *path) coast(from waypoint, ticks int32) {
	step := from.Velocity.DivInt(sim.TicksPerSecond)
	p.extend(from.Tick+ticks, from.Position.Add(step.MulInt(p.ticksToNext(from.Tick))),
		step.MulInt(sampleTicks), fix.Vec2{}, fix.Vec2{})
}

// trace lays out what is left of a route, and returns the first curve on it.
func (p *path) trace(from waypoint, r *route) (first curve) {
	p.begin(from.Tick, from.Position)
	if from.Tick < r.Via.Tick {
		first = p.follow(from, r.Via)
		p.follow(r.Via, r.To)
	} else {
		first = p.follow(from, r.To)
	}
	p.coast(waypoint{r.To.Tick, r.To.Position, r.Coast}, r.CoastTicks)
	return first
}
