name: Stand-in for anthropics/claude-code-action
description: Runs the real Claude Code with the given arguments, and writes the execution file.
inputs:
  github_token: { description: Must be the job's own. }
  claude_code_oauth_token: { description: The credential. }
  anthropic_api_key: { description: The other credential. }
  allowed_bots: { description: Ignored. }
  path_to_claude_code_executable: { description: Claude Code. }
  prompt: { description: The prompt. }
  claude_args: { description: Split as a shell would. }
outputs:
  execution_file: { description: The run's events. }
runs:
  using: node20
  main: main.cjs
