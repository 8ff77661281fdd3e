rules:
  unpinned-uses:
    config:
      policies:
        # This repository is reviewed by its own default branch.
        k35o/pavo/*: ref-pin
        "*": hash-pin
  secrets-outside-env:
    # A reusable workflow gets its secrets from the caller, and the check and the trial use those same secrets.
    ignore: [review.yml, joaozinho-review.yml, henokinho-review.yml, credential-check.yml, live-trial.yml]
