// Package wallet speaks to an operator's own wallet: four calls, each a signed POST of JSON.
// openapi.yaml describes them, and docs/wallet.md explains them.
//
// A call has one of three outcomes. It succeeded; or it was a debit, and was refused for good;
// or its fate is unknown, and the money may or may not have moved. What to do then is for the caller.
package wallet

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
)

// Call is one of the four calls, and the last part of its path.
type Call string

// The calls.
const (
	Balance  Call = "balance"
	Debit    Call = "debit"
	Credit   Call = "credit"
	Rollback Call = "rollback"
)

// Calls lists them all.
var Calls = []Call{Balance, Debit, Credit, Rollback}

// Request is what any call may say.
type Request struct {
	PlayerID      string `json:"playerID"`
	GameID        string `json:"gameID"`
	Currency      string `json:"currency"`
	TransactionID string `json:"transactionID"`
	RoundID       string `json:"roundID"`
	DebitID       string `json:"debitID"` // the transactionID of the debit that a rollback undoes
	Amount        int64  `json:"amount"`  // millionths
}

// Body returns the JSON of one call, which has just that call's keys. A repeat has the same bytes.
func (r Request) Body(call Call) []byte {
	keys := map[string]any{"playerID": r.PlayerID, "gameID": r.GameID, "currency": r.Currency}
	switch call {
	case Debit, Credit:
		keys["transactionID"], keys["roundID"], keys["amount"] = r.TransactionID, r.RoundID, r.Amount
	case Rollback:
		keys["transactionID"], keys["roundID"], keys["debitID"] = r.TransactionID, r.RoundID, r.DebitID
	}
	body, _ := json.Marshal(keys) // strings and integers cannot fail
	return body
}

// Refusal is a wallet's last word on a debit: it moved nothing, and never will.
type Refusal string

// The refusals.
const (
	InsufficientFunds Refusal = "INSUFFICIENT_FUNDS"
	Limit             Refusal = "LIMIT"
	Blocked           Refusal = "BLOCKED"
)

func (r Refusal) Error() string { return string(r) }

// Answer is what came back, not yet understood.
type Answer struct {
	Status int
	Body   []byte
}

// Read returns the balance of a success. Any error but a [Refusal] leaves the call's fate unknown.
func (a Answer) Read(call Call) (balance int64, err error) {
	var keys map[string]json.RawMessage
	if json.Unmarshal(a.Body, &keys) != nil {
		keys = nil
	}
	if a.Status == http.StatusOK {
		balance, err := strconv.ParseInt(string(keys["balance"]), 10, 64)
		if err != nil {
			return 0, fmt.Errorf("no integer balance in %v", a)
		}
		return balance, nil
	}
	var refusal Refusal
	_ = json.Unmarshal(keys["error"], &refusal) // anything but a string is no refusal
	known := refusal == InsufficientFunds || refusal == Limit || refusal == Blocked
	if known && call == Debit && a.Status == http.StatusBadRequest {
		return 0, refusal
	}
	return 0, fmt.Errorf("the wallet answered %v", a)
}

func (a Answer) String() string {
	if len(a.Body) == 0 {
		return fmt.Sprintf("status %d, with no body", a.Status)
	}
	return fmt.Sprintf("status %d: %s", a.Status, excerpt(string(a.Body)))
}
