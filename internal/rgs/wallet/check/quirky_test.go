package check_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"example.com/downbeat/internal/rgs/wallet"
)

// quirky is a wallet for one player that shares no code with the demo. It differs from a plain one in the one way that it names.
type quirky struct {
	quirk string

	mu        sync.Mutex
	balance   int64
	answers   map[string]answer // by transactionID, the first
	taken     map[string]int64  // by a debit's transactionID
	undone    map[string]bool   // likewise
	lastID    string
	underWay  int
	enquiries int // since the last other call
}

type answer struct {
	status int
	body   string
}

func newQuirky(quirk string, balance int64) *quirky {
	return &quirky{quirk: quirk, balance: balance, answers: map[string]answer{}, taken: map[string]int64{}, undone: map[string]bool{}}
}

func (q *quirky) does(words ...any) bool { return q.quirk == strings.TrimSpace(fmt.Sprintln(words...)) }

func refusal(status int, code string) answer {
	return answer{status, fmt.Sprintf(`{"error":%q}`, code)}
}

func (q *quirky) success() answer {
	switch {
	case q.does("gives balances as strings"):
		return answer{200, fmt.Sprintf(`{"balance":"%d"}`, q.balance)}
	case q.does("adds keys of its own"):
		return answer{200, fmt.Sprintf("{\"currency\": \"EUR\",\r\n \"balance\": %d}\r\n", q.balance)}
	}
	return answer{200, fmt.Sprintf(`{"balance":%d}`, q.balance)}
}

func (q *quirky) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	call := wallet.Call(path.Base(r.URL.Path))
	body, _ := io.ReadAll(r.Body)
	var request wallet.Request
	_ = json.Unmarshal(body, &request)
	got := refusal(http.StatusUnauthorized, "SIGNATURE")
	trusted := q.trusts(call, r.Header, body, request)
	switch {
	case trusted && q.does("rejects unknown keys") && hasUnknownKey(body):
		got = refusal(http.StatusUnprocessableEntity, "UNKNOWN_KEY")
	case trusted:
		got = q.serve(call, request)
	case q.does("answers a forgery with 400"):
		got = refusal(http.StatusBadRequest, "BLOCKED")
	case q.does("answers a forgery with 403"):
		got = answer{http.StatusForbidden, "Forbidden"}
	case q.does("acts before it verifies"):
		q.serve(call, request)
	}
	w.WriteHeader(got.status)
	fmt.Fprint(w, got.body)
}

func hasUnknownKey(body []byte) bool {
	strict := json.NewDecoder(bytes.NewReader(body))
	strict.DisallowUnknownFields()
	return strict.Decode(new(wallet.Request)) != nil
}

func (q *quirky) trusts(call wallet.Call, header http.Header, body []byte, request wallet.Request) bool {
	verifier, _ := webhooks.NewWebhook(wallet.TestSecret)
	signatures := header.Get(webhooks.HeaderWebhookSignature)
	signedAt, _ := strconv.ParseInt(header.Get(webhooks.HeaderWebhookTimestamp), 10, 64)
	age := time.Since(time.Unix(signedAt, 0))
	switch {
	case q.does("does not verify a", call), q.does("trusts an unsigned call") && signatures == "":
		return true
	case q.does("trusts any signature"):
		return signatures != ""
	case q.does("ignores the timestamp"), q.does("trusts any time to come") && age < 0,
		q.does("has a tolerance of an hour") && age.Abs() <= time.Hour,
		q.does("has a tolerance of 23 hours") && age.Abs() <= 23*time.Hour:
		return verifier.VerifyIgnoringTimestamp(body, header) == nil
	case q.does("reads only the first signature"):
		first, _, _ := strings.Cut(signatures, " ")
		header.Set(webhooks.HeaderWebhookSignature, first)
	case q.does("verifies JSON that it has written again"):
		body = request.Body(call)
	}
	return verifier.Verify(body, header) == nil
}

// letOthersIn is the gap between two statements that should have been in one transaction.
func (q *quirky) letOthersIn(when bool) {
	if !when {
		return
	}
	pause := func(length time.Duration) {
		q.mu.Unlock()
		time.Sleep(length)
		q.mu.Lock()
	}
	// Racers each ask for the balance first. The first to arrive waits for a rival, however busy the machine is.
	const racers = 6
	for waited := 0; q.enquiries >= racers && q.underWay == 1 && waited < 2000; waited++ {
		pause(time.Millisecond)
	}
	q.enquiries = 0
	pause(20 * time.Millisecond)
}

func (q *quirky) serve(call wallet.Call, request wallet.Request) answer {
	q.mu.Lock()
	defer q.mu.Unlock()
	if call == wallet.Balance {
		q.enquiries++
		return q.success()
	}
	if q.does("turns away a call while another is under way") && q.underWay > 0 {
		return refusal(http.StatusConflict, "BUSY")
	}
	q.underWay++
	defer func() { q.underWay, q.enquiries = q.underWay-1, 0 }()
	if q.does("turns away a call while another is under way") {
		q.enquiries = 0 // no rival can get in
		q.letOthersIn(true)
	}

	id := request.TransactionID
	if q.does("tells repeats by roundID") {
		id = request.RoundID
	}
	if q.does("keeps each path's ids apart") {
		id += string(call)
	}
	if q.does("looks at the balance before it looks for a repeat") && call == wallet.Debit && request.Amount > q.balance {
		return refusal(400, "INSUFFICIENT_FUNDS")
	}
	first, seen := q.answers[id]
	forgotten := q.does("repeats a", call) || q.does("remembers only the last transaction") && id != q.lastID ||
		q.does("forgets refusals") && first.status != 200
	if seen && !forgotten {
		return q.repeat(call, request, first)
	}
	q.letOthersIn(q.does("has a gap after looking for a repeated", call))
	before := q.success()
	got := q.move(call, request)
	if q.does("answers with the balance before") && got.status == 200 {
		got = before
	}
	q.answers[id], q.lastID = got, id
	return got
}

func (q *quirky) repeat(call wallet.Call, request wallet.Request, first answer) answer {
	_, debitSeen := q.taken[request.DebitID]
	switch {
	case q.does("answers 500 to a repeated credit of 0") && call == wallet.Credit && request.Amount == 0,
		q.does("answers 500 to a repeated rollback of an unseen debit") && call == wallet.Rollback && !debitSeen:
		return refusal(http.StatusInternalServerError, "DUPLICATE_KEY")
	case q.does("answers 409 to a repeated", call):
		return refusal(http.StatusConflict, "DUPLICATE")
	case q.does("refuses a repeated", call), q.does("refuses a debit that it has rolled back") && q.undone[request.TransactionID]:
		return refusal(400, "BLOCKED")
	case q.does("answers a repeat with the present balance") && first.status == 200:
		return q.success()
	}
	return first
}

func (q *quirky) move(call wallet.Call, request wallet.Request) answer {
	if q.does("keeps whole cents") {
		request.Amount -= request.Amount % 10_000
	}
	if q.does("keeps 32 bits of an amount") {
		request.Amount = int64(int32(request.Amount))
	}
	switch {
	case q.does("fails on an amount past 31 bits") && request.Amount > math.MaxInt32,
		q.does("fails on an amount past 32 bits") && request.Amount > math.MaxUint32:
		return refusal(http.StatusInternalServerError, "OUT_OF_RANGE")
	case call == wallet.Debit:
		return q.debit(request.TransactionID, request.Amount)
	case call == wallet.Rollback:
		return q.rollback(request.DebitID)
	case q.does("rejects a credit of 0") && request.Amount == 0:
		return refusal(400, "BAD_AMOUNT")
	}
	q.balance += request.Amount
	return q.success()
}

func (q *quirky) debit(id string, amount int64) answer {
	barred, short := q.undone[id], amount > q.balance && !q.does("allows an overdraft")
	switch {
	case barred && q.does("answers a barred debit with 200"):
		return q.success()
	case barred && q.does("answers a barred debit with 409"):
		return refusal(http.StatusConflict, "ROLLED_BACK")
	case barred, q.does("has a limit on bets") && amount > 1_000_000:
		return refusal(400, "LIMIT")
	case short && q.does("refuses with 402"):
		return refusal(http.StatusPaymentRequired, "INSUFFICIENT_FUNDS")
	case short && q.does("refunds a debit that it refused"):
		q.taken[id] = amount
	case short && q.does("charges for a refusal"):
		q.balance--
	}
	if short {
		return refusal(400, "INSUFFICIENT_FUNDS")
	}
	read := q.balance
	q.letOthersIn(q.does("writes back a balance that it read earlier") || q.does("has a gap after judging a debit"))
	if q.does("writes back a balance that it read earlier") {
		q.balance = read
	}
	q.balance -= amount
	q.taken[id] = amount
	return q.success()
}

func (q *quirky) rollback(debitID string) answer {
	amount, seen := q.taken[debitID]
	if !seen && q.does("remembers only the last debit that it barred") {
		clear(q.undone)
	}
	goesByRollbackID := q.does("refunds a debit again under a new id") || q.does("repeats a rollback") ||
		q.does("has a gap after looking for a repeated rollback")
	switch {
	case q.undone[debitID] && !goesByRollbackID:
		return q.success()
	case !seen && q.does("answers 404 to the rollback of an unseen debit"):
		return refusal(http.StatusNotFound, "NO_SUCH_DEBIT")
	case !seen && q.does("bars nothing"), q.does("ignores rollbacks"):
		return q.success()
	case seen && q.does("deletes a debit to roll it back"):
		delete(q.answers, debitID)
		delete(q.taken, debitID)
	case q.does("refunds an unseen debit"):
		amount = cmp.Or(amount, 1)
		fallthrough
	default:
		q.undone[debitID] = true
	}
	q.balance += amount
	return q.success()
}
