package ledger

// Refusal is the ledger saying no. Any other error is a fault.
type Refusal struct {
	Kind    Kind   `json:"kind"`
	Message string `json:"message"`
	// Breach goes with [OverLimit].
	Breach Breach `json:"breach,omitzero"`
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
	// OutdatedSeeds and OutdatedBooks refuse a request that expected other seeds, or another book.
	OutdatedSeeds Kind = "outdated seeds"
	OutdatedBooks Kind = "outdated books"
	// Unavailable is no verdict on the request, so it is never kept as a key's first answer.
	Unavailable Kind = "unavailable"
	// WalletDown is none either. The operator's wallet has given no clear answer.
	WalletDown Kind = "wallet down"
)

// The refusals.
var (
	ErrNoSession     = Refusal{Kind: NoSession, Message: "the session is unknown or has expired"}
	ErrNoPlayer      = Refusal{Kind: NotFound, Message: "there is no such player"}
	ErrLowBalance    = Refusal{Kind: LowBalance, Message: "the balance is too low"}
	ErrExclusionCut  = Refusal{Kind: Invalid, Message: "an exclusion can be lengthened, and never shortened"}
	ErrRoundOpen     = Refusal{Kind: Invalid, Message: "a round is still open: end it first"}
	ErrNoOpenRound   = Refusal{Kind: Invalid, Message: "no round is open"}
	ErrWrongCurrency = Refusal{Kind: Invalid, Message: "the player's money is in another currency"}
	ErrOverflow      = Refusal{Kind: Invalid, Message: "the amount could make a balance too large to hold"}
	ErrKeyReused     = Refusal{Kind: Invalid, Message: "this Idempotency-Key was used for a different request"}
	ErrRealMoney     = Refusal{Kind: Invalid, Message: "only play money can be refilled"}
	ErrNoKey         = Refusal{Kind: Invalid, Message: "this route needs the bet's Idempotency-Key"}
	ErrCancelled     = Refusal{Kind: Invalid, Message: "the bet with this Idempotency-Key was cancelled"}
	ErrOutdatedSeeds = Refusal{Kind: OutdatedSeeds, Message: "the seeds or the nonce are not those that were expected"}
	ErrOutdatedBooks = Refusal{Kind: OutdatedBooks, Message: "the book or its cost is not the one that was expected"}
	ErrOtherBooks    = Refusal{Kind: Unavailable, Message: "this server's books are no longer the game's"}

	ErrDebitVoid = Refusal{
		Kind: WalletDown, Message: "the wallet did not confirm the bet, so no round was played; any money taken will be returned",
	}
	ErrWinDelayed = Refusal{
		Kind: WalletDown, Message: "the wallet has not taken the win yet; it is recorded, and will be sent until it does",
	}
	errRetiredMeanwhile = Refusal{
		Kind: OutdatedSeeds, Message: "the seeds were retired during the bet, so no round was played; the money will be returned",
	}

	ErrNoRound        = Refusal{Kind: NotFound, Message: "there is no such round"}
	ErrRoundClosed    = Refusal{Kind: Invalid, Message: "that round is not open"}
	ErrNothingPending = Refusal{Kind: Invalid, Message: "that round has no credit or rollback that is pending"}
	ErrUnexplained    = Refusal{Kind: Invalid, Message: "resolving a transaction needs a person's name and a note"}
)
