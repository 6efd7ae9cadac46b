package textfile

import (
	"iter"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestTwoFilesOfLongLinesCanBeReadInStep(t *testing.T) {
	defer func(shared chan struct{}) { longLine = shared }(longLine)
	synctest.Test(t, func(t *testing.T) {
		longLine = make(chan struct{}, 1) // only waiting on the test's own channels moves its clock
		text := strings.Repeat(strings.Repeat("x", 2*longBytes)+"\n", 3)
		next, stop := iter.Pull2(Lines(strings.NewReader(text), hugeBytes))
		defer stop()
		began := time.Now()
		for line := range Lines(strings.NewReader(text), hugeBytes) {
			if other, err, _ := next(); err != nil || other.Number != line.Number {
				t.Errorf("line %d came with line %d, %v", line.Number, other.Number, err)
			}
		}
		if waited := time.Since(began); waited != patience {
			t.Errorf("waited %v", waited)
		}
	})
}
