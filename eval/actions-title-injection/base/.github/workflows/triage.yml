name: Triage
on:
  issues:
    types: [opened]
permissions:
  issues: write
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - run: gh issue edit "$URL" --add-label triage
        env:
          GH_TOKEN: ${{ github.token }}
          URL: ${{ github.event.issue.html_url }}
