package view

import (
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/ui/cardtable"
	"mulligan/internal/ui/cardview"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// takeInput puts the table's requests to the rules.
func (v *View) takeInput(f *widget.Frame) {
	f.OnKey(v.shortcut)
	v.table.TakeInput(f, v.host.Printer(), cardtable.Game{
		Name:     v.words().T("klondike.name"),
		Lift:     v.liftRefusal,
		Lands:    v.lands,
		Play:     v.drop,
		PlayBest: v.playBest,
		Draw:     func() { v.act(klondike.Draw) },
		SendHome: v.sendHome,
		Refuse:   v.refuse,
		Dismiss:  func() { v.host.Say(widget.Status{}) },
	})
}

func (v *View) shortcut(key input.Key) bool {
	switch {
	case key == "a":
		v.finish()
	case key == input.Escape && v.coach.pointing:
		v.host.Say(widget.Status{})
		v.resetCoach()
	default:
		return false
	}
	return true
}

func (v *View) liftRefusal(card cards.Card) string {
	if err := v.game.Position().CheckLift(card); err != nil {
		return v.words().Error(err)
	}
	return ""
}

func (v *View) lands(m cardtable.Move) (cardtable.PileID, bool) {
	a := actionOf(m)
	return moveOf(a).To, v.game.Position().Allows(a)
}

// drop plays a move of the table's. Any foundation stands for the card's own, if that takes it.
func (v *View) drop(m cardtable.Move) {
	switch lands, legal := v.lands(m); {
	case m.To == stock, m.To == waste:
		v.refuse(v.words().T("table.no-way-back"))
	case !legal && lands != m.To:
		v.refuse(cardtable.WrongSuit(v.host.Printer(), m.To))
	default:
		v.act(actionOf(m))
	}
}

// act plays an action, or says why not.
func (v *View) act(a klondike.Action) {
	move := klondike.NewMove(a)
	if v.on(cardview.AutoPlay) {
		move = v.game.Position().WithAutoPlay(a)
	}
	v.play(move)
}

func (v *View) play(move klondike.Move) {
	err := v.game.Play(move)
	switch {
	case err != nil:
		v.refuse(v.words().Error(err))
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
func (v *View) playBest(card cards.Card) {
	if a, ok := v.game.Position().BestAction(card); ok {
		v.act(a)
		return
	}
	v.refuse(v.words().NoMove(v.game.Position(), card))
}

func (v *View) sendHome() {
	if move, ok := v.game.Position().SafeHome(); ok {
		v.play(move)
		return
	}
	v.host.Say(widget.Status{Text: v.words().T("table.none-safe")})
}

func (v *View) finish() {
	err := v.game.Finish()
	if err != nil {
		v.host.Say(widget.Status{Text: v.words().Error(err)})
	}
}
