package server

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/server/secret"
	"example.com/downbeat/internal/rgs/wallet"
)

const (
	// TokenVariable holds a token of [ledger.DefaultOperator]. It is no flag, since any user can read a command line.
	TokenVariable = "DOWNBEAT_OPERATOR_TOKEN"
	// ShortestToken is in characters.
	ShortestToken = 16
)

// monitor stands for whoever bears the token of the metrics. It can be no operator's id.
const monitor = "[metrics]"

// Keyring holds the tokens and secrets that the settings name, and the wallets' clients that sign with them.
type Keyring struct {
	tokens  []tokens
	secrets []*secret.List
	wallets map[string]*wallet.Client // by operator
}

type tokens struct {
	*secret.List
	bearer string // an operator's id, or monitor
}

// ReadKeyring reads every variable and file that the settings name. getenv is like [os.Getenv].
func ReadKeyring(settings Settings, getenv func(string) string) (*Keyring, error) {
	k := &Keyring{wallets: map[string]*wallet.Client{}}
	if token := getenv(TokenVariable); token != "" {
		list, err := secret.Whole(TokenVariable, token, k.checkToken(ledger.DefaultOperator))
		if err != nil {
			return nil, err
		}
		k.tokens = append(k.tokens, tokens{list, ledger.DefaultOperator})
	}
	for _, operator := range settings.Operators {
		if err := k.addOperator(operator, getenv); err != nil {
			return nil, fmt.Errorf("operator %q: %w", operator.ID, err)
		}
	}
	if settings.Metrics != nil {
		if err := k.addTokens(monitor, *settings.Metrics, getenv); err != nil {
			return nil, fmt.Errorf("metrics: %w", err)
		}
	}
	return k, nil
}

func (k *Keyring) addOperator(operator OperatorSettings, getenv func(string) string) error {
	source := operator.TokenSource
	usesOwnVariable := operator.ID == ledger.DefaultOperator && source.TokenFile == "" &&
		cmp.Or(source.TokenVariable, TokenVariable) == TokenVariable
	switch {
	case usesOwnVariable && getenv(TokenVariable) == "":
		return fmt.Errorf("the variable %s is not set", TokenVariable)
	case !usesOwnVariable:
		if err := k.addTokens(operator.ID, source, getenv); err != nil {
			return err
		}
	}
	if operator.Wallet == nil {
		return nil
	}
	if err := k.addWallet(operator.ID, *operator.Wallet, getenv); err != nil {
		return fmt.Errorf("wallet: %w", err)
	}
	return nil
}

func (k *Keyring) addTokens(bearer string, source TokenSource, getenv func(string) string) error {
	list, err := readList("token", source.TokenVariable, source.TokenFile, getenv, k.checkToken(bearer))
	if err == nil {
		k.tokens = append(k.tokens, tokens{list, bearer})
	}
	return err
}

func (k *Keyring) addWallet(operator string, settings WalletSettings, getenv func(string) string) error {
	list, err := readList("secret", settings.SecretVariable, settings.SecretFile, getenv, wallet.CheckSecret)
	if err != nil {
		return err
	}
	k.secrets = append(k.secrets, list)
	k.wallets[operator], err = wallet.New(settings.URL, list.Values, settings.timeout())
	return err
}

func readList(noun, variable, path string, getenv func(string) string, check secret.Check) (*secret.List, error) {
	switch {
	case (variable == "") == (path == ""):
		return nil, fmt.Errorf("it needs either %sVariable or %[1]sFile", noun)
	case path != "":
		return secret.FromFile(path, check)
	case !variableName.MatchString(variable): // and is not quoted, as it may be the value itself
		return nil, fmt.Errorf("%sVariable must be the name of an environment variable, and not the %[1]s itself", noun)
	}
	return secret.FromVariable(variable, getenv(variable), check)
}

// checkToken also runs when a file changes, so that no token ever has two bearers.
func (k *Keyring) checkToken(bearer string) secret.Check {
	return func(token string) error {
		if len(token) < ShortestToken {
			return fmt.Errorf("a token must have at least %d characters", ShortestToken)
		}
		for _, other := range k.tokens {
			if other.bearer != bearer && other.Has(token) {
				return errors.New("the same token belongs to " + other.describe())
			}
		}
		return nil
	}
}

func (t tokens) describe() string {
	if t.bearer == monitor {
		return "the metrics, in " + t.Source
	}
	return fmt.Sprintf("operator %q, in %s", t.bearer, t.Source)
}

// bearer returns whose a token is, or "".
func (k *Keyring) bearer(token string) string {
	for _, t := range k.tokens {
		if t.Has(token) {
			return t.bearer
		}
	}
	return ""
}

// Operator returns the id of the operator whose token this is now.
func (k *Keyring) Operator(token string) (id string, found bool) {
	id = k.bearer(token)
	if id == "" || id == monitor {
		return "", false
	}
	return id, true
}

func (k *Keyring) has(bearer string) bool {
	return slices.ContainsFunc(k.tokens, func(t tokens) bool { return t.bearer == bearer })
}

// reload takes up the files that have changed.
func (k *Keyring) reload(log *slog.Logger) {
	lists := slices.Clone(k.secrets)
	for _, t := range k.tokens {
		lists = append(lists, t.List)
	}
	for _, list := range lists {
		changed, err := list.Reload()
		if err != nil {
			log.Error("keeping the last good tokens or secrets", "from", list.Source, "error", err)
		} else if changed {
			log.Info("tokens or secrets changed", "from", list.Source, "count", len(list.Values()))
		}
	}
}

// slowestWallet is the longest that a call to any wallet takes.
func (k *Keyring) slowestWallet() (longest time.Duration) {
	for _, client := range k.wallets {
		longest = max(longest, client.Timeout())
	}
	return longest
}
