//go:build e2e

package e2e

import (
	"mulligan/internal/games/klondike"
	"mulligan/internal/play"
	"mulligan/internal/ui/app"
)

// wholeKlondike plays until the game offers to finish by itself.
func wholeKlondike(p *player) {
	t := p.pasteDeal(quickDeal)
	for _, a := range t.winningLine() {
		if _, offered := t.position.Finish(); offered {
			break
		}
		t.move(a)
	}
	before := t.position
	finish, _ := before.Finish()
	p.press("finish")
	t.position = must(before.Play(finish))
	t.seesScoredEnding()

	p.press("ending.undo") // the finish is one step
	t.position = before
	t.seesPosition()
}

func wholeKlondikeByKeys(p *player) {
	t := p.pasteDeal(quickDeal)
	for _, a := range t.winningLine() {
		t.typeMove(a)
	}
	t.seesScoredEnding()
}

func illegalDrop(p *player) {
	t := p.pasteDeal(quickDeal)
	card, _ := t.position.Tableau[0].Top()
	for pile := klondike.Pile(1); pile < klondike.Columns; pile++ {
		tried := t.position
		if refusal := tried.Apply(klondike.Action{Card: card, To: pile}); refusal != nil {
			t.dragTo(card, pile)
			p.sees(p.words.Error(refusal))
		}
	}
	t.seesPosition()
	p.lacks("undo")
}

func rescueAndHints(p *player) {
	const deal, fatal = 29, "JS>4" // its first move can lose it
	t := p.pasteDeal(deal)
	dealt := t.position
	t.move(must(klondike.ParseAction(fatal)), klondike.Draw, klondike.Draw)
	p.press("hint") // advice from the cards seen, which goes on in a lost game
	p.labelled("hint", "cards.hint.play")
	p.press("sure")
	p.sees(p.words.Error(play.Lost))

	p.press("rescue")
	p.control("sure")
	t.position = dealt
	t.seesPosition()
	p.control("redo") // the lost line is kept
	p.press("sure")
	p.labelled("hint", "cards.hint.play")
	p.press("hint")

	for taken := 0; offers(p.inspect(), "hint"); taken++ {
		if taken > 300 {
			p.Fatal("the hints lead nowhere")
		}
		p.press("hint")
		p.labelled("hint", "cards.hint.play")
		p.press("hint")
	}
	p.seesEnding()
	p.await("the four kings", func(f app.Inspection) bool { return len(f.Cards) == 4 && !f.Cards["KS"].Empty() })
}
