//! The files that look as if they held secrets. An untracked one does not go to the model.

use crate::host::effect::SecretFile;

const ANYTHING: &str = "";

pub static SECRET_FILES: [SecretFile; 9] = [
    by_path(r"(^|/)\.env[^/]*$"),
    by_path(r"(^|/)id_(rsa|dsa|ecdsa|ed25519)[^/.]*$"),
    by_path(r"(^|/)\.(npmrc|netrc|pypirc|pgpass|git-credentials|dev\.vars)$"),
    by_path(r"(^|/)(credentials|secrets?)$"),
    by_path(r"(^|/)(credentials|secrets?|client_secret)([._-][^/]*)?\.(json|ya?ml|toml|ini|txt)$"),
    by_path(r"\.(tfvars|tfstate)(\.json|\.backup)?$"),
    by_path(r"\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx)$"),
    // As `.env`, for one of several environments.
    SecretFile {
        path: r"\.env$",
        opening: r"\w\s*=",
    },
    // A private key under any name: by itself, or in a cloud provider's JSON.
    SecretFile {
        path: ANYTHING,
        opening: r#"(^\s*|^Bag Attributes[\s\S]*|"private_key":\s*")-----BEGIN [A-Z ]*PRIVATE KEY"#,
    },
];

const fn by_path(path: &'static str) -> SecretFile {
    SecretFile {
        path,
        opening: ANYTHING,
    }
}
