//! A request as it arrives, under the name by which tests know it.

use pavo::effect::Http;
use serde_json::Value;

use super::{API_URL, GRAPHQL_URL, REPOSITORY};

const DEFAULT_PAGE_SIZE: usize = 30;

#[derive(Clone, Debug)]
pub struct Request {
    /// A GraphQL operation, as in `query Context`, or a method and a path below the repository's,
    /// as in `POST pulls/7/reviews`.
    pub name: String,
    pub body: Value,
    pub sent_at: u64,
    /// The token of a fork's event may not.
    pub(super) may_write: bool,
    query_string: String,
}

impl Request {
    pub fn new(http: Http, sent_at: u64, may_write: bool) -> Self {
        let body = http.body.unwrap_or_default();
        let (address, query_string) = http.url.split_once('?').unwrap_or((&http.url, ""));
        let name = if address == GRAPHQL_URL {
            operation(text(&body["query"])).to_owned()
        } else {
            let method = format!("{:?}", http.method).to_uppercase();
            let path = address.strip_prefix(&format!("{API_URL}/repos/{REPOSITORY}/"));
            let path = path.unwrap_or_else(|| panic!("{address} is outside the repository."));
            format!("{method} {path}")
        };
        Self {
            name,
            body,
            sent_at,
            may_write,
            query_string: query_string.to_owned(),
        }
    }

    pub(super) fn is_graphql(&self) -> bool {
        self.body["query"].is_string()
    }

    pub(super) fn is_write(&self) -> bool {
        !self.name.starts_with("GET") && !self.name.starts_with("query")
    }

    /// A value of the query string.
    pub(super) fn parameter(&self, name: &str) -> Option<&str> {
        let mut pairs = self.query_string.split('&');
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    pub(super) fn page_size(&self) -> usize {
        self.parameter("per_page")
            .map_or(DEFAULT_PAGE_SIZE, |size| number(size) as usize)
    }

    /// How many items the pages before this one hold.
    pub(super) fn page_start(&self) -> usize {
        let page = self.parameter("page").map_or(1, number) as usize;
        (page - 1) * self.page_size()
    }
}

fn operation(document: &str) -> &str {
    let mut lines = document.lines();
    let first = lines.find(|line| !line.starts_with('#'));
    let (operation, _variables) = first
        .and_then(|line| line.split_once('('))
        .expect("an operation has a name and variables");
    operation
}

/// A field that must be text.
#[track_caller]
pub(super) fn text(field: &Value) -> &str {
    field.as_str().expect("the field is text")
}

/// A piece of an address that must be a number.
#[track_caller]
pub(super) fn number(digits: &str) -> u64 {
    digits.parse().expect("the address has a number here")
}
