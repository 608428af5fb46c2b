// Run in a battle page: plays made-up log lines on a fresh field, and stops the last one `share` of the way through.
async ({ lines, share, backdrop }) => {
  const [{ play }, { wipe }, { stopAll }] = await Promise.all(
    ["playback", "effects/canvas", "effects/motion"].map((name) => import(`/static/js/battle/${name}.js`)),
  );
  window.freshField ??= document.getElementById("field").cloneNode(true);
  let clock = performance.now() + 5000;
  performance.now = () => clock;
  stopAll();
  document.getElementById("field").replaceWith(freshField.cloneNode(true));
  if (backdrop) document.querySelector(".backdrop").src = `/static/art/backdrops/${backdrop}.svg`;
  const pictures = () => Promise.all([...document.querySelectorAll(".battlefield img")].map((image) => image.decode()));
  const played = () => document.getAnimations().filter((animation) => !(animation instanceof CSSAnimation));
  await pictures();

  let length = 0;
  for (const data of lines) {
    wipe();
    played().forEach((animation) => animation.finish());
    clock += 5000;
    const line = document.createElement("p");
    Object.assign(line.dataset, data);
    length = play(line);
  }
  clock += length * share;
  for (const animation of played()) {
    animation.pause();
    animation.currentTime = length * share;
  }
  await pictures();
  await new Promise(requestAnimationFrame);
}
