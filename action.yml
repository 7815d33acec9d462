name: Grade console programs
description: Check one submission, verify a course's exercises, or grade a class. Needs Linux and python3 3.11 or later.

inputs:
  command:
    description: check (one submission), verify (the exercises) or run (a class).
    default: check
  exercise:
    description: An exercise's id or folder. By default check works it out, and the others take every exercise.
  path:
    description: The submission for check, or the class's folder or archive for run.
  course:
    description: The folder that holds exercises/. By default, the repository.
  min-score:
    description: Fail below this score, in points or as in 60%. By default check needs full marks and run needs none.
  junit:
    description: A file to write JUnit XML to.
  out:
    description: The results folder of run.
    default: results
  lang:
    description: The feedback's language, en or fr.
  sandbox:
    description: Demand a confinement, such as landlock. By default, the best that works.
  packages:
    description: Python packages that the exercises need, separated by spaces.

outputs:
  score:
    description: The score without extra credit, when exactly one submission was graded.
    value: ${{ steps.grade.outputs.score }}
  max-score:
    description: What that score is out of.
    value: ${{ steps.grade.outputs.max-score }}
  extra:
    description: That submission's extra credit.
    value: ${{ steps.grade.outputs.extra }}
  withheld:
    description: Its points that could not be tested. Above 0, the score is provisional.
    value: ${{ steps.grade.outputs.withheld }}
  results:
    description: The folder that holds the results, when any were written.
    value: ${{ steps.grade.outputs.results }}
  exit-code:
    description: 0 good, 1 too low or unsound, 2 a wrong call or a bad spec, 3 not graded.
    value: ${{ steps.grade.outputs.exit-code }}

runs:
  using: composite
  # Inputs reach the scripts through the environment alone. Python runs with -I, or it would import modules from the
  # working folder, which may be a student's.
  steps:
    - name: Install the grader
      shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
      run: |
        venv="$RUNNER_TEMP/console-graders"
        pip=("$venv/bin/python" -I -m pip install --quiet --disable-pip-version-check --no-compile --)
        if [[ ! -x "$venv/bin/grade" ]]; then
          python3 -I -m venv "$venv"
          "${pip[@]}" "$GITHUB_ACTION_PATH"
        fi
        read -ra names <<< "${PACKAGES//$'\n'/ }"
        if (( ${#names[@]} )); then "${pip[@]}" "${names[@]}"; fi

    - name: Grade
      id: grade
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        EXERCISE: ${{ inputs.exercise }}
        SOURCE: ${{ inputs.path }}
        COURSE: ${{ inputs.course }}
        MIN_SCORE: ${{ inputs.min-score }}
        JUNIT: ${{ inputs.junit }}
        OUT: ${{ inputs.out }}
        TOLD_IN: ${{ inputs.lang }}
        SANDBOX: ${{ inputs.sandbox }}
      run: |
        refuse() { echo "::error::$1"; echo "exit-code=2" >> "$GITHUB_OUTPUT"; exit 2; }
        [[ "$COMMAND" =~ ^(check|verify|run)$ ]] || refuse "The input 'command' must be check, verify or run."
        [[ "$COMMAND" != run || -n "$EXERCISE" || -z "$SOURCE" ]] || refuse "With 'path', run needs 'exercise' too."
        [[ "$OUT" != *[[:cntrl:]]* ]] || refuse "The input 'out' must be one line."

        grade=("$RUNNER_TEMP/console-graders/bin/python" -I "$RUNNER_TEMP/console-graders/bin/grade")
        own=$(mktemp -d "$RUNNER_TEMP/grade.XXXXXX")
        touch "$own/started"
        call=("$COMMAND" ${COURSE:+"--course=$COURSE"} ${SANDBOX:+"--sandbox=$SANDBOX"} ${TOLD_IN:+"--lang=$TOLD_IN"})
        marks=(${MIN_SCORE:+"--min-score=$MIN_SCORE"} ${JUNIT:+"--junit=$JUNIT"})
        what=(-- ${EXERCISE:+"$EXERCISE"} ${SOURCE:+"$SOURCE"})

        # The log may now quote students, so the runner obeys nothing until it sees a token that they cannot know.
        token=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
        exec 2>&1  # one stream, or the runner might read them out of order
        echo "::stop-commands::$token"
        code=0
        case "$COMMAND" in
          check)
            OUT="$own"
            "${grade[@]}" "${call[@]}" "${marks[@]}" --json "${what[@]}" > "$own/results.json" || code=$?
            SOURCE="${SOURCE:-.}" ;;
          run)
            "${grade[@]}" "${call[@]}" "${marks[@]}" "--out=$OUT" "${what[@]}" || code=$? ;;
          verify)
            "${grade[@]}" "${call[@]}" -- ${EXERCISE:+"$EXERCISE"} || code=$? ;;
        esac
        printf '\n::%s::\n' "$token"
        echo "exit-code=$code" >> "$GITHUB_OUTPUT"

        # Results that were in the repository already are not this run's.
        fresh=()
        for file in "$OUT"/results.json "$OUT"/*/results.json; do
          if [[ -s "$file" && "$file" -nt "$own/started" ]]; then fresh+=("$file"); fi
        done
        if (( ${#fresh[@]} )); then
          echo "results=$OUT" >> "$GITHUB_OUTPUT"
          "${grade[@]}" github ${COURSE:+"--course=$COURSE"} ${SOURCE:+"--source=$SOURCE"} -- "${fresh[@]}"
        fi
        exit "$code"
