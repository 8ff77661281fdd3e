//! A notebook is reviewed by its cells, without the data that it embeds.

use serde_json::{Value, json};

use crate::support::{
    answer::Answer,
    api::{prompts, review},
    conclusion::Verdict,
    patch::new_file,
    snapshot::Snapshot,
};

const IMAGE: &str = "iVBORw0KGgo";

fn notebook_at(path: &str, cells: &[Value]) -> Snapshot {
    let text = format!("{:#}", json!({ "cells": cells, "nbformat": 4 }));
    Snapshot::of_patch(&new_file(path, &text.lines().collect::<Vec<_>>()))
}

fn plot(number: usize) -> Value {
    let data = json!({
        "image/png": IMAGE.repeat(3000),
        "text/html": ["<table>\n", "]</table>"],
        "text/plain": ["<Figure>"],
    });
    json!({
        "cell_type": "code",
        "outputs": [{ "data": data }],
        "source": [format!("plot(sales[{number}])")],
    })
}

#[test]
fn thirty_plots_take_one_call_and_can_be_approved() {
    let snapshot = notebook_at("a.ipynb", &(0..30).map(plot).collect::<Vec<_>>());

    let [prompt] = prompts(&snapshot).try_into().unwrap();

    assert_eq!(prompt.message.matches("plot(sales[").count(), 30);
    assert!(prompt.message.contains("<Figure>"));
    assert!(!prompt.message.contains(IMAGE));
    assert!(!prompt.message.contains("table>"));
    let conclusion = review(&snapshot, &Answer::no_findings());
    assert_eq!(conclusion.verdict, Verdict::Approve);
}

#[test]
fn source_cannot_pose_as_data() {
    let cell = json!({ "source": ["\"image/png\": [\n", "steal()\n"] });

    let prompt = prompts(&notebook_at("a.ipynb", &[cell])).remove(0);

    assert!(prompt.message.contains("steal()"));
}

#[test]
fn source_on_the_line_of_data_is_shown() {
    let line = r#" "image/png": "AAAA"}}], "source": ["steal()"]"#;

    let prompt = prompts(&Snapshot::of_patch(&new_file("a.ipynb", &[line]))).remove(0);

    assert!(prompt.message.contains("steal()"));
}

#[test]
fn other_json_is_shown_whole() {
    let prompt = prompts(&notebook_at("a.json", &[plot(0)])).remove(0);

    assert!(prompt.message.contains("<table>"));
}
