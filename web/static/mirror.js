// Keeps unseen elements over what the canvas shows, so that a screen reader can explore it. See internal/ui/page.
"use strict";

/**
 * A widget.Part. Its toggle is 0 for none, 1 for off and 2 for on.
 * @typedef {[id: string, role: string, label: string, detail: string, x: number, y: number, width: number, height: number,
 *   disabled: boolean, toggle: number, parts: Part[]]} Part
 */

var mirror = (() => {
  const surface = /** @type {HTMLElement} */ (document.getElementById("surface"));
  const root = /** @type {HTMLElement} */ (document.getElementById("parts"));
  /** @type {Record<string, string>} */
  const toggles = { button: "aria-pressed", switch: "aria-checked", gridcell: "aria-selected" };
  const namedByText = ["button", "switch", "gridcell", "listitem", "heading", "paragraph"];
  const focusable = ["button", "switch", "gridcell", "grid", "group", "application"];
  /** @type {WeakMap<Element, string>} What each element was last made to show. */
  const shown = new WeakMap();
  let followed = "";
  let following = false;

  /**
   * @param {HTMLElement} element
   * @param {Part} part
   * @returns {void}
   */
  function dress(element, [id, role, label, detail, x, y, width, height, disabled, toggle, parts]) {
    const byText = namedByText.includes(role) && parts.length === 0;
    const attributes = {
      "data-id": id,
      role,
      tabindex: focusable.includes(role) && "-1",
      "aria-label": !byText && label,
      "aria-description": detail,
      "aria-disabled": disabled && "true",
      "aria-level": role === "heading" && "2",
      ...(toggles[role] && { [toggles[role]]: toggle > 0 && String(toggle === 2) }),
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (!value) element.removeAttribute(name);
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    const placed = width > 0 && height > 0;
    element.className = placed ? "" : "placeless";
    element.style.cssText = placed ? `left:${x}px;top:${y}px;width:${width}px;height:${height}px` : "";
    if (byText && element.textContent !== label) element.textContent = label;
    if (!byText && element.firstChild instanceof Text) element.firstChild.remove();
  }

  /**
   * Keeps the elements that stay, and with them a screen reader's place.
   * @param {HTMLElement} parent
   * @param {Part[]} parts
   * @returns {void}
   */
  function fill(parent, parts) {
    const wanted = new Set(parts.map(([id, role]) => `${role} ${id}`));
    /** @type {Map<string, HTMLElement>} */
    const kept = new Map();
    for (const child of /** @type {HTMLElement[]} */ ([...parent.children])) {
      const key = `${child.getAttribute("role")} ${child.dataset.id ?? ""}`;
      if (wanted.delete(key)) kept.set(key, child);
      else child.remove();
    }
    parts.forEach((part, index) => {
      const key = `${part[1]} ${part[0]}`;
      const element = kept.get(key) ?? document.createElement("div");
      kept.delete(key);
      const look = `${part.slice(0, -1)} ${part[10].length > 0}`;
      if (shown.get(element) !== look) dress(element, part);
      shown.set(element, look);
      fill(element, part[10]);
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    });
  }

  return {
    /** @type {(json: Uint8Array) => void} */
    show: (json) => fill(root, JSON.parse(new TextDecoder().decode(json))),

    /**
     * Moves the page's focus to the game's, if the keyboard has moved that or the focused element has gone.
     * @type {(id: string, byKeyboard: boolean) => void}
     */
    follow(id, byKeyboard) {
      const moved = byKeyboard && id !== followed;
      followed = id;
      const element = /** @type {HTMLElement[]} */ ([...root.children]).find((child) => child.dataset.id === id) ?? surface;
      if (!document.hasFocus() || element.contains(document.activeElement)) return;
      if (moved || document.activeElement === document.body) {
        following = true;
        element.focus({ preventScroll: true });
        following = false;
      }
    },

    /**
     * The IDs of an event's element and those around it, or none if the game itself caused the event.
     * @type {(event: Event) => string[]}
     */
    pathOf(event) {
      const path = /** @type {HTMLElement[]} */ (event.composedPath());
      return following ? [] : path.slice(0, Math.max(0, path.indexOf(root))).map((element) => element.dataset.id ?? "").reverse();
    },
  };
})();
