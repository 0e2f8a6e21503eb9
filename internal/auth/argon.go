package auth

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// A cost is the parameters of Argon2id.
type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

// currentCost is what OWASP's Password Storage Cheat Sheet asks for. A hash of
// another cost still verifies, and is replaced at its owner's next sign-in.
var currentCost = cost{memoryKiB: 19 << 10, passes: 2, lanes: 1}

const (
	saltSize, keySize = 16, 32 // bytes
	costFormat        = "m=%d,t=%d,p=%d"
	// hashingWait is how long a password waits for its turn to be hashed.
	hashingWait = 5 * time.Second
)

// hashing leaves half of the process's cores to moderators who are signed in.
var hashing = make(chan struct{}, min(max(runtime.GOMAXPROCS(0)/2, 1), 8))

// A digest is a hashed password.
type digest struct {
	cost
	salt, key []byte
}

// decoy stands in where there is no password to check. None matches it, and
// finding that out takes the usual work.
var decoy = digest{currentCost, make([]byte, saltSize), make([]byte, keySize)}

// String gives the PHC form.
func (d digest) String() string {
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=19$"+costFormat+"$%s$%s", d.memoryKiB, d.passes, d.lanes, encode(d.salt), encode(d.key))
}

func parseDigest(text string) (d digest, err error) {
	var salt, key string
	_, scanErr := fmt.Sscanf(strings.ReplaceAll(text, "$", " "), " argon2id v=19 "+costFormat+" %s %s", &d.memoryKiB, &d.passes, &d.lanes, &salt, &key)
	var saltErr error
	d.salt, saltErr = base64.RawStdEncoding.DecodeString(salt)
	d.key, err = base64.RawStdEncoding.DecodeString(key)
	if errors.Join(scanErr, saltErr, err) != nil || d.passes == 0 || d.lanes == 0 {
		return d, errors.New("the stored password is not an Argon2id hash")
	}
	return d, nil
}

// derive normalises the password, since keyboards differ in how they spell "é".
func (d digest) derive(ctx context.Context, password string) ([]byte, error) {
	select {
	case hashing <- struct{}{}:
		defer func() { <-hashing }()
		return argon2.IDKey(norm.NFKC.Bytes([]byte(password)), d.salt, d.passes, d.memoryKiB, d.lanes, uint32(len(d.key))), nil
	case <-time.After(hashingWait):
		return nil, ThrottledError{hashingWait}
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (d digest) matches(ctx context.Context, password string) (bool, error) {
	key, err := d.derive(ctx, password)
	return subtle.ConstantTimeCompare(key, d.key) == 1, err
}

func hashPassword(ctx context.Context, password string) (_ string, err error) {
	d := digest{currentCost, make([]byte, saltSize), make([]byte, keySize)}
	rand.Read(d.salt)
	d.key, err = d.derive(ctx, password)
	return d.String(), err
}
