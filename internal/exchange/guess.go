package exchange

import (
	"context"
	"errors"

	"mulligan/internal/play"
	"mulligan/internal/textfile"
)

// guess takes data for the expected game, or else the first whose reader can read it. If none can, its opening lines decide whose complaint is heard.
func (r Receiver) guess(ctx context.Context, data, opening []byte) (Content, error) {
	if r.Expected != nil {
		return r.read(ctx, r.Expected, data)
	}
	var complaint error
	best := play.Unlike
	for _, d := range r.Games {
		content, err := r.read(ctx, d, data)
		fault, isFault := errors.AsType[*textfile.Error](err)
		if !isFault {
			return content, err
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
