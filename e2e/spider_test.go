//go:build e2e

package e2e

import (
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/game"
	"mulligan/internal/ui/app"
)

// spiderWithItsCoach plays by tap and by hint, which in a browser needs the second program and its weights, and then takes a drill.
func spiderWithItsCoach(p *player) {
	p.paste(game.Course.Basics.Start.Start)
	start := spider.NewPosition(must(spider.ParseDeal(game.Course.Basics.Start.Start)))
	p.reads("spider.tip.start")
	dealt := p.settle().Cards["7S"]
	p.tap(gripOn(dealt, 1))
	p.reads("spider.progress", "Runs", 0, "Hidden", start.Hidden()-1)
	p.press("hint")
	p.labelled("hint", "cards.hint.play")
	p.press("hint")
	p.labelled("hint", "game.hint")
	p.press("undo", "undo")
	p.await("the seven to be back", func(f app.Inspection) bool { return f.Cards["7S"] == dealt })

	p.press("home", "learn", "lesson.dealt-too-soon")
	p.reads("fair.lesson.turn")
	p.press("drill.follow")
	p.control("drill.again")
}
