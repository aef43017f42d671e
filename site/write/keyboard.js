/** Tells the style sheet how much of the window an on-screen keyboard leaves, so the suggestions stay above it. */

export function followKeyboard() {
  const visible = window.visualViewport;
  if (!visible) return;
  const measure = () => {
    if (visible.scale > 1.01) return; // pinched to zoom: the layout should hold still
    const covered = Math.max(innerHeight - visible.height - visible.offsetTop, 0);
    document.documentElement.style.setProperty("--visible-height", `${visible.height}px`);
    document.documentElement.style.setProperty("--keyboard-height", `${covered}px`);
  };
  visible.addEventListener("resize", measure);
  visible.addEventListener("scroll", measure);
  measure();
}
