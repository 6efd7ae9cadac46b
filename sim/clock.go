package sim

// Clock is one character's own time, for a status that hastens or slows it and
// nobody else. It is plain data, and its zero value is ready to use.
type Clock struct{ hundredths int32 }

// Advance returns how many of the character's ticks pass in one of the world's,
// at a percentage of the world's rate. Fractions carry over, so none is lost.
func (c *Clock) Advance(percent int) (ticks int) {
	total := int(c.hundredths) + max(percent, 0)
	c.hundredths = int32(total % 100)
	return total / 100
}
