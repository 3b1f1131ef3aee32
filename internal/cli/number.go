//go:build !js

package cli

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"

	"github.com/alecthomas/kong"
)

var leadingZeros = regexp.MustCompile(`^([+-]?)0+(\d)`)

// unpadded is a number without the leading zeros that would make it octal.
func unpadded(number string) string { return leadingZeros.ReplaceAllString(number, "$1$2") }

func decodeNumber(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	signed, notSigned := strconv.ParseInt(unpadded(text), 0, target.Type().Bits())
	unsigned, notUnsigned := strconv.ParseUint(unpadded(text), 0, target.Type().Bits())
	switch {
	case target.CanInt() && notSigned == nil:
		target.SetInt(signed)
	case target.CanUint() && notUnsigned == nil:
		target.SetUint(unsigned)
	default:
		return fmt.Errorf("expected a whole number within range, but got %q", text)
	}
	return nil
}
