package klondike

import "testing"

func TestBestAction(t *testing.T) {
	p := table(DrawOne, "2C", "6H |", "| 7S", "| 7C 6D", "4D | 3C", "| 4H", "| KS", "JS | KH")
	twoWays := table(DrawOne, "", "|", "| 7S", "2D | 6H", "| 7C")
	for _, c := range []struct {
		p          Position
		card, want string
	}{
		{p, "3C", "3C>F"}, {p, "6H", "6H>1"}, {p, "6D", "6D>1"}, {p, "KH", "KH>7"}, {twoWays, "6H", "6H>3"},
		{p, "KS", ""}, {p, "4H", ""}, {p, "4D", ""},
	} {
		if a, ok := c.p.BestAction(spelt(c.card)[0]); ok != (c.want != "") || ok && a.String() != c.want {
			t.Errorf("%s: got %v, %v; want %q", c.card, a, ok, c.want)
		}
	}
}

func TestAutoPlay(t *testing.T) {
	for _, c := range []struct {
		name string
		p    Position
		want string // begins with the player's action
	}{
		{"aces and twos follow", table(DrawOne, "", "|", "2C AC | 5H", "| 6S"), "5H>2+AC>F+2C>F"},
		{"a three waits for the twos that could lie on it", table(DrawOne, "2C 2D AH AS", "| 9H", "| 3C"), "draw"},
		{"and for the aces that could lie on those", table(DrawOne, "2C 2D 2H", "| 9H", "| 3C"), "draw"},
		{"and then goes", table(DrawOne, "2C 2D 2H AS", "| 9H", "| 3C"), "draw+3C>F"},
		{"the waste plays in draw 1", table(DrawOne, "", "| AH"), "draw+AH>F"},
		{"the waste stays in draw 3", table(DrawThree, "", "| 5C 6C AH"), "draw"},
		{"a card taken off a foundation stays", table(DrawOne, "2C", "|", "| 3H", "| AD"), "2C>1"},
		{"nothing follows a refused action", table(DrawOne, "", "|", "| 3H", "| AD"), "3H>2"},
	} {
		if got := c.p.WithAutoPlay(mustParse(t, c.want).At(0)).String(); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAutoPlayOnlyAddsLegalMovesToFoundations(t *testing.T) {
	added := 0
	randomPlay(10, 200, func(p Position, a Action) {
		move := p.WithAutoPlay(a)
		if _, err := p.Play(move); err != nil || move.At(0) != a {
			t.Fatalf("%v became %v: %v", a, move, err)
		}
		for i := 1; i < move.Len(); i++ {
			if added++; move.At(i).To != Foundation {
				t.Fatalf("%v became %v", a, move)
			}
		}
	})
	if added == 0 {
		t.Error("auto-play never fired")
	}
}

func TestFinish(t *testing.T) {
	for _, c := range []struct {
		name string
		p    Position
		wins bool
	}{
		{"from the columns", table(DrawOne, "KC KD JH JS", "|", "| KS QH", "| KH QS"), true},
		{"through the stock", table(DrawOne, "KC KD KH 9S", "| KS QS JS TS"), true},
		{"by parking a king in draw 3", table(DrawThree, "KC KD KH JS", "| QS KS"), true},
		{"not when the stock never shows the card", table(DrawThree, "KC KD KH 9S", "| TS JS QS", "| KS"), false},
		{"not with a card face down", table(DrawOne, "KC KD KH JS", "|", "KS | QS"), false},
		{"not when won", table(DrawOne, "KC KD KH KS", "|"), false},
	} {
		move, offered := c.p.Finish()
		if end, err := c.p.Play(move); offered != c.wins || offered && (err != nil || !end.Won()) {
			t.Errorf("%s: offered %v, %v, %v", c.name, offered, move, err)
		}
	}
}
