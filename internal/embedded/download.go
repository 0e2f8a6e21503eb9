package embedded

import (
	"context"
	"errors"
	"log/slog"
)

const defaultMajor = 17

func (b Binaries) download(context.Context, int, *slog.Logger) (string, error) {
	return "", errors.ErrUnsupported
}
