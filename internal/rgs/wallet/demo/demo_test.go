package demo_test

import (
	"bytes"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/demo"
)

// The rules about money are held by package check's tests, which the demo must pass.

const ann = `"playerID":"ann","gameID":"tops","currency":"EUR","transactionID":"t","roundID":"1"`

// post sends one signed call to a new wallet that starts with 10, and returns the status and the balance left.
func post(t *testing.T, faults demo.Faults, call wallet.Call, body string) (status int, balance int64) {
	accounts, log := demo.NewAccounts(10), slog.New(slog.DiscardHandler)
	handler, err := demo.NewHandler(accounts, wallet.TestSecret, log)
	if err != nil {
		t.Fatal(err)
	}
	request := httptest.NewRequest(http.MethodPost, "/"+string(call), bytes.NewBufferString(body))
	signature, _ := wallet.Sign([]string{wallet.TestSecret}, "t", time.Now(), []byte(body))
	maps.Copy(request.Header, signature)
	recorded := httptest.NewRecorder()
	faults.Wrap(handler, log).ServeHTTP(recorded, request)
	balance, _ = accounts.Apply(wallet.Balance, wallet.Request{PlayerID: "ann", Currency: "EUR"})
	return recorded.Code, balance
}

func TestABadRequestMovesNothing(t *testing.T) {
	for _, c := range []struct {
		call wallet.Call
		body string
		want int
	}{
		{wallet.Debit, `{` + ann + `,"amount":-1}`, 400},
		{wallet.Debit, `{` + ann + `,"amount":1.5}`, 400},
		{wallet.Credit, `{` + ann + `}`, 400},
		{wallet.Credit, `{` + ann + `,"amount":9223372036854775807}`, 500},
		{wallet.Rollback, `{` + ann + `}`, 400},
		{wallet.Balance, `null`, 400},
		{"deposit", `{` + ann + `,"amount":1}`, 404},
	} {
		if status, balance := post(t, demo.Faults{}, c.call, c.body); status != c.want || balance != 10 {
			t.Errorf("%+v: status %d, and %d is left", c, status, balance)
		}
	}
}

func TestFaults(t *testing.T) {
	debits := []wallet.Call{wallet.Debit}
	for _, c := range []struct {
		faults  demo.Faults
		status  int
		balance int64
	}{
		{demo.Faults{Fail: debits}, 503, 10},
		{demo.Faults{LoseAnswer: debits}, 503, 7},
		{demo.Faults{Fail: []wallet.Call{wallet.Credit}}, 200, 7},
		{demo.Faults{Fail: debits, Until: time.Now().Add(time.Hour)}, 503, 10},
		{demo.Faults{Fail: debits, Until: time.Now().Add(-time.Hour)}, 200, 7},
	} {
		if status, balance := post(t, c.faults, wallet.Debit, `{`+ann+`,"amount":3}`); status != c.status || balance != c.balance {
			t.Errorf("%+v: status %d, and %d is left", c, status, balance)
		}
	}
}
