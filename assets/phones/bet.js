// Coins and a slider that make up an amount, and the button that stakes it.

import { button, buzz, make, picture } from "./dom.js";

const MOST_IN_THE_PILE = 15;

let amount = 0; // a bet begins where the last one ended

// So that a reload still shows the bet.
function remember(seat, staked) {
  history.replaceState({ ...history.state, [seat]: staked }, "");
}

export function betPart(send) {
  const [figure, note] = [make("output", "amount"), make("p", "note")];
  const [pile, coins] = [make("div", "pile"), make("div", "coins")];
  const slider = Object.assign(make("input", ""), { type: "range" });
  const stake = button("lit stake", () => {
    send("stake", { amount });
    staked = amount;
    remember(part.seat, staked);
    set(amount);
    buzz(25);
  });
  const sum = make("div", "sum", pile, figure);
  const element = make("section", "bet plaque", sum, coins, slider, note, stake);
  let part = null;
  let staked = null; // known only here, since a seat's secret bet is never sent to any phone

  const written = (number) => number.toLocaleString(document.documentElement.lang);

  function set(wanted) {
    amount = Math.max(part.least, Math.min(part.most, wanted));
    slider.value = amount;
    figure.textContent = written(amount);
    const label = amount === staked ? part.placed_label : part.label;
    stake.textContent = label.replace("{coins}", written(amount));
    stake.classList.toggle("lit", amount !== staked);
    const height = Math.ceil((MOST_IN_THE_PILE * amount) / part.most);
    while (pile.children.length > height) pile.lastChild.remove();
    while (pile.children.length < height) pile.append(picture("pictures/coin.webp"));
    for (const coin of coins.children) {
      coin.disabled = amount === (coin.dataset.change < 0 ? part.least : part.most);
    }
  }

  function coinButton(change) {
    const press = () => {
      set(amount + change);
      buzz(10);
    };
    const label = `${change < 0 ? "−" : "+"}${written(Math.abs(change))}`;
    const made = button("coin", press, picture("pictures/coin.webp"), label);
    made.dataset.change = change;
    return made;
  }

  slider.addEventListener("input", () => {
    const [value, step] = [Number(slider.value), part.coins[0]];
    set(value === part.most ? value : step * Math.round(value / step));
  });

  function show(next) {
    if (!part) {
      const lower = next.coins.map((worth) => -worth).reverse();
      coins.append(...[...lower, ...next.coins].map(coinButton));
      const remembered = history.state && history.state[next.seat];
      if (next.placed && remembered) amount = staked = remembered;
      else remember(next.seat, null);
    }
    part = next;
    Object.assign(slider, { min: part.least, max: part.most });
    slider.setAttribute("aria-label", part.note);
    note.textContent = part.note;
    set(amount);
  }

  return { element, show };
}
