// Package exchange takes in whatever a player brings (a puzzle file, a deal, a share
// link or an exported game) and gives games out again as text and links.
package exchange

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"mulligan/internal/backup"
	"mulligan/internal/fields"
	"mulligan/internal/locale"
	"mulligan/internal/pace"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/textfile"
)

// The limits on what is opened for play. Batch commands stream, and have none.
const (
	MaxBytes = 64 << 20
	MaxGames = 200_000
)

// The errors for passing those limits.
var (
	ErrTooLarge = errors.New("the file is too large")
	ErrTooMany  = errors.New("the file holds too many games")
)

// FileError names the file, or for pasted text "", in which some fault lies.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string { return e.Name + ": " + e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

// ReadAll reads a file to be opened, but no further than shows that it is too large.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil || len(data) <= MaxBytes || !backup.Is(data) {
		return data, err
	}
	return io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(data), r), backup.MaxBytes+1))
}

// Limit is the most bytes that a file may have, going by its name alone.
func Limit(name string) int {
	if strings.Contains(name, backup.Extension) {
		return backup.MaxBytes
	}
	return MaxBytes
}

func init() {
	locale.AddError(func(p *locale.Printer, e *FileError) string { return p.InFile(e.Name, e.Err) })
	locale.AddCause(ErrDamagedLink, "error.link", nil)
	locale.AddCause(ErrTooLarge, "error.too-large", locale.Args{"MiB": MaxBytes >> 20})
	locale.AddCause(ErrTooLong, "error.too-long", locale.Args{"MiB": MaxBytes >> 20})
	locale.AddCause(ErrTooMany, "error.too-many", locale.Args{"Games": MaxGames})
}

// Content is what some data held: an Export, a Backup, a Link, Starts or a Partial.
type Content interface{ isContent() }

// Export is a whole game, for Library.Import.
type Export []byte

// Link is the start that a share link carries.
type Link play.Header

// Starts are the puzzles or deals of a file: at least one, and all of one game.
type Starts []play.Entry

// Partial is the sound starts of a file in which others are damaged.
type Partial struct {
	Starts
	First  *textfile.Error
	Faults int
}

func (Backup) isContent() {}
func (Export) isContent() {}
func (Link) isContent()   {}
func (Starts) isContent() {}

// Receiver reads data by its content.
type Receiver struct {
	Games []*play.Definition
	// Expected is the game that loose text is for, or nil to guess.
	Expected *play.Definition
	// Options are for starts that do not say their own. It may be nil.
	Options func(*play.Definition) fields.Map
}

// Receive reads a file, or pasted text if the name is empty.
func (r Receiver) Receive(ctx context.Context, name string, data []byte) (Content, error) {
	content, err := r.receive(ctx, data)
	if err != nil {
		return nil, cmp.Or[error](ctx.Err(), &FileError{name, err})
	}
	return content, nil
}

func (r Receiver) receive(ctx context.Context, data []byte) (Content, error) {
	if backup.Is(data) {
		return Backup(data), nil
	}
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	const linesToSee = 40
	opening, _ := plainText(ctx, data, linesToSee) // whichever reader is chosen meets the fault again
	if store.IsSave(opening) {
		export, err := plainText(ctx, data, len(data))
		return Export(export), err
	}
	if !isLink(r.Games, opening) {
		content, err := r.guess(ctx, data, opening)
		if !hasLink(r.Games, opening) || outweighsLink(StartsIn(content)) {
			return content, err
		}
	}
	header, err := ParseLink(ctx, r.Games, string(opening))
	return Link(header), err
}

// StartsIn is the starts of Starts or of a Partial.
func StartsIn(content Content) Starts {
	if partial, ok := content.(Partial); ok {
		return partial.Starts
	}
	starts, _ := content.(Starts)
	return starts
}

func isNumbered(e play.Entry) bool { return e.Header.Fields[play.NumberField] != "" }

// outweighsLink tells a file that mentions a link from a message around one, which may hold a stray number.
func outweighsLink(starts Starts) bool {
	return len(starts) > 1 || len(starts) == 1 && !isNumbered(starts[0])
}

// plainText is the first lines of data that are not blank, as trimmed UTF-8 that ends with LF.
// It undoes what editors, mail and clipboards do to text.
func plainText(ctx context.Context, data []byte, lines int) ([]byte, error) {
	var plain []byte
	scanner := textfile.NewScanner(bytes.NewReader(data))
	for lines > 0 && scanner.Scan() {
		text, err := scanner.Text()
		if err := cmp.Or(err, pace.Yield(ctx)); err != nil {
			return plain, err
		}
		text = strings.TrimSpace(text)
		if text != "" {
			plain = append(append(plain, text...), '\n')
			lines--
		}
	}
	return plain, scanner.Err()
}

// spareFaults is how many more faults than starts show that the rest of a file is not worth reading.
const spareFaults = 100

func (r Receiver) read(ctx context.Context, d *play.Definition, data []byte) (Content, error) {
	var options fields.Map
	if r.Options != nil {
		options = r.Options(d)
	}
	var found Partial
	for entry, err := range d.Read(bytes.NewReader(data), d.OptionsIn(options)) {
		fault, isFault := errors.AsType[*textfile.Error](err)
		switch {
		case pace.Yield(ctx) != nil:
			return nil, ctx.Err()
		case isFault && found.Faults > len(found.Starts)+spareFaults:
			return nil, found.First
		case isFault:
			found.First, found.Faults = cmp.Or(found.First, fault), found.Faults+1
		case err != nil:
			return nil, err
		case len(found.Starts) == MaxGames:
			return nil, ErrTooMany
		default:
			found.Starts = append(found.Starts, entry)
		}
	}
	switch {
	case found.Faults == 0:
		return found.Starts, nil
	case len(found.Starts) <= found.Faults && !slices.ContainsFunc(found.Starts, func(e play.Entry) bool { return !isNumbered(e) }):
		return nil, found.First // any text has a few numbers in it
	}
	return found, nil
}
