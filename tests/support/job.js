// A job in which the action runs in phases.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./process.js";
import { GIT_ENV } from "./repository.js";
import { runPostScript } from "./runner.js";

/** A job on one event. Its steps share a temporary folder and a workspace. */
export class Job {
  temp = scratch();
  workspace = scratch();

  constructor(world, event) {
    this.world = world;
    this.event = event;
  }

  /** Runs the action in one of its phases. */
  step(phase, { inputs, ...options } = {}) {
    const { temp, workspace } = this;
    return this.world.run(this.event, { temp, workspace, ...options, inputs: { phase, ...inputs } });
  }

  /** Runs the action's `post` script, as the runner does when the job ends. */
  end() {
    const { temp, workspace } = this;
    return runPostScript(this.world.environment(this.event, { temp, workspace }));
  }

  /** Leaves a model step's events where claude-code-action would, and returns the path. It is the same every time. */
  writeExecutionFile(events) {
    const path = join(this.temp, "claude-execution-output.json");
    writeFileSync(path, JSON.stringify(events, null, 2));
    return path;
  }

  pathOf(file) {
    return join(this.workspace, file);
  }

  git(...args) {
    return execFileSync("git", args, { cwd: this.workspace, env: GIT_ENV, encoding: "utf8" }).trim();
  }
}

/** The last event of a run of Claude Code that went well. */
export function successEvent(structuredOutput) {
  return { type: "result", subtype: "success", is_error: false, structured_output: structuredOutput };
}
