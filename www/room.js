// Tells the style sheets how much room there is. A media query cannot: it does not know how large the text has been
// made. This is not left to the module, which arrives after the page is first shown.

const room = /** @type {HTMLElement} */ (document.getElementById("room"));

function measureRoom() {
  const root = document.documentElement;
  const rem = parseFloat(getComputedStyle(root).fontSize);
  const width = room.offsetWidth / rem;
  const height = room.offsetHeight / rem;
  const isShort = height < 34;
  const isStacked = width < (isShort ? 33 : 44) || (width < height && width < 64);
  root.dataset.layout = isStacked ? "stacked" : isShort ? "short" : "wide";
  root.dataset.under = [76, 60, 44, 34, 23, 19].filter((limit) => width < limit).join(" ");
}

measureRoom();
// Its padding is in rem, so its content changes size with the text too.
new ResizeObserver(measureRoom).observe(room);
