// Package fair draws a round from a book so that a player can check the draw.
//
// The server commits to a secret seed by showing its [Hash], and to the book
// by showing its [Digest]. The player then chooses a client seed. Each bet is
// drawn from those two seeds and a nonce that counts bets, so neither side can
// steer it, and once the server seed is revealed anyone can repeat it. A server
// must end its pairs of seeds whenever its books change, or it could steer by those.
package fair

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math"
	"math/bits"
	"slices"
	"unicode/utf8"
)

// NewServerSeed returns 64 hex characters from the system's random source.
func NewServerSeed() string {
	var seed [32]byte
	rand.Read(seed[:])
	return hex.EncodeToString(seed[:])
}

// Hash returns the SHA-256 of a text, in hex.
func Hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// Digest names a mode's book, given the SHA-256 of each of its files in hex.
func Digest(tableSHA256, eventsSHA256 string) string { return Hash(tableSHA256 + ":" + eventsSHA256) }

// CheckClientSeed returns an error unless the seed is text of 1 to 64 characters.
func CheckClientSeed(seed string) error {
	if length := utf8.RuneCountInString(seed); length < 1 || length > 64 || !utf8.ValidString(seed) {
		return errors.New("a client seed is text of 1 to 64 characters")
	}
	return nil
}

// Seeds fix the result of one bet.
type Seeds struct {
	Server, Client string
	// Nonce is the number of bets made on this pair of seeds before.
	Nonce uint64
}

// Stream returns the bet's endless random bytes: the HMAC-SHA256, keyed by the
// server seed, of "client:nonce:k" for k = 0, 1, 2 and so on.
func (s Seeds) Stream() io.Reader { return &stream{seeds: s} }

type stream struct {
	seeds  Seeds
	blocks uint64
	unread []byte
}

func (s *stream) Read(p []byte) (int, error) {
	if len(s.unread) == 0 {
		mac := hmac.New(sha256.New, []byte(s.seeds.Server))
		fmt.Fprintf(mac, "%s:%d:%d", s.seeds.Client, s.seeds.Nonce, s.blocks)
		s.unread = mac.Sum(nil)
		s.blocks++
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

// Wheel draws rows in proportion to their weights. It is safe for concurrent use.
type Wheel struct{ runningTotals []uint64 }

// NewWheel returns the wheel for a table's weights, in file order. Their sum
// must be positive and fit in 64 bits.
func NewWheel(weights []uint64) (Wheel, error) {
	totals := make([]uint64, len(weights))
	var total, carry uint64
	for i, weight := range weights {
		total, carry = bits.Add64(total, weight, 0)
		if carry > 0 {
			return Wheel{}, errors.New("fair: the sum of the weights passes 64 bits")
		}
		totals[i] = total
	}
	if total == 0 {
		return Wheel{}, errors.New("fair: no row has any weight")
	}
	return Wheel{totals}, nil
}

// Draw returns the position of the row that the seeds draw.
func (w Wheel) Draw(seeds Seeds) int {
	total := w.runningTotals[len(w.runningTotals)-1]
	// Numbers past the last whole multiple of the total would favour early rows.
	largest := math.MaxUint64 - -total%total
	stream := seeds.Stream()
	for {
		var next [8]byte
		stream.Read(next[:]) //nolint:errcheck // it never fails, and a block is four whole numbers
		if x := binary.BigEndian.Uint64(next[:]); x <= largest {
			row, _ := slices.BinarySearch(w.runningTotals, x%total+1)
			return row
		}
	}
}
