//! How GitHub says no. Anything else that goes wrong is a fault of Pavo or of the test, and panics.

use serde_json::{Value, json};

#[derive(Debug)]
pub enum Refusal {
    Forbidden,
    NotFound,
    Invalid(&'static str),
}

impl Refusal {
    pub fn status(&self) -> u16 {
        match self {
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::Invalid(_) => 422,
        }
    }

    pub fn rest_body(&self) -> Value {
        match self {
            Self::Invalid(reason) => {
                json!({ "message": "Unprocessable Entity", "errors": [reason] })
            }
            Self::Forbidden | Self::NotFound => json!({ "message": self.message() }),
        }
    }

    /// An item of a GraphQL response's `errors`, about the field with this alias.
    pub fn graphql_error(&self, alias: &str) -> Value {
        let kind = match self {
            Self::Forbidden => "FORBIDDEN",
            Self::NotFound => "NOT_FOUND",
            Self::Invalid(_) => "UNPROCESSABLE",
        };
        json!({ "type": kind, "path": [alias], "message": self.message() })
    }

    fn message(&self) -> &'static str {
        match self {
            Self::Forbidden => "Resource not accessible by integration",
            Self::NotFound => "Not Found",
            Self::Invalid(reason) => reason,
        }
    }
}
