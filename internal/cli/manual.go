//go:build !js

package cli

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
)

// Manual is the man page, made from the same grammar as --help.
func (p Program) Manual() string {
	root := p.Parser().Model.Node
	var page strings.Builder
	fmt.Fprintf(&page, ".TH MULLIGAN 6 \"\" \"mulligan %s\" Games\n.SH NAME\nmulligan \\- Sudoku and solitaire\n", Version)
	fmt.Fprintf(&page, ".SH SYNOPSIS\n.B mulligan\n[\\fIcommand\\fR] [\\fIflags\\fR] [\\fIfile\\fR]\n.SH DESCRIPTION\n%s\n.SH OPTIONS\n", roff(description))
	describeValues(&page, root)
	page.WriteString(".SH COMMANDS\n")
	for _, command := range root.Leaves(true) {
		fmt.Fprintf(&page, ".SS mulligan %s\n%s\n", roff(command.Summary()), roff(command.Help))
		describeValues(&page, command)
	}
	page.WriteString(".SH EXIT STATUS\n0 on success, 1 on a failure, and 2 for a mistake in the arguments.\n")
	page.WriteString(".SH SEE ALSO\nThe manual in\n.IR /usr/share/doc/mulligan/docs .\n")
	return page.String()
}

func describeValues(page *strings.Builder, command *kong.Node) {
	for _, argument := range command.Positional {
		fmt.Fprintf(page, ".TP\n.I %s\n%s\n", roff(argument.Name), roff(argument.Help))
	}
	for _, flag := range command.Flags {
		fmt.Fprintf(page, ".TP\n.B %s\n%s\n", roff(flag.String()), roff(flag.Help))
	}
}

// roff keeps text from being taken for requests.
func roff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n\n", "\n.PP\n\\&", "\n", "\n\\&").Replace(text)
}
