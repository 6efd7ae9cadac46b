package server

import (
	"crypto/sha256"
	"strconv"
	"testing"

	"example.com/downbeat/internal/rgs/ledger"
)

func TestHoldersAreBoundedAndNeedNoLedgerOnceKnown(t *testing.T) {
	h, newest := newHolders(nil), mostHolders+9
	for n := range newest + 1 {
		h.keep(sha256.Sum256([]byte(strconv.Itoa(n))), ledger.Holder{GameID: int64(n)})
	}
	holder, err := h.of(t.Context(), strconv.Itoa(newest))
	if err != nil || holder.GameID != int64(newest) || len(h.known) != mostHolders {
		t.Errorf("got %+v, %v, with %d known", holder, err, len(h.known))
	}
}
