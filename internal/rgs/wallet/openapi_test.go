package wallet_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/demo"
)

func specification(t *testing.T) *openapi3.T {
	document, err := openapi3.NewLoader().LoadFromFile("openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if err := document.Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
	return document
}

func requiredKeys(schema *openapi3.Schema) []string {
	keys := slices.Clone(schema.Required)
	for _, part := range schema.AllOf {
		keys = append(keys, requiredKeys(part.Value)...)
	}
	slices.Sort(keys)
	return keys
}

func TestOpenAPIHasExactlyTheCallsAndTheirKeys(t *testing.T) {
	paths := specification(t).Paths
	if paths.Len() != len(wallet.Calls) {
		t.Error(paths.InMatchingOrder())
	}
	for _, call := range wallet.Calls {
		var sent map[string]any
		err := json.Unmarshal(bet.Body(call), &sent)
		described := requiredKeys(paths.Find("/" + string(call)).Post.RequestBody.Value.Content.Get("application/json").Schema.Value)
		if err != nil || !slices.Equal(described, slices.Sorted(maps.Keys(sent))) {
			t.Errorf("%s is described with %v, and sends %v (%v)", call, described, sent, err)
		}
	}
}

func hasHeader(_ context.Context, input *openapi3filter.AuthenticationInput) error {
	if input.RequestValidationInput.Request.Header.Get(input.SecurityScheme.Name) == "" {
		return fmt.Errorf("no %s", input.SecurityScheme.Name)
	}
	return nil
}

func TestTheClientAndTheDemoKeepToOpenAPI(t *testing.T) {
	document := specification(t)
	reference, _ := demo.NewHandler(demo.NewAccounts(10), newSecret, slog.New(slog.DiscardHandler))
	client := connect(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		path := document.Paths.Find(r.URL.Path)
		asked := &openapi3filter.RequestValidationInput{
			Request: r, Route: &routers.Route{Spec: document, PathItem: path, Operation: path.GetOperation(r.Method)},
			Options: &openapi3filter.Options{AuthenticationFunc: hasHeader},
		}
		askedErr := openapi3filter.ValidateRequest(r.Context(), asked)
		recorded := httptest.NewRecorder()
		reference.ServeHTTP(recorded, r)
		answeredErr := openapi3filter.ValidateResponse(r.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: asked, Status: recorded.Code, Header: recorded.Header(),
			Body: io.NopCloser(bytes.NewReader(recorded.Body.Bytes())),
		})
		if err := errors.Join(askedErr, answeredErr); err != nil {
			t.Error(err)
		}
		answering(recorded.Code, recorded.Body.String())(w, r)
	}), time.Minute)

	for _, step := range []struct {
		call          wallet.Call
		id, debitID   string
		amount, after int64
		refusal       error
	}{
		{call: wallet.Balance, after: 10},
		{call: wallet.Debit, id: "a", amount: 3, after: 7},
		{call: wallet.Credit, id: "b", amount: 0, after: 7},
		{call: wallet.Debit, id: "c", amount: 8, refusal: wallet.InsufficientFunds},
		{call: wallet.Rollback, id: "e", debitID: "d", after: 7},
		{call: wallet.Debit, id: "d", amount: 1, refusal: wallet.Blocked},
	} {
		request := bet
		request.TransactionID, request.DebitID, request.Amount = step.id, step.debitID, step.amount
		balance, err := client.Send(t.Context(), step.call, request)
		if balance != step.after || !errors.Is(err, step.refusal) {
			t.Errorf("%+v: %d, %v", step, balance, err)
		}
	}
}
