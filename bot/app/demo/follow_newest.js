
// Keeps the newest message in view until the player scrolls away. Left alone, the page loses the
// bottom when a panel is trimmed or a menu is opened.
{
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  let newest = null;
  let following = true;

  const follow = () => {
    const id = messages.lastElementChild?.dataset.messageId;
    if (id !== newest) [newest, following] = [id, true];
    if (following) timeline.scrollTop = timeline.scrollHeight;
  };
  new MutationObserver(follow).observe(messages, { childList: true, subtree: true });
  new ResizeObserver(follow).observe(messages);
  new ResizeObserver(follow).observe(timeline);
  // Ahead of the page's own listener, which closes a menu that it finds out of view.
  window.addEventListener("scroll", follow, { capture: true });

  const letGo = () => (following = false);
  for (const gesture of ["wheel", "touchmove", "keydown"]) {
    timeline.addEventListener(gesture, letGo, { passive: true });
  }
  timeline.addEventListener("pointerdown", (event) => event.target === timeline && letGo());
  for (const id of ["messages-sidebar", "history-older"]) {
    document.getElementById(id).addEventListener("click", letGo);
  }
}
