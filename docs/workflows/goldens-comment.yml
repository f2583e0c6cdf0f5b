# Copy to .github/workflows/. It keeps one comment on a pull request up to date with the summary
# that goldens.yml left.
#
# It has a token that can write, even for a pull request from a fork. So it never checks out or runs
# that code, and it trusts nothing in the summary.
name: Goldens comment

on:
  workflow_run:
    workflows: [Goldens]
    types: [completed]

permissions:
  actions: read
  contents: write
  pull-requests: write

concurrency:
  group: goldens-comment-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    # A branch's name is anyone's text, so it reaches the shell only as a variable.
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      RUN_ID: ${{ github.event.workflow_run.id }}
      CONCLUSION: ${{ github.event.workflow_run.conclusion }}
      HEAD: ${{ github.event.workflow_run.head_repository.owner.login }}:${{ github.event.workflow_run.head_branch }}
      HEAD_SHA: ${{ github.event.workflow_run.head_sha }}
    steps:
      # It finds none if a later commit has been pushed, whose own run will comment.
      - name: Find the pull request
        run: |
          number=$(gh api --method GET "repos/$GH_REPO/pulls" --raw-field "head=$HEAD" |
            jq 'map(select(.head.sha == env.HEAD_SHA))[0].number // empty')
          echo "PULL=$number" >>"$GITHUB_ENV"

      - name: Download the summary
        if: env.PULL != ''
        run: |
          gh run download "$RUN_ID" --name onionskin-summary --dir summary ||
            echo 'The run left no summary.'

      # A comment cannot carry files. They go in a commit under refs/onionskin/, which no clone
      # fetches, and which only those who can read the repository can see.
      - name: Host the animations
        if: env.PULL != ''
        run: |
          most_images=200 most_bytes=500000 count=0
          git init --quiet images
          for file in summary/images/*.png; do
            [[ -f $file && ! -L $file && ${file##*/} =~ ^[0-9a-f-]+\.png$ ]] || continue
            [[ $(wc -c <"$file") -le $most_bytes && $count -lt $most_images ]] || continue
            [[ $(od -An -N8 -tx1 "$file") == ' 89 50 4e 47 0d 0a 1a 0a' ]] || continue
            cp "$file" images/
            count=$((count + 1))
          done
          [ "$count" -gt 0 ] || exit 0
          cd images
          git add .
          git -c user.name=Onionskin -c user.email=onionskin@invalid commit --quiet --message 'Animations of failed goldens'
          git -c 'credential.helper=!gh auth git-credential' push --quiet --force \
            "$GITHUB_SERVER_URL/$GH_REPO.git" "HEAD:refs/onionskin/pull-$PULL"
          echo "IMAGES=$GITHUB_SERVER_URL/$GH_REPO/raw/$(git rev-parse HEAD)" >>"$GITHUB_ENV"

      - name: Post or update the comment
        if: env.PULL != ''
        run: |
          export MARKER='<!-- onionskin -->'
          id=$(gh api --paginate "repos/$GH_REPO/issues/$PULL/comments" | jq --slurp \
            'add | map(select(.user.login == "github-actions[bot]" and (.body | startswith(env.MARKER))))[0].id // empty')
          # A pull request that has never failed needs no comment.
          [[ -n $id || $CONCLUSION == failure ]] || exit 0

          if [[ -f summary/comment.md && ! -L summary/comment.md ]]; then
            head -c 60000 summary/comment.md
          else
            echo '## Onionskin: the tests did not run'
          fi >untrusted.md
          # No markup, link, mention or image gets through, other than line breaks and our animations.
          sed -E \
            -e 's/&/\&amp;/g; s/&amp;(#[1-9][0-9]*;)/\&\1/g' \
            -e 's/</\&lt;/g; s/&lt;br>/<br>/g' \
            -e 's/\[/\&#91;/g; s|://|\&#58;//|g; s/(www)\./\1\&#46;/gI' \
            -e 's/@|&#64;(&#8288;)?/\&#64;\&#8288;/g' \
            -e "s|!&#91;(expected, actual, diff)\]\(images/([0-9a-f-]+\.png)\)|${IMAGES:+![\1]($IMAGES/\2)}|g" \
            untrusted.md >trusted.md
          {
            echo "$MARKER"
            echo "Commit $HEAD_SHA: [the run]($GITHUB_SERVER_URL/$GH_REPO/actions/runs/$RUN_ID) ended in $CONCLUSION."
            echo
            # The addresses have made it longer. A line is kept whole or not at all.
            awk '(bytes += length + 1) > 64000 { print "\nAnd more, in the HTML report."; exit } 1' trusted.md
          } >body.md
          if [[ -n $id ]]; then
            gh api --method PATCH "repos/$GH_REPO/issues/comments/$id" --field body=@body.md --silent
          else
            gh api --method POST "repos/$GH_REPO/issues/$PULL/comments" --field body=@body.md --silent
          fi
