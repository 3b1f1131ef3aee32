package typeset

import "syscall/js"

// ruler is the Setter's memory of lines.
type ruler struct{ widths map[runKey]float64 }

// ems asks the page, whose measure is in web/static/paint.js. It knows the system's fonts too.
func (s *Setter) ems(text string, bold bool) float64 {
	width, ok := s.widths[runKey{text, bold}]
	if !ok {
		width = js.Global().Get("brush").Call("measure", text, bold).Float()
		remember(&s.widths, runKey{text, bold}, width)
	}
	return width
}
