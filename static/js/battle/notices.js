// What the page itself has to tell the player, in the place where the server's refusals go.
const place = document.getElementById("refusal");

export function notify(topic, tone, textContent) {
  const notice = Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent });
  notice.dataset.topic = topic;
  place.replaceChildren(notice);
}

export const withdraw = (topic) => place.querySelector(`[data-topic="${topic}"]`)?.remove();
