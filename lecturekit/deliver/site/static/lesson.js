"use strict";

const video = document.querySelector("video");
const transcript = document.querySelector(".lines");
const lines = [...transcript.children];
const chapters = [...document.querySelectorAll(".chapters a")];

// A seek lands on a frame, which can lie just before the time asked for.
const SEEK_SLACK = 0.04;
const READING_PAUSE_MS = 4000;

function showCaptions() {
  // A page opened from disk may not load a track's file, so it carries the text itself.
  const text = JSON.parse(document.getElementById("captions").textContent);
  const element = video.querySelector("track");
  element.src = URL.createObjectURL(new Blob([text], { type: "text/vtt" }));
  element.default = true;
  element.track.mode = "showing";
}

/** Mark the link whose moment is playing, and return it if it was not marked before. */
function markCurrent(links) {
  const now = video.currentTime + SEEK_SLACK;
  const current = links.filter((link) => Number(link.dataset.start) <= now).pop();
  const before = links.find((link) => link.hasAttribute("aria-current"));
  if (current === before) return undefined;
  before?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
  return current;
}

/** The transcript is one stop for Tab, however long it is; arrows move within it. */
function setTabStop(stop) {
  for (const line of lines) line.tabIndex = line === stop ? 0 : -1;
}

function followVideo() {
  let lastBrowsed = -Infinity;
  for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    transcript.addEventListener(type, () => (lastBrowsed = performance.now()), { passive: true });
  }
  video.addEventListener("timeupdate", () => {
    markCurrent(chapters);
    const line = markCurrent(lines);
    if (!line) return;
    if (!transcript.contains(document.activeElement)) setTabStop(line);
    // Scroll the panel, never the page, and not while the viewer reads elsewhere in it.
    if (performance.now() - lastBrowsed > READING_PAUSE_MS) {
      transcript.scrollTo({ top: line.offsetTop - transcript.clientHeight / 4 });
    }
  });
}

function seekOnClick() {
  for (const link of [...chapters, ...lines]) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      video.currentTime = Number(link.dataset.start);
      video.scrollIntoView({ block: "nearest" });
      video.play().catch(() => {}); // refused or interrupted, the seek still stands
    });
  }
}

function browseByKeys() {
  setTabStop(lines[0]);
  transcript.addEventListener("focusin", (event) => {
    if (lines.includes(event.target)) setTabStop(event.target);
  });
  transcript.addEventListener("keydown", (event) => {
    const at = lines.indexOf(event.target);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: lines.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    lines[to]?.focus();
  });
}

function markChecks() {
  for (const choice of document.querySelectorAll(".choices button")) {
    choice.addEventListener("click", () => {
      const check = choice.closest(".check");
      const right = "right" in choice.dataset;
      choice.className = right ? "right" : "wrong";
      check.querySelector(".verdict").textContent = right ? "Right." : "Not that one. Try again.";
      if (right) check.querySelector("details").open = true;
    });
  }
}

showCaptions();
followVideo();
seekOnClick();
browseByKeys();
markChecks();
