package fair

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestAFitFindsTheCurveThatMadeItsSamples(t *testing.T) {
	random, truth := rand.New(rand.NewPCG(8, 8)), Curve{0.3, 0.9, 1.5, -0.4}
	samples := make([]Sample, 8000)
	for i := range samples {
		terms := Terms(random.Float64(), random.Float64())
		samples[i] = Sample{terms, random.Float64() < truth.at(terms)}
	}
	for i, got := range Fit(samples) {
		if math.Abs(got-truth[i]) > 0.25 {
			t.Errorf("term %d is %v, want %v", i, got, truth[i])
		}
	}
}
