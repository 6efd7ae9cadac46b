package arena

// Part is one bone of a body.
type Part uint8

// The parts. Each comes after the one that it hangs from.
const (
	Torso Part = iota
	Head
	LeftArm
	LeftForearm
	RightArm
	RightForearm
	LeftThigh
	LeftShin
	RightThigh
	RightShin
	PartCount
)

// Parts is a set of them.
type Parts uint16

const wholeBody Parts = 1<<PartCount - 1

// Has reports whether the set holds a part.
func (p Parts) Has(part Part) bool { return p>>part&1 == 1 }

// Bone is a capsule from its joint to its tip, in a player who stands at the origin and faces north.
type Bone struct {
	Joint, Tip Vec
	Radius     int32
	Parent     Part
}

// Skeleton gives shots their targets, and the adapter its figures and ragdolls.
var Skeleton = [PartCount]Bone{
	Torso:        {Vec{0, 1020, 0}, Vec{0, 1300, 0}, 200, Torso},
	Head:         {Vec{0, 1600, 0}, Vec{0, 1660, 0}, 140, Torso},
	LeftArm:      {Vec{-250, 1400, 0}, Vec{-320, 1100, 0}, 80, Torso},
	LeftForearm:  {Vec{-320, 1100, 0}, Vec{-340, 800, 0}, 75, LeftArm},
	RightArm:     {Vec{250, 1400, 0}, Vec{320, 1100, 0}, 80, Torso},
	RightForearm: {Vec{320, 1100, 0}, Vec{340, 800, 0}, 75, RightArm},
	LeftThigh:    {Vec{-110, 880, 0}, Vec{-140, 490, 0}, 100, Torso},
	LeftShin:     {Vec{-140, 490, 0}, Vec{-150, 100, 0}, 90, LeftThigh},
	RightThigh:   {Vec{110, 880, 0}, Vec{140, 490, 0}, 100, Torso},
	RightShin:    {Vec{140, 490, 0}, Vec{150, 100, 0}, 90, RightThigh},
}

// from returns a part, and all that hangs from it.
func from(part Part) Parts {
	parts := Parts(1) << part
	for other := part + 1; other < PartCount; other++ {
		if parts.Has(Skeleton[other].Parent) {
			parts |= 1 << other
		}
	}
	return parts
}

// Pose is each part's joint and tip, beside its body's place.
type Pose [PartCount][2]Offset

// Offset counts in grains, and so reaches 2.5 m each way.
type Offset struct{ X, Y, Z int8 }

// Grain is how finely a pose is known.
const Grain = 20

// OffsetOf returns the nearest offset.
func OffsetOf(v Vec) Offset {
	grains := func(a int32) int8 { return int8((min(max(a, -127*Grain), 127*Grain)+128*Grain+Grain/2)/Grain - 128) }
	return Offset{grains(v.X), grains(v.Y), grains(v.Z)}
}

// Vec returns the offset in millimetres.
func (o Offset) Vec() Vec { return Vec{int32(o.X) * Grain, int32(o.Y) * Grain, int32(o.Z) * Grain} }

// posed returns a species standing, or lying on its back.
func posed(species Species, facing Vec, lying bool) (pose Pose) {
	const waist, restHeight = 900, 150
	for part, bone := range &Skeleton {
		for end, point := range [2]Vec{bone.Joint, bone.Tip} {
			offset := facing.right().along(point.X).Up(point.Y)
			if lying {
				offset = facing.right().along(point.X * 3 / 2).Add(facing.along(waist - point.Y)).Up(restHeight)
			}
			pose[part][end] = OffsetOf(offset.scale(Breeds[species].Percent, 100))
		}
	}
	return pose
}
