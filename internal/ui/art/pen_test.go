package art

import (
	"math"
	"testing"
)

func TestInkCoversTheExpectedArea(t *testing.T) {
	square := shape("M-10 -10 H10 V10 H-10 Z")
	for _, test := range []struct {
		name string
		draw func(pen)
		want float64
	}{
		{"circle", func(p pen) { p.fill(black, shape("O0 0 10")) }, 100 * math.Pi},
		{"rounded rectangle", func(p pen) { p.fill(black, shape("R-10 -5 20 10 3")) }, 200 - 9*(4-math.Pi)},
		{"arc", func(p pen) { p.fill(black, shape("M0 0 H10 A0 0 -270 Z")) }, 75 * math.Pi},
		{"parabola", func(p pen) { p.fill(black, shape("M-9 0 Q0 20 9 0")) }, 120},
		{"halves", func(p pen) { p.turned(20).fill(black, both("M0 -10 L10 0 0 10")) }, 200},
		{"line with caps", func(p pen) { p.stroke(black, 4, shape("M-6 -8 L6 8")) }, 80 + 4*math.Pi},
		{"ring", func(p pen) { p.stroke(black, 2, circle(0, 0, 10)) }, 40 * math.Pi},
		{"round corners", func(p pen) { p.stroke(black, 4, square) }, 320 - 4*(4-math.Pi)},
		{"two clips", func(p pen) { p.within(square.shifted(10, 0)).within(square.shifted(0, 10)).fill(black, square) }, 100},
		{"partly outside", func(p pen) { p.at(-20, -20).fill(black, square) }, 100},
		{"wholly outside", func(p pen) { p.at(-90, 0).fill(black, square) }, 0},
	} {
		const scale = 4
		p := newPen(40*scale, 40*scale, scale)
		test.draw(p.at(20, 20))
		got := 0.0
		for i := 3; i < len(p.image.Pix); i += 4 {
			got += float64(p.image.Pix[i]) / 0xFF / scale / scale
		}
		if math.Abs(got-test.want) > 0.005*test.want {
			t.Errorf("%s covers %.2f, want %.2f", test.name, got, test.want)
		}
	}
}

func TestMalformedOutlinesAreNoticed(t *testing.T) {
	for _, notation := range []string{"M1", "M1 2 L3 M4 5", "M1 2 L3 4x", "X1 2"} {
		t.Run(notation, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was accepted")
				}
			}()
			shape(notation)
		})
	}
}
