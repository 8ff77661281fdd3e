// The action's `post` script, which the runner starts at the end of every job. If a job was cancelled or has failed
// between the phases, its workspace is still occupied.

import { restoreWorkspace } from "./action/workspace.js";

restoreWorkspace();
