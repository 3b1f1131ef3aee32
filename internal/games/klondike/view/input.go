package view

import (
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/ui/cardtable"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// takeInput puts the table's requests to the rules.
func (v *View) takeInput(f *widget.Frame) {
	f.OnKey(func(key input.Key) bool { return v.shortcut(f, key) })
	v.table.TakeInput(f, f.Printer, cardtable.Game{
		Name:     f.T("klondike.name"),
		Lift:     func(card cards.Card) string { return v.liftRefusal(f, card) },
		Lands:    v.lands,
		Play:     func(m cardtable.Move) { v.drop(f, m) },
		PlayBest: func(card cards.Card) { v.playBest(f, card) },
		Draw:     func() { v.act(f, klondike.Draw) },
		SendHome: func() { v.sendHome(f) },
		Refuse:   v.refuse,
		Dismiss:  func() { v.host.Say(widget.Status{}) },
	})
}

func (v *View) shortcut(f *widget.Frame, key input.Key) bool {
	switch {
	case key == "a":
		v.finish(f)
	case key == input.Escape && v.coach.pointing:
		v.host.Say(widget.Status{})
		v.resetCoach()
	default:
		return false
	}
	return true
}

func (v *View) liftRefusal(f *widget.Frame, card cards.Card) string {
	if err := v.game.Position().CheckLift(card); err != nil {
		return f.Error(err)
	}
	return ""
}

func (v *View) lands(m cardtable.Move) (cardtable.PileID, bool) {
	a := actionOf(m)
	return moveOf(a).To, v.game.Position().Allows(a)
}

// drop plays a move of the table's. Any foundation stands for the card's own, if that takes it.
func (v *View) drop(f *widget.Frame, m cardtable.Move) {
	switch lands, legal := v.lands(m); {
	case m.To == stock, m.To == waste:
		v.refuse(f.T("table.no-way-back"))
	case !legal && lands != m.To:
		v.refuse(cardtable.WrongSuit(f.Printer, m.To))
	default:
		v.act(f, actionOf(m))
	}
}

// act plays an action, or says why not.
func (v *View) act(f *widget.Frame, a klondike.Action) {
	move := klondike.NewMove(a)
	if f.Prefs.AutoPlay {
		move = v.game.Position().WithAutoPlay(a)
	}
	v.play(f, move)
}

func (v *View) play(f *widget.Frame, move klondike.Move) {
	err := v.game.Play(move)
	switch {
	case err != nil:
		v.refuse(f.Error(err))
	case move.At(0) == klondike.Draw:
		v.host.Sound(sound.Draw)
	case move.At(move.Len()-1).To == klondike.Foundation:
		v.host.Sound(sound.Foundation)
	default:
		v.host.Sound(sound.Place)
	}
}

func (v *View) refuse(why string) {
	v.host.Sound(sound.Refuse)
	v.host.Say(widget.Problem(why))
}

// playBest makes a card's best move, or says why it has none.
func (v *View) playBest(f *widget.Frame, card cards.Card) {
	if a, ok := v.game.Position().BestAction(card); ok {
		v.act(f, a)
		return
	}
	v.refuse(wording.In(f.Printer).NoMove(v.game.Position(), card))
}

func (v *View) sendHome(f *widget.Frame) {
	if move, ok := v.game.Position().SafeHome(); ok {
		v.play(f, move)
		return
	}
	v.host.Say(widget.Status{Text: f.T("table.none-safe")})
}

func (v *View) finish(f *widget.Frame) {
	err := v.game.Finish()
	if err != nil {
		v.host.Say(widget.Status{Text: f.Error(err)})
	}
}
