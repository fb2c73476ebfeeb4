// Line icons on a grid of 24.

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 6l-6 6 6 6",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  first: "M18 6l-6 6 6 6M7 6v12",
  flag: "M5 21V4M5 5h13l-3 4 3 4H5",
  forward: "M9 6l6 6-6 6",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  last: "M6 6l6 6-6 6M17 6v12",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  mirror: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  pause: "M9 5v14M15 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H12",
  silent: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8.5 8.5 0 0 1 0 12",
  star: "M12 3.5l2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  turn: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  undo: "M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H12",
  up: "M12 20V5M6 11l6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
