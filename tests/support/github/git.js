// Git's smart HTTP protocol, for fetching only. Real git does the work.

import { spawn } from "node:child_process";
import { gunzipSync } from "node:zlib";
import { GIT_ENV } from "../repository.js";

/** Answers either request of a fetch: the GET that asks what the server has, or a POST that asks for objects. */
export function serveFetch(repository, { request, bytes, response }) {
  const isAdvertisement = request.method === "GET";

  // Like GitHub, it hands out any commit by its id, even one that no branch leads to.
  const args = ["-c", "uploadpack.allowAnySHA1InWant=true", "upload-pack", "--stateless-rpc"];
  if (isAdvertisement) args.push("--advertise-refs");
  const git = spawn("git", [...args, repository.dir], {
    env: { ...GIT_ENV, GIT_PROTOCOL: request.headers["git-protocol"] },
  });

  const kind = isAdvertisement ? "advertisement" : "result";
  response.writeHead(200, { "content-type": `application/x-git-upload-pack-${kind}` });

  // Git may end without reading its input, which is no fault.
  git.stdin.on("error", () => {});
  const isCompressed = request.headers["content-encoding"] === "gzip";
  git.stdin.end(isCompressed ? gunzipSync(bytes) : bytes);
  git.stdout.pipe(response);
}
