package main

import (
	"fmt"
	"strings"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/examples/plinko/internal/drop"
	"example.com/downbeat/stage"
)

func TestTheBooksVerifyAndAuditClean(t *testing.T) {
	dir := t.TempDir()
	for _, args := range [][]string{{"book", "generate", "--out", dir, "--rounds", "200"}, {"book", "verify", dir}, {"audit", dir}} {
		var output strings.Builder
		if status := game().Run(t.Context(), args, &output, &output); status != 0 {
			t.Fatalf("%v ends with status %d:\n%s", args, status, &output)
		}
	}
}

func TestTheBallLandsInEverySlot(t *testing.T) {
	for slot := range drop.Rows + 1 {
		performance, err := drop.Play.Perform(stage.Take{Events: fmt.Appendf(nil, `[{"slot":%d}]`, slot), Number: 1})
		var story strings.Builder
		if err != nil || performance.Story(&story) != nil || !strings.HasSuffix(story.String(), fmt.Sprintf("{Row:%d Place:%d}\n", drop.Rows, slot)) {
			t.Errorf("slot %d: %v\n%s", slot, err, &story)
		}
	}
}

func TestARoundMustPayWhatItsSlotShows(t *testing.T) {
	if err := (paytable{0: 6000}).check(book.Round{Payout: 50, Events: []byte(`[{"slot":0}]`)}); err == nil {
		t.Error("the check lets it pass")
	}
}
