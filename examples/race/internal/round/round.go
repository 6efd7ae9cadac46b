// Package round is all that the money and the motion share: a finishing order, and how a book writes it.
package round

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Marbles is how many race.
const Marbles = 8

// Order is the marbles' colours as they finish, the winner's first.
type Order [Marbles]string

// Colours returns each colour once.
func Colours() [Marbles]string {
	return [...]string{"red", "orange", "yellow", "green", "cyan", "blue", "purple", "white"}
}

// Read returns the order that a round's events give.
func Read(events []byte) (Order, error) {
	var list []map[string]json.RawMessage // a struct would take keys in any letter case, and the page does not
	var order []string
	isFinish := json.Unmarshal(events, &list) == nil && len(list) == 1 && string(list[0]["type"]) == `"Finish"`
	if !isFinish || json.Unmarshal(list[0]["order"], &order) != nil {
		return Order{}, errors.New(`a round is one event of the type "Finish", whose "order" is a list of colours`)
	}
	if len(order) != Marbles {
		return Order{}, fmt.Errorf("the order has %d colours, and must have %d", len(order), Marbles)
	}
	for _, colour := range order {
		if Order(Colours()).Place(colour) < 0 {
			return Order{}, fmt.Errorf("the order has %.20q, which is no marble's colour", colour)
		}
	}
	for _, colour := range Colours() {
		if !slices.Contains(order, colour) {
			return Order{}, fmt.Errorf("the order lacks %s", colour)
		}
	}
	return Order(order), nil
}

// AppendEvents appends the events of the round that ends in this order.
func (o Order) AppendEvents(dst []byte) []byte {
	return fmt.Appendf(dst, `[{"index":0,"type":"Finish","order":["%s"]}]`, strings.Join(o[:], `","`))
}

// Place returns where a colour finishes, from 0.
func (o Order) Place(colour string) int { return slices.Index(o[:], colour) }

// Mode names a bet on a colour, such as win_red.
func Mode(bet, colour string) string { return bet + "_" + colour }

// Backed returns the colour that a mode bets on.
func Backed(mode string) string { return strings.ToLower(mode[strings.LastIndex(mode, "_")+1:]) }
