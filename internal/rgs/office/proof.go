package office

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

// proof is what shows that a round was drawn fairly. The ledger gives out a server seed only once it is revealed.
type proof struct {
	ledger.Round
	// Replay is empty if this server has no page for the game.
	Replay string
	// Command repeats the draw. It is empty until the seed is revealed.
	Command string
	// Redrawn is the server's own repeat of it, or nil if the book could not be read.
	Redrawn *book.Row
	Agrees  bool
}

func (o *office) prove(v *visit, listed ledger.ListedRound) (*proof, error) {
	round, _, err := v.books.Round(v.ctx, listed.ID)
	if err != nil {
		return nil, err
	}
	p := &proof{Round: round}
	if page := o.GamePage(listed.Game); page != "" {
		p.Replay = page + "?" + replayQuery(listed, round).Encode()
	}
	if round.RevealedSeed == "" {
		return p, nil
	}
	p.Command = verifyCommand(round)
	if table := o.table(v.ctx, round.Edition); table != nil {
		row := table.Row(fair.Seeds{Server: round.RevealedSeed, Client: round.ClientSeed, Nonce: round.Nonce})
		p.Redrawn, p.Agrees = &row, row.ID == round.BookID && row.Payout == round.PayoutMultiple
	}
	return p, nil
}

// table returns an edition's, or nil if it cannot be read in time. The rest of a page is worth having without it.
func (o *office) table(ctx context.Context, edition ledger.Edition) *bookstore.Table {
	ctx, cancel := context.WithTimeout(ctx, longestPage/10)
	defer cancel()
	table, err := o.Table(ctx, edition)
	if err != nil {
		o.Log.Warn("the back office could not read a book", "digest", edition.Digest, "error", err)
		return nil
	}
	return table
}

func replayQuery(listed ledger.ListedRound, round ledger.Round) url.Values {
	return url.Values{
		"replay": {"true"}, "game": {listed.Game}, "version": {round.Edition.Version()}, "mode": {round.Edition.Mode},
		"event": {strconv.FormatUint(round.BookID, 10)}, "amount": {fmt.Sprint(int64(round.Amount))}, "currency": {listed.Currency},
	}
}

func verifyCommand(round ledger.Round) string {
	return fmt.Sprintf("downbeat fair verify --books DIR --mode=%s --digest=%s --server-seed=%s --client-seed=%s --nonce=%d",
		shellWord(round.Edition.Mode), round.Edition.Version(), round.RevealedSeed, shellWord(round.ClientSeed), round.Nonce)
}

// shellWord quotes a player's text for bash or zsh. Anything but printable ASCII is spelt out by its
// bytes, since a control character does not survive a page, and could act on the terminal that it is pasted into.
func shellWord(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return shellescape.Quote(text)
	}
	var spelt strings.Builder
	for _, b := range []byte(text) {
		fmt.Fprintf(&spelt, `\x%02x`, b)
	}
	return "$'" + spelt.String() + "'"
}
