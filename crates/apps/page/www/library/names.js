// The names of players or of events: a number for each, and those that a typed text means.

/** The letters at which WTHOR cuts a player's name off. */
const WTHOR_NAME = 19;

/** Without differences of case, accents and the width of letters. @param {string} text */
function plain(text) {
  const letters = text.normalize("NFKD").replace(/[\u0300-\u036f]|\p{Cf}/gu, "");
  return letters
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s,]+/g, " ")
    .trim();
}

export class Names {
  /** Number 0 is nobody's. */
  all = [""];
  /** The games of each. */
  counts = [0];
  #numbers = new Map([["", 0]]);
  /** @type {string[]} */
  #plain = [];

  /** @param {string} name */
  number(name) {
    let number = this.#numbers.get(name);
    if (number === undefined) {
      number = this.all.push(name) - 1;
      this.counts.push(0);
      this.#numbers.set(name, number);
    }
    return number;
  }

  /** The names that have every word of `text` in them, the commonest first. @param {string} text */
  #containing(text) {
    for (const name of this.all.slice(this.#plain.length)) this.#plain.push(plain(name));
    const wanted = plain(text);
    const words = wanted.split(" ");
    /** @param {number} number */
    const has = (number) => {
      const name = this.#plain[number];
      // WTHOR may have cut the name's last word short.
      const stump = name.length === WTHOR_NAME && name.slice(name.lastIndexOf(" ") + 1);
      const isIn = (/** @type {string} */ word) =>
        name.includes(word) || (words.length > 1 && stump && word.startsWith(stump));
      const isCut = stump && wanted.startsWith(name);
      return number > 0 && this.counts[number] > 0 && (isCut || words.every(isIn));
    };
    return [...this.all.keys()].filter(has).sort((a, b) => this.counts[b] - this.counts[a]);
  }

  /** The names that `text` means: the one that it is, or else all that contain it.
   * @param {string} text */
  meant(text) {
    const [found, wanted] = [this.#containing(text), plain(text)];
    const whole = found.filter((number) => this.#plain[number] === wanted);
    return whole.length > 0 ? whole : found;
  }

  /** For each number, whether `text` means it. Without a text, every one. @param {string} [text] */
  mask(text) {
    const mask = new Uint8Array(this.all.length);
    if (!text?.trim()) return mask.fill(1);
    for (const number of this.meant(text)) mask[number] = 1;
    return mask;
  }

  /** @param {string} text @param {number} most */
  suggest(text, most) {
    const first = this.#containing(text).slice(0, most);
    return first.map((number) => ({ name: this.all[number], games: this.counts[number] }));
  }
}
