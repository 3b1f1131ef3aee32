package locale

import (
	"cmp"
	"errors"
	"io/fs"
	"syscall"

	"mulligan/internal/exchange"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/textfile"
)

var errorWordings []func(*Printer, error) (string, bool)

// AddError says how errors of a type are worded. Call it from an init function.
func AddError[E error](word func(*Printer, E) string) {
	errorWordings = append(errorWordings, func(p *Printer, err error) (string, bool) {
		e, ok := errors.AsType[E](err)
		if !ok {
			return "", false
		}
		return word(p, e), true
	})
}

// Error says what went wrong, as a sentence. Text from outside is made safe to show.
func (p *Printer) Error(err error) string {
	if e, ok := errors.AsType[*exchange.FileError](err); ok {
		return p.inFile(e.Name, e.Err)
	}
	if e, ok := errors.AsType[*play.SaveError](err); ok {
		return p.inFile(e.File, e.Err)
	}
	for _, word := range errorWordings {
		if text, ok := word(p, err); ok {
			return text
		}
	}
	if e, ok := errors.AsType[play.Refusal](err); ok {
		return p.T("refused." + ID(e))
	}
	if e, ok := errors.AsType[play.UnknownActionError](err); ok {
		return p.F("error.unknown-action", Args{"Text": textfile.Plain(e.Text)})
	}
	if e, ok := errors.AsType[*store.NewerError](err); ok {
		return p.F("error.newer", Args{"Version": e.Version})
	}
	if e, ok := errors.AsType[*store.DamageError](err); ok {
		return p.damage(e)
	}
	return p.cause(err)
}

func (p *Printer) inFile(name string, err error) string {
	name = cmp.Or(textfile.Visible(name), p.T("error.pasted"))
	if fault, ok := errors.AsType[*textfile.Error](err); ok {
		return p.FileError(name, fault)
	}
	return p.F("error.file", Args{"Name": name, "Cause": p.Error(err)})
}

func (p *Printer) damage(e *store.DamageError) string {
	sentences := []string{p.F("error.damaged", Args{"Line": e.Line})}
	if e.Rescued {
		sentences = append(sentences, p.T("error.damaged.rescued"))
	}
	if e.KeptAs != "" {
		sentences = append(sentences, p.F("error.damaged.kept", Args{"Name": e.KeptAs}))
	}
	return p.Sentences(sentences...)
}

// cause words the errors that carry no data of ours.
func (p *Printer) cause(err error) string {
	for _, known := range []struct {
		err error
		id  ID
	}{
		{exchange.ErrDamagedLink, "error.link"}, {exchange.ErrTooLarge, "error.too-large"}, {exchange.ErrTooMany, "error.too-many"},
		{fs.ErrNotExist, "error.missing"}, {fs.ErrExist, "error.exists"}, {fs.ErrPermission, "error.denied"}, {syscall.EROFS, "error.denied"},
		{syscall.ENOSPC, "error.full"}, {syscall.EDQUOT, "error.full"}, {syscall.EISDIR, "error.folder"},
	} {
		if errors.Is(err, known.err) {
			return p.F(known.id, Args{"MiB": exchange.MaxBytes >> 20, "Games": exchange.MaxGames})
		}
	}
	return p.F("error.other", Args{"Text": textfile.Visible(err.Error())})
}

// Saving says what the player should know about autosave, or nothing if all is well.
func (p *Printer) Saving(status store.Status) string {
	if status.Err == nil {
		return ""
	}
	return p.Sentences(p.T("save.failing"), p.Error(status.Err))
}
