// Seeded histories that mix squashed commits, merged pull requests and an integration branch. Each knows which of its
// fixes repair which change, and the backtest must find exactly those pairs.
// To search further: HISTORIES=100 node --test tests/system/generated-histories.test.js

import assert from "node:assert/strict";
import { test } from "node:test";
import { Past } from "../support/past.js";
import { seededRandom } from "../support/random.js";

const HISTORIES = Number(process.env.HISTORIES ?? 4);
const CHANGES = 25;

class Story {
  past = new Past();
  /** The culprit and the fix of each bug, by the changes with which they landed. */
  pairs = [];
  /** The files that have a defect, each with the change that brought it. */
  #defects = [];
  #serial = 0;
  #below;

  constructor(seed) {
    this.#below = seededRandom(seed);
  }

  /** Lands one more change. */
  go() {
    const defect = this.#defects[this.#below(this.#defects.length * 2 + 1)];
    if (!defect) return this.#addDefect();
    [this.#fix, this.#fix, this.#reindent, this.#move, this.#comment][this.#below(5)].call(this, defect);
  }

  #addDefect() {
    const name = `value${this.#serial++}`;
    const path = `src/${name}.js`;
    const text = `export function ${name}(items) {\n  return items.${name} + 1;\n}\n`;
    const culprit = this.#land(`Add ${name}`, () => ({ [path]: text }));
    this.#defects.push({ path, culprit });
  }

  #fix(defect) {
    const fix = this.#land("Fix the count", () => this.#edited(defect, (text) => text.replace(" + 1", "")));
    this.#defects = this.#defects.filter((other) => other !== defect);
    this.pairs.push([defect.culprit, fix]);
  }

  #reindent(defect) {
    this.#land("Fix the layout", () => this.#edited(defect, (text) => text.replace("return", "  return")));
  }

  #comment(defect) {
    this.#land("Fix a remark", () => this.#edited(defect, (text) => `// ${this.#serial++}\n${text}`));
  }

  #move(defect) {
    const from = defect.path;
    defect.path = `lib/moved${this.#serial++}.js`;
    this.#land("Fix a file's place", () => ({ [from]: null, [defect.path]: this.past.read(from) }));
  }

  #edited({ path }, edit) {
    return { [path]: edit(this.past.read(path)) };
  }

  /** Returns the id of the change that a reviewer would have seen. */
  #land(title, files) {
    const { past } = this;
    const asPull = () =>
      past.mergePull(this.#serial++, title, () => {
        past.land("Work", files());
        if (this.#below(2)) past.land("More work", { [`notes/${this.#serial++}.md`]: "A note.\n" });
      });

    const way = this.#below(3);
    if (way === 0) return past.land(`${title} (#${this.#serial++})`, files());
    if (way === 1) return asPull();

    past.git("checkout", "--quiet", "-B", "develop");
    const pull = asPull();
    past.git("checkout", "--quiet", "main");
    past.land("Meanwhile", { [`notes/${this.#serial++}.md`]: "A note.\n" });
    past.merge("develop", "Merge branch 'develop'");
    return pull;
  }
}

for (let seed = 1; seed <= HISTORIES; seed++) {
  test(`history ${seed}: every planted bug is found, and no other`, async () => {
    const story = new Story(seed);
    for (let change = 0; change < CHANGES; change++) story.go();

    assert.notDeepEqual(story.pairs, []);
    assert.deepEqual(await story.past.pairs("--limit", "100"), story.pairs.toReversed());
  });
}
