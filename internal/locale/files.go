package locale

import "mulligan/internal/textfile"

// FileError says which file cannot be read, at which line, and why. Pasted text has no name,
// and its first line goes without saying.
func (p *Printer) FileError(name string, e *textfile.Error) string {
	args := Args{"Name": textfile.Visible(name), "Line": e.Line, "Cause": p.fileCause(e)}
	switch {
	case name == "" && e.Line <= 1:
		return Capitalised(p.F("file.pasted", args))
	case name == "":
		return p.F("file.pasted-at-line", args)
	case e.Line == 0:
		return p.F("file.whole", args)
	}
	return p.F("file.at-line", args)
}

func (p *Printer) fileCause(e *textfile.Error) string {
	if e.NotUTF8 && (e.Line == 0 || textfile.Undecoded(e.Text)) {
		return p.T("file.not-utf8")
	}
	var names []string
	for _, name := range e.Names {
		names = append(names, p.T(ID(name)))
	}
	// The number is not called Count, which would ask for plural forms.
	cause := p.F("file."+ID(e.Cause), Args{"Number": e.Count, "Wanted": e.Wanted, "Text": e.Text, "Names": p.List(names)})
	if e.NotUTF8 {
		return p.F("file.perhaps-not-utf8", Args{"Cause": cause})
	}
	return cause
}
