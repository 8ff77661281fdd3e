//! Whose events start a review.

use crate::{
    shop::*,
    world::{DEPUTY, MAINTAINER},
};

#[test]
fn someone_whose_permission_is_maintain_is_a_writer() {
    let mut world = opened();
    world.comment(DEPUTY, "/pavo");

    world.run_with(review(&[]));

    assert!(world.github.is_approved());
}

#[test]
fn a_stand_in_reviews_when_its_own_app_requests_its_persons_review() {
    let app = "little-henok[bot]";
    for bot_login in ["", app] {
        let mut world = opened();
        world.github.pavo = app;
        world.set_input("persona", "henokinho");
        world.set_input("stand_in_for", MAINTAINER);
        world.set_input("lens_pack", "react-ts");
        world.set_input("bot_login", bot_login);
        world.request_review(app, MAINTAINER);

        world.run_with(review(&[]));

        assert_eq!(world.github.reviews.len(), 1);
    }
}
