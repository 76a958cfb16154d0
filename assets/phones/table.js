// Shows the page that the game sends. It knows the kinds of part, and nothing of any game.

import { betPart } from "./bet.js";
import { dicePart } from "./dice.js";
import { buzz, make, nameplate } from "./dom.js";
import { figurePart } from "./figure.js";
import { knockPart } from "./knock.js";
import { cardPart, choicePart, peoplePart } from "./lists.js";

// Each takes a function that sends a reply, and gives { element, show(part) }.
const MAKERS = {
  BetPart: betPart,
  CardPart: cardPart,
  ChoicePart: choicePart,
  DicePart: dicePart,
  FigurePart: figurePart,
  KnockPart: knockPart,
  PeoplePart: peoplePart,
};
const YOUR_TURN = [90, 60, 90]; // milliseconds of buzzing and of quiet
const A_GAIN = 30;
const TOO_SOON = 500;

export class TablePage {
  constructor(root, send) {
    this.root = root;
    this.send = send;
    this.clear();
  }

  clear() {
    this.shown = new Map(); // by ticket, so that a part under a thumb is never replaced
    this.urgent = false;
    this.flashed = "";
  }

  show(page) {
    document.body.dataset.room = page.room;
    this.root.classList.toggle("urgent", page.urgent);
    if (page.urgent && !this.urgent) this.summon();
    this.urgent = page.urgent;
    this.fill("#owner", [nameplate(page.owner)]);
    this.fill("#news", [make("h2", "", page.headline), make("p", "", page.note)]);
    this.flash(page.flash);

    this.shown = new Map(page.parts.map(([ticket, part]) => [ticket, this.part(ticket, part)]));
    const parts = [...this.shown.values()];
    const ofType = (type) => parts.find((one) => one.type === type);
    const aside = parts.length > 1 && (ofType("CardPart") || ofType("PeoplePart"));
    this.fill("main", parts.filter((one) => one !== aside).map((one) => one.element));
    this.fill("aside", aside ? [aside.element] : []);
  }

  // A thumb that was cheering must not place a bet, or pick a table, by mistake.
  summon() {
    buzz(YOUR_TURN);
    this.root.classList.add("too-soon");
    setTimeout(() => this.root.classList.remove("too-soon"), TOO_SOON);
  }

  flash(flash) {
    const words = flash && flash.words;
    if (words === this.flashed) return;
    this.flashed = words;
    this.fill("#flash", flash ? [make("b", flash.kind, words)] : []);
    if (flash && flash.kind !== "loss") buzz(A_GAIN);
  }

  part(ticket, part) {
    const send = (type, fields) => this.send({ type, ticket, ...fields });
    const shown = this.shown.get(ticket) || { type: part.type, ...MAKERS[part.type](send) };
    shown.show(part);
    return shown;
  }

  // Whatever stays is left where it is: moving an element would end a touch on it.
  fill(selector, elements) {
    const pane = this.root.querySelector(selector);
    for (const old of [...pane.children]) if (!elements.includes(old)) old.remove();
    elements.forEach((element, index) => {
      if (pane.children[index] !== element) pane.insertBefore(element, pane.children[index]);
    });
  }
}
