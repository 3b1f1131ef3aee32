package art

func kingOfSpades(p portrait) {
	p.fill(mix(p.hair, soot, 0.22), both("M0 -10 H10.6 C13 -2 13 6 15 13 Q10 16 0 14"))
	p.face()
	p.eyes(0)
	p.fill(p.hair, both("M0 5 Q6 6.5 9 0 C11 11 6 19 0 25"))
	p.stroke(paper, 0.5, both("M0 11 V21 M3 10.6 Q3.4 15 2.2 18.6 M6 9 Q6.4 12 5.2 15"))
	p.moustache("M0 4.4 C3 3.8 6 5.6 7 10.4 C5 7.6 2.5 7.4 0 6.6")
	p.fill(p.robe, both("M0 -20 Q8 -20 11 -12 H0"))
	p.fill(gold, both("M0 -24 L3.2 -15 6.6 -21.4 8.2 -14.6 13 -20 10.8 -10 H0"))
	p.circlet()
}

func kingOfHearts(p portrait) {
	p.fill(mix(p.hair, soot, 0.22), both("M0 -10 H10.6 L13 8 H0 O11 -4 3 O12 1 3.2 O12 6.6 3.4"))
	p.face()
	p.eyes(-0.6)
	p.fill(p.hair, both("M0 5 Q6 6.5 9 1 L9.6 9 5 16 H0 O8 9.4 3 O5.2 14 3.4 O0 16.4 3.8"))
	p.stroke(paper, 0.55, both("M0 18.2 Q1.8 18.2 2 16.2 M4.6 15.8 Q7 15.6 6.8 13 M0 13.6 Q1.8 13.6 2.4 11.8"))
	p.moustache("M0 4.4 C3 3.2 4.6 7 8.2 4.4 C7.6 9 2.5 8.2 0 6.4")
	p.fill(p.robe, both("M0 -19.6 C6 -23 15 -20 10.4 -11 H0"))
	p.stroke(gold, 1.7, both("M0 -19.4 C6 -23 15 -20 10.2 -11.6 M0 -19 V-12 M4.6 -12 Q7 -17 4.6 -20.6"))
	p.fill(gold, circle(0, -22, 2))
	p.circlet()
}

func kingOfDiamonds(p portrait) {
	p.profile()
	p.fill(p.hair, shape(`M0.6 -10 H10.6 C13 -3 12 4 14.6 9 C15 14 9 15 6 11.6 C3 17 -4 20 -11 19.4
		Q-8.6 14 -8.6 8.6 Q-5.4 9.4 -4.6 6.6 C0 7 2.6 2 0.6 -10`))
	p.fill(p.hair, shape("M-9.2 4.2 C-6 3.8 -5 6.4 -2 4 C-2.6 7.6 -7 7 -9.6 6.2 Z"))
	p.stroke(p.lock(), 0.5, shape("M5 -6 Q6 2 6.6 7 M8.4 -6 C9.6 1 9.4 6 11.6 10.6 M2 9 Q0 14 -5 16.6 M-2 10 Q-3.4 13 -6.4 14.6"))
	p.fill(gold, both("M0 -24 L4 -19 2.4 -16 Q5.6 -13 8.4 -16 L7.6 -19 12.6 -22 10.8 -10 H0"))
	p.fill(p.robe, both("M0 -21.2 L1.7 -18.9 0 -16.4"))
	p.circlet()
}

func kingOfClubs(p portrait) {
	p.fill(mix(p.hair, soot, 0.22), both("M0 -10 H10.6 Q13 -2 12.6 8 H0 O12 9 3.6"))
	p.face()
	p.eyes(0.7)
	p.fill(p.hair, both("M0 5 Q6 6.5 9 0 C10.6 8 10 16 5.6 22 Q1.6 20.6 0 17"))
	p.stroke(p.lock(), 0.5, both("M3 10.6 Q3 15 4.6 18.4 M6.6 9.6 Q7.4 13 6.8 16"))
	p.moustache("M0 4.4 C3 3.6 5 5.6 9 7 C6 8.8 2.5 8 0 6.6")
	p.fill(p.trim, both("M0 -18.6 Q8 -18.6 10 -12 H0"))
	p.fill(gold, both("M0 -20 H0.9 C1 -12 8.6 -12 9.6 -18 H11.2 L10.8 -10 H0"))
	for _, tip := range []point{{-10.4, -18.6}, {0, -20.6}, {10.4, -18.6}} {
		p.at(tip.x, tip.y).fill(gold, circle(0, -1.5, 1.5).around(3))
	}
	p.circlet()
}

// parting is a queen's hair, drawn back from the middle of her forehead.
func (p portrait) parting() {
	p.fill(p.hair, both("M0 -14.6 C7 -14.6 12 -9 10 1 C8.6 -5 3 -6 0 -9.6"))
	p.stroke(p.lock(), 0.45, both("M2 -10.4 C5 -7.6 8.6 -7.6 9.8 -3.4"))
}

func (p portrait) earrings() { p.fill(gold, both("O9.4 3.2 0.8 M9.4 3.8 L10.8 6.6 9.4 8.4 8 6.6 Z")) }

func queenOfSpades(p portrait) {
	p.fill(p.hair, both("M0 -14 C9 -14 12.6 -8 12.6 0 C12.6 8 14 16 10 25 C7 20 5 15 4 10 H0"))
	p.face()
	p.loweredEyes()
	p.lips()
	p.parting()
	p.earrings()
	p.fill(gold, both("M0 -24.4 L2.4 -16 5.8 -21 6 -14.8 11.4 -18 9 -9.6 Q5 -12.4 0 -12"))
	p.fill(p.robe, both("M0 -17.4 L1.4 -15 0 -13"))
}

func queenOfHearts(p portrait) {
	p.fill(p.hair, both("M0 -14 C9 -14 13 -8 12.4 -2 C17 3 12 7 14.6 11 C17 17 12 22 8.6 21 C10 16 4 15 4 10 H0"))
	p.stroke(p.lock(), 0.45, both("M11.4 0 C14 4 10 8 12.2 12 Q13.6 16 11.4 18.6"))
	p.face()
	p.eyes(0.7)
	p.lips()
	p.parting()
	p.fill(gold, both("M0 -23 C4 -21 4.6 -18 3.8 -15.6 Q6.6 -19.4 11.4 -18.4 Q11.6 -13 8.8 -9.8 Q5 -12.4 0 -12"))
	p.fill(p.robe, both("M0 -17.6 C1.6 -20 4 -17 0 -14 O7.8 -14.6 1.1"))
}

func queenOfDiamonds(p portrait) {
	p.fill(p.hair, both("O11 -2.4 5"))
	p.stroke(straw, 0.5, both("M9 -6.4 L15.2 -0.4 M8 -2.4 L12.6 2 M9 1.4 L15 -4.8 M8 -2.4 L12.4 -6.8"))
	p.face()
	p.eyes(-0.7)
	p.lips()
	p.parting()
	p.earrings()
	p.fill(gold, both("M0 -23.6 C6 -21 11 -18 12.4 -12 L9.6 -8.6 Q5 -12.4 0 -12"))
	p.fill(p.robe, both("M0 -21 L2.4 -17.2 0 -13.4 M6.2 -17.6 L7.4 -14.6 5 -13 4.2 -15.6 Z O9.6 -12.2 0.9"))
}

func queenOfClubs(p portrait) {
	p.fill(p.hair, both("M0 -14 H6 L12 -6 V5 L7 9 H0 O8 -9.4 4 O11 -4 3.8 O11.6 1.6 3.6 O9.6 6.8 3.4"))
	p.face()
	p.eyes(0)
	p.lips()
	p.parting()
	p.stroke(gold, 0.8, both("O10 5.4 2"))
	p.fill(gold, both("M0 -21 Q1.4 -13.4 5.6 -19.4 Q5.4 -12.4 10.6 -16.4 L8.8 -9.8 Q5 -12.4 0 -12"))
	p.fill(p.trim, append(both("O5.8 -20.2 1.4 O11 -17.2 1.4"), circle(0, -22, 1.7)...))
}

func jackOfSpades(p portrait) {
	p.profile()
	p.fill(p.hair, shape("M-2 -10 H10 C13 -3 12 3 14 7 C13 12 5 13 2.6 9 C4 3 1 -3 -2 -10"))
	p.stroke(p.lock(), 0.5, shape("M4 -6 Q7 2 6 9 M8 -6 Q10 2 10 8.6"))
	p.fill(gold, shape("M2 -15 C3 -24 13 -25 18 -16 C13 -19 8 -17 6 -12 Z"))
	p.fill(p.robe, shape("M-9.6 -10 C-8 -21 9 -21 11.4 -8 Z"))
	p.fill(p.trim, shape("M-14 -7.6 Q0 -11 11 -14 L12.4 -6 Q0 -8 -14 -7.6"))
	p.fill(gold, circle(7.6, -9.8, 1.5))
}

func jackOfHearts(p portrait) {
	p = p.with(p.stretched(-1, 1))
	p.profile()
	p.fill(p.hair, shape("M-9 -10 H10 L11.6 7 H4 Q3 -4 -1 -7 Q-6 -5.6 -9 -10 O11 -2 2.8 O11.4 3.4 3 O9.6 8.2 3.2 O5 8 2.8"))
	p.stroke(p.lock(), 0.55, shape("M5 -4 Q8 1 6.4 6 M9 -4 Q11.6 1 10 7"))
	p.fill(gold, shape("M-3 -16 C-6 -23 -12 -24 -16.6 -21 C-12 -20 -10 -17 -7 -13 Z"))
	p.fill(p.robe, shape("M-9.6 -10 C-17 -16 -4 -20.6 4 -19 C14 -17 16 -10 10.6 -7 Z"))
	p.stroke(p.trim, 3, shape("M-9 -10 Q1 -10.4 10.4 -7.4"))
	p.fill(gold, circle(-6, -10.4, 1.7))
}

func jackOfDiamonds(p portrait) {
	p.fill(p.hair, both("M0 -12 H10 Q13 -2 12.4 8 Q8 10 0 9"))
	p.face()
	p.eyes(0.8)
	p.smile()
	p.fill(p.hair, both("M0 -12 H10 L9.4 0 7.6 -6.8 H0"))
	p.fill(gold, shape("M4 -16 C5 -22 10 -24.6 16 -24 C15 -18 11 -15 6 -13 Z"))
	p.fill(p.robe, both("M0 -20.6 L12.6 -17 10 -10 H0"))
	p.fill(p.trim, shape("R-11 -12.4 22 3.8 1.4"))
	p.fill(gold, both("M0 -18.4 L2.2 -15.6 0 -12.8 O3 -10.5 0.7 O7.6 -10.5 0.7"))
}

func jackOfClubs(p portrait) {
	p.fill(p.hair, both("M0 -12 H10 C13 -5 10.6 1 14 5 Q11 9 0 8"))
	p.face()
	p.eyes(-0.8)
	p.smile()
	p.fill(p.hair, shape("M-10 -12 H10 L9.4 0 Q7 -4 6 -8 Q-1 -5 -8 -6.4 L-9.4 0 Z"))
	p.fill(gold, shape("M5 -13 C6 -20 11 -24 17.4 -23 C16 -17 12 -13 7 -11 Z"))
	p.fill(p.robe, shape("M-9.6 -11 C-8 -18 -3 -22 1 -21.6 C5 -21 9 -17 10 -11 Z"))
	p.fill(p.trim, both("M0 -11.6 Q7 -12 12 -15.4 Q14 -10 11.6 -7.6 Q5 -9 0 -8.2"))
	p.fill(gold, circle(0, -1.2, 1.2).around(3).shifted(0, -15.4))
}
