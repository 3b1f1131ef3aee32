package locale

import "testing"

func TestMatch(t *testing.T) {
	for tags, want := range map[string]Language{
		"": English, "fr": English, "zh-TW": Chinese, "zh_TW.UTF-8": Chinese, "zh-Hant-HK,en": Chinese, "fr, zh-CN": Chinese, "en-US,zh-TW": English,
	} {
		if got := Match(tags); got != want {
			t.Errorf("%q gives %s, want %s", tags, got, want)
		}
	}
}
