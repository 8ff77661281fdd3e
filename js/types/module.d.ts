// Generated from the Rust types by `npm run dist`.

/**
 * Text written by a person or a model.
 */
export type Untrusted = string;
/**
 * Which file a line number refers to: `LEFT` is the base and `RIGHT` the head.
 */
export type Side = "LEFT" | "RIGHT";
/**
 * Why a finding opens no thread.
 */
export type Reason =
  | "malformed"
  | "low_confidence"
  | "not_serious"
  | "duplicate"
  | "repeat"
  | "escalated"
  | "policy"
  | "below_severity"
  | "ignored_file"
  | "off_diff"
  | "quote_not_found"
  | "over_limit"
  | "refuted"
  | "uncertain"
  | "refused"
  | "outdated";
/**
 * The most serious finding that a pull request's author may close without fixing it.
 */
export type AuthorMayAccept = "critical" | "warning" | "nothing";
export type Category = "bug" | "security" | "performance" | "design" | "style" | "test" | "docs";
/**
 * Why a file is owed.
 */
export type Cause =
  | "unreviewed"
  | "doubted"
  | "unjudged"
  | "too_large"
  | "long_lines"
  | "undecodable"
  | "opaque"
  | "downloads"
  | "self_exempted";
/**
 * Why a suggestion was removed. Its comment stays.
 */
export type Flaw =
  | ("no_change" | "deleted_lines" | "range_cut" | "doubles_neighbour" | "secret" | "too_long")
  | "not_shown"
  | "unclear"
  | "invisible";
/**
 * A write that follows a review. Each names a GraphQL node.
 */
export type Chore =
  | {
      chore: "resolve";
      thread: string;
    }
  | {
      chore: "unresolve";
      thread: string;
    }
  | {
      chore: "dismiss";
      message: string;
      review: string;
    }
  | {
      chore: "clear_notice";
      comment: string;
    };
/**
 * What follows if the finding is ignored.
 */
export type Severity = "praise" | "suggestion" | "warning" | "critical";
/**
 * How a thread was left when its finding closed. Only this tells one that somebody has opened
 * again from one that was never resolved.
 */
export type ThreadLeft = "resolved_by_pavo" | "resolved" | "open";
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
 * How a finding ends.
 */
export type Fate =
  | {
      kind: "inline";
    }
  | {
      kind: "folded";
      reason: Reason;
    }
  | {
      kind: "dropped";
      reason: Reason;
    };
export type Ruling = "confirmed" | "refuted" | "uncertain";
/**
 * A reason not to approve.
 */
export type Hold =
  | {
      critical: number;
      hold: "findings";
      warning: number;
    }
  | {
      hold: "nothing_reviewable";
    }
  | {
      hold: "unseen";
      paths: string[];
    }
  | {
      hold: "too_large";
      paths: string[];
    }
  | {
      hold: "long_lines";
      paths: string[];
    }
  | {
      hold: "undecodable";
      paths: string[];
    }
  | {
      hold: "opaque";
      paths: string[];
    }
  | {
      hold: "new_hosts";
      hosts: string[];
      paths: string[];
    }
  | {
      downloads: string[];
      hold: "swapped_downloads";
      paths: string[];
    }
  | {
      hold: "self_exempted";
      paths: string[];
    }
  | {
      hold: "unjudged";
    }
  | {
      findings: number;
      hold: "malformed";
    }
  | {
      findings: number;
      hold: "uncertain";
    }
  | {
      hold: "untracked";
    }
  | {
      gaps: Gap[];
      hold: "context";
    }
  | {
      hold: "edits_viewpoint";
      paths: string[];
    }
  | {
      hold: "repairs_settings";
    }
  | {
      hold: "head_moved";
    }
  | {
      hold: "base_moved";
    }
  | {
      hold: "superseded";
    }
  | {
      by: string;
      hold: "waived";
      ids: string[];
    }
  | {
      hold: "edits_settings";
      paths: string[];
    }
  | {
      hold: "own_commit";
    }
  | {
      hold: "fork";
    }
  | {
      hold: "rule";
      paths: string[];
    }
  | {
      hold: "approve_off";
    }
  | {
      hold: "stand_in";
    }
  | {
      hold: "advisory";
    }
  | {
      hold: "not_permitted";
    };
/**
 * Context that could not be read whole.
 */
export type Gap = "reviews" | "threads" | "comments" | "issues" | "learnings" | "other";
/**
 * A review's `event`, as GitHub spells it.
 */
export type Verdict = "APPROVE" | "COMMENT" | "REQUEST_CHANGES";
/**
 * How hard the model thinks, in Claude Code's levels.
 */
export type Effort = "low" | "medium" | "high" | "xhigh" | "max";
export type LineKind = "context" | "added" | "deleted";
export type Status = "added" | "deleted" | "modified" | "renamed";
/**
 * Patterns in order. The last one that matches decides, and one that starts with `!` takes a
 * match back.
 */
export type Globs = string[];
/**
 * Paths as four characters each, or `*` for all. A collision only makes a file be reviewed again.
 */
export type PathSet = string;
export type ReviewKind = "pass" | "restate" | "accept";
/**
 * Where a review left the pull request, from worst to best.
 */
export type Standing = "critical" | "warning" | "partial" | "clear";
export type Opinion = "approve" | "comment";
export type ReviewState = "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED" | "PENDING";
/**
 * What a later pass may raise.
 */
export type Rereview = "open" | "shrinking" | "closed";
/**
 * Why an event leads to nothing.
 */
export type Skip =
  | "disabled"
  | "event"
  | "not_command"
  | "not_reply"
  | "other_reviewer"
  | "other_thread"
  | "other_addressee"
  | "itself"
  | "bot"
  | "permission"
  | "closed"
  | "fork"
  | "label"
  | "draft"
  | "already_done";

/**
 * Findings that a person settles.
 */
export interface Acceptance {
  /**
   * The person's login.
   */
  by: string;
  /**
   * They hold the findings to be wrong. Otherwise those are right, and tolerated.
   */
  dismisses?: boolean;
  ids: string[];
  /**
   * Their reason, if they give one.
   */
  reason?: Untrusted;
}
/**
 * A person or an App.
 */
export interface Actor {
  bot: boolean;
  /**
   * Without `[bot]`.
   */
  login: string;
}
/**
 * Lines on one side of one hunk.
 */
export interface Anchor {
  line: number;
  side: Side;
  /**
   * Absent for a single line, and otherwise less than `line`.
   */
  start_line: number | null;
}
/**
 * Where a finding can be posted, or why it cannot.
 */
export interface Anchored {
  anchor: Anchor | null;
  path: string | null;
  reason: Reason | null;
}
export interface Annotation {
  /**
   * `failure` or `warning`.
   */
  annotation_level: string;
  end_line: number;
  message: string;
  path: string;
  start_line: number;
  title: string;
}
/**
 * For the person who reviews the change next. Omit each field that has nothing to say.
 */
export interface Brief {
  /**
   * Each fact that the review relies on and that could not be checked, in one sentence.
   */
  assumptions?: Untrusted[];
  /**
   * Each change to a public interface or to stored data, in one sentence.
   */
  interfaces?: Untrusted[];
  /**
   * Each part of the diff that can be skimmed, and why, in a few words.
   */
  mechanical?: Untrusted[];
  /**
   * The few places that most need a person's judgement, the most important first.
   */
  read_first?: KeyPlace[];
  /**
   * Markdown. Only if the viewpoint `walkthrough` asks for it.
   */
  walkthrough?: Untrusted;
}
/**
 * A place to read first.
 */
export interface KeyPlace {
  /**
   * The number of the R line at which to start.
   */
  line?: number | null;
  /**
   * The file's path as the diff shows it.
   */
  path: string;
  /**
   * What there is to judge there, in one sentence.
   */
  why: Untrusted;
}
export interface BrokenGuidance {
  /**
   * and its line, or 0.
   */
  line: number;
  message: string;
  /**
   * The file at fault,
   */
  path: string;
}
/**
 * The change, and what its author says of it.
 */
export interface Change {
  /**
   * The merge base.
   */
  base?: string;
  /**
   * Why later runs could not read their guidance, if this change were merged.
   */
  broken_guidance?: BrokenGuidance | null;
  /**
   * Commit messages, oldest first.
   */
  commits?: Untrusted[];
  description?: Untrusted;
  /**
   * What linters and their like report on the changed lines.
   */
  diagnostics?: Diagnostic[];
  /**
   * The same as it was at the last pass, if the head has moved since and the old one can still
   * be read.
   */
  earlier_patch?: string | null;
  /**
   * The head's checks that have failed.
   */
  failed_checks?: FailedCheck[];
  head?: string;
  issues?: Issue[];
  /**
   * For a changed lockfile, by its path: the hosts from which the base's copy downloads. Without
   * an entry, only those that its diff shows are known.
   */
  known_hosts?: {
    [k: string]: string[];
  };
  /**
   * The output of `git diff base head`.
   */
  patch?: string;
  /**
   * The text that the change gives `.github/pavo.json`, if it edits that file.
   */
  proposed_settings?: string | null;
  /**
   * The paths of the head's submodules.
   */
  submodules?: string[];
  /**
   * The paths of `earlier_patch` that have left the change because the base now holds them as
   * they were.
   */
  taken_in?: string[];
  title?: Untrusted;
}
/**
 * One remark of a tool.
 */
export interface Diagnostic {
  /**
   * As the tool names it, such as `error`.
   */
  level?: Untrusted;
  line?: number;
  message?: Untrusted;
  path?: string;
  /**
   * The tool, and its rule.
   */
  source?: Untrusted;
}
/**
 * A check run that has failed.
 */
export interface FailedCheck {
  annotations?: Diagnostic[];
  name?: Untrusted;
  summary?: Untrusted;
}
/**
 * An issue that the change closes.
 */
export interface Issue {
  body: Untrusted;
  title: Untrusted;
}
/**
 * A check run for branch protection.
 */
export interface Check {
  /**
   * `success`, `neutral` or `failure`.
   */
  conclusion: string;
  head: string;
  /**
   * The check run's `output`, with that title, the remedy, the text of the summary comment and
   * the open serious findings.
   */
  output?: CheckOutput;
  /**
   * For one that does not pass: a sentence on what clears it.
   */
  remedy?: string;
  title: string;
}
/**
 * The `output` of `POST /repos/{owner}/{repo}/check-runs`.
 */
export interface CheckOutput {
  annotations?: Annotation[];
  summary: string;
  title: string;
}
/**
 * A suggestion fit to post, or why there is none.
 */
export interface CheckedSuggestion {
  flaw: Flaw | null;
  suggestion: string | null;
}
/**
 * One finding, as the model states it.
 */
export interface Claim {
  /**
   * The conclusion first, then what breaks, when and for whom.
   */
  body: Untrusted;
  category?: Category | null;
  /**
   * How much of the finding you checked.
   */
  confidence: number;
  /**
   * For a larger fix: instructions that a coding agent can follow with no other context.
   */
  fix_prompt?: Untrusted | null;
  /**
   * The number of the anchored line, or of the last line of a range.
   */
  line: number;
  /**
   * The file's path as the diff shows it.
   */
  path: string;
  /**
   * The code of all the anchored lines, copied exactly, without numbers and signs.
   */
  quote?: Untrusted | null;
  /**
   * The earlier finding that is about this same problem.
   */
  same_as?: (string | number) | null;
  severity: Severity;
  /**
   * RIGHT for an R line, LEFT for an L line.
   */
  side?: Side | null;
  /**
   * The first line of a range inside one hunk. Omit for a single line.
   */
  start_line?: number | null;
  start_side?: Side | null;
  /**
   * The exact replacement of the anchored lines. An empty string deletes them. Omit if there is none.
   */
  suggestion?: Untrusted | null;
  /**
   * The problem in at most ten words of plain text. Always give one.
   */
  title?: Untrusted | null;
}
/**
 * The thread of a closed finding.
 */
export interface ClosedThread {
  /**
   * Its first comment.
   */
  id: string;
  left: ThreadLeft;
  /**
   * By which its copy is known, should that comment be deleted.
   */
  short_id: string;
}
/**
 * Where a commit comes from.
 */
export interface CommitOrigin {
  /**
   * That of whoever committed it last, if GitHub knows their address.
   */
  account?: Actor | null;
  /**
   * The `/pavo fix` that it answers, if its message is that of a commit by Pavo.
   */
  fix?: string | null;
  /**
   * Their address is that of the author of the pull request's first commit.
   */
  is_by_the_author?: boolean;
}
/**
 * The verdict, and what to post.
 */
export interface Conclusion {
  /**
   * Every finding that the model gave, with its fate.
   */
  findings: Finding[];
  /**
   * Why it is not an approval.
   */
  holds: Hold[];
  /**
   * What only a person can judge, whether or not one has.
   */
  matters?: Matter[];
  plan: Plan;
  verdict: Verdict;
}
/**
 * What the model stated, and what became of it.
 */
export interface Finding {
  /**
   * Where it really sits in the diff.
   */
  anchor: Anchor | null;
  body: Untrusted;
  category: Category | null;
  /**
   * The anchored lines.
   */
  code: string[];
  /**
   * From 0 to 100.
   */
  confidence: number;
  /**
   * It was admitted by the exception to a closed list.
   */
  exception: boolean;
  fate: Fate;
  /**
   * Instructions for a coding agent.
   */
  fix_prompt: Untrusted | null;
  /**
   * The short id by which commands name it, if it counts and is remembered.
   */
  id: string | null;
  /**
   * The line that the model named, or the last of its range. `anchor` says where it really sits.
   */
  line: number;
  /**
   * The file's path at the head.
   */
  path: string;
  /**
   * The code that the model quoted.
   */
  quote: Untrusted | null;
  /**
   * What the verifier made of it.
   */
  ruling: Ruling | null;
  ruling_note: Untrusted | null;
  /**
   * The earlier finding that is about this same problem.
   */
  same_as: (string | number) | null;
  severity: Severity;
  side: Side | null;
  start_line: number | null;
  start_side: Side | null;
  /**
   * The checked replacement of the anchored lines. An empty string deletes them.
   */
  suggestion: Untrusted | null;
  /**
   * Why its suggestion was removed.
   */
  suggestion_flaw: Flaw | null;
  /**
   * One line of plain text. If the model gave no title, the opening of `body`.
   */
  title?: string;
}
/**
 * Files that only a person can judge, all for one cause.
 * Its id is a digest of those files. So it is the same in every run without being stored, and the
 * id that a person types can accept nothing but what they were shown.
 */
export interface Matter {
  /**
   * The login of the person who has accepted it, if one has.
   */
  accepted_by: string | null;
  cause: Cause;
  /**
   * For `/pavo accept` and `pavo dismiss`.
   */
  id: string;
  paths: string[];
}
/**
 * The writes that a review consists of.
 */
export interface Plan {
  check: Check | null;
  /**
   * Those that resolve threads go first, since the review's marker says that they are resolved.
   * The others go last, in any order.
   */
  chores: Chore[];
  /**
   * First, each by itself: comments that cannot be part of the review.
   */
  comments: NewComment[];
  /**
   * Then the review, whose marker makes the pass count.
   */
  review: NewReview;
  /**
   * The review would say nothing new, so only the chores and the check are needed. To post it
   * all the same does no harm.
   */
  silent?: boolean;
  /**
   * After the review: the body of the one summary comment. Edit your comment that ends in the
   * same marker, or else post it.
   */
  summary?: string | null;
}
/**
 * Without a line, it is about the whole file.
 */
export interface NewComment {
  body: string;
  line?: number | null;
  path: string;
  side?: Side | null;
  start_line?: number | null;
  start_side?: Side | null;
}
/**
 * The body of `POST /repos/{owner}/{repo}/pulls/{number}/reviews`.
 */
export interface NewReview {
  body: string;
  comments: NewComment[];
  commit_id?: string | null;
  event: Verdict;
}
/**
 * Reasons to distrust a pass that left no serious finding open.
 */
export interface Doubts {
  /**
   * Findings that could not be read, and might have been serious.
   */
  malformed?: number;
  /**
   * Findings that the verifier could neither confirm nor refute.
   */
  uncertain?: number;
  /**
   * The model could not judge the change.
   */
  unjudged?: boolean;
  /**
   * The review holds serious findings that its marker does not list.
   */
  untracked?: boolean;
}
/**
 * Says what is wrong, where, and how to fix it. The message may quote outside text.
 */
export interface Failure {
  code: Code;
  message: string;
}
/**
 * What a change does to one file.
 */
export interface FileDiff {
  binary: boolean;
  /**
   * The blob ids at the base and the head. Empty for a pure rename.
   *
   * @minItems 2
   * @maxItems 2
   */
  blobs: [string, string];
  hunks: Hunk[];
  /**
   * The mode at the head, as git prints it.
   */
  mode: string;
  /**
   * The mode at the base, if it changed.
   */
  old_mode: string | null;
  /**
   * The path at the base, if the file was renamed.
   */
  old_path: string | null;
  /**
   * The path at the head or, for a deleted file, at the base.
   */
  path: string;
  status: Status;
}
export interface Hunk {
  /**
   * What git prints after the second `@@`, usually the enclosing function.
   */
  heading: string;
  lines: Line[];
}
/**
 * A line of a hunk. On the side where it does not exist, its number is that of the next line
 * there.
 */
export interface Line {
  kind: LineKind;
  new: number;
  old: number;
  /**
   * Without its sign and its newline. A final `\r` is kept.
   */
  text: string;
}
/**
 * Ends an inline comment.
 */
export interface FindingMarker {
  /**
   * The start of the blob id that its file had.
   */
  blob?: string;
  category?: Category | null;
  confidence?: number | null;
  /**
   * Its short id.
   */
  id?: string;
  key?: string;
  model?: string;
  persona?: string;
  severity: Severity;
  title?: string;
}
/**
 * Findings that a person wants fixed.
 */
export interface FixRequest {
  /**
   * The person's login.
   */
  by: string;
  /**
   * How they want it done, if they say.
   */
  guidance: Untrusted;
  /**
   * Empty for all that are open and serious.
   */
  ids: string[];
}
/**
 * A finding without a thread.
 */
export interface Folded {
  /**
   * The start of the blob id that its file had.
   */
  blob?: string;
  code?: Untrusted;
  /**
   * The other lines of its range, which ends with `code`.
   */
  code_above?: Untrusted[];
  id: string;
  line: number;
  path: string;
  severity: Severity;
  text: Untrusted;
  title?: string;
}
/**
 * What the repository tells the reviewer. All but `viewpoints` comes from the default branch.
 */
export interface Guidance {
  /**
   * For a caller that cannot ask git: the `.gitattributes` files above the changed files. Their
   * macros are not followed.
   */
  attributes?: TextFile[];
  /**
   * The text of `.github/pavo.md`.
   */
  context?: string | null;
  /**
   * `CLAUDE.md` and its like, and the files that they import.
   */
  conventions?: TextFile[];
  /**
   * For a path of `conventions`, the other paths that have the same text.
   */
  copies?: {
    [k: string]: string[];
  };
  /**
   * The `./` viewpoints that the change itself edits, directly or through a link.
   */
  edited_viewpoints?: string[];
  /**
   * The changed paths that `git check-attr` calls `linguist-generated`.
   */
  generated?: string[];
  /**
   * Some of the guidance cannot be read, and is absent because the change repairs it.
   */
  is_repair?: boolean;
  /**
   * The texts of the learnings files.
   */
  learnings?: string[];
  /**
   * The paths of conventions that apply, and for which there was no room.
   */
  left_out?: string[];
  /**
   * The `package.json` files above the changed files, for `instructions: auto`.
   */
  manifests?: TextFile[];
  /**
   * The files of a team's own persona.
   */
  persona?: TextFile[];
  /**
   * The paths that these settings ignore and the base's do not, if the settings are the change's.
   */
  self_exempted?: string[];
  /**
   * The text of `.github/pavo.json`.
   */
  settings?: string | null;
  /**
   * The files that the settings extend, each with `OWNER/REPO/PATH@REF` as its path.
   */
  shared?: TextFile[];
  /**
   * The `./` viewpoints, and those of other repositories with their names as their paths.
   */
  viewpoints?: TextFile[];
}
export interface TextFile {
  path: string;
  text: string;
}
/**
 * The action's inputs by name, as the runner passes them. An empty one is absent. Never holds a
 * token.
 */
export interface Inputs {
  [k: string]: string;
}
export interface Judgement {
  /**
   * The finding's index as shown, from 0.
   */
  index: number;
  /**
   * The evidence, in a sentence or two.
   */
  note: Untrusted;
  verdict: Ruling;
}
/**
 * The markers in a review's or a comment's body.
 */
export interface Markers {
  finding?: FindingMarker | null;
  meta?: Meta | null;
}
/**
 * Ends a review's body.
 */
export interface Meta {
  /**
   * What people have accepted of the files that only a person can judge.
   */
  accepted?: Word[];
  /**
   * Earlier findings for which the author gave a reason.
   */
  answered?: string[];
  /**
   * When its run started, in milliseconds since 1970.
   */
  at?: number;
  /**
   * The setting of that name, for the events that read no settings.
   */
  author_may_accept?: AuthorMayAccept;
  /**
   * The merge base of `sha`.
   */
  base?: string;
  /**
   * Serious ones of those, each with the start of a blob id that its file had before the fix.
   */
  before_fix?: [string, string][];
  /**
   * How it left the threads of closed findings.
   */
  closed_threads?: ClosedThread[];
  /**
   * The findings of those threads, which stand even if someone deletes or edits a comment.
   */
  copies?: ThreadCopy[];
  /**
   * In US dollars at list prices.
   */
  cost?: number;
  /**
   * Those of them that the person holds to be wrong.
   */
  dismissed?: string[];
  /**
   * Own reviews that someone else had edited, and which this pass therefore did not rely on.
   */
  distrusted?: string[];
  /**
   * The files that `doubts` are about. If it names none, they are about all.
   */
  doubted?: PathSet;
  /**
   * What withholds approval until the model has run again.
   */
  doubts?: Doubts;
  /**
   * Earlier findings that this pass found fixed.
   */
  fixed?: string[];
  /**
   * Its findings that have no thread.
   */
  folded?: Folded[];
  /**
   * A digest of the ignored paths, which shows when the settings have come to ignore others.
   */
  ignored?: string;
  /**
   * Those paths, unless they are too many. No pass has covered them.
   */
  ignored_paths?: PathSet;
  /**
   * The `instructions` setting, with commas between its entries.
   */
  instructions?: string;
  /**
   * The event that it answers.
   */
  key?: string;
  kind?: ReviewKind;
  /**
   * A newer run had already given its verdict.
   */
  late?: boolean;
  model?: string;
  /**
   * Findings whose file the author renamed, each with its new path.
   */
  moved?: [string, string][];
  /**
   * What the model said of the whole change. Absent if that of an earlier pass stands.
   */
  overview?: Overview | null;
  /**
   * The stand-in that wrote it. Empty for Pavo itself.
   */
  persona?: string;
  /**
   * Earlier ones of those that it posted after all, as findings of its own.
   */
  raised?: string[];
  /**
   * Why the person who gave its command has closed findings or accepted files.
   */
  reason?: StatedReason | null;
  /**
   * The revision of Pavo.
   */
  ref?: string | null;
  /**
   * Findings that were closed, and whose code has come back or whose thread is open again.
   */
  reopened?: string[];
  /**
   * Serious findings that it kept quiet, because each seems to repeat an open one.
   */
  repeats?: QuietRepeat[];
  /**
   * Where the run's log is.
   */
  run?: string | null;
  /**
   * Findings settled by a command, each with the login that did it.
   */
  settled?: [string, string][];
  /**
   * The head that was reviewed: 7 to 40 hex digits.
   */
  sha?: string;
  /**
   * Files that an earlier pass covered, but not as they are at `sha`.
   */
  stale?: PathSet;
  standing?: Standing & string;
  /**
   * The keys of its serious threads. If one is missing, the review was stored only in part.
   */
  threads?: string[];
  /**
   * It says that the token cannot resolve threads.
   */
  told?: boolean;
  /**
   * Open findings whose file the author changed, so that a later pass may find them fixed.
   */
  touched?: string[];
  /**
   * It left something owed that another run could review.
   */
  unfinished?: boolean;
  /**
   * Files that no pass has covered.
   */
  unseen?: PathSet;
  /**
   * The format's version. The TypeScript Pavo wrote only `sha`, `instructions`, `model`, `ref`
   * and `run`, which reads as 0.
   */
  v?: number;
}
/**
 * A person's word that some files are fine, which holds for as long as they stay as they were.
 */
export interface Word {
  /**
   * The person's login.
   */
  by: string;
  /**
   * A digest of each file's path and object ids. Empty if the files are too many to list.
   */
  files?: string[];
  /**
   * The id that the person named. It is a digest of all of the files.
   */
  id: string;
}
/**
 * As much of a serious thread's finding as it takes to post it again.
 */
export interface ThreadCopy {
  confidence: number;
  finding: Folded;
  key: string;
}
/**
 * What a change does, and what its next reader should know.
 */
export interface Overview {
  brief?: Brief;
  /**
   * A digest of the paths that the change had when the model said so.
   */
  files?: string;
  summary: Untrusted;
}
/**
 * What a person has said with `/pavo accept` or `/pavo dismiss`.
 */
export interface StatedReason {
  /**
   * Their login.
   */
  by: string;
  /**
   * The ids that they named.
   */
  ids: string[];
  text: Untrusted;
}
/**
 * A serious finding that was not posted, because it seems to repeat an open one. That may be a
 * mistake, so it is kept until it has an exit of its own.
 */
export interface QuietRepeat {
  confidence: number;
  finding: Folded;
  of: Original;
}
/**
 * The open finding that another seems to repeat.
 */
export interface Original {
  id: string;
  /**
   * The repeat sits on what the author has since made of this finding's line. It is then the
   * same finding, and closes with it.
   */
  same_line?: boolean;
}
/**
 * A review's body or a comment.
 */
export interface Post {
  author?: Actor | null;
  body?: Untrusted;
  /**
   * Who edited it last.
   */
  editor?: Actor | null;
  /**
   * The REST id.
   */
  id?: string;
  /**
   * The GraphQL id.
   */
  node?: string;
}
/**
 * The prompts of one pass.
 */
export interface Preparation {
  /**
   * What the prompts leave out of the context for length, as sentences for the log.
   */
  abridged: string[];
  /**
   * The files of the parts past `max_parts`.
   */
  cut: string[];
  /**
   * One for each part, riskiest first. Empty when no model is needed.
   */
  prompts: Prompt[];
}
/**
 * One request to a model.
 */
export interface Prompt {
  effort?: Effort;
  /**
   * The files that it covers.
   */
  files: string[];
  message: string;
  /**
   * The model that the settings choose for those files.
   */
  model?: string;
  /**
   * The JSON Schema of the answer, as text.
   */
  schema: string;
  system: string;
}
/**
 * A pull request and its history.
 */
export interface Pull {
  author?: Actor | null;
  /**
   * The newest commit of the base branch. Empty if it is not known.
   */
  base_tip?: string;
  closed?: boolean;
  comments?: Post[];
  draft?: boolean;
  fork?: boolean;
  /**
   * What GitHub did not tell. Unknown is not empty.
   */
  gaps?: Gap[];
  head?: string;
  labels?: string[];
  number?: number;
  /**
   * Whom the token authenticates.
   */
  reviewer?: Actor;
  /**
   * Each list is oldest first.
   */
  reviews?: Review[];
  /**
   * Its commits, from the first one that `/pavo fix` has made.
   */
  since_first_fix?: CommitOrigin[];
  threads?: Thread[];
  url?: string;
  /**
   * Whether each login that was asked about has write permission.
   */
  writers?: {
    [k: string]: boolean;
  };
}
export interface Review {
  commit?: string | null;
  post: Post;
  state: ReviewState;
}
/**
 * An inline comment and its replies.
 */
export interface Thread {
  /**
   * The diff down to the line on which it was opened.
   */
  hunk?: Untrusted;
  /**
   * Where it sits now or, once outdated, where it sat. Absent for a comment on a whole file.
   */
  line?: number | null;
  /**
   * There are older replies than those.
   */
  more_replies?: boolean;
  node?: string;
  outdated?: boolean;
  path?: string;
  /**
   * The newest replies.
   */
  replies?: Post[];
  resolved?: boolean;
  resolver?: Actor | null;
  root?: Post;
  side?: Side & string;
  /**
   * Where the range that ends there starts. Absent if it is on one line.
   */
  start_line?: number | null;
}
/**
 * A comment that Pavo is to answer.
 */
export interface Question {
  author: string;
  body: Untrusted;
  /**
   * The id of the thread's first comment. Empty for a question in the conversation.
   */
  thread: string;
}
/**
 * A reply to a comment.
 */
export interface ReplyAnswer {
  /**
   * The reply, in Markdown.
   */
  body: Untrusted;
  /**
   * A lasting rule that the person asked you to follow. Omit otherwise.
   */
  remember?: Untrusted | null;
  /**
   * You checked the code at the head, and the finding is fixed.
   */
  resolve_thread: boolean;
  /**
   * The exact replacement of all the lines that the thread is on. An empty string deletes them. Omit if there is none.
   */
  suggestion?: Untrusted | null;
  /**
   * The finding was wrong.
   */
  withdraw?: boolean | null;
}
/**
 * A review of the change.
 */
export interface ReviewAnswer {
  /**
   * Open earlier findings to which the author replied with a reason for leaving the code as it is.
   */
  answered_comment_ids?: (string | number)[] | null;
  brief?: Brief | null;
  comments: Claim[];
  /**
   * Only in a re-review: what the author has changed since the last pass, in one sentence.
   */
  news?: Untrusted | null;
  /**
   * Earlier findings that you checked at the head and found fixed.
   */
  resolved_comment_ids?: (string | number)[] | null;
  /**
   * What the whole change does, as it is now. No counts and no list of findings.
   */
  summary: Untrusted;
  /**
   * `approve` if you could judge the change, whatever you found. `comment` if you could not.
   */
  verdict: Opinion;
}
/**
 * Settings for the files that `paths` matches.
 */
export interface Rule {
  /**
   * `false` keeps Pavo from approving a pull request that touches these files.
   */
  approve: (boolean | string) | null;
  /**
   * `true` gives these files a deep review.
   */
  deep?: boolean;
  /**
   * A higher `effort` for these files.
   */
  effort?: Effort | null;
  /**
   * Viewpoints to add.
   */
  instructions: (string[] | string) | null;
  /**
   * Replaces `min_severity` in these files.
   */
  min_severity: Severity | null;
  /**
   * A stronger model for these files.
   */
  model?: string | null;
  /**
   * Globs, written as for `ignore`.
   */
  paths: string[] | string;
  /**
   * What the reviewer should know about these files.
   */
  prompt: string | null;
}
/**
 * How this run came about.
 */
export interface RunRequest {
  /**
   * `/pavo accept` or `/pavo dismiss`: settle these findings instead of reviewing.
   */
  accept?: Acceptance | null;
  /**
   * It speaks with a person's token, so it must not approve in their name.
   */
  advisory?: boolean;
  /**
   * No person asked for it, so it runs no model when nothing changed.
   */
  automatic?: boolean;
  /**
   * It uses the strongest model, and has serious findings verified.
   */
  deep?: boolean;
  /**
   * `/pavo fix`, which only the action carries out. The module's functions review instead.
   */
  fix?: FixRequest | null;
  /**
   * What a maintainer wants looked at in particular.
   */
  focus?: Untrusted | null;
  /**
   * The same for every run of one event, so that what it writes lands once.
   */
  key?: string;
  /**
   * Answer this comment instead of reviewing.
   */
  reply?: Question | null;
  /**
   * The revision of Pavo.
   */
  revision?: string;
  run_url?: string;
  /**
   * When it started, in milliseconds since 1970.
   */
  started_at?: number;
  /**
   * `/pavo status`: give the verdict again instead of reviewing.
   */
  status?: boolean;
}
/**
 * The model's answers, merged and checked.
 */
export interface Screened {
  /**
   * Those for which the author gave a reason.
   */
  answered: string[];
  /**
   * The files that the model saw whole.
   */
  covered: string[];
  doubts: Doubts;
  /**
   * Why parts were not reviewed.
   */
  failures: Failure[];
  /**
   * In the order of the answers.
   */
  findings: Finding[];
  /**
   * Earlier findings that are now fixed.
   */
  fixed: string[];
  /**
   * The summary of the whole change, then those of parts that could not be judged.
   */
  summaries: Untrusted[];
  /**
   * Those that the model calls fixed although their file has not changed.
   */
  unproven: string[];
  /**
   * Some serious findings should have been verified and were not.
   */
  unverified: boolean;
  /**
   * The verifier's prompt, for a deep review with serious findings.
   */
  verify: Prompt | null;
}
/**
 * The settings in force for one run.
 */
export interface Settings {
  /**
   * Whether Pavo may approve.
   */
  approve: boolean;
  /**
   * The most serious finding that the pull request's author may close alone.
   */
  author_may_accept?: AuthorMayAccept;
  /**
   * Add a check for branch protection.
   */
  check_run: boolean;
  /**
   * Post nothing, and put the review in the step summary.
   */
  dry_run: boolean;
  /**
   * How hard the model thinks.
   */
  effort?: Effort;
  /**
   * Shared files of settings, each as `OWNER/REPO/PATH@REF`. They come before this file.
   */
  extends?: string[];
  /**
   * Whether `/pavo fix` may be used.
   */
  fix?: boolean;
  /**
   * Globs of files that are not reviewed, added to the defaults. A leading `!` takes a
   * pattern back.
   */
  ignore: Globs;
  /**
   * Viewpoints: built-in names, `auto`, `./path` for a file of the repository, or
   * `OWNER/REPO/PATH@REF` for one of another.
   */
  instructions: string[];
  /**
   * `auto`, or the name or tag of the language to write in.
   */
  language: string;
  /**
   * Keys that no file which extends this one can change.
   */
  locked?: string[];
  /**
   * What one run may spend, in US dollars at list prices.
   */
  max_cost_usd: number | null;
  /**
   * How often one run looks at a part that has many serious findings.
   */
  max_looks?: number;
  /**
   * How many parts of a large change are reviewed at once.
   */
  max_parallel: number;
  /**
   * How many parts one run reviews at most.
   */
  max_parts: number;
  /**
   * Findings below this confidence are dropped.
   */
  min_confidence: number;
  /**
   * Findings below this severity are folded into the review's body.
   */
  min_severity: Severity;
  /**
   * A Claude Code model alias or id.
   */
  model: string;
  /**
   * What a later pass may raise.
   */
  rereview: Rereview;
  /**
   * Whether drafts are reviewed.
   */
  review_drafts: boolean;
  /**
   * Settings that apply only where a change touches certain paths.
   */
  rules: Rule[];
  /**
   * Always null, since `resolveSettings` does not read a persona's files.
   */
  stand_in: StandIn | null;
  /**
   * Whether Pavo keeps a summary comment on each pull request.
   */
  summary?: boolean;
}
/**
 * A reviewer that goes ahead of a person.
 */
export interface StandIn {
  /**
   * It requests changes while a serious finding stands.
   */
  blocks: boolean;
  /**
   * Tells its history from that of other reviewers with the same login.
   */
  id: string;
  name: string;
  person: string;
  rereview: Rereview;
}
/**
 * All that a review is decided from.
 */
export interface Snapshot {
  change?: Change;
  guidance?: Guidance;
  inputs?: Inputs;
  /**
   * The pull request and its history. Absent for a change in a local repository.
   */
  pull?: Pull | null;
  request?: RunRequest;
}
/**
 * Whether an event leads to a run.
 */
export interface Triaged {
  /**
   * A commenter whose write permission must be in `pull.writers` for the gate to pass.
   */
  commenter: string | null;
  /**
   * The pull request's number, if it does.
   */
  number: number | null;
  /**
   * The same, in words.
   */
  reason: string | null;
  /**
   * What the event asks for. Only the gate knows.
   */
  request: RunRequest | null;
  /**
   * Why it does not.
   */
  skip: Skip | null;
}
/**
 * The outcome of trying to refute each finding.
 */
export interface VerifyAnswer {
  verdicts: Judgement[];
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
