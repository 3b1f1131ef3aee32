package exchange

import (
	"context"
	"errors"

	"mulligan/internal/play"
	"mulligan/internal/textfile"
)

// guess takes data for the first game whose reader can read it. If none can, its opening lines decide whose complaint is heard.
func (r Receiver) guess(ctx context.Context, data, opening []byte) (Starts, error) {
	var complaint error
	best := play.Unlike
	for _, d := range r.Games {
		starts, err := r.read(ctx, d, data)
		fault, isFault := errors.AsType[*textfile.Error](err)
		if !isFault {
			return starts, err
		}
		likeness := d.Resembles(opening, fault)
		if likeness == play.Certain {
			return nil, err
		}
		if complaint == nil || likeness > best {
			complaint, best = err, likeness
		}
	}
	return nil, complaint
}
