package booklet

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
)

// sample has the first row of a solution as its givens.
func sample() Puzzle {
	p := Puzzle{Level: sudoku.Hard}
	for c := range sudoku.Cells {
		p.Solution[c] = sudoku.Digit((c.Row()*3+c.Row()/3+c.Column())%9 + 1)
	}
	copy(p.Givens[:9], p.Solution[:])
	return p
}

var (
	shownText = regexp.MustCompile(`(?s)Td \(((?:\\.|[^\\)])*)\) Tj`)
	unescape  = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

// printed is the text of each page, with '|' after each piece.
func printed(t *testing.T, puzzles []Puzzle, o Options) (pages []string) {
	t.Helper()
	var pdf bytes.Buffer
	if err := Write(&pdf, puzzles, o); err != nil {
		t.Fatal(err)
	}
	decoder := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	for _, object := range bytes.Split(pdf.Bytes(), []byte("<</Type /Page\n"))[1:] {
		_, stream, _ := bytes.Cut(object, []byte("stream\n"))
		inflater, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(inflater)
		if err != nil {
			t.Fatal(err)
		}
		page := ""
		for _, match := range shownText.FindAllSubmatch(content, -1) {
			text, _ := decoder.String(unescape.Replace(string(match[1])))
			page += text + "|"
		}
		pages = append(pages, page)
	}
	return pages
}

func TestPageCounts(t *testing.T) {
	puzzles := slices.Repeat([]Puzzle{sample()}, 13)
	for perPage, want := range map[int]int{1: 13, 2: 7, 4: 4, 6: 3} {
		if got := len(printed(t, puzzles, Options{PerPage: perPage})); got != want {
			t.Errorf("%d to a page: got %d pages, want %d", perPage, got, want)
		}
		if got := len(printed(t, puzzles, Options{PerPage: perPage, Paper: Letter, Solutions: true})); got != want+2 {
			t.Errorf("%d to a page with solutions: got %d pages, want %d", perPage, got, want+2)
		}
	}
}

func TestWordsAndDigits(t *testing.T) {
	p := sample()
	p.Title, p.Author = "Monday", "Ann"
	unsolved := Puzzle{Level: sudoku.Easy}
	digits := func(g sudoku.Grid) string {
		return strings.Join(strings.Split(strings.ReplaceAll(g.String(), ".", ""), ""), "|") + "|"
	}
	for language, want := range map[locale.Language][]string{
		locale.English: {"Sudoku|1|Easy|1|Hard|2|Monday|by Ann|" + digits(p.Givens), "Solutions|Sudoku|2|Hard|2|" + digits(p.Solution)},
		locale.Chinese: {"數獨|1|簡單|1|困難|2|Monday|作者：Ann|" + digits(p.Givens), "解答|數獨|2|困難|2|" + digits(p.Solution)},
	} {
		if got := printed(t, []Puzzle{unsolved, p}, Options{Solutions: true, Printer: locale.New(language)}); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	for title, want := range map[string]string{
		`) Tj ET \ (x`:           `|) Tj ET \ (x|`,
		"a😀\u202e\x00\xffЖ":      "|a□□□|",
		"Crème 第３題":              "|Crème 第３題|",
		strings.Repeat("W", 500): "WW…|",
	} {
		p := sample()
		p.Title = title
		page := "|" + printed(t, []Puzzle{p}, Options{Title: title})[0]
		if strings.Count(page, want) != 2 || strings.Contains(page, strings.Repeat("W", 40)) {
			t.Errorf("%q: got %q", title, page)
		}
	}
}

func TestGridsStayApartAndOnThePage(t *testing.T) {
	for _, page := range []struct{ width, height float64 }{{210, 297}, {215.9, 279.4}} {
		for _, a := range []arrangement{arrangements[1], arrangements[2], arrangements[4], arrangements[6], solutionArrangement} {
			squares := a.squares(page.width, page.height)
			const slack = 0.01
			for i, s := range squares {
				if s.left < margin-slack || s.left+s.side > page.width-margin+slack ||
					s.top-captionHeight < margin+headHeight-slack || s.top+s.side+creditHeight > page.height-margin+slack {
					t.Errorf("%v on %v: %v is in the margin", a, page, s)
				}
				for _, next := range squares[i+1:] {
					if next.left < s.left+s.side+gutter-slack && next.top-captionHeight < s.top+s.side+creditHeight-slack {
						t.Errorf("%v on %v: %v meets %v", a, page, s, next)
					}
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	one := []Puzzle{sample()}
	for want, err := range map[string]error{
		"not 3":     Write(io.Discard, one, Options{PerPage: 3}),
		`not "a9"`:  Write(io.Discard, one, Options{Paper: "a9"}),
		"no puzzle": Write(io.Discard, nil, Options{}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}
