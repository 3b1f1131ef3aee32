package view_test

import (
	"syscall"
	"testing"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/klondiketest"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/solitaire"
)

func tourKlondike(p *apptest.Player, look func(string)) {
	p.Change(solitaire.Indicator.To(string(solitaire.Always)))
	game := klondiketest.Lose(p)
	look("Klondike lost")
	p.Keys("d", "u")
	look("an undo in a lost game")
	p.Press("rescue")
	look("Klondike rescued")
	p.Press("hint", "timeline")
	look("Klondike's hint and timeline")
	p.Press("timeline")
	p.FollowHints(func() bool { return p.Has("finish") || game.Won() })
	look("ready to finish")
	p.Keys("a")
	p.Settle()
	look("Klondike won")
	p.Press("ending.review")
	look("Klondike review")
	p.Press("review.replay")
	look("Klondike replay")
	p.Press("review.done")
	klondiketest.Play(p, klondiketest.SlipDeal, klondiketest.SlipLine)
	look("no useful move")
	p.Press("stuck.review")
	look("the review of a loss")
	p.Keys(input.Escape)
	p.Press("rescue")
	look("a mistake judged")
	p.Disk.Fail(syscall.ENOSPC)
	klondiketest.Start(p, 123456789, klondike.DrawOne)
	p.Until("the warning", func() bool { return p.Session().Journal().Status().Err != nil })
	look("not being saved")
	p.Disk.Fail(nil)
}

func TestEveryScreenLooksRight(t *testing.T) { apptest.Tour(t, kits, tourKlondike) }
