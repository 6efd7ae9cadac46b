package app

import (
	"fmt"
	"math/big"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/stats"
)

// inquire tells the reports what this game knows of a folder's modes. Designs and checks
// come only from settings that the folder keeps, as the default ones may not be those that made it.
func (g Game) inquire(dir string) (func(book.Mode) stats.Inquiry, error) {
	books, err := g.open(dir)
	return func(files book.Mode) stats.Inquiry {
		inquiry := stats.Inquiry{Files: files, Check: books.keptCheckOf(files)}
		if err != nil || books.foreign != nil {
			return inquiry
		}
		inquiry.KindOf, inquiry.KindName, inquiry.Built = g.Kinds.Of, g.Kinds.Name, g.Built
		if mode, found := books.maths.find(files.Name); found && books.kept {
			inquiry.Bands, inquiry.Targets = mode.Design.Bands, standingTargets(mode.Design)
		}
		return inquiry
	}, err
}

// standingTargets are those of a design's last weighing.
func standingTargets(design book.Design) book.Targets {
	exactly := func(figure *big.Rat) book.Range {
		if figure == nil {
			return book.Range{}
		}
		value, _ := figure.Float64()
		return book.Exactly(book.Figure(fmt.Sprint(value)))
	}
	t := design.Target
	first := book.Targets{RTP: exactly(t.RTP), HitRate: exactly(t.HitRate), MaxWinChance: exactly(t.MaxWinChance)}
	return stats.Standing(append([]book.Targets{first}, design.Targets...)...)
}
