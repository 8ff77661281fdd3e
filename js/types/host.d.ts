// Generated from the Rust types by `npm run dist`.

/**
 * What a change is compared with.
 */
export type Against =
  | {
      kind: "revision";
      name: string;
    }
  | {
      kind: "defaultBranch";
    }
  | {
      kind: "head";
    }
  | {
      kind: "parent";
    }
  | {
      kind: "remotes";
      tip: string;
    };
export type Format = "text" | "json" | "markdown" | "sarif";
export type Blob =
  | "outside"
  | {
      id: string;
      text: string;
    };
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
/**
 * Text written by a person or a model.
 */
export type Untrusted = string;
export type Effect =
  | {
      body: unknown;
      do: "http";
      method: Method;
      token: Token;
      url: string;
    }
  | {
      commits: string[];
      dir: string;
      do: "fetch";
      url: string;
    }
  | {
      base: string;
      dir: string;
      do: "diff";
      head: string;
      maxBytes: number;
      paths: string[];
      renames: boolean;
    }
  | {
      dir: string;
      do: "readBlobs";
      names: string[];
    }
  | {
      dir: string;
      do: "listFiles";
      tree: string;
    }
  | {
      dir: string;
      do: "listFilesLike";
      places: string[];
      tree: string;
    }
  | {
      dir: string;
      do: "listSubmodules";
      tree: string;
    }
  | {
      base: string;
      dir: string;
      do: "listChanged";
      head: string;
    }
  | {
      dir: string;
      do: "listGenerated";
      paths: string[];
      tree: string;
    }
  | {
      dir: string;
      do: "search";
      lines: number;
      pattern: string;
      tree: string;
    }
  | {
      commit: string;
      dir: string;
      do: "checkout";
    }
  | {
      commit: string;
      dir: string;
      do: "occupyWorkspace";
      url: string;
    }
  | {
      do: "restoreWorkspace";
    }
  | {
      dir: string;
      do: "borrow";
      source: string;
    }
  | {
      do: "findRemote";
      root: string;
    }
  | {
      do: "findHooks";
      root: string;
    }
  | {
      dir: string;
      do: "storeWorktree";
      guard: Guard | null;
      headTree: string | null;
      root: string;
    }
  | {
      dir: string;
      do: "storeIndex";
      root: string;
    }
  | {
      dir: string;
      do: "storeFolders";
      folders: string[];
    }
  | {
      against: Against;
      do: "locate";
      head: string;
      learnings: string;
      root: string;
    }
  | {
      base: string;
      do: "listMessages";
      head: string;
      root: string;
    }
  | {
      do: "listCommits";
      head: string;
      most: number;
      root: string;
    }
  | {
      commit: string;
      dir: string;
      do: "blame";
      lines: number[];
      path: string;
      root: string;
      since: number;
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
  | {
      kind: "pushed";
      refs: string;
    };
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
  cwd: string;
  deep: boolean;
  /**
   * A folder through which prompts and answers pass, in place of Claude Code.
   */
  exchange?: string | null;
  format: Format;
  /**
   * Take no answer of an earlier run.
   */
  fresh: boolean;
  inputs: Inputs;
  judgeModel: string;
  /**
   * How many bugs are wanted.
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
  /**
   * A folder into which the bugs are written as cases: absolute, with `/` between names.
   */
  save?: string | null;
  scratch: string;
  /**
   * Fixes that landed before this, in milliseconds since 1970, are left out.
   */
  since?: number | null;
  /**
   * Where shared files are read. It names no repository.
   */
  site: Site;
}
/**
 * The user's repository.
 */
export interface Borrowed {
  /**
   * The one that is checked out. Empty if HEAD is detached.
   */
  branch: string;
  /**
   * and the one that all working trees of the repository share.
   */
  commonDir: string;
  /**
   * git's folder for this working tree,
   */
  gitDir: string;
  root: string;
}
export interface CheckCommand {
  /**
   * A settings file to check in place of the repository's.
   */
  config?: string | null;
  cwd: string;
  inputs: Inputs;
  /**
   * Absolute, with `/` between names.
   */
  paths: string[];
  scratch: string;
  /**
   * Where shared files are read. It names no repository.
   */
  site: Site;
}
/**
 * A commit, as git lists it.
 */
export interface Commit {
  /**
   * When it was committed, in milliseconds since 1970.
   */
  at: number;
  id: string;
  message: Untrusted;
  parents: string[];
}
export interface CommitLog {
  commits: Commit[];
  /**
   * The clone lacks the older part of the history.
   */
  isShallow: boolean;
}
export interface DismissCommand {
  cwd: string;
  ids: string[];
  scratch: string;
}
/**
 * Which untracked files stay out of a working tree that a model will read.
 */
export interface Guard {
  /**
   * Those that this commit ignores.
   */
  base: string;
  /**
   * unless their path is among these.
   */
  named: string[];
  /**
   * Those that look like one of these,
   */
  secrets: SecretFile[];
}
/**
 * A kind of file that holds secrets, as two regular expressions that must both match.
 */
export interface SecretFile {
  opening: string;
  /**
   * In any letter case.
   */
  path: string;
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
/**
 * Says what is wrong, where, and how to fix it. The message may quote outside text.
 */
export interface Failure {
  code: Code;
  message: string;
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
  cwd: string;
  format: Format;
  pr?: number | null;
  scratch: string;
  /**
   * Its `repository` is empty unless one was named.
   */
  site: Site;
}
export interface FixCommand {
  cwd: string;
  /**
   * Empty for all.
   */
  ids: string[];
  scratch: string;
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
  /**
   * The commit that this Pavo was built from, if that is known.
   */
  commit?: string | null;
  cwd: string;
  hook: boolean;
  /**
   * The file of this command line.
   */
  program: string;
  scratch: string;
}
/**
 * The two ends of a change. Before the first commit, the empty tree stands for a commit.
 */
export interface Located {
  base: string;
  /**
   * The revision with which that is the merge base, if any.
   */
  baseName: string | null;
  head: string;
  headTree: string;
  /**
   * The tip of the remote's branch of learnings, as it was last fetched.
   */
  learnings: string | null;
  /**
   * Another remote's default branch, if the branch left that later.
   */
  nearerBase: string | null;
  /**
   * The base is the empty tree.
   */
  startsFromNothing: boolean;
}
export interface MetricsCommand {
  /**
   * The App's login.
   */
  bot: string;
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
   * What was posted before this, in milliseconds since 1970, is not counted.
   */
  since?: number | null;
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
 * Where a line comes from, as `git blame` sees it.
 */
export interface Origin {
  commit: string;
  /**
   * Its number in that commit.
   */
  line: number;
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
  blame: (Origin | null)[];
  borrow: Borrowed;
  checkout: string[];
  create: boolean;
  diff: string;
  fetch: null;
  findFiles: FileOnDisk[];
  findHooks: string;
  findRemote: string;
  http: HttpResponse;
  install: string;
  listChanged: string[];
  listCommits: CommitLog;
  listFiles: string[];
  listFilesLike: string[];
  listGenerated: string[];
  listMessages: string[];
  listSubmodules: string[];
  locate: Located;
  log: null;
  model: ModelExit;
  occupyWorkspace: string[];
  read: string | null;
  readAtMost: string | null;
  readBlobs: (Blob | null)[];
  readEvents: unknown[] | null;
  remove: null;
  rename: null;
  replace: null;
  restoreWorkspace: null;
  search: string[];
  sleep: null;
  storeFolders: string;
  storeIndex: string;
  storeWorktree: StoredWorktree;
  tryLock: boolean;
  write: null;
}
/**
 * A working tree, the untracked paths that are part of it, and those that are not.
 */
export interface StoredWorktree {
  ignoredByBase: string[];
  /**
   * Folders that hold a repository of their own.
   */
  repositories: string[];
  secrets: string[];
  tree: string;
  unreadable: string[];
  untracked: string[];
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
  color: boolean;
  cwd: string;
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
