package format_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/format"
	"mulligan/internal/textfile"
)

var one, two = klondike.DealNumber(1).Deal(), klondike.DealNumber(2).Deal()

func readAll(r io.Reader) (entries []format.Entry, err error) {
	for entry, err := range format.Read(r) {
		if err != nil {
			return entries, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// wrapped writes cards with so many to a line.
func wrapped(list []cards.Card, perLine int) (text string) {
	for line := range slices.Chunk(list, perLine) {
		for _, c := range line {
			text += c.String() + " "
		}
		text += "\n"
	}
	return text
}

func TestSpellings(t *testing.T) {
	replacing := func(pairs ...string) func(klondike.Deal) string {
		return func(d klondike.Deal) string { return strings.NewReplacer(pairs...).Replace(d.String()) }
	}
	for name, spell := range map[string]func(klondike.Deal) string{
		"plain":        klondike.Deal.String,
		"lower case":   func(d klondike.Deal) string { return strings.ToLower(replacing("T", "10")(d)) },
		"symbols":      replacing("C", "♣", "D", "♢", "H", "♥", "S", "♤", "T", "10"),
		"emoji":        replacing("C", "♣\ufe0f", "D", "♦\ufe0f", "H", "❤\ufe0f", "S", "♠\ufe0e"),
		"commas":       replacing(" ", ", "),
		"run together": replacing(" ", "", "T", "10"),
		"full width":   replacing(" ", "、", "A", "Ａ", "2", "２"),
		"quoted":       func(d klondike.Deal) string { return `["` + replacing(" ", `","`)(d) + `"]` },
		"one a line":   func(d klondike.Deal) string { return wrapped(d, 1) },
		"four lines":   func(d klondike.Deal) string { return wrapped(d, 13) },
		"commented":    func(d klondike.Deal) string { return "\ufeff# AS 7\r\n\r\n" + d.String() + " # KS\r" },
		"titled":       func(d klondike.Deal) string { return "Just as it was dealt, 2026\n---\n" + d.String() },
		"headed":       func(d klondike.Deal) string { return "Deal 99:\n" + d.String() },
		"labelled": func(d klondike.Deal) string {
			return "Column 1: " + wrapped(d[:1], 1) + "2: " + wrapped(d[1:3], 2) + "\nThe rest:\n" + wrapped(d[3:], 7)
		},
		"suit first": func(d klondike.Deal) (text string) {
			for _, c := range d {
				text += c.Suit().Symbol() + c.Rank().Index() + " "
			}
			return text
		},
	} {
		got, err := readAll(strings.NewReader(spell(one) + "\n" + spell(two)))
		if err != nil || len(got) != 2 || !slices.Equal(got[0].Deal, one) || !slices.Equal(got[1].Deal, two) || got[0].Numbered {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestNumbers(t *testing.T) {
	got, err := readAll(strings.NewReader("0\n# 5\n ４２ # good\nDeal #7\n牌局 8\n18446744073709551615\n" + one.String() + "\ngame no. 9"))
	numbered := func(n klondike.DealNumber, line int) format.Entry {
		return format.Entry{Deal: n.Deal(), Number: n, Numbered: true, Line: line}
	}
	want := []format.Entry{
		numbered(0, 1), numbered(42, 3), numbered(7, 4), numbered(8, 5), numbered(1<<64-1, 6), {Deal: one, Line: 7}, numbered(9, 8),
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestFaults(t *testing.T) {
	type fault = textfile.Error
	whole, short := wrapped(two[:], 52), wrapped(one[1:], 52)
	missing := func(line int) fault {
		return fault{Line: line, Cause: textfile.MissingCards, Count: 51, Wanted: 52, Text: one[0].String()}
	}
	repeated := func(line int) fault { return fault{Line: line, Cause: textfile.RepeatedCard, Text: one[1].String()} }
	for name, test := range map[string]struct {
		text string
		want fault
	}{
		"nothing":               {"# a comment\n", fault{Cause: textfile.NoDeal}},
		"a card short":          {short, missing(1)},
		"a short first line":    {short + whole, missing(1)},
		"a short middle line":   {whole + short + whole, missing(2)},
		"short before a number": {short + "7", missing(1)},
		"a short block":         {wrapped(one[1:], 13) + "\n" + wrapped(two[:], 13), missing(1)},
		"a card twice":          {one[1].String() + " " + short, repeated(1)},
		"a card too many":       {one.String() + " " + one[1].String(), repeated(1)},
		"twice in a block":      {whole + wrapped(one[1:], 13) + one[1].String(), repeated(6)},
		"an unknown card":       {whole + "1Z " + short, fault{Line: 2, Cause: textfile.UnknownCard, Text: "1Z"}},
		"a word among cards":    {"joker " + short, fault{Line: 1, Cause: textfile.UnknownCard, Text: "joker"}},
		"a mistyped number":     {"7\n12e4\n", fault{Line: 2, Cause: textfile.UnknownCard, Text: "12e4"}},
		"a negative number":     {"-7", fault{Line: 1, Cause: textfile.UnknownCard, Text: "-7"}},
		"a huge number":         {"18446744073709551616", fault{Line: 1, Cause: textfile.BadNumber, Text: "18446744073709551616"}},
	} {
		var got *fault
		if _, err := readAll(strings.NewReader(test.text)); !errors.As(err, &got) || !reflect.DeepEqual(*got, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, &test.want)
		}
	}
}

// board writes a column a line, and the stock on the last.
func board(d klondike.Deal, write func(column int, names []string) string) (columns []string, stock string) {
	names := strings.Fields(d.String())
	for size := 1; size <= 7; size++ {
		columns, names = append(columns, write(size, names[:size])), names[size:]
	}
	return columns, strings.Join(names, " ")
}

func bare(_ int, names []string) string { return strings.Join(names, " ") }

func faceDown(_ int, names []string) string {
	last := len(names) - 1
	return strings.ReplaceAll("<"+strings.Join(names[:last], "> <")+"> ", "<> ", "") + names[last]
}

func solvitaire(d klondike.Deal, more string) string {
	quoted := func(_ int, names []string) string { return `["` + strings.Join(names, `","`) + `"]` }
	columns, stock := board(d, quoted)
	drawn := strings.Fields(stock)
	slices.Reverse(drawn)
	return `{"stock": ` + quoted(0, drawn) + `,` + "\n" + `"tableau piles": [` + strings.Join(columns, ",\n") + "]" + more + "}"
}

func TestLabelsAndShapes(t *testing.T) {
	laid := func(template string, write func(int, []string) string, backwards bool) func(klondike.Deal) string {
		return func(d klondike.Deal) string {
			columns, stock := board(d, write)
			if backwards {
				slices.Reverse(columns)
			}
			return strings.NewReplacer("$columns", strings.Join(columns, "\n"), "$table", strings.Join(columns, " "),
				"$stock", stock, "$wrapped", wrapped(d[28:], 10)).Replace(template)
		}
	}
	numbered := func(column int, names []string) string { return fmt.Sprintf("Column %d: %s", column, bare(0, names)) }
	topFirst := func(_ int, names []string) string {
		fields := strings.Fields(faceDown(0, names))
		slices.Reverse(fields)
		return bare(0, fields)
	}
	for name, write := range map[string]func(klondike.Deal) string{
		"PySol":              laid("Talon: $stock\nFoundations: H-0 C-0 D-0 S-0\n$columns", faceDown, false),
		"between arrows":     laid("Foundations: H-0 C-0 D-0 S-0\r\nTalon: ==> $stock <==\r\n$columns", faceDown, false),
		"stock last":         laid("$columns\nSTOCK: $stock\nWaste:", bare, false),
		"stock unlabelled":   laid("$stock\n\n$columns", bare, false),
		"stock wrapped":      laid("Stock\n$wrapped$columns", bare, false),
		"columns on a line":  laid("Stock (24): $stock\nTableau: $table", bare, false),
		"columns from right": laid("$columns\n$stock", numbered, true),
		"top card first":     laid("$columns\nStock: $stock", topFirst, false),
		"wrapped at 7":       func(d klondike.Deal) string { return wrapped(d, 7) },
		"wrapped at 8":       func(d klondike.Deal) string { return wrapped(d, 8) },
		"Solvitaire":         func(d klondike.Deal) string { return solvitaire(d, "") },
		"lonelybot, titled": func(d klondike.Deal) string {
			return "Deal 5\n" + strings.ToLower(solvitaire(d, `,"waste":[],"foundation":[[],[]]`))
		},
	} {
		got, err := readAll(strings.NewReader(write(one) + "\n" + write(two)))
		if err != nil || len(got) != 2 || !slices.Equal(got[0].Deal, one) || !slices.Equal(got[1].Deal, two) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestWhatIsNoDealIsRefused(t *testing.T) {
	columns, stock := board(one, bare)
	slices.Reverse(columns)
	for text, want := range map[string]textfile.Cause{
		strings.Join(columns, "\n") + "\n" + stock:                textfile.ByRows,
		wrapped(one[:28], 7) + wrapped(one[28:], 6):               textfile.OtherGame,
		"Stock: " + wrapped(one[:25], 25) + wrapped(one[25:], 27): textfile.BadPiles,
		"Column 1: " + wrapped(one, 13):                           textfile.BadPiles,
		"Foundations: H-2 C-0\n" + one.String():                   textfile.UnderWay,
		solvitaire(one, `,"waste":["AS"]`):                        textfile.UnderWay,
		solvitaire(one, ","):                                      textfile.BadJSON,
		"https://example.org/klondike?game=123":                   textfile.EmptyLink,
		"{\"grid\": [\n[\n1,\n2\n]]}":                             textfile.NoDeal,
		"Talon: AS ==> 2S <==":                                    textfile.UnderWay,
		"ms11982":                                                 textfile.OtherGame,
		"1:\n2:\n":                                                textfile.NoDeal,
	} {
		var got *textfile.Error
		if deals, err := readAll(strings.NewReader(text)); len(deals) > 0 || !errors.As(err, &got) || got.Cause != want {
			t.Errorf("got %v, want %s, from\n%s", err, want, text)
		}
	}
}

func TestReadingGoesOnPastDamage(t *testing.T) {
	for _, perLine := range []int{52, 13} {
		for _, damaged := range []string{wrapped(one[1:], perLine), "1Z " + wrapped(one[1:], perLine)} {
			var got []klondike.Deal
			for entry, err := range format.Read(strings.NewReader(wrapped(one, perLine) + "\n" + damaged + "\n" + wrapped(two[:], perLine))) {
				if got = append(got, entry.Deal); (err == nil) != (len(got) != 2) {
					t.Errorf("deal %d: got %v", len(got), err)
				}
			}
			if !slices.EqualFunc(got, []klondike.Deal{one, {}, two}, slices.Equal) {
				t.Errorf("got %v around\n%s", got, damaged)
			}
		}
	}
}

func TestReadErrorsArePassedOn(t *testing.T) {
	broken := errors.New("broken")
	if got, err := readAll(io.MultiReader(strings.NewReader("7\n12"), iotest.ErrReader(broken))); len(got) != 1 || !errors.Is(err, broken) {
		t.Errorf("got %v, %v", got, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Deal 7\n# x\n" + wrapped(one, 13) + "12\n♠10 a♥")
	f.Add(solvitaire(one, "") + "\nTalon: " + wrapped(two[:24], 24) + "1: " + wrapped(two[24:], 4))
	f.Add("Talon: ==> " + wrapped(two[:24], 24)[:71] + " <==\nms7\n-=-=-=-\n" + wrapped(one[:], 7) + "====\nMove a card from stack 1\n: AS\n3h 4a 56v6")
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := readAll(strings.NewReader(text))
		var fault *textfile.Error
		if err != nil && !errors.As(err, &fault) || err == nil && len(entries) == 0 {
			t.Fatalf("got %d deals and %v", len(entries), err)
		}
		for _, entry := range entries {
			if _, err := cards.ParseDeck(entry.Deal.String()); err != nil {
				t.Fatal(err)
			}
		}
	})
}
