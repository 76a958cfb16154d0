// The parts that are lists: buttons, people and a scorecard.

import { button, buzz, diePicture, make, nameplate, picture } from "./dom.js";

// A part that is drawn afresh, but only when it has changed.
function redrawn(className, draw) {
  const element = make("section", className);
  let drawn = "";
  function show(part) {
    if (JSON.stringify(part) === drawn) return;
    drawn = JSON.stringify(part);
    element.textContent = "";
    element.append(...draw(part).filter(Boolean));
  }
  return { element, show };
}

function pick(send, option) {
  send("pick", { option });
  buzz(12);
}

export function peoplePart() {
  return redrawn("people", (part) => part.people.map(nameplate));
}

export function choicePart(send) {
  function choice(one) {
    const look = `${one.lit ? "lit" : ""} ${one.label ? "" : "portrait"}`;
    const image = one.picture ? picture(one.picture) : null;
    const note = one.note ? make("small", "", one.note) : null;
    const words = one.label ? make("span", "", one.label, note) : null;
    const made = button(look, () => pick(send, one.id), image, words);
    made.disabled = !one.enabled;
    made.dataset.option = one.id;
    return made;
  }
  function kind([first]) {
    if (!first.picture) return "buttons";
    return first.label ? "buttons cards" : "buttons portraits";
  }
  return redrawn("choices", (part) => [
    part.title && make("h3", "", part.title),
    make("div", kind(part.buttons), ...part.buttons.map(choice)),
  ]);
}

export function cardPart(send) {
  const warning = make("p", "warning");

  function press(row, event) {
    const box = event.currentTarget;
    if (!row.warning || box.classList.contains("doubted")) {
      pick(send, row.id);
      return;
    }
    for (const other of box.parentNode.children) other.classList.toggle("doubted", other === box);
    warning.textContent = row.warning;
    const changeOfMind = (touch) => {
      if (box.contains(touch.target)) return;
      box.classList.remove("doubted");
      warning.textContent = "";
    };
    document.addEventListener("pointerdown", changeOfMind, { capture: true, once: true });
  }

  function line(row) {
    const offered = row.offered !== null;
    const look = row.offered ? "offer" : offered ? "zero" : "written";
    const written = row.written === null || row.unplayed ? "" : `${row.written}`;
    const points = offered ? `+${row.offered}` : written;
    const dice = make("span", "pattern", ...row.dice.map(diePicture));
    const name = make("span", row.dice.length > 1 ? "name long" : "name", dice, row.label);
    const box = button("box", (event) => press(row, event), name, make("b", look, points));
    box.disabled = !offered;
    box.classList.toggle("unplayed", row.unplayed);
    box.dataset.option = row.id;
    return box;
  }

  return redrawn("card paper", (part) => {
    warning.textContent = "";
    const short = part.rows.filter((row) => row.dice.length === 1);
    const long = part.rows.filter((row) => row.dice.length > 1);
    const total = make("div", "total", part.total_label, make("b", "", `${part.total}`));
    return [make("div", "boxes", ...short.map(line), ...long.map(line), total), warning];
  });
}
