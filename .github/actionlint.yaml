paths:
  .github/workflows/*.yml:
    ignore:
      # GitHub defines these, and actionlint does not know them yet.
      - 'property "workflow_(repository|sha|ref)" is not defined'
