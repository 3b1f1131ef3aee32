package locale

import "mulligan/internal/textfile"

// FileError says which file cannot be read, at which line, and why.
func (p *Printer) FileError(name string, e *textfile.Error) string {
	// The number is not called Count, which would ask for plural forms.
	cause := p.F("file."+ID(e.Cause), Args{"Number": e.Count, "Text": e.Text})
	id := ID("file.at-line")
	if e.Line == 0 {
		id = "file.whole"
	}
	return p.F(id, Args{"Name": textfile.Visible(name), "Line": e.Line, "Cause": cause})
}
