package ledger

// Refusal is the ledger saying no. Any other error is a fault.
type Refusal struct {
	Kind    Kind
	Message string
}

func (r Refusal) Error() string { return r.Message }

// Kind sorts refusals by what the caller can do about them. Stored answers hold these words.
type Kind string

// The kinds.
const (
	Invalid    Kind = "invalid"
	NoSession  Kind = "no session"
	LowBalance Kind = "low balance"
	OverLimit  Kind = "over limit"
	NotFound   Kind = "not found"
)

// The refusals.
var (
	ErrNoSession     = Refusal{NoSession, "the session is unknown or has expired"}
	ErrNoPlayer      = Refusal{NotFound, "there is no such player"}
	ErrLowBalance    = Refusal{LowBalance, "the balance is too low"}
	ErrLossLimit     = Refusal{OverLimit, "this bet could pass the loss limit"}
	ErrExcluded      = Refusal{OverLimit, "the player has excluded themselves from play"}
	ErrExclusionCut  = Refusal{Invalid, "an exclusion can be lengthened, and never shortened"}
	ErrRoundOpen     = Refusal{Invalid, "a round is still open: end it first"}
	ErrNoOpenRound   = Refusal{Invalid, "no round is open"}
	ErrWrongCurrency = Refusal{Invalid, "the player's money is in another currency"}
	ErrOverflow      = Refusal{Invalid, "the amount could make a balance too large to hold"}
	ErrKeyReused     = Refusal{Invalid, "this Idempotency-Key was used for a different request"}
)
