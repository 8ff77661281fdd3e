//! Which of the user's files may go to a model although nobody has added them to git.
//!
//! Sending a file cannot be undone, so this is a list of what may go, and not of what may not. A
//! test takes the file's text as a future, and reads it only if the path does not decide. That is
//! `None` for a file that is large or cannot be read.

use crate::base::{paths, text::secrets::holds_secret};

/// Of programs, and of the styles, templates and schemas that are written with them.
const CODE_EXTENSIONS: &str = "\
    adb ads asm astro bash bat bazel bicep bzl c cc cjs clj cljs cmake cmd coffee cpp cr cs cshtml \
    css cts cu cxx d dart dockerfile ejs el elm erb erl ex exs f90 feature fish fs fsx gd gleam \
    glsl go gql gradle graphql groovy h haml hbs heex hh hlsl hpp hrl hs hxx java jinja jl js jsx \
    kt kts less liquid lisp lua m mjs mk ml mli mm mts nim nix php pl pm prisma proto ps1 pug py \
    pyi pyx r rake razor rb rego rkt rs sass scala scm scss sh sol styl sv svelte swift tcl tf \
    thrift ts tsx twig v vb vhd vim vue wgsl zig zsh";

/// Files that say how a project is built, whatever their extension.
const MANIFESTS: &str = "\
    .dockerignore .editorconfig .gitattributes .gitignore .pre-commit-config.yaml action.yaml \
    action.yml biome.json build.bazel cargo.lock cargo.toml cmakelists.txt composer.json \
    composer.lock containerfile deno.json dockerfile gemfile gemfile.lock go.mod go.sum jenkinsfile \
    jsconfig.json justfile makefile package-lock.json package.json pnpm-lock.yaml poetry.lock \
    pom.xml pubspec.yaml pyproject.toml rakefile requirements.txt setup.cfg tsconfig.json uv.lock \
    yarn.lock";

/// Other Markdown at the root is as often somebody's notes.
const DOCUMENTS_AT_THE_ROOT: &str = "agents changelog claude contributing readme review security";

/// SQL anywhere else may be a dump of real data.
const SQL_FOLDERS: &str = "migrate migrations queries";

/// Whole names of files that hold secrets,
const SECRET_NAMES: &str = "\
    .dev.vars .git-credentials .htpasswd .netrc .npmrc .pgpass .pypirc credentials env.sh id_dsa \
    id_ecdsa id_ed25519 id_rsa kubeconfig local_settings.py passwords.md secret secrets secrets.py \
    wp-config.php";
/// extensions that mark one, wherever in its name they stand,
const SECRET_EXTENSIONS: &str =
    "env jks kdbx key keystore kubeconfig p12 p8 pem pfx ppk tfstate tfvars";
/// and words with which the name of one starts.
const SECRET_WORDS: &str = "client_secret credentials passwords secret secrets token";
/// A file that shows which secrets to fill in has none.
const TEMPLATE_EXTENSIONS: &str = "dist example sample template";

/// Only if it is evidently source, and holds no well-known secret.
pub async fn may_send_untracked(path: &str, text: impl Future<Output = Option<String>>) -> bool {
    is_source(path)
        && !is_named_for_secrets(path)
        && text.await.is_some_and(|it| !holds_secret(&it))
}

/// For the unstaged edits to a tracked file: unless it is a file of secrets.
pub async fn may_send_edits(path: &str, text: impl Future<Output = Option<String>>) -> bool {
    if is_source(path) {
        return !is_named_for_secrets(path);
    }
    text.await
        .is_some_and(|text| !is_file_of_secrets(path, &text))
}

/// Source that holds a secret is none. That is a defect, which the model has to see.
pub fn is_file_of_secrets(path: &str, text: &str) -> bool {
    is_named_for_secrets(path) || (!is_source(path) && holds_secret(text))
}

pub fn is_code(path: &str) -> bool {
    is_among(CODE_EXTENSIONS, &paths::extension(path))
}

pub fn is_source(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    let name = paths::name(&path);
    let folder = paths::folder(&path);
    let by_kind = match name.rsplit_once('.') {
        Some((stem, "md" | "mdc" | "mdx")) => {
            !folder.is_empty() || is_among(DOCUMENTS_AT_THE_ROOT, stem)
        }
        Some((_, "json" | "yaml" | "yml")) => paths::is_within(&path, ".github"),
        Some((_, "sql")) => folder.split('/').any(|it| is_among(SQL_FOLDERS, it)),
        // A page at the root is as often one that was saved from a browser.
        Some((stem, "html")) => !folder.is_empty() || stem == "index",
        _ => is_code(name),
    };
    by_kind || is_among(MANIFESTS, name)
}

fn is_named_for_secrets(path: &str) -> bool {
    let name = paths::name(path).to_ascii_lowercase();
    let extension = paths::extension(&name);
    if is_among(TEMPLATE_EXTENSIONS, &extension) {
        return false;
    }
    if name.starts_with(".env") || is_among(SECRET_NAMES, &name) {
        return true;
    }
    // `secrets.js` handles secrets, and `secrets.md` is about them, but `secrets.sh` sets them.
    if extension == "md" || (is_code(&name) && !extension.ends_with("sh")) {
        return false;
    }
    let starts_with = |word: &str| {
        let rest = name.strip_prefix(word);
        rest.is_some_and(|rest| rest.starts_with(['.', '_', '-']))
    };
    let mut extensions = name.split('.').skip(1);
    extensions.any(|it| is_among(SECRET_EXTENSIONS, it)) || SECRET_WORDS.split(' ').any(starts_with)
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}
