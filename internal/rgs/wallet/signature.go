package wallet

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

const (
	secretPrefix  = "whsec_"
	leastKeyBytes = 16
)

// TestSecret is published, so that the demo wallet and the check work with no setting up. It protects nothing.
const TestSecret = secretPrefix + "ZG93bmJlYXQncyBwdWJsaXNoZWQgdGVzdCBzZWNyZXQ="

// CheckSecret says what is wrong with a signing secret, without quoting it.
func CheckSecret(secret string) error {
	const advice = `make one with: echo "whsec_$(openssl rand -base64 32)"`
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, secretPrefix))
	if err != nil {
		return fmt.Errorf("a wallet's secret must be %s and then base64; %s", secretPrefix, advice)
	}
	if len(key) < leastKeyBytes {
		return fmt.Errorf("a wallet's secret must hold at least %d bytes, and this has %d; %s", leastKeyBytes, len(key), advice)
	}
	return nil
}

// Sign returns the headers of Standard Webhooks. They hold a signature for each secret,
// so that a wallet may change from one secret to another when it likes.
func Sign(secrets []string, id string, at time.Time, body []byte) (http.Header, error) {
	if len(secrets) == 0 {
		return nil, errors.New("there is no secret to sign with")
	}
	signatures := make([]string, len(secrets))
	for i, secret := range secrets {
		signer, err := webhooks.NewWebhook(secret)
		if err != nil {
			return nil, err
		}
		signatures[i], err = signer.Sign(id, at, body)
		if err != nil {
			return nil, err
		}
	}
	header := http.Header{}
	header.Set(webhooks.HeaderWebhookID, id)
	header.Set(webhooks.HeaderWebhookTimestamp, strconv.FormatInt(at.Unix(), 10))
	header.Set(webhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	return header, nil
}
