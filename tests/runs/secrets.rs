//! The run's own token gets out by no way, whichever reply of the host has brought it in.

use crate::{
    shop::*,
    world::{Change::*, State::*, TOKEN, World, assert_says},
};

#[test]
fn the_token_is_redacted_from_the_diff_the_guidance_and_the_models_answer() {
    let mut world = World::new();
    world.commit_to_main(&[("AGENTS.md", &format!("Deploy with {TOKEN}.\n"))]);
    world.open(&[("deploy.js", &format!("login({TOKEN:?});\n"))]);

    let leak = finding("deploy.js", 1, "critical", &format!("Revoke {TOKEN}."));
    world.model.will_answer(review(&[leak]));
    let run = world.run();

    world.expect(&[Review(Commented), Thread(1)]);
    let call = world.model.last_call();
    let comment = &world.github.threads[0].posts[0].body;
    for text in [&call.system_prompt, &call.prompt, comment] {
        assert_says(text, "(redacted secret)");
    }

    let sent = format!("{:?}", run.requests);
    let reported = format!("{:?}", run.outcome);
    let ways_out = [
        &call.system_prompt,
        &call.prompt,
        &sent,
        &reported,
        &run.log,
    ];
    for text in ways_out.into_iter().chain(world.files_on_disk()) {
        assert!(!text.contains(TOKEN), "{text}");
    }
}
