// What is wrong with the page's layout as it stands: each part that is out of sight, cut, or lies over another.
() => {
  const sheet = document.querySelector("#sheet[open]");
  const root = sheet ?? document.querySelector("main");
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const name = (node) => `${node.id || node.className || node.tagName} “${node.textContent.slice(0, 30)}”`;
  const box = (node) => node.getBoundingClientRect();
  const inside = (a, b) => a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const scroller = (node) => node.closest("#panels, dialog:not([data-kind=question], [data-kind=react]) .body");
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = [];

  const parts = shown(
    "button:not(.card), input, h1, h2:not(.spoken), .seat, .seat > *:not(.spoken), .rows > :last-child > .card, .pill," +
      ".spot, .count, .lane, .lane h3, .total, .laid-out, #prompt, #timer, #hand, .row > *, .guest > :not(i), footer, footer p",
  ).filter((node) => box(node).height > 1);
  for (const node of [...parts, ...shown("#hand .card, .spot .card")]) {
    const frame = scroller(node) ? { ...screen, top: -Infinity, bottom: Infinity } : screen;
    const holder = node.parentElement.closest(".seat, .lane, .row, .panel");
    if (!inside(box(node), frame)) faults.push(`${name(node)} leaves the screen`);
    else if (holder && !scroller(node) && !inside(box(node), box(holder))) faults.push(`${name(node)} leaves ${name(holder)}`);
  }
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1)) {
      const apart = one.contains(other) || scroller(one) !== scroller(other) || other.id === "close";
      if (!apart && meet(box(one), box(other))) faults.push(`${name(one)} lies over ${name(other)}`);
    }
  }
  for (const node of shown("bdi, button:not(.card), h1, .pill, #prompt, .body:has(.choices)")) {
    if (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 3) faults.push(`${name(node)} is cut`);
  }
  for (const node of shown("bdi, button, small, .pill, .count, .rows .card > b")) {
    if (node.textContent && parseFloat(getComputedStyle(node).fontSize) < 10.5) faults.push(`${name(node)} is too small`);
  }
  return faults;
}
