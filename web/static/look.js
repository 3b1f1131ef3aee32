// Gives the loading screen the theme and language that the player chose. It runs before the page is first painted.
"use strict";

/** @typedef {{language: string, colours: Record<string, string>}} Look Each part is empty where the system decides. */

const lookKey = "mulligan/look";

/**
 * @param {Look} look
 * @returns {void}
 */
function keepLook(look) {
  try {
    localStorage.setItem(lookKey, JSON.stringify(look));
  } catch {
    // Storage is full or denied, which the game says itself.
  }
}

/** @returns {Partial<Look>} */
function keptLook() {
  try {
    return JSON.parse(localStorage.getItem(lookKey) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

{
  const { language = "", colours = {} } = keptLook();
  const root = document.documentElement;
  const known = [language, ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  root.lang = /^zh/i.test(known) ? "zh-TW" : "en";
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(name, colour);
}
