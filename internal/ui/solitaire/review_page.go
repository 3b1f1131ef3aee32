package solitaire

import (
	"slices"

	"mulligan/internal/analysis"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	cardgame "mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Draw implements board.Page.
func (r *review[P, A]) Draw(f *widget.Frame, body scene.Rect) {
	const gap, oneRow = widget.Gap, 355 // the width in which all the buttons fit
	body = body.Inset(10, 0)
	body.CutBottom(gap, 0)
	var chart, status, nav, retry scene.Rect
	if body.W > 1.3*body.H {
		side := body.CutRight(scene.Clamp(body.W*0.32, min(oneRow, body.W*0.55), 400), gap)
		if side.H >= 400 {
			retry = side.CutBottom(widget.Target, gap)
		}
		nav = side.CutBottom(widget.Target, gap)
		whole := side
		chart, status = side.CutTop(scene.Clamp(side.H*0.3, 64, 240), gap), side
		if status.H < 200 && !f.StatusFits(r.status(), status) { // the chart gives way
			chart, status = scene.Rect{}, whole
		}
	} else {
		nav = body.CutBottom(widget.Target, gap)
		if nav.W < oneRow {
			retry = body.CutBottom(widget.Target, gap)
		}
		status = body.CutBottom(scene.Clamp(body.H*0.24, 96, 130), gap)
		for !f.StatusFits(r.status(), status) && status.H < body.H*0.8 { // the table gives way
			status = status.Union(body.CutBottom(16, 0).Move(scene.Point{Y: gap}))
		}
		chart = body.CutTop(scene.Clamp(body.H*0.2, 70, 170), gap)
	}
	if retry.Empty() && nav.W >= oneRow {
		retry = nav.CutRight(nav.W-4*(widget.Target+4), 4)
	} else if retry.Empty() {
		retry = status.CutBottom(widget.Target, 4)
	}
	r.drawTable(f, body)
	if !chart.Empty() {
		r.drawChart(f, chart)
	}
	if status.H >= 340 {
		r.drawLegend(f, status.CutBottom(130, 0).Inset(12, 4))
	}
	f.Status(r.status(), status)
	r.drawButtons(f, nav, retry)
}

func (r *review[P, A]) drawTable(f *widget.Frame, area scene.Rect) {
	look, state, l := Look(r.host.Settings()), r.stateAt(r.line[r.at]), r.moments[r.at]
	if l.stepping() {
		state = r.setting.State(l.position())
	}
	f.Themed(look.Palette(f.Theme), func() {
		f.Fill(area, 12, f.Theme.Background)
		f.Clipped(area, func() {
			r.table.Draw(f, area.Inset(4, 6), state, look)
			r.table.Describe(f, r.printer())
			if l != nil {
				l.draw(f, &r.stage, area.Inset(0, 4))
			} else if r.settled && r.step(r.at).Luck != 0 {
				r.table.Light(f, r.step(r.at).Cards)
			}
		})
	})
}

func (r *review[P, A]) status() widget.Status {
	p, shown, l := r.printer(), r.line[r.at], r.moments[r.at]
	switch {
	case r.failure != nil:
		return widget.Problem(p.Error(r.failure))
	case !r.settled:
		return widget.Status{Icon: art.IconHourglass, Text: p.T("game.thinking")}
	case l.stepping():
		return l.status(&r.stage)
	case r.at == len(r.line)-1 && l == nil:
		return r.conclusion()
	}
	title := []string{p.F("fair.review.step", locale.Args{"Step": r.game.Tree().Step(shown)})}
	lost := r.game.Judge.OutlookAt(shown) == analysis.CannotWin
	switch step := r.step(r.at); {
	case l != nil:
		status := widget.Status{Text: r.game.DescribeJudgement(p, l.node, l.Judgement), Action: l.showButton(p)}
		title[0] = p.F("fair.review.step", locale.Args{"Step": r.game.Tree().Step(l.node)}) // the move's own, as in the timeline
		if l.Grade.IsSlip() {
			status.Tone, status.Icon, title = widget.Advice, art.IconWarning, append(title, p.T("fair.review."+locale.ID(l.Grade)))
		}
		switch {
		case !slices.Contains(r.line, l.node):
			title = append(title, p.T("fair.review.taken-back"))
		case r.isFatal(l):
			title = append(title, p.T("fair.review.lost-here"))
		case lost:
			title = append(title, p.T("fair.review.lost-before"))
		}
		status.Title = locale.Details(title...)
		return r.withLesson(status, l.Reason.Theme)
	case step.Luck > 0:
		return widget.Status{Tone: widget.Good, Icon: art.IconUp, Title: locale.Details(title[0], p.T(locale.ID(goodLuck))), Text: describeLuck(p, step, "good")}
	case step.Luck < 0:
		return widget.Status{Icon: art.IconDown, Title: locale.Details(title[0], p.T(locale.ID(badLuck))), Text: describeLuck(p, step, "bad")}
	}
	return widget.Status{Icon: art.IconTimeline, Text: p.Sentences(play.DescribeStep(p, r.game, shown, 0), r.describeOdds(r.step(r.at).Odds, lost))}
}

func (r *review[P, A]) describeOdds(odds fair.Odds, lost bool) string {
	if lost && r.game.HasHidden() && odds >= fair.Point {
		return r.printer().F("fair.review.odds-seemed", locale.Args{"Odds": cardgame.Percent(r.printer(), odds)})
	}
	if !r.game.HasHidden() && odds == fair.Undecided {
		return ""
	}
	return r.printer().F("fair.odds", locale.Args{"Odds": cardgame.Percent(r.printer(), odds)})
}

func describeLuck[A any](p *locale.Printer, step fair.Step[A], kind locale.ID) string {
	const mostNamed = 3
	args := locale.Args{"Cards": cardgame.Faces(p, step.Cards)}
	if step.Pass {
		args["Points"] = int(max(step.Luck, -step.Luck) / fair.Point)
		return p.F("fair.luck.pass."+kind, args)
	}
	args["From"], args["To"] = cardgame.Percent(p, step.Odds-step.Luck), cardgame.Percent(p, step.Odds)
	if len(step.Cards) > mostNamed {
		kind = "many." + kind
	}
	return p.F("fair.luck."+kind, args)
}

// conclusion says how many decisions were as good as the coach's, and which mattered most.
func (r *review[P, A]) conclusion() widget.Status {
	p, made, good := r.printer(), 0, 0
	for i, n := range r.line[1:] {
		if j, _ := r.game.Judgement(n); j.Grade.IsSlip() {
			made++
		} else if r.step(i + 1).Decision {
			made, good = made+1, good+1
		}
	}
	for _, n := range r.game.Mistakes(r.found) {
		if !slices.Contains(r.line, n) {
			made++
		}
	}
	status := widget.Status{Icon: art.IconStats, Title: p.F("fair.review.decisions", locale.Args{"Count": made, "Good": good})}
	if made == 0 {
		status.Title = p.T("fair.review.no-decision")
	}
	at, fatal := r.worst(), slices.IndexFunc(r.line, func(n timeline.Node) bool { return r.game.Marks(n).Has(play.Fatal) })-1
	stepAt := func(i int) int { return r.game.Tree().Step(r.moments[i].node) }
	switch {
	case r.game.Judge.OutlookAt(timeline.Root) == analysis.CannotWin:
		status.Text, at = p.T("fair.review.never"), -1
	case fatal >= 0 && fatal != at && r.moments[fatal] != nil && !r.moments[fatal].Grade.IsSlip():
		status.Text, at = p.F("fair.review.unlucky", locale.Args{"Step": stepAt(fatal)}), fatal
	case at >= 0:
		status.Text = p.F("fair.review.worst", locale.Args{"Step": stepAt(at), "Why": r.game.Why(p, r.moments[at].node, r.moments[at].Judgement)})
	}
	if at >= 0 {
		status.Action = &widget.Button{ID: "odds.worst", Label: p.T("fair.review.worst.show"), Press: func() { r.show(at) }}
	}
	return status
}

func (r *review[P, A]) drawButtons(f *widget.Frame, nav, retry scene.Rect) {
	p := r.printer()
	jump := func(id string, label locale.ID, icon art.Icon, to int, key input.Key) widget.Button {
		return widget.Button{
			ID: id, Label: p.T(label), Icon: icon, Keys: []input.Key{key}, Disabled: to < 0 || to >= len(r.line), Press: func() { r.show(to) },
		}
	}
	for i, b := range []widget.Button{
		jump("odds.previous", "fair.review.previous", art.IconFirst, r.turningPoint(-1), ","),
		jump("odds.back", "timeline.back", art.IconBack, r.at-1, input.Left),
		jump("odds.forward", "timeline.forward", art.IconForward, r.at+1, input.Right),
		jump("odds.next", "fair.review.next", art.IconLast, r.turningPoint(1), "."),
	} {
		f.IconButton(b, nav.Tile(i, 4, 1, 4))
	}
	from, label := r.retryFrom(), p.T("fair.review.retry")
	if from >= 0 && from != r.at {
		label = p.F("fair.review.retry.earlier", locale.Args{"Step": r.game.Tree().Step(r.line[from])})
	}
	f.Button(widget.Button{
		ID: "odds.retry", Label: label, Look: widget.Primary, Disabled: from < 0 || !r.settled, Press: func() { r.host.Retry(r.line[from]) },
	}, retry)
}
