package plans

import "mulligan/internal/browser"

var weightFiles browser.Site
