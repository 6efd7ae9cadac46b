package server

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"example.com/downbeat/internal/rgs/ledger"
)

// operator is a casino, as this server has it.
type operator struct {
	id           string
	accounts     ledger.Operator
	games        []*Game
	jurisdiction Jurisdiction
	hasWallet    bool
}

func (o *operator) offers(game *Game) bool { return slices.Contains(o.games, game) }

// game returns one that the operator offers. If it offers only one, that needs no id.
func (o *operator) game(id string) (*Game, error) {
	game := findGame(o.games, id)
	switch {
	case game != nil:
		return game, nil
	case id != "":
		return nil, notFound("there is no game %.80q for this operator", id)
	case len(o.games) > 1:
		return nil, invalid("gameID is needed, as there are several games, such as %q", o.games[0].ID())
	}
	return o.games[0], nil
}

// operatorsOf returns them by id. A server that lists none serves the default
// operator's players even with no token, as their sessions may be opened on another.
func operatorsOf(config Config) map[string]*operator {
	listed := config.Settings.Operators
	if len(listed) == 0 || config.Keyring.has(ledger.DefaultOperator) {
		listed = slices.Concat([]OperatorSettings{{ID: ledger.DefaultOperator}}, listed) // a listed one replaces it
	}
	operators := map[string]*operator{}
	for _, settings := range listed {
		withheld := func(g *Game) bool { return settings.Games != nil && !slices.Contains(settings.Games, g.ID()) }
		operators[settings.ID] = &operator{
			id: settings.ID, accounts: config.Ledger.Operator(settings.ID),
			games:        slices.DeleteFunc(slices.Clone(config.Games), withheld),
			jurisdiction: *cmp.Or(settings.Jurisdiction, &config.Settings.Jurisdiction),
			hasWallet:    settings.Wallet != nil,
		}
	}
	return operators
}

// bearerToken passes over other schemes, as a proxy in front may ask for a password of its own.
func bearerToken(r *http.Request) (token string, found bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return token, strings.EqualFold(scheme, "Bearer")
}

// bearerOf returns whose token a request bears, or "".
func (s *Server) bearerOf(r *http.Request) string {
	token, found := bearerToken(r)
	if !found {
		return ""
	}
	return s.Keyring.bearer(token)
}

// withOperator serves a request that bears an operator's token, as that operator.
func (s *Server) withOperator(handle func(http.ResponseWriter, *http.Request, *operator) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		o := s.operators[s.bearerOf(r)]
		if o == nil {
			return s.refuseBearer(r)
		}
		return handle(w, r, o)
	}
}

// asOperator is withOperator for an answer in JSON. It logs each change.
func (s *Server) asOperator(answer func(*http.Request, *operator) (any, error)) handler {
	return s.withOperator(func(w http.ResponseWriter, r *http.Request, o *operator) error {
		body, err := answer(r, o)
		if r.Method != http.MethodGet {
			s.Log.Info("operator", "operator", o.id, "route", r.Pattern,
				"player", fmt.Sprintf("%.128s", r.PathValue("player")), "done", err == nil)
		}
		if err == nil {
			respond(w, http.StatusOK, body)
		}
		return err
	})
}

// refuseBearer counts a request against its address. That does not slow guessing, as a right token is never limited,
// lest a stranger at the same address lock an operator out. Only a token's length and randomness keep it from being guessed.
func (s *Server) refuseBearer(r *http.Request) error {
	refusal := error(ledger.Refusal{Kind: unauthenticated, Message: "this route needs the operator's bearer token"})
	if len(s.Keyring.tokens) == 0 {
		refusal = notFound("the operator's routes are off, as the server has no token")
	}
	return cmp.Or(s.addresses.take(s.addressOf(r)), refusal)
}
