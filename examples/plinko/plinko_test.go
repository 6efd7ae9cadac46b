package main

import (
	"encoding/xml"
	"testing"
)

func TestTheBallLandsInEverySlot(t *testing.T) {
	for slot := range slots {
		for seed := range uint64(30) {
			d, err := dropInto(slot, seed)
			if err != nil || d.slot != slot {
				t.Fatalf("slot %d, seed %d: %v", slot, seed, err)
			}
			for i := range d.path[1:] {
				if stride := d.path[i+1].Sub(d.path[i]).Len().Float(); stride > 0.11 {
					t.Fatalf("slot %d, seed %d: the ball jumps %.2f on tick %d", slot, seed, stride, i+2)
				}
			}
		}
	}
}

func TestABookChoosesTheSlotAndThePayout(t *testing.T) {
	dir, seen := t.TempDir(), map[int]bool{}
	for seed := range uint64(60) {
		round, err := drawRound(dir, seed)
		if err != nil || round.Payout != payouts[min(round.slot, rows-round.slot)] {
			t.Fatalf("seed %d: slot %d pays %vx: %v", seed, round.slot, round.Payout, err)
		}
		seen[round.slot] = true
	}
	if len(seen) < 6 {
		t.Errorf("only the slots %v were drawn", seen)
	}
}

func TestThePictureShowsEveryTry(t *testing.T) {
	d, err := dropInto(0, 1)
	if err != nil {
		t.Fatal(err)
	}
	var picture struct {
		Lines []struct{} `xml:"polyline"`
	}
	if err := xml.Unmarshal(d.picture(), &picture); err != nil || len(d.tries) < 2 || len(picture.Lines) != len(d.tries)+1 {
		t.Errorf("%d lines for %d tries: %v", len(picture.Lines), len(d.tries), err)
	}
}
