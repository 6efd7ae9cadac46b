package asset

import (
	"encoding/json"
	"math"
	"slices"
)

// vector is X, Y and Z.
type vector [3]float64

// placement is where a node stands in its parent: a matrix by columns, or else the other three.
type placement struct {
	Matrix      *[16]float64
	Scale       *vector
	Rotation    [4]float64 // a quaternion, with W last
	Translation vector
}

// bounds are those that an accessor of positions states.
type bounds struct {
	Min, Max      vector
	Normalized    bool
	ComponentType int
}

// fullScale is the value that stands for 1 in a normalized accessor, by glTF's code for its type of integer.
var fullScale = map[int]float64{5120: math.MaxInt8, 5121: math.MaxUint8, 5122: math.MaxInt16, 5123: math.MaxUint16}

// ModelSize returns the sides of the box around a prepared model, in its own units. Each mesh counts as the box that
// it states, so a turned mesh seems a little larger than it is, and a model that states none has no size.
func ModelSize(data []byte) (x, y, z float64) {
	if hasAt(data, 0, glbMark) {
		data, _, _ = cutChunk(data[glbHeaderBytes:])
	}
	var model gltf
	if json.Unmarshal(data, &model) != nil {
		return 0, 0, 0
	}
	corners := model.cornersUnder(model.Scenes[model.Scene].Nodes)
	side := func(axis int) float64 {
		least, most := math.Inf(1), math.Inf(-1)
		for _, corner := range corners {
			least, most = min(least, corner[axis]), max(most, corner[axis])
		}
		return max(most-least, 0)
	}
	return side(0), side(1), side(2)
}

// cornersUnder returns the corners of the boxes of some nodes and their descendants, in their parent's space.
func (g gltf) cornersUnder(nodes []uint) (corners []vector) {
	for _, index := range nodes {
		node := g.Nodes[index]
		var own []vector
		if node.Mesh != nil {
			for _, piece := range g.Meshes[*node.Mesh].Primitives {
				if g.trianglesOf(piece) > 0 && piece.Attributes["POSITION"] < uint(len(g.Accessors)) {
					own = append(own, g.Accessors[piece.Attributes["POSITION"]].corners()...)
				}
			}
		}
		for _, corner := range slices.Concat(own, g.cornersUnder(node.Children)) {
			corners = append(corners, node.place(corner))
		}
	}
	return corners
}

func (b bounds) corners() (corners []vector) {
	unit := 1.0
	if b.Normalized {
		unit = max(fullScale[b.ComponentType], 1)
	}
	for _, x := range []float64{b.Min[0], b.Max[0]} {
		for _, y := range []float64{b.Min[1], b.Max[1]} {
			for _, z := range []float64{b.Min[2], b.Max[2]} {
				corners = append(corners, vector{x / unit, y / unit, z / unit})
			}
		}
	}
	return corners
}

func (p placement) place(point vector) (placed vector) {
	if m := p.Matrix; m != nil {
		for i := range placed {
			placed[i] = m[i]*point[0] + m[4+i]*point[1] + m[8+i]*point[2] + m[12+i]
		}
		return placed
	}
	if s := p.Scale; s != nil {
		point = vector{s[0] * point[0], s[1] * point[1], s[2] * point[2]}
	}
	axis, w := vector(p.Rotation[:3]), p.Rotation[3]
	once := cross(axis, point)
	twice := cross(axis, once)
	for i := range placed {
		placed[i] = point[i] + 2*(w*once[i]+twice[i]) + p.Translation[i]
	}
	return placed
}

func cross(a, b vector) vector {
	return vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}
