package demo

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"example.com/downbeat/internal/rgs/wallet"
)

const mostRequestBytes = 64 << 10

type handler struct {
	accounts *Accounts
	verifier *webhooks.Webhook
	log      *slog.Logger
}

// NewHandler serves the four calls, to whoever signs with the secret.
func NewHandler(accounts *Accounts, secret string, log *slog.Logger) (http.Handler, error) {
	verifier, err := webhooks.NewWebhook(secret)
	if err != nil {
		return nil, err
	}
	h, mux := handler{accounts, verifier, log}, http.NewServeMux()
	for _, call := range wallet.Calls {
		mux.HandleFunc("POST /"+string(call), func(w http.ResponseWriter, r *http.Request) { h.serve(w, r, call) })
	}
	return mux, nil
}

func (h handler) serve(w http.ResponseWriter, r *http.Request, call wallet.Call) {
	reject := func(status int, code string, why error) {
		h.log.Warn(string(call), "error", code, "why", why)
		answer(w, status, map[string]any{"error": code, "message": why.Error()})
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, mostRequestBytes))
	if err != nil {
		reject(http.StatusBadRequest, "BAD_REQUEST", err)
		return
	}
	// The signature is of the bytes as they came, so it is verified before they are parsed.
	if err := h.verifier.Verify(body, r.Header); err != nil {
		reject(http.StatusUnauthorized, "BAD_SIGNATURE", err)
		return
	}
	request, err := parse(call, body)
	if err != nil {
		reject(http.StatusBadRequest, "BAD_REQUEST", err)
		return
	}

	balance, err := h.accounts.Apply(call, request)
	refusal, refused := errors.AsType[wallet.Refusal](err)
	log := h.log.With("player", request.PlayerID, "round", request.RoundID, "amount", request.Amount, "balance", balance)
	switch {
	case refused:
		log.Info(string(call), "refused", refusal)
		answer(w, http.StatusBadRequest, map[string]any{"error": refusal})
	case err != nil:
		reject(http.StatusInternalServerError, "FAILED", err)
	default:
		log.Info(string(call))
		answer(w, http.StatusOK, map[string]any{"balance": balance})
	}
}

// parse ignores keys that it does not know, as the protocol may gain some.
func parse(call wallet.Call, body []byte) (wallet.Request, error) {
	request := wallet.Request{Amount: -1} // so that a missing amount is not taken for 0
	if err := json.Unmarshal(body, &request); err != nil {
		return request, err
	}
	hasAmount := call == wallet.Debit || call == wallet.Credit
	switch {
	case request.PlayerID == "" || request.GameID == "" || request.Currency == "":
		return request, errors.New("playerID, gameID and currency are needed")
	case call != wallet.Balance && (request.TransactionID == "" || request.RoundID == ""):
		return request, errors.New("transactionID and roundID are needed")
	case call == wallet.Rollback && request.DebitID == "":
		return request, errors.New("debitID is needed")
	case hasAmount && request.Amount < 0:
		return request, errors.New("amount is needed, in millionths, and may not be negative")
	case !hasAmount:
		request.Amount = 0
	}
	return request, nil
}

func answer(w http.ResponseWriter, status int, keys map[string]any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(keys) // if it is lost, the game server repeats the call or rolls it back
}
