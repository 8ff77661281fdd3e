// Reads many files of a repository in one run of git.

import { MEGABYTE } from "../process.js";
import { readObjects } from "./objects.js";

/** @import { Blob } from "../../types/host.js" */

const MAX_BATCH_BYTES = 64 * MEGABYTE;

/** Such as `1a2b3c blob 120` or `symlink 9`. That many bytes follow, and then a newline. */
const BATCH_HEADER = /^(?:(?<id>[0-9a-f]+) )?(?<kind>[a-z]+) (?<size>\d+)$/;

/**
 * @param {string} dir
 * @param {string[]} names Each as `commit:path`.
 * @returns {Promise<(Blob | null)[]>} One for each name.
 */
export async function readBlobs(dir, names) {
  const options = { input: `${names.join("\n")}\n`, maxBytes: MAX_BATCH_BYTES };
  return parseBatch(await readObjects(dir, ["cat-file", "--batch", "--follow-symlinks"], options));
}

/**
 * Splits what `git cat-file --batch --follow-symlinks` printed.
 * @param {Buffer} batch
 * @returns {(Blob | null)[]} One for each name that was asked for.
 */
function parseBatch(batch) {
  /** @type {(Blob | null)[]} */
  const answers = [];
  let position = 0;
  while (position < batch.length) {
    const headerEnd = batch.indexOf("\n", position);
    const header = BATCH_HEADER.exec(batch.toString("utf8", position, headerEnd))?.groups;
    position = headerEnd + 1;
    if (!header) {
      // Such as `NAME missing`, which no content follows.
      answers.push(null);
      continue;
    }

    const contentEnd = position + Number(header.size);
    answers.push(blobAnswer(header.kind, header.id ?? "", batch.subarray(position, contentEnd)));
    position = contentEnd + 1;
  }
  return answers;
}

/**
 * @param {string | undefined} kind
 * @param {string} id
 * @param {Buffer} content
 * @returns {Blob | null}
 */
function blobAnswer(kind, id, content) {
  switch (kind) {
    case "blob":
      return { id, text: content.toString() };
    // git follows the links that stay inside, so it reports only those that do not.
    case "symlink":
      return "outside";
    default:
      return null;
  }
}
