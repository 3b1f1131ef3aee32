package backup

import "mulligan/internal/locale"

func init() {
	locale.AddError(func(p *locale.Printer, f Fault) string {
		return p.F("backup.fault."+locale.ID(f), locale.Args{"MiB": MaxBytes >> 20, "Files": MaxFiles})
	})
}

// Describe says what a restore did.
func (o Outcome) Describe(p *locale.Printer) string {
	return p.F("backup.restored", locale.Args{"Added": o.Added, "Extended": o.Extended, "Present": o.Present})
}
