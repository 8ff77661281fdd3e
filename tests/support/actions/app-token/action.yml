name: Stand-in for actions/create-github-app-token
description: Gives the ID as the slug and the key as the token.
inputs:
  client-id: { description: The slug. }
  private-key: { description: The token. }
  owner: { description: Not used. }
  repositories: { description: Added to the token. }
  permission-contents: { description: Added to the token. }
outputs:
  token: { description: The token. }
  app-slug: { description: The slug. }
runs:
  using: node20
  main: main.cjs
