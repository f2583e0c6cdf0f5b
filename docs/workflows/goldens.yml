# Copy to .github/workflows/. It runs the golden tests, and leaves a summary for goldens-comment.yml.
# It runs a pull request's code, so it must never be given a token that can write.
name: Goldens

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: swift:6.3
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y libpng-dev zlib1g-dev
      - run: swift test
      - name: Summarise
        if: ${{ !cancelled() }}
        shell: bash
        run: |
          summary=$RUNNER_TEMP/onionskin-summary
          mkdir -p "$summary"
          # The step above has already failed the job, if anything is wrong.
          swift run onionskin report --markdown "$summary/comment.md" --images "$summary/images" || true
          [ -f "$summary/comment.md" ] ||
            echo '## Onionskin: no golden was checked' >"$summary/comment.md"
          # The job's own summary has nowhere to load the animations from.
          sed -E -e 's/(<br>)?!\[[^]]*\]\([^)]*\)//g' -e '/^Each animation shows/d' \
            "$summary/comment.md" >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: onionskin-summary
          path: ${{ runner.temp }}/onionskin-summary
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: onionskin-results
          path: .build/onionskin
          include-hidden-files: true
