package check

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"github.com/google/uuid"

	"example.com/downbeat/internal/rgs/wallet"
)

// message is a call that is ready to be sent, once or many times.
type message struct {
	call wallet.Call
	wallet.Request
	signing signing
	lag     time.Duration // behind the start of a race
}

// signing is a way to put a message on the wire. The zero value is the game server's usual way.
type signing struct {
	how  string
	seal func(secret, id string, body []byte) (signature http.Header, sent []byte, err error)
}

func (m message) sealed(secret string) (signature http.Header, body []byte, err error) {
	id, body := m.MessageID(m.call), m.Body(m.call)
	if m.signing.seal != nil {
		return m.signing.seal(secret, id, body)
	}
	signature, err = wallet.Sign([]string{secret}, id, time.Now(), body)
	return signature, body, err
}

func (p Plan) enquiry() message {
	return message{call: wallet.Balance, Request: wallet.Request{PlayerID: p.Player, GameID: p.Game, Currency: p.Currency}}
}

// debit begins a round. Its id is far past any real round's, and still exact in JavaScript.
func (p Plan) debit(amount int64) message {
	m := p.enquiry()
	m.call, m.TransactionID, m.Amount = wallet.Debit, uuid.NewString(), amount
	m.RoundID = strconv.FormatInt(1<<52+rand.Int64N(1<<52), 10)
	return m
}

// credit ends a debit's round with a payout.
func (m message) credit(amount int64) message {
	m.TransactionID, m.Amount = uuid.NewString(), amount
	return message{call: wallet.Credit, Request: m.Request}
}

// rollback undoes a debit.
func (m message) rollback() message {
	m.DebitID, m.TransactionID = m.TransactionID, uuid.NewString()
	return message{call: wallet.Rollback, Request: m.Request}
}

func (m message) signed(way signing) message {
	m.signing = way
	return m
}

// reply is an answer as the game server would understand it.
type reply struct {
	balance int64
	err     error
}

func (r reply) succeeded() bool { return r.err == nil }

func (r reply) refused() bool {
	_, refused := errors.AsType[wallet.Refusal](r.err)
	return refused
}

func (r reply) unknown() bool { return !r.succeeded() && !r.refused() }
