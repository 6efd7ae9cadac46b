package alloctest_test

import (
	"testing"

	"example.com/downbeat/internal/testing/alloctest"
)

var sink *[64]byte

func TestAnAllocationThatHappensOnceInEachTrialIsCounted(t *testing.T) {
	got := alloctest.Count(func() func() {
		runs := 0
		return func() {
			runs++
			if runs == 2 {
				sink = new([64]byte)
			}
		}
	})
	if got != 1 || sink == nil {
		t.Errorf("counted %d allocations", got)
	}
}

func TestAStrayAllocationIsNot(t *testing.T) {
	trials := 0
	got := alloctest.Count(func() func() {
		trials++
		return func() {
			if trials == 1 {
				sink = new([64]byte)
			}
		}
	})
	if got != 0 {
		t.Errorf("counted %d allocations", got)
	}
}
