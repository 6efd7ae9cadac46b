package script

import "strconv"

// AppendEvents appends the round as a JSON list of events, on one line.
// Generating a book is mostly this function, hence no reflection.
func (r *Round) AppendEvents(dst []byte) []byte {
	w := writer(dst).text(`[{"index":0,"type":"Launch","seed":`).whole(int64(r.Seed)).text(`,"tops":[`)
	for i, top := range r.Tops {
		if i > 0 {
			w = w.text(",")
		}
		w = w.text(`{"archetype":"`).text(top.Archetype.String()).text(`","rpm":`).whole(int64(top.RPM)).text("}")
	}
	w = w.text("]}")
	for i := range r.Beats {
		beat := &r.Beats[i]
		w = w.text(`,{"index":`).whole(int64(i + 1)).text(`,"type":"`).text(beat.Kind.String())
		w = w.text(`","time":`).decimal(int64(beat.Time), int64(Second))
		if beat.Kind == Clash {
			w = w.clash(beat)
		} else {
			w = w.text(`,"victim":`).whole(int64(beat.Victim())).text(`,"finisher":"`).text(beat.Finisher.String())
		}
		w = w.text(`","multiplierAfter":`).decimal(int64(beat.Multiplier), 100).text("}")
	}
	return w.text("]")
}

// String returns the multiplier as an exact decimal, such as 4.8.
func (h Hundredths) String() string { return string(writer(nil).decimal(int64(h), 100)) }

// String returns the time in seconds, as an exact decimal.
func (m Micros) String() string { return string(writer(nil).decimal(int64(m), int64(Second))) }

type writer []byte

func (w writer) clash(beat *Beat) writer {
	w = w.text(`,"tops":`).pair([2]int32{int32(beat.Tops[Striker]), int32(beat.Tops[Struck])})
	w = w.text(`,"tiers":["`).text(beat.Tiers[Striker].String()).text(`","`).text(beat.Tiers[Struck].String())
	w = w.text(`"],"rpm":`).pair(beat.RPM)
	if beat.Metered {
		w = w.text(`,"energy":`).pair(beat.Energy).text(`,"combo":`).pair(beat.Combo)
	}
	return w.text(`,"outcome":"`).text(beat.Outcome.String())
}

func (w writer) text(s string) writer { return append(w, s...) }

func (w writer) whole(n int64) writer { return strconv.AppendInt(w, n, 10) }

func (w writer) pair(p [2]int32) writer {
	return w.text("[").whole(int64(p[0])).text(",").whole(int64(p[1])).text("]")
}

// decimal writes n/unit without trailing zeros. unit is a power of ten.
func (w writer) decimal(n, unit int64) writer {
	w = w.whole(n / unit)
	n %= unit
	if n > 0 {
		w = w.text(".")
	}
	for ; n > 0; n = n * 10 % unit {
		w = append(w, byte('0'+n*10/unit))
	}
	return w
}
