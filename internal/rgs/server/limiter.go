package server

import (
	"hash/maphash"
	"maps"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// limiter holds each caller to a rate, with a second's worth in hand. A rate of zero is no limit.
type limiter struct {
	perSecond float64
	burst     int
	seed      maphash.Seed

	mutex   sync.Mutex
	buckets map[uint64]*bucket // by hash, so that a long key takes no more memory
	swept   time.Time
}

type bucket struct {
	*rate.Limiter
	used time.Time
}

// remembered is how long a caller is known after their last request.
const remembered = 10 * time.Minute

func newLimiter(perSecond float64, leastBurst int) *limiter {
	burst := max(int(math.Ceil(min(perSecond, 1e9))), leastBurst)
	return &limiter{perSecond: perSecond, burst: burst, seed: maphash.MakeSeed(), buckets: map[uint64]*bucket{}}
}

// take counts a request, or returns errTooFast.
func (l *limiter) take(key string) error {
	if l.perSecond == 0 || l.bucket(key).Allow() {
		return nil
	}
	return errTooFast
}

// giveBack undoes a take.
func (l *limiter) giveBack(key string) { l.bucket(key).AllowN(time.Now(), -1) }

// add makes a caller known.
func (l *limiter) add(key string) {
	if l.perSecond > 0 {
		l.bucket(key)
	}
}

func (l *limiter) has(key string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.buckets[maphash.String(l.seed, key)] != nil
}

func (l *limiter) forget(key string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	delete(l.buckets, maphash.String(l.seed, key))
}

func (l *limiter) bucket(key string) *bucket {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	now := time.Now()
	if now.Sub(l.swept) > time.Minute {
		maps.DeleteFunc(l.buckets, func(_ uint64, b *bucket) bool { return now.Sub(b.used) > remembered })
		l.swept = now
	}
	hash := maphash.String(l.seed, key)
	b := l.buckets[hash]
	if b == nil {
		b = &bucket{Limiter: rate.NewLimiter(rate.Limit(l.perSecond), l.burst)}
		l.buckets[hash] = b
	}
	b.used = now
	return b
}
