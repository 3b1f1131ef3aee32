package solitaire

import (
	"mulligan/internal/cards"
	"mulligan/internal/ui/solitaire/table"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// requests puts the table's requests to the game's rules, and answers each with a sound or a refusal.
func (v *View[P, A]) requests() table.Game {
	game := table.Game{
		Name: v.game.Definition.Name(v.printer()), Lift: v.liftRefusal, Lands: v.lands, Play: v.drop, PlayBest: v.playBest, SendHome: v.sendHome,
		Refuse: v.refuse, Dismiss: func() { v.host.Say(widget.Status{}) },
	}
	if drawer, draws := v.setting.(Drawer[A]); draws {
		game.Draw = func() { v.act(drawer.Draw()) }
	}
	return game
}

// act plays an action, with whatever follows it, or says why not.
func (v *View[P, A]) act(a A) { v.place(a, v.setting.MoveOf(v.game.Position(), a)) }

func (v *View[P, A]) place(a A, meant table.Move) {
	if placer, ok := v.setting.(Placer[P]); ok && v.setting.Allows(v.game.Position(), a) {
		placer.Place(v.game.Position(), meant)
	}
	if v.exact {
		v.step(cards.NewMove(a))
	} else {
		v.step(v.setting.Step(v.game.Position(), a, v.host.Settings()))
	}
}

// step plays exactly this move, or says why not.
func (v *View[P, A]) step(move cards.Move[A]) {
	before := v.game.Position()
	err := v.game.Play(move)
	switch {
	case err != nil:
		v.refuse(v.printer().Error(err))
	case v.setting.MoveOf(before, move.At(0)).To.Kind == table.Stock:
		v.host.Sound(sound.Draw)
	case v.setting.MoveOf(before, move.At(move.Len()-1)).To.Kind == table.Foundation:
		v.host.Sound(sound.Foundation)
	default:
		v.host.Sound(sound.Place)
	}
}

func (v *View[P, A]) liftRefusal(card cards.Piece) string {
	if err := v.setting.Lift(v.game.Position(), card); err != nil {
		return v.printer().Error(err)
	}
	return ""
}

func (v *View[P, A]) lands(move table.Move) (table.PileID, bool) {
	p := v.game.Position()
	a := v.setting.ActionOf(p, move)
	if move.To.Kind == table.Cell && len(v.table.CardsOn(move.To)) == 0 {
		return move.To, v.setting.Allows(p, a)
	}
	return v.setting.MoveOf(p, a).To, v.setting.Allows(p, a)
}

// drop plays a move of the table's. Any foundation stands for the card's own, if that takes it.
func (v *View[P, A]) drop(move table.Move) {
	lands, legal := v.lands(move)
	if !legal && move.To.Kind == table.Foundation && lands != move.To {
		v.refuse(v.table.WrongSuit(v.printer(), move.To))
		return
	}
	v.place(v.setting.ActionOf(v.game.Position(), move), table.Move{Card: move.Card, To: lands})
}

func (v *View[P, A]) refuse(why string) {
	v.host.Sound(sound.Refuse)
	v.host.Say(widget.Problem(why))
}

func (v *View[P, A]) playBest(card cards.Piece) {
	if a, ok := v.setting.Best(v.game.Position(), card); ok {
		v.act(a)
		return
	}
	v.refuse(v.words().NoMove(v.game.Position(), card))
}

func (v *View[P, A]) sendHome() {
	sender, sends := v.setting.(Sender[P, A])
	if !sends {
		return
	}
	if move, ok := sender.SafeHome(v.game.Position()); ok {
		v.step(move)
		return
	}
	v.host.Say(widget.Status{Text: v.printer().T("table.none-safe")})
}

func (v *View[P, A]) finish() {
	if err := v.game.Finish(); err != nil {
		v.host.Say(widget.Status{Text: v.printer().Error(err)})
	}
}
