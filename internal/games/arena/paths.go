package arena

import (
	"math"
	"slices"
)

// Waypoint is a place from which the way to every other is known.
type Waypoint uint8

// Paths is how enemies and bots get about.
type Paths struct {
	Places []Vec
	// Next[goal][from] is the waypoint to make for.
	Next [][]Waypoint
}

// newPaths takes trails that can be walked both ways, and those, such as a drop, that cannot.
func newPaths(places []Vec, trails, oneWay [][]Waypoint) Paths {
	leadingTo := make([][]Waypoint, len(places))
	for i, trail := range slices.Concat(trails, oneWay) {
		for j, to := range trail[1:] {
			leadingTo[to] = append(leadingTo[to], trail[j])
			if i < len(trails) {
				leadingTo[trail[j]] = append(leadingTo[trail[j]], to)
			}
		}
	}
	paths := Paths{Places: places}
	for goal := range Waypoint(len(places)) {
		next := slices.Repeat([]Waypoint{goal}, len(places))
		for reached, i := []Waypoint{goal}, 0; i < len(reached); i++ {
			for _, from := range leadingTo[reached[i]] {
				if !slices.Contains(reached, from) {
					next[from], reached = reached[i], append(reached, from)
				}
			}
		}
		paths.Next = append(paths.Next, next)
	}
	return paths
}

// Nearest counts height several times over, so as not to pick one on another floor.
func (p *Paths) Nearest(to Vec) (nearest Waypoint) {
	least := int64(math.MaxInt64)
	for i, place := range p.Places {
		offset := place.Sub(to)
		offset.Y *= 5
		if offset.Dot(offset) < least {
			nearest, least = Waypoint(i), offset.Dot(offset)
		}
	}
	return nearest
}

// Route is someone's progress along the paths. The zero Route starts from wherever they are.
type Route struct {
	To Waypoint
	// Patience runs out if To is not reached, as after a fall.
	Patience int32
}

// Follow returns the flat way to go, toward a goal. It is zero while there is nothing to do but wait.
func (r *Route) Follow(p *Paths, from Vec, goal Waypoint) Vec {
	const nearEnough, patienceTicks = 700, 7 * second
	r.Patience--
	if r.Patience < 0 {
		r.To, r.Patience = p.Nearest(from), patienceTicks
	}
	if p.Places[r.To].Sub(from).Within(nearEnough) {
		r.To, r.Patience = p.Next[goal][r.To], patienceTicks
	}
	if offset := p.Places[r.To].Sub(from).Flat(); !offset.Within(nearEnough / 2) {
		return offset.Direction()
	}
	return Vec{}
}
