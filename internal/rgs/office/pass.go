package office

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"
)

// pass says who a visitor is. A cookie holds it, signed with the token that they
// signed in with, so every server can check it and none will once that token is gone.
type pass struct {
	Operator string `json:"operator"`
	Person   string `json:"person"`
	// Expires is in Unix seconds.
	Expires int64 `json:"expires"`
	// FormKey is random, and goes in each form. A page that cannot read ours cannot know it.
	FormKey string `json:"formKey"`
}

const (
	passVersion = "1"
	// passLifetime is a long shift.
	passLifetime = 12 * time.Hour
)

var cookieEncoding = base64.RawURLEncoding

func signature(token, body string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte("downbeat office pass " + passVersion + "\n" + body))
	return cookieEncoding.EncodeToString(mac.Sum(nil))
}

// signed returns the pass as a cookie's value.
func (p pass) signed(token string) string {
	text, _ := json.Marshal(p) // it has only strings and a number
	body := cookieEncoding.EncodeToString(text)
	return body + "." + signature(token, body)
}

// readPass returns the pass in a cookie's value, if it is in date and one of its operator's tokens signed it.
func readPass(value string, tokens map[string][]string, now time.Time) (p pass, valid bool) {
	body, given, _ := strings.Cut(value, ".")
	text, err := cookieEncoding.DecodeString(body)
	if err != nil || json.Unmarshal(text, &p) != nil || now.Unix() >= p.Expires {
		return pass{}, false
	}
	for _, token := range tokens[p.Operator] {
		if sameSecret(given, signature(token, body)) {
			return p, true
		}
	}
	return pass{}, false
}

// sameSecret compares hashes, which are of one length, so that its time tells nothing.
func sameSecret(a, b string) bool {
	hashA, hashB := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return hmac.Equal(hashA[:], hashB[:])
}
