// How the fake GitHub says no.

/** An error that GitHub would answer with. Any other error is a fault of the fake or of Pavo, and fails the test. */
export class Refusal extends Error {
  constructor(status, message, errors) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

export function invalid(reason) {
  return new Refusal(422, "Unprocessable Entity", [reason]);
}

export function notFound() {
  return new Refusal(404, "Not Found");
}

/** Returns the result of a look-up, and refuses if there is none. */
export function orNotFound(item) {
  if (item === undefined || item === null) throw notFound();
  return item;
}
