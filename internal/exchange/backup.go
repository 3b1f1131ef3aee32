package exchange

import (
	"context"
	"errors"

	"mulligan/internal/backup"
	"mulligan/internal/store"
)

// Backup is a file that claims to be one.
type Backup []byte

// Restore merges it into a store. A fault of the file comes with the file's name.
func (b Backup) Restore(ctx context.Context, s *store.Store, name string) (backup.Outcome, error) {
	outcome, err := backup.Restore(ctx, s, b)
	if _, isFault := errors.AsType[backup.Fault](err); isFault {
		err = &FileError{name, err}
	}
	return outcome, err
}
