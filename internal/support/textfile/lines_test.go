package textfile_test

import (
	"strings"
	"testing"

	"example.com/downbeat/internal/support/textfile"
)

func TestALineMayBeAsLongAsItsLimit(t *testing.T) {
	const limit = 4 << 20
	for _, length := range []int{1, 64<<10 - 1, 64 << 10, 1<<20 + 1, limit, limit + 1, 2 * limit} {
		for _, ending := range []string{"", "\n", "\r\n"} {
			want, lines := strings.Repeat("x", length), 0
			for line, err := range textfile.Lines(strings.NewReader("\n"+want+ending), limit) {
				lines++
				if line.Number != 2 || (err != nil) != (length > limit) || err == nil && string(line.Text) != want {
					t.Errorf("%d bytes and %q gave line %d of %d bytes, %v", length, ending, line.Number, len(line.Text), err)
				}
			}
			if lines != 1 {
				t.Errorf("%d bytes and %q gave %d lines", length, ending, lines)
			}
		}
	}
}
