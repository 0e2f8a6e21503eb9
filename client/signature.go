package client

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
)

// SignatureHeader is the NATS header that holds "KEY_ID,BASE64": an Ed25519
// signature over the message's exact body, and which key made it.
const SignatureHeader = "Hindsight-Signature"

// ErrSignature marks a message that none of the trusted keys signed.
var ErrSignature = errors.New("bad signature")

// Sign returns the value of [SignatureHeader] for body.
func Sign(key ed25519.PrivateKey, body []byte) string {
	public := ed25519.PublicKey(key[ed25519.SeedSize:])
	return keyID(public) + "," + base64.StdEncoding.EncodeToString(ed25519.Sign(key, body))
}

// Verify checks a value of [SignatureHeader] against body. Any one of the keys
// may have signed, so that old and new keys can be trusted side by side. Every
// error wraps [ErrSignature].
func Verify(header string, body []byte, keys ...ed25519.PublicKey) error {
	id, encoded, found := strings.Cut(header, ",")
	signature, err := base64.StdEncoding.DecodeString(encoded)
	if !found || err != nil {
		return fmt.Errorf("%w: %s is missing or not KEY_ID,BASE64", ErrSignature, SignatureHeader)
	}
	for _, key := range keys {
		if len(key) != ed25519.PublicKeySize || keyID(key) != id {
			continue
		}
		if !ed25519.Verify(key, body, signature) {
			return fmt.Errorf("%w: key %s did not sign this body", ErrSignature, id)
		}
		return nil
	}
	return fmt.Errorf("%w: key %.32q is not trusted", ErrSignature, id)
}

// FormatKey returns a public key's text form: its 32 bytes in standard base64.
func FormatKey(key ed25519.PublicKey) string {
	return base64.StdEncoding.EncodeToString(key)
}

// ParseKey reads the text that [FormatKey] writes.
func ParseKey(text string) (ed25519.PublicKey, error) {
	key, err := base64.StdEncoding.DecodeString(strings.TrimSpace(text))
	if err != nil || len(key) != ed25519.PublicKeySize {
		return nil, fmt.Errorf("a verdict key is %d bytes in base64", ed25519.PublicKeySize)
	}
	return key, nil
}

// keyID is the first eight bytes of the key's SHA-256, in hexadecimal.
func keyID(key ed25519.PublicKey) string {
	sum := sha256.Sum256(key)
	return hex.EncodeToString(sum[:8])
}
