package cases

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// A secret is the database's own key. What is derived from it stays the same
// from one process to the next, and tells an outsider nothing.
type secret []byte

// digest is 16 bytes that stand for some strings and numbers, for one purpose.
func (k secret) digest(purpose string, parts ...any) []byte {
	message := []byte(purpose)
	for _, part := range parts {
		message = fmt.Appendf(message, "\x00%v", part) // no id holds a NUL
	}
	mac := hmac.New(sha256.New, k)
	mac.Write(message)
	return mac.Sum(nil)[:16]
}

func (k secret) handle(caseID string, match int64) string {
	return hex.EncodeToString(k.digest("handle", caseID, match)[:8])
}

// cursors seals the queue's cursors. In the clear, one would tell a blinded
// reviewer when its case was opened, and so when the match was played.
func (k secret) cursors() (cipher.AEAD, error) {
	block, err := aes.NewCipher(k.digest("cursor"))
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}
