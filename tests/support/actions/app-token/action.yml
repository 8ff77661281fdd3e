name: Stand-in for actions/create-github-app-token
description: Has the fake GitHub mint a token or, if the key is no PEM, gives the ID as the slug and the key as the token.
inputs:
  client-id: { description: The App's ID. }
  private-key: { description: The App's key. }
  owner: { description: Not used. }
  repositories: { description: Added to a key that is the token. }
  permission-checks: { description: Asked for. }
  permission-contents: { description: Asked for. }
  permission-issues: { description: Asked for. }
  permission-metadata: { description: Asked for. }
  permission-pull-requests: { description: Asked for. }
outputs:
  token: { description: The token. }
  app-slug: { description: The slug. }
runs:
  using: node20
  main: main.cjs
