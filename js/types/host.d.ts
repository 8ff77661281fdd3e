// Generated from the Rust types by `npm run dist`.

export type Format = "text" | "json" | "markdown" | "sarif";
/**
 * What kind of thing went wrong. The JavaScript module exposes it as `error.code`.
 */
export type Code =
  | "settings"
  | "usage"
  | "diff"
  | "answer"
  | "limit"
  | "identity"
  | "access"
  | "credential"
  | "quota"
  | "unavailable"
  | "timeout"
  | "model"
  | "github"
  | "host"
  | "record"
  | "internal";
export type Effect =
  | {
      body: unknown;
      do: "http";
      method: Method;
      token: Token;
      url: string;
    }
  | {
      args: string[];
      dir: string;
      do: "git";
      env: {
        [k: string]: string;
      };
      input: string;
      maxBytes: number;
      settings: string[];
      setup: GitSetup;
    }
  | {
      do: "emptyWorkspace";
    }
  | {
      dir: string;
      do: "occupyWorkspace";
    }
  | {
      do: "restoreWorkspace";
    }
  | {
      do: "install";
    }
  | {
      args: string[];
      dir: string;
      do: "model";
      executable: string;
      name: string;
      prompt: string;
      settings: string;
      timeoutMs: number;
    }
  | {
      do: "readEvents";
      path: string;
    }
  | {
      do: "read";
      path: string;
    }
  | {
      do: "readAtMost";
      maxBytes: number;
      path: string;
    }
  | {
      do: "stat";
      path: string;
    }
  | {
      do: "findFiles";
      from: string;
      path: string;
    }
  | {
      do: "write";
      path: string;
      text: string;
    }
  | {
      do: "create";
      executable: boolean;
      path: string;
      text: string;
    }
  | {
      do: "copyFile";
      from: string;
      to: string;
    }
  | {
      do: "rename";
      from: string;
      to: string;
    }
  | {
      do: "remove";
      path: string;
    }
  | {
      do: "tryLock";
      path: string;
    }
  | {
      do: "replace";
      path: string;
      text: string;
    }
  | {
      do: "unlock";
      path: string;
    }
  | {
      do: "version";
      program: string;
    }
  | {
      do: "parseWorkflow";
      path: string;
      text: string;
    }
  | {
      contexts: unknown;
      do: "evaluate";
      expression: string;
    }
  | {
      do: "sleep";
      ms: number;
    }
  | {
      do: "log";
      level: Level;
      text: string;
    };
export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
/**
 * Which of the run's GitHub tokens a request is sent with.
 */
export type Token = "own" | "shared";
/**
 * Which of the host's variables git inherits.
 */
export type GitSetup =
  | {
      kind: "isolated";
    }
  | {
      kind: "fetching";
      url: string;
    }
  | {
      kind: "users";
    };
export type Level = "info" | "notice" | "warning";
/**
 * What follows if the finding is ignored.
 */
export type Severity = "praise" | "suggestion" | "warning" | "critical";
/**
 * Which local work is reviewed.
 */
export type ReviewScope =
  | {
      kind: "workingTree";
    }
  | {
      kind: "staged";
    }
  | {
      kind: "committed";
    }
  | {
      kind: "commit";
      revision: string;
    }
  | (Push & {
      kind: "pushed";
    });
/**
 * What JavaScript asks for, with all that it has read from the environment and the command line.
 */
export type Task =
  | {
      action: Action;
    }
  | {
      review: ReviewCommand;
    }
  | {
      findings: FindingsCommand;
    }
  | {
      fix: FixCommand;
    }
  | {
      dismiss: DismissCommand;
    }
  | {
      check: CheckCommand;
    }
  | {
      doctor: DoctorCommand;
    }
  | {
      init: InitCommand;
    }
  | {
      metrics: MetricsCommand;
    }
  | {
      replay: ReplayCommand;
    }
  | {
      eval: EvalCommand;
    }
  | {
      backtest: BacktestCommand;
    };

export interface Action {
  /**
   * The inputs by which later phases get the model's answers.
   */
  answers: Answers;
  /**
   * The input or variable of a token that holds what no token does.
   */
  brokenToken?: string | null;
  event: WorkflowEvent;
  hasCredential: boolean;
  hasToken: boolean;
  inputs: Inputs;
  /**
   * The action's own files are where a checkout into the workspace could overwrite them.
   */
  livesInWorkspace: boolean;
  /**
   * The revision of Pavo.
   */
  revision: string;
  runUrl: string;
  site: Site;
  /**
   * `RUNNER_TEMP`
   */
  temp: string;
  workspace: string;
}
/**
 * Each answer comes as claude-code-action's execution file, or as text.
 */
export interface Answers {
  executionFile: string;
  structuredOutput: string;
  verifyExecutionFile: string;
  verifyOutput: string;
}
/**
 * A workflow's event.
 */
export interface WorkflowEvent {
  /**
   * The value of `PAVO_DISABLED`.
   */
  disabled?: string;
  /**
   * As in `GITHUB_EVENT_NAME`.
   */
  name?: string;
  payload?: {
    [k: string]: unknown;
  };
  /**
   * The same in every retry of a run. It tells one request for a review from the next.
   */
  run_id?: string;
}
/**
 * The action's inputs by name, as the runner passes them. An empty one is absent. Never holds a
 * token.
 */
export interface Inputs {
  [k: string]: string;
}
/**
 * A repository and the addresses at which it is served. None is derived from another.
 */
export interface Site {
  apiUrl: string;
  graphqlUrl: string;
  /**
   * `owner/name`
   */
  repository: string;
  serverUrl: string;
}
export interface BacktestCommand {
  /**
   * A settings file to take in place of the repository's.
   */
  config?: string | null;
  deep: boolean;
  /**
   * A folder through which prompts and answers pass, in place of Claude Code.
   */
  exchange?: string | null;
  /**
   * The revisions of the fixes to take. Without any, Pavo looks for some.
   */
  fixes: string[];
  format: Format;
  /**
   * Take no answer of an earlier run.
   */
  fresh: boolean;
  inputs: Inputs;
  judgeModel: string;
  /**
   * How many bugs it looks for.
   */
  limit: number;
  /**
   * Only print the bugs.
   */
  list: boolean;
  /**
   * In US dollars at list prices.
   */
  maxCost?: number | null;
  place: StartingPoint;
  /**
   * A folder into which the bugs are written as cases: absolute, with `/` between names.
   */
  save?: string | null;
  scratch: string;
  /**
   * Fixes that landed before this day or age are left out.
   */
  since?: string | null;
  /**
   * Where shared files are read. It names no repository.
   */
  site: Site;
}
/**
 * Where a command was started, and what its variables say of the repository.
 */
export interface StartingPoint {
  cwd: string;
  /**
   * `GIT_DIR`,
   */
  gitDir?: string | null;
  /**
   * `GIT_INDEX_FILE`, as it was given.
   */
  index?: string | null;
  /**
   * and `GIT_WORK_TREE` if that is absolute. A hook may get a relative one, which holds only in
   * the folder in which it starts.
   */
  workTree?: string | null;
}
export interface CheckCommand {
  /**
   * A settings file to check in place of the repository's.
   */
  config?: string | null;
  inputs: Inputs;
  /**
   * Absolute, with `/` between names.
   */
  paths: string[];
  place: StartingPoint;
  scratch: string;
  /**
   * Where shared files are read. It names no repository.
   */
  site: Site;
}
export interface DismissCommand {
  place: StartingPoint;
  scratch: string;
  /**
   * The ids and then the reason, as after `/pavo dismiss`.
   */
  words: string[];
}
export interface DoctorCommand {
  /**
   * The Claude Code executable, if one was named.
   */
  claude?: string | null;
  /**
   * The commit that this Pavo was built from, if that is known.
   */
  commit?: string | null;
  hasToken: boolean;
  place: StartingPoint;
  scratch: string;
  /**
   * Its `repository` is empty unless one was named.
   */
  site: Site;
}
export interface EvalCommand {
  /**
   * A folder of saved answers, to use in place of the model.
   */
  answers?: string | null;
  /**
   * Folders that each hold a `case.json`: absolute, with `/` between names.
   */
  cases: string[];
  /**
   * A settings file to take in place of each case's own.
   */
  config?: string | null;
  deep: boolean;
  /**
   * A folder through which prompts and answers pass, in place of Claude Code.
   */
  exchange?: string | null;
  format: Format;
  inputs: Inputs;
  /**
   * Given if a judge matches the findings to the defects.
   */
  judgeModel?: string | null;
  /**
   * A folder in which to save the answers.
   */
  save?: string | null;
  scratch: string;
  /**
   * Where shared files are read. It names no repository.
   */
  site: Site;
}
export interface Evaluated {
  isTrue: boolean;
  /**
   * The first field that the expression read and the contexts lack. It counted as null.
   */
  unknown: string | null;
}
/**
 * Says what is wrong, where, and how to fix it. The message may quote outside text.
 */
export interface Failure {
  code: Code;
  message: string;
}
export interface FileInfo {
  isExecutable: boolean;
}
export interface FileOnDisk {
  /**
   * Its path inside the folder that was searched, with `/`. Empty if it was named itself.
   */
  below: string;
  path: string;
}
export interface FindingsCommand {
  /**
   * The login of the App that reviews there.
   */
  bot?: string | null;
  color: boolean;
  format: Format;
  place: StartingPoint;
  pr?: number | null;
  scratch: string;
  /**
   * Its `repository` is empty unless one was named.
   */
  site: Site;
}
export interface FixCommand {
  /**
   * The login of the App that reviews there.
   */
  bot?: string | null;
  /**
   * Empty for all.
   */
  ids: string[];
  place: StartingPoint;
  /**
   * The pull request whose findings are meant, in place of the local ones.
   */
  pr?: number | null;
  scratch: string;
  /**
   * Its `repository` is empty unless one was named.
   */
  site: Site;
}
export interface GitExit {
  /**
   * Null if a signal ended it.
   */
  status: number | null;
  stderr: string;
  stdout: string;
}
export interface GivenPath {
  /**
   * With `/` between names.
   */
  absolute: string;
  typed: string;
}
export interface HttpResponse {
  /**
   * The JSON or, if it is none, the text.
   */
  body: {
    [k: string]: unknown;
  };
  /**
   * By their names in lower case.
   */
  headers: {
    [k: string]: unknown;
  };
  status: number;
}
export interface InitCommand {
  agent: boolean;
  app?: boolean;
  /**
   * The commit that this Pavo was built from, if that is known.
   */
  commit?: string | null;
  hook: boolean;
  place: StartingPoint;
  /**
   * The file of this command line.
   */
  program: string;
  scratch: string;
}
export interface MetricsCommand {
  /**
   * The App's login. Without it, every App that reviews as Pavo counts.
   */
  bot?: string | null;
  format: Format;
  /**
   * How many of each repository's most recently updated pull requests are read.
   */
  limit: number;
  /**
   * An organisation or a user, all of whose repositories are read too.
   */
  owner?: string | null;
  /**
   * As they were typed: each is one `owner/name`, or a list of them.
   */
  repositories: string[];
  /**
   * What was posted before this day or age is not counted.
   */
  since?: string | null;
  /**
   * It names no repository.
   */
  site: Site;
}
/**
 * How a Claude Code process ended.
 */
export interface ModelExit {
  /**
   * What it printed, without the results of its tools.
   */
  events: unknown[];
  stderr: string;
  timedOut: boolean;
}
/**
 * An effect, with the id under which its reply is awaited.
 */
export interface Order {
  effect: Effect;
  id: number;
}
/**
 * How a run ended.
 */
export interface Outcome {
  error: Failure | null;
  /**
   * The action's outputs.
   */
  outputs: [string, string][];
  /**
   * A command found what it was told to fail on.
   */
  rejected: boolean;
  /**
   * The step summary, or what a command prints.
   */
  text: string;
}
export interface ParsedWorkflow {
  /**
   * Empty if the text is not YAML.
   */
  data: {
    [k: string]: unknown;
  };
  /**
   * Why GitHub refuses it. Each names the file, and the line if there is one.
   */
  mistakes: string[];
}
export interface PreCommit {
  fromRef?: string | null;
  localBranch?: string | null;
  toRef?: string | null;
}
/**
 * What a pre-push hook is told.
 */
export interface Push {
  /**
   * Its standard input.
   */
  lines: string;
  /**
   * Given under pre-commit, which reads those lines itself and passes the first on.
   */
  preCommit?: PreCommit | null;
}
export interface ReplayCommand {
  /**
   * A `pavo.json` to try in place of the recorded one.
   */
  config?: string | null;
  file: string;
}
/**
 * What each effect replies, by its `do`.
 */
export interface Replies {
  copyFile: null;
  create: boolean;
  emptyWorkspace: null;
  evaluate: Evaluated;
  findFiles: FileOnDisk[];
  git: GitExit;
  http: HttpResponse;
  install: string;
  log: null;
  model: ModelExit;
  occupyWorkspace: null;
  parseWorkflow: ParsedWorkflow;
  read: string | null;
  readAtMost: string | null;
  readEvents: unknown[] | null;
  remove: null;
  rename: null;
  replace: null;
  restoreWorkspace: null;
  sleep: null;
  stat: FileInfo | null;
  tryLock: boolean;
  unlock: null;
  version: string | null;
  write: null;
}
export interface ReviewCommand {
  /**
   * Files that hold answers, one for each part.
   */
  answers: string[];
  base?: string | null;
  /**
   * The login of the App that reviews there.
   */
  bot?: string | null;
  /**
   * Tells this build of Pavo from any other.
   */
  build: string;
  color: boolean;
  deep: boolean;
  failOn?: Severity | null;
  fix: boolean;
  format: Format;
  fresh: boolean;
  inputs: Inputs;
  /**
   * The files and folders to which the review is limited.
   */
  paths: GivenPath[];
  place: StartingPoint;
  post: boolean;
  pr?: number | null;
  printPrompt: boolean;
  scope: ReviewScope;
  scratch: string;
  /**
   * Its `repository` is empty unless one was named.
   */
  site: Site;
}
export interface Step {
  orders: Order[];
  outcome: Outcome | null;
}
