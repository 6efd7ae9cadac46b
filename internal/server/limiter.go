package server

import (
	"hash/maphash"
	"maps"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// limiter holds each caller to a rate, with a second's worth in hand.
type limiter struct {
	perSecond float64
	seed      maphash.Seed

	mutex   sync.Mutex
	buckets map[uint64]*rate.Limiter // by hash, so that a long key takes no more memory
	swept   time.Time
}

func newLimiter(perSecond float64) *limiter {
	return &limiter{perSecond: perSecond, seed: maphash.MakeSeed(), buckets: map[uint64]*rate.Limiter{}}
}

func (l *limiter) allow(key string) bool {
	if l.perSecond == 0 {
		return true
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if time.Since(l.swept) > 10*time.Second {
		// A full bucket is as good as none.
		maps.DeleteFunc(l.buckets, func(_ uint64, bucket *rate.Limiter) bool { return bucket.Tokens() >= float64(bucket.Burst()) })
		l.swept = time.Now()
	}
	hash := maphash.String(l.seed, key)
	if l.buckets[hash] == nil {
		l.buckets[hash] = rate.NewLimiter(rate.Limit(l.perSecond), int(math.Ceil(min(l.perSecond, 1e9))))
	}
	return l.buckets[hash].Allow()
}
