// A board that uses each of the shared gestures, and sends only the first option of any prompt.
import { h, render } from "/static/dom.js";
import { onPreview } from "/static/preview.js";

export function createBoard(root, host) {
  let isPicked = false;
  onPreview(root, (control) => (root.dataset.previewed = control?.id ?? "nothing"));

  function draw({ prompt }) {
    const send = () => host.choose(prompt.options[0].key);
    const toggle = () => host.redraw((isPicked = !isPicked));
    isPicked &&= prompt !== null;
    const control = (id, attributes, ...children) =>
      h("button.button", { id, style: "margin: 24px; width: 120px", ...attributes }, id, children);
    const icon = h("span", { id: "icon", "data-tip": "A sharp axe" }, " *");
    render(
      root,
      control(
        "piece",
        { "data-drag": prompt && "pick", "aria-pressed": isPicked, onclick: toggle },
        icon,
      ),
      control("slot", { "data-legal": isPicked, "data-outcome": "It lands", onclick: send }),
      control("card", { "data-legal": true, "data-drag": "play", onclick: send }),
      control("strike", {
        "data-legal": true,
        "data-confirm": true,
        "data-outcome": "3 damage",
        onclick: send,
      }),
      h("p", { id: "score", "data-decides": true, "data-tip": "Points so far" }, host.name(0)),
    );
    return { hint: "", covered: prompt?.options.map(({ key }) => key) ?? [], actions: [] };
  }

  return {
    draw,
    play(_event, scene, pause) {
      draw(scene);
      return pause(60_000);
    },
    introduce: () => h("p", {}, "A sample."),
    passes: [
      {
        label: "To the Rituals",
        answers: { draw: "draw:shield", movement: "done", rituals: "done" },
        until: ({ data }) => data.phase === "rituals",
      },
    ],
  };
}
