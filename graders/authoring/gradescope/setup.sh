#!/bin/bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
umask 022

mapfile -t packages < "$root/source/apt.txt"
read -r java_wanted python_wanted < "$root/source/versions.txt"
command -v gcc > /dev/null && [[ -e /usr/include/stdio.h ]] || packages+=(gcc libc6-dev)
command -v g++ > /dev/null || packages+=(g++)
command -v node > /dev/null || packages+=(nodejs)

# The image's own Java and Python serve if they are the versions wanted. Ubuntu has few, so others are conda-forge's.
others=()
command -v javac > /dev/null && [[ "$(javac -version 2>&1)" =~ javac\ ([0-9]+) ]] && (( BASH_REMATCH[1] == java_wanted )) ||
    others+=("openjdk=$java_wanted")
python="/usr/bin/python$python_wanted"
if [[ ! -x "$python" ]]; then
    others+=("python=$python_wanted")
    python="$root/tools/bin/python"
elif ! "$python" -c 'import ensurepip' 2> /dev/null; then
    packages+=("python$python_wanted-venv")
fi
if (( ${#others[@]} )) && ! command -v micromamba > /dev/null; then
    packages+=(bzip2 ca-certificates curl)
fi
if (( ${#packages[@]} )); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
fi
if (( ${#others[@]} )); then
    if ! command -v micromamba > /dev/null; then
        curl -fsSL https://micro.mamba.pm/api/micromamba/linux-64/latest | tar -xj -C "$root" bin/micromamba
        PATH="$PATH:$root/bin"
    fi
    micromamba create --yes --quiet --always-copy --root-prefix "$root/downloads" --prefix "$root/tools" \
        --channel conda-forge "${others[@]}"
    rm -r "$root/downloads"
    chmod -R a+rX,go-w "$root/tools"
fi
if [[ -d "$root/tools/lib/jvm" ]]; then export JAVA_HOME="$root/tools/lib/jvm"; fi

# Outside source/, since the user who runs students' code needs the grader. This copy holds no exercise.
"$python" -I -m venv "$root/grader"
python="$root/grader/bin/python"
"$python" -I -m pip install --quiet --disable-pip-version-check --no-compile -r "$root/source/requirements.txt"
installed="$("$python" -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/graders"
cp -rT "$root/source/graders" "$installed"
chmod -R a+rX,go-w "$installed"
if [[ -d "$root/source/lib" ]]; then  # the course's JUnit, where that user finds it
    mkdir -p "$root/grader/share"
    cp -rT "$root/source/lib" "$root/grader/share/java"
    chmod -R a+rX,go-w "$root/grader/share"
fi

# An image that cannot grade the reference should fail now, not at the first submission.
cd "$root/source"
"$python" -I -c 'from graders.cli import main; main()' check --min-score 0 exercises/* reference/*
